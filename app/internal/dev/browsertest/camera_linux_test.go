package browsertest

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// fakeCamera has a browser take its camera's pictures from a film, and ask for no permission.
func fakeCamera(film string) []chromedp.ExecAllocatorOption {
	return []chromedp.ExecAllocatorOption{
		chromedp.Flag("use-fake-device-for-media-stream", true), chromedp.Flag("use-fake-ui-for-media-stream", true),
		chromedp.Flag("use-file-for-fake-video-capture", film),
	}
}

// filmPhones writes what a poor camera sees of the lower half of some phones' screens, held up askew for a second each.
func filmPhones(t *testing.T, film string, screens ...image.Image) {
	const width, height, framesEach, tilt, phoneWidth = 640, 480, 5, 0.12, 320
	y4m, noise := fmt.Appendf(nil, "YUV4MPEG2 W%d H%d F%d:1 Ip A1:1 C420jpeg\n", width, height, framesEach), rand.New(rand.NewPCG(1, 2))
	for _, screen := range screens {
		size := screen.Bounds().Size()
		sin, cos := math.Sincos(tilt)
		scale := phoneWidth / float64(size.X)
		seen := image.NewGray(image.Rect(0, 0, width, height))
		draw.BiLinear.Transform(seen, f64.Aff3{scale * cos, -scale * sin, 220, scale * sin, scale * cos, height - 70 - scale*float64(size.Y)}, screen, screen.Bounds(), draw.Src, nil)
		for range framesEach {
			y4m = append(y4m, "FRAME\n"...)
			for _, light := range seen.Pix {
				y4m = append(y4m, 40+light/3*2+uint8(noise.IntN(16)))
			}
			y4m = append(y4m, bytes.Repeat([]byte{128}, width*height/2)...) // no colour
		}
	}
	must(t, os.WriteFile(film, y4m, 0o600))
}

// codesOnPaper renders a PDF coarsely, and reads every QR code on it.
func (v *visit) codesOnPaper(pdf []byte) (texts []string) {
	dir := v.t.TempDir()
	render := exec.Command(findProgram(v.t, "pdftoppm"), "-r", "150", "-gray", "-png", "-", filepath.Join(dir, "page"))
	render.Stdin = bytes.NewReader(pdf)
	must(v.t, render.Run())
	pages, err := filepath.Glob(filepath.Join(dir, "page*"))
	must(v.t, err)
	reader := v.browser.NewTab(Tablet) // so that the app must still load its own
	defer reader.Close()
	reader.Go(v.server.URL + "zxing-licence.txt")
	reader.Until(`location.pathname.endsWith(".txt")`)
	Ask[bool](reader, string(Site(v.t)["zxing.js"])+`; ZXingWASM.prepareZXingModule({overrides: {locateFile: () => "zxing.wasm"}}); true`)
	for _, page := range pages {
		picture, err := os.ReadFile(page)
		must(v.t, err)
		texts = append(texts, Ask[[]string](reader, fmt.Sprintf(
			`ZXingWASM.readBarcodes(Uint8Array.from(atob(%q), (c) => c.charCodeAt(0)), {formats: ["QRCode"]}).then((codes) => codes.map((code) => code.text))`,
			base64.StdEncoding.EncodeToString(picture)))...)
	}
	return texts
}
