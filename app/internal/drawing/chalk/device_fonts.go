package chalk

import (
	"image"
	"iter"
	"unicode"
	"unicode/utf8"
)

// DeviceFonts draws text in fonts whose outlines the app cannot get at, as a browser's.
type DeviceFonts interface {
	// Width is in ems.
	Width(text string) float32
	// Mask is the text at a size in pixels, with the start of its baseline at 0, 0.
	Mask(text string, size float32) *image.Alpha
}

var deviceFonts DeviceFonts

// UseDeviceFonts has them draw whatever the hand-written font lacks. It must be called before any text is measured.
func UseDeviceFonts(fonts DeviceFonts) { deviceFonts = fonts }

// splitByFont divides a text into what the hand-written font can draw, and what is foreign to it. A foreign stretch
// is a whole phrase, since its letters must be joined, its words put from right to left, and one emoji made of several.
// A letter with a separate accent is foreign too, as the accent has to be placed.
func splitByFont(text string) iter.Seq2[string, bool] {
	const joiner = '\u200d'
	return func(yield func(stretch string, foreign bool) bool) {
		from, end, inForeign, previous := 0, 0, false, rune(0) // end leaves out the spaces after a foreign stretch
		for i, r := range text {
			_, size := utf8.DecodeRuneInString(text[i:])
			next, _ := utf8.DecodeRuneInString(text[i+size:])
			goesOn := inForeign && (previous == joiner || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Mark))
			isBlank := unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector)
			isForeign := goesOn || !isBlank && (!letterFor(r).known || unicode.IsMark(next))
			switch {
			case isForeign && !inForeign:
				if i > from && !yield(text[from:i], false) {
					return
				}
				from, inForeign = i, true
			case inForeign && !isForeign && !isBlank:
				if !yield(text[from:end], true) {
					return
				}
				from, inForeign = end, false
			}
			if previous = r; isForeign {
				end = i + size
			}
		}
		if inForeign && yield(text[from:end], true) {
			from, inForeign = end, false
		}
		if !inForeign {
			yield(text[from:], false)
		}
	}
}
