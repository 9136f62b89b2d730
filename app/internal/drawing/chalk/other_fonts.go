//go:build !js

package chalk

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"couillon/assets"
)

// Each font is loaded when a name first needs it.
var (
	handFace    = embeddedFace(assets.Font)
	goFace      = embeddedFace(goregular.TTF)
	systemFonts = sync.OnceValue(func() *fontscan.FontMap {
		fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
		cache := ""
		if runtime.GOOS == "android" { // it has no user cache folder
			cache = filepath.Join(os.Getenv("FILESDIR"), "fontcache")
		}
		_ = fonts.UseSystemFonts(cache) // without them the map is just empty
		fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
		return fonts
	})

	shaper    shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
)

func embeddedFace(data []byte) func() *font.Face {
	return sync.OnceValue(func() *font.Face {
		face, err := font.ParseTTF(bytes.NewReader(data))
		if err != nil {
			panic(err)
		}
		return face
	})
}

// firstFace picks a font for each character.
type firstFace struct{}

// ResolveFace is the first font that can draw a character, or nil.
func (firstFace) ResolveFace(r rune) *font.Face {
	for _, load := range []func() *font.Face{handFace, goFace, func() *font.Face { return systemFonts().ResolveFace(r) }} {
		if face := load(); face != nil {
			if id, has := face.NominalGlyph(r); has && outlineOf(face, id) != nil {
				return face
			}
		}
	}
	return nil
}

// outlineOf is nil for a glyph that is only a picture, which chalk cannot draw.
func outlineOf(face *font.Face, id font.GID) sfnt.Segments {
	var segments []font.Segment
	switch data := face.GlyphData(id).(type) {
	case font.GlyphOutline:
		segments = data.Segments
	case font.GlyphSVG:
		if segments = data.Outline.Segments; segments == nil {
			return nil
		}
	default:
		return nil
	}
	outline, scale := make(sfnt.Segments, len(segments)), float32(em)/float32(face.Upem())
	for i, segment := range segments {
		outline[i].Op = sfnt.SegmentOp(segment.Op) // both number them alike
		for n, p := range segment.Args {
			outline[i].Args[n] = fixed.Point26_6{X: fixed.Int26_6(p.X * scale), Y: fixed.Int26_6(-p.Y * scale)}
		}
	}
	return outline
}

// drawable is the text's characters, with a question mark for any that no font has.
func drawable(text string) []rune {
	runes := visible(text)
	for i, r := range runes {
		if (firstFace{}).ResolveFace(r) == nil {
			runes[i] = '?'
		}
	}
	return runes
}

func (s *shapedLine) addInOtherFonts(text string) {
	runes := drawable(text)
	for _, run := range inReadingOrder(segmenter.Split(shaping.Input{Text: runes, RunEnd: len(runes), Size: em}, firstFace{})) {
		if run.RunStart == run.RunEnd {
			continue
		}
		for _, g := range shaper.Shape(run).Glyphs {
			s.glyphs = append(s.glyphs, glyph{outline: outlineOf(run.Face, g.GlyphID), x: s.width + inEms(g.XOffset), y: -inEms(g.YOffset)})
			s.width += inEms(g.XAdvance)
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
