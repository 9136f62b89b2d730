package chalk

import (
	"slices"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"couillon/assets"
)

// em is the size at which outlines are kept.
const em = fixed.Int26_6(1024 << 6)

func inEms(length fixed.Int26_6) float32 { return float32(length) / float32(em) }

// glyph is an outline at a place on a line, in ems.
type glyph struct {
	outline sfnt.Segments
	x, y    float32
	device  string // instead of an outline: a stretch of text for the [DeviceFonts] to draw
}

// shapedLine is shaped text, at any size.
type shapedLine struct {
	glyphs []glyph
	width  float32
}

// handFont has no kerning, and is written a letter at a time. That keeps the library that shapes other scripts out of the web app.
var handFont = sync.OnceValue(func() *sfnt.Font {
	parsed, err := sfnt.Parse(assets.Font)
	if err != nil {
		panic(err)
	}
	return parsed
})

// letter is a character of the hand-written font.
type letter struct {
	known   bool
	outline sfnt.Segments
	advance fixed.Int26_6
}

// The lock guards these, and the other fonts.
var (
	fontLock    sync.Mutex
	fontBuffer  sfnt.Buffer
	letters     = map[rune]letter{}
	shapedLines = map[string]shapedLine{}
)

// letterFor ignores errors, since the font is embedded and the tests draw it.
func letterFor(r rune) letter {
	l, loaded := letters[r]
	if !loaded {
		index, _ := handFont().GlyphIndex(&fontBuffer, r)
		l.known = index != 0
		l.advance, _ = handFont().GlyphAdvance(&fontBuffer, index, em, font.HintingNone)
		outline, _ := handFont().LoadGlyph(&fontBuffer, index, em, nil)
		l.outline = slices.Clone(outline) // it lies in the buffer
		letters[r] = l
	}
	return l
}

func shape(text string) shapedLine {
	const mostLines = 2048
	fontLock.Lock()
	defer fontLock.Unlock()
	shaped, known := shapedLines[text]
	if known {
		return shaped
	}
	for stretch, foreign := range splitByFont(norm.NFC.String(text)) {
		switch {
		case !foreign:
			shaped.addByHand(visible(stretch))
		case deviceFonts != nil:
			shaped.glyphs = append(shaped.glyphs, glyph{device: stretch, x: shaped.width})
			shaped.width += deviceFonts.Width(stretch)
		default:
			shaped.addInOtherFonts(stretch)
		}
	}
	if len(shapedLines) >= mostLines {
		clear(shapedLines)
	}
	shapedLines[text] = shaped
	return shaped
}

// visible is a text's characters, with a space for any blank, and without those that only steer others.
func visible(text string) (runes []rune) {
	for _, r := range text {
		switch {
		case unicode.IsSpace(r) || unicode.IsControl(r):
			runes = append(runes, ' ')
		case !unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			runes = append(runes, r)
		}
	}
	return runes
}

func (s *shapedLine) addByHand(runes []rune) {
	for _, r := range runes {
		l := letterFor(r)
		s.glyphs = append(s.glyphs, glyph{outline: l.outline, x: s.width})
		s.width += inEms(l.advance)
	}
}
