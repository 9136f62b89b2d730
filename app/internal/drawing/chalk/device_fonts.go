package chalk

import (
	"image"
	"iter"
	"unicode"
)

// DeviceFonts draws text in fonts whose outlines the app cannot get at, as a browser's.
type DeviceFonts interface {
	// Width is in ems.
	Width(text string) float32
	// Mask is the text at a size in pixels, with the start of its baseline at 0, 0.
	Mask(text string, size float32) *image.Alpha
}

var deviceFonts DeviceFonts

// UseDeviceFonts has them draw whatever no other font has. It must be called before any text is measured.
func UseDeviceFonts(fonts DeviceFonts) { deviceFonts = fonts }

// splitByFontSource divides a text into what the app's fonts can draw, and what is left to the device. The device gets
// whole phrases, since it must join their letters, put their words from right to left, and make one emoji of several.
func splitByFontSource(text string) iter.Seq2[string, bool] {
	const joiner = '\u200d'
	return func(yield func(stretch string, byDevice bool) bool) {
		from, end, byDevice, previous := 0, 0, false, rune(0) // end leaves out the spaces after the device's stretch
		for i, r := range text {
			goesOn := byDevice && (previous == joiner || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Mark))
			isBlank := unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector)
			isForeign := deviceFonts != nil && (goesOn || !isBlank && faceWith(r) == nil)
			switch {
			case isForeign && !byDevice:
				if i > from && !yield(text[from:i], false) {
					return
				}
				from, byDevice = i, true
			case byDevice && !isForeign && !isBlank:
				if !yield(text[from:end], true) {
					return
				}
				from, byDevice = end, false
			}
			if previous = r; isForeign {
				end = i + len(string(r))
			}
		}
		if byDevice && yield(text[from:end], true) {
			from, byDevice = end, false
		}
		if !byDevice {
			yield(text[from:], false)
		}
	}
}
