package chalk

import (
	"bytes"
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"couillon/assets"
)

// glyph is an outline at a place on a line, in ems.
type glyph struct {
	outline []font.Segment
	scale   float32 // from the outline's units to ems
	x, y    float32
	device  string // instead of an outline: a stretch of text for the [DeviceFonts] to draw
}

// shapedLine is shaped text, at any size.
type shapedLine struct {
	glyphs []glyph
	width  float32
}

// typesetter shapes text in the hand-written font. For a name in another script
// it turns to the Go font and then to the system's, each loaded at first need.
type typesetter struct {
	sync.Mutex
	shaper    shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
	lines     map[string]shapedLine
	outlines  map[glyphKey][]font.Segment
}

type glyphKey struct {
	face *font.Face
	id   font.GID
}

var (
	sharedTypesetter = typesetter{lines: map[string]shapedLine{}, outlines: map[glyphKey][]font.Segment{}}
	handFont         = sync.OnceValue(func() *font.Face { return parseEmbeddedFont(assets.Font) })
	goFont           = sync.OnceValue(func() *font.Face { return parseEmbeddedFont(goregular.TTF) })
)

func parseEmbeddedFont(data []byte) *font.Face {
	face, err := font.ParseTTF(bytes.NewReader(data))
	if err != nil {
		panic(err)
	}
	return face
}

// ResolveFace is the first font that can draw a character.
func (t *typesetter) ResolveFace(r rune) *font.Face {
	if face := faceWith(r); face != nil {
		return face
	}
	return handFont()
}

func faceWith(r rune) *font.Face {
	for _, load := range []func() *font.Face{handFont, goFont, func() *font.Face { return systemFace(r) }} {
		if face := load(); face != nil {
			if id, ok := face.NominalGlyph(r); ok && outlineOf(face, id) != nil {
				return face
			}
		}
	}
	return nil
}

// outlineOf is nil for a glyph that is only a picture, which chalk cannot draw.
func outlineOf(face *font.Face, id font.GID) []font.Segment {
	key := glyphKey{face, id}
	outline, known := sharedTypesetter.outlines[key]
	if !known {
		switch data := face.GlyphData(id).(type) {
		case font.GlyphOutline:
			outline = append([]font.Segment{}, data.Segments...)
		case font.GlyphSVG:
			outline = data.Outline.Segments
		}
		sharedTypesetter.outlines[key] = outline
	}
	return outline
}

// drawable is the text's characters, with a question mark for any that no font has.
func drawable(text string) []rune {
	var runes []rune
	for _, r := range norm.NFC.String(text) {
		switch {
		case unicode.IsSpace(r) || unicode.IsControl(r):
			runes = append(runes, ' ')
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		case faceWith(r) == nil:
			runes = append(runes, '?')
		default:
			runes = append(runes, r)
		}
	}
	return runes
}

func shape(text string) shapedLine {
	const mostLines = 2048
	t := &sharedTypesetter
	t.Lock()
	defer t.Unlock()
	shaped, known := t.lines[text]
	if known {
		return shaped
	}
	for stretch, byDevice := range splitByFontSource(norm.NFC.String(text)) {
		if byDevice {
			shaped.glyphs = append(shaped.glyphs, glyph{device: stretch, x: shaped.width})
			shaped.width += deviceFonts.Width(stretch)
		} else {
			t.add(&shaped, drawable(stretch))
		}
	}
	if len(t.lines) >= mostLines {
		clear(t.lines)
	}
	t.lines[text] = shaped
	return shaped
}

// add shapes some characters at the end of a line.
func (t *typesetter) add(shaped *shapedLine, runes []rune) {
	const em = 1024
	runs := t.segmenter.Split(shaping.Input{Text: runes, RunEnd: len(runes), Size: fixed.I(em)}, t)
	for _, run := range inReadingOrder(runs) {
		if run.RunStart == run.RunEnd {
			continue
		}
		for _, g := range t.shaper.Shape(run).Glyphs {
			shaped.glyphs = append(shaped.glyphs, glyph{
				outline: outlineOf(run.Face, g.GlyphID), scale: 1 / float32(run.Face.Upem()),
				x: shaped.width + float32(g.XOffset)/64/em, y: float32(g.YOffset) / 64 / em,
			})
			shaped.width += float32(g.XAdvance) / 64 / em
		}
	}
}

// inReadingOrder turns each stretch of right-to-left runs round.
func inReadingOrder(runs []shaping.Input) []shaping.Input {
	for from := 0; from < len(runs); from++ {
		to := from
		for to < len(runs) && runs[to].Direction == di.DirectionRTL {
			to++
		}
		slices.Reverse(runs[from:to])
		from = to
	}
	return runs
}
