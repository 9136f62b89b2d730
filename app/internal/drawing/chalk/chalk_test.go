package chalk

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
)

var across = Path{{10, 20}, {310, 20}}

// cover is how many pixels' worth of chalk lies in part of an image.
func cover(img *image.RGBA, area image.Rectangle) (sum float64) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			sum += float64(img.RGBAAt(x, y).A) / 255
		}
	}
	return sum
}

func TestAStrokeDependsOnItsSeedAlone(t *testing.T) {
	draw := func(seed uint32) []byte { return Pen{Width: 10, Seed: seed}.Stroke(across).Image.Pix }
	if first := draw(1); !bytes.Equal(first, draw(1)) || bytes.Equal(first, draw(2)) {
		t.Error("one seed must give one stroke, and another a different one")
	}
}

func TestAStrokeIsGrainyAndAsBoldAtEveryDensity(t *testing.T) {
	for _, scale := range []float32{0.5, 1, 2, 4} {
		s := Pen{Width: 10 * scale}.Stroke(across.Into(Point{}, Pt(scale, scale)))
		if share := cover(s.Image, s.Image.Rect) / float64(3000*scale*scale); share < 0.6 || share > 0.97 {
			t.Errorf("at scale %v it covers %.2f of its area", scale, share)
		}
	}
}

func TestAWipeIsFaintAndHasNoRepeatingPattern(t *testing.T) {
	for seed := range uint32(20) {
		wipe := Pen{Width: 24, Seed: seed}.Wipe(Pt(0, 0), Pt(700, 0), 100).Image
		if mean := cover(wipe, wipe.Rect) / (700 * 100); mean < 0.04 || mean > 0.2 {
			t.Errorf("seed %d leaves %.2f of chalk", seed, mean)
		}
		// Along one streak the dust comes and goes slowly. A chain of rings would turn at every link.
		turns, rising, last := 0, true, 0.0
		for x, y := 0, wipe.Rect.Dy()/2; x < wipe.Rect.Dx(); x += 12 {
			dust := cover(wipe, image.Rect(x, y-16, x+12, y+16)) / (12 * 32)
			if change := dust - last; math.Abs(change) > 0.03 {
				if change > 0 != rising {
					turns++
				}
				rising, last = change > 0, dust
			}
		}
		if turns > 9 {
			t.Errorf("seed %d: the dust thickens and thins %d times", seed, turns)
		}
	}
}

func TestABackdropPaintedFromAnotherIsTheSame(t *testing.T) {
	page := Backdrop{Size: image.Pt(360, 740), SlateHeight: 740, FrameWidth: 6}
	table, turned := page, Backdrop{Size: image.Pt(740, 360), SlateHeight: 280, FrameWidth: 6}
	table.SlateHeight = 520
	for _, pair := range [][2]Backdrop{{page, table}, {table, page}, {turned, table}} {
		if !bytes.Equal(pair[1].PaintFrom(pair[0], pair[0].Paint()).Pix, pair[1].Paint().Pix) {
			t.Errorf("%+v differs when painted from %+v", pair[1], pair[0])
		}
	}
}

func BenchmarkBackdrop(b *testing.B) {
	for b.Loop() {
		Backdrop{Size: image.Pt(1280, 800), SlateHeight: 644, FrameWidth: 14}.Paint()
	}
}

func TestPartlyFollowsTheHand(t *testing.T) {
	s := Pen{Width: 10}.Stroke(Path{across[1], across[0]})
	dst, w, h := image.NewRGBA(s.Image.Rect), s.Image.Rect.Dx(), s.Image.Rect.Dy()
	s.DrawPart(dst, 0.4)
	if cover(dst, image.Rect(0, 0, w/2, h)) != 0 || cover(dst, image.Rect(w/2, 0, w, h)) == 0 {
		t.Error("a stroke drawn leftwards must show at the right first")
	}
	s.DrawPart(dst, 1)
	if !bytes.Equal(dst.Pix, s.Image.Pix) {
		t.Error("at the end it must be whole")
	}
}

func TestPartlyShowsEveryPixelReachedAndNoOther(t *testing.T) {
	for width := float32(3); width < 12; width++ {
		s := Pen{Width: width}.Stroke(Path{Pt(0, 0), Pt(90, 61)})
		dst := image.NewRGBA(s.Image.Rect)
		for reached := range 257 {
			want := bytes.Clone(s.Image.Pix)
			for i, when := range s.drawnAt {
				if int(when) >= reached {
					clear(want[i*4 : i*4+4])
				}
			}
			s.DrawPart(dst, float32(reached)/256)
			if !bytes.Equal(dst.Pix, want) {
				t.Fatalf("a stroke %v wide shows other pixels than those reached at %d of 256", width, reached)
			}
		}
	}
}

func TestFit(t *testing.T) {
	for _, c := range []struct {
		text          string
		width, height float32
		want          string
		shrunk, cut   bool
	}{
		{"Took and won", 300, 40, "Took and won", false, false},
		{"Took and won", 110, 80, "Took and\nwon", false, false},
		{"5", 10, 80, "5", true, false},
		{"Durchmarsch", 110, 80, "Durchmarsch", true, false},
		{"Müller-Lüdenscheidt", 150, 80, "Müller-\nLüdenscheidt", false, false},
		{strings.Repeat("W", 40), 60, 16, "WWWWWW…", true, true},
	} {
		b := Fit(c.text, 30, 13, c.width, c.height)
		if w, h := b.Extent(); b.Text != c.want || b.Size < 30 != c.shrunk || b.Cut != c.cut || w > c.width || h > c.height {
			t.Errorf("%q in %v by %v: %+v", c.text, c.width, c.height, b)
		}
	}
	nan := float32(math.NaN())
	if b := Fit("13", nan, nan, nan, nan); !strings.HasPrefix(b.Text, "1") {
		t.Errorf("with no room at all: %+v", b)
	}
}

func TestNoNameShowsAsBoxes(t *testing.T) {
	for text, want := range map[string]string{
		"Le\u0301on": "Léon", "Марсель": "Марсель", "Ελένη": "Ελένη", "a\tb\nc": "a b c", "a\u200db\U0010FFFD": "ab?",
	} {
		if got := string(drawable(norm.NFC.String(text))); got != want {
			t.Errorf("%q is drawn as %q", text, got)
		}
	}
	zhe, sha := Write(Block{Text: "Ж", Size: 40}, 1, White, Left, false), Write(Block{Text: "Ш", Size: 40}, 1, White, Left, false)
	if cover(zhe.Image, zhe.Image.Rect) < 50 || bytes.Equal(zhe.Image.Pix, sha.Image.Pix) {
		t.Error("two Cyrillic letters look blank or alike")
	}
}

func TestTurningTwiceChangesNothing(t *testing.T) {
	s := Write(Block{Text: "7", Size: 40}, 1, White, Left, false)
	upright, top := bytes.Clone(s.Image.Pix), image.Rect(0, 0, 99, s.Image.Rect.Dy()/2)
	before := cover(s.Image, top)
	box, at := image.Pt(20, 46), s.At
	s.TurnUpsideDown(box)
	if cover(s.Image, top) >= before {
		t.Error("a 7 upside down must have less chalk at the top")
	}
	s.TurnUpsideDown(box)
	if !bytes.Equal(s.Image.Pix, upright) || s.At != at {
		t.Error("it changed")
	}
}

// luminance is WCAG's.
func luminance(c color.RGBA) float64 {
	linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestEveryInkStandsOutOnTheLightestGround(t *testing.T) {
	var lightest uint8
	table := Backdrop{Size: image.Pt(1280, 800), SlateHeight: 40, FrameWidth: 14}.Paint()
	for i, v := range slices.Concat(Slate(1280, 800).Pix, Slate(360, 740).Pix, table.Pix[40*table.Stride:]) {
		if i%4 < 3 {
			lightest = max(lightest, v)
		}
	}
	level := uint8(float64(lightest)*(1-StrongestWash) + 240*StrongestWash)
	for _, ink := range inks[:Dark] {
		if contrast := (luminance(ink) + 0.05) / (luminance(inks[Dark]) + 0.05); contrast < 7 {
			t.Errorf("dark writing on %v has a contrast of %.2f", ink, contrast)
		}
		if contrast := (luminance(ink) + 0.05) / (luminance(color.RGBA{level - 7, level, level - 2, 255}) + 0.05); contrast < 4.5 {
			t.Errorf("%v has a contrast of %.2f", ink, contrast)
		}
	}
}

func TestALineIsNeverBrokenBeforeAnAccent(t *testing.T) {
	if got := Wrap("Le\u0301q\u0301", 20, 1).Text; got != "L\né\nq\u0301" {
		t.Errorf("got %+q", got)
	}
}

// blockFonts draws each character as a block half an em wide.
type blockFonts struct{}

func (blockFonts) Width(text string) float32 { return float32(len([]rune(text))) / 2 }

func (b blockFonts) Mask(text string, size float32) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, -int(size), int(b.Width(text)*size), 0))
	draw.Draw(mask, mask.Rect, image.Opaque, image.Point{}, draw.Src)
	return mask
}

func TestTheDeviceGetsWholePhrasesOfWhatTheHandLacks(t *testing.T) {
	UseDeviceFonts(blockFonts{})
	defer UseDeviceFonts(nil)
	const a, b = "\U0010fff0", "\U0010fff1" // for private use, so that no system has them
	for text, want := range map[string]string{
		"Léon": "Léon", "Taq\u0303u": "Ta[q\u0303]u", a + " " + b + " & Léon": "[" + a + " " + b + "] & Léon", "Mia " + a + " ": "Mia [" + a + "] ",
		a + "\u200dx" + b + "\ufe0f!": "[" + a + "\u200dx" + b + "\ufe0f]!",
	} {
		var got string
		for stretch, byDevice := range splitByFont(text) {
			if byDevice {
				stretch = "[" + stretch + "]"
			}
			got += stretch
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	sprite := Write(Block{Text: "i" + a + b, Size: 40}, 1, White, Left, false)
	if at := image.Pt(int(Width("i", 40))+20, 20).Sub(sprite.At); sprite.Image.RGBAAt(at.X, at.Y).A != 255 {
		t.Errorf("the device's letters are not at %v of %v", at, sprite.Bounds())
	}
}
