package web

import (
	"image"
	"syscall/js"
)

// Fonts is the browser's fonts, for the letters that the app's own lack. See chalk.DeviceFonts.
type Fonts struct{}

// Width is in ems.
func (Fonts) Width(text string) float32 { return float32(js.Global().Call("widthOf", text).Float()) }

// Mask is the text at a size in pixels, with the start of its baseline at 0, 0.
func (Fonts) Mask(text string, size float32) *image.Alpha {
	drawn := js.Global().Call("maskOf", text, size)
	corner := image.Pt(drawn.Get("x").Int(), drawn.Get("y").Int())
	mask := image.NewAlpha(image.Rect(0, 0, drawn.Get("width").Int(), drawn.Get("height").Int()).Add(corner))
	js.CopyBytesToGo(mask.Pix, drawn.Get("mask"))
	return mask
}
