package kit

import (
	"image"

	"golang.org/x/image/draw"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/qrcode"
	"couillon/app/internal/host"
)

// QRCode is a link as a QR code, as large as its place allows. It is black on white, since a scanner reads no chalk.
type QRCode struct {
	Link string
	Name string // for a screen reader
}

// Height is that of a square.
func (QRCode) Height(_ *Frame, width float32) float32 { return width }

// Draw draws it in the middle of its place.
func (c QRCode) Draw(f *Frame, r Rect) {
	side := min(r.W, r.H)
	r = r.Centred(side, side)
	f.pictures = append(f.pictures, picture{r, f.clip, host.Element{Role: host.RoleCode, ID: "code", Name: c.Name, Link: c.Link}})
	Art{Name: c.Link, Paint: c.paint}.Draw(f, r)
}

// paint gives every square the same whole number of pixels.
func (c QRCode) paint(size image.Point, _ float32) *chalk.Sprite {
	squares, err := qrcode.Of(c.Link)
	if err != nil {
		panic(err) // every link that the app writes fits a code
	}
	side := max(size.X/squares.Rect.Dx(), 1) * squares.Rect.Dx()
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.NearestNeighbor.Scale(pixels, pixels.Rect, squares, squares.Rect, draw.Src, nil)
	return &chalk.Sprite{Image: pixels, At: size.Sub(pixels.Rect.Max).Div(2)}
}

// Camera is what the device's camera sees. The camera is on for as long as this is drawn. See [host.Window.HasCamera].
type Camera struct {
	Name    string // for a screen reader
	Scanned func(text string)
	Failed  func()
}

// Height is that of a camera's usual picture.
func (Camera) Height(_ *Frame, width float32) float32 { return width * 3 / 4 }

// Draw leaves its place to the host.
func (c Camera) Draw(f *Frame, r Rect) {
	shell := f.shell
	Outline(f, r, chalk.Grey, 0.55, 0)
	f.pictures = append(f.pictures, picture{r.Inset(8, 8), f.clip, host.Element{
		Role: host.RoleCamera, ID: "camera", Name: c.Name,
		Scanned:      func(text string) { shell.Act("answer a scan", func() { c.Scanned(text) }) },
		CameraFailed: func() { shell.Act("do without the camera", c.Failed) },
	}})
}

// picture is an element that is neither a text nor a control.
type picture struct {
	rect, clip Rect
	element    host.Element
}
