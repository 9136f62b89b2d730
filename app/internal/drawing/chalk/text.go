package chalk

import (
	"image"
	"image/draw"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
	"golang.org/x/text/unicode/norm"
)

const (
	// Leading is the height of a line of text, in ems.
	Leading = 1.14
	// Baseline is how far below the top of its line the letters stand, in ems.
	Baseline = 0.86
)

// Align says where the shorter lines of a text go. The zero Align is Centre.
type Align uint8

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// Offset is where something starts that leaves some room to spare.
func (a Align) Offset(spare float32) float32 { return spare * [...]float32{0.5, 0, 1}[a] }

// Block is text broken into lines at a size. Its lengths are in any one unit.
type Block struct {
	Text string // its lines, with "\n" between them
	Size float32
	Cut  bool // it did not fit, and ends in an ellipsis
}

// Width is the width of a line of text.
func Width(text string, size float32) float32 { return shape(text).width * size }

// Extent is the block's width and height.
func (b Block) Extent() (width, height float32) {
	for text := range strings.SplitSeq(b.Text, "\n") {
		width, height = max(width, Width(text, b.Size)), height+b.Size*Leading
	}
	return width, height
}

// Wrap breaks text into lines no wider than width, inside a word only if it must.
func Wrap(text string, size, width float32) Block {
	lines, _ := wrap(text, width/size)
	return Block{Text: strings.Join(lines, "\n"), Size: size}
}

// Fit wraps text at the largest size from size down to least at which it fits a
// box with its words whole. At the least size it breaks words, and then cuts.
func Fit(text string, size, least, width, height float32) Block {
	least = min(least, size)
	for ; ; size = max(size*0.94, least) {
		smallest := !(size > least) // true too of a size that is no number
		lines, whole := wrap(text, width/size)
		room := int(height/(size*Leading) + 0.02)
		if len(lines) <= room && (whole || smallest) {
			return Block{Text: strings.Join(lines, "\n"), Size: size}
		}
		if smallest {
			lines = lines[:max(room, 1)]
			last := &lines[len(lines)-1]
			*last = (*last)[:fittingPrefix(*last, width/size-shape("…").width)] + "…"
			return Block{Text: strings.Join(lines, "\n"), Size: size, Cut: true}
		}
	}
}

// wrap takes its width in ems, and reports whether every word stayed whole.
// It composes accents with their letters, which a PDF cannot do for itself.
func wrap(text string, width float32) (lines []string, whole bool) {
	whole = true
	width += 0.001
	for paragraph := range strings.SplitSeq(norm.NFC.String(text), "\n") {
		current, used := "", float32(0)
		for word := range unbreakableParts(paragraph) {
			bare := shape(strings.TrimRight(word, " ")).width
			if current != "" && used+bare > width {
				lines = append(lines, strings.TrimRight(current, " "))
				current, used = "", 0
			}
			for bare > width {
				cut := fittingPrefix(word, width)
				whole = false
				if strings.TrimSpace(word[cut:]) == "" {
					break // one character is wider than the line
				}
				lines, word = append(lines, word[:cut]), word[cut:]
				bare = shape(strings.TrimRight(word, " ")).width
			}
			current, used = current+word, used+shape(word).width
		}
		lines = append(lines, strings.TrimRight(current, " "))
	}
	return lines, whole
}

// unbreakableParts yields the text in the stretches between which a line may break:
// after a space, and after a hyphen inside a word.
func unbreakableParts(text string) func(func(string) bool) {
	return func(yield func(string) bool) {
		from := 0
		for i := 1; i < len(text); i++ {
			hyphen := text[i-1] == '-' && i-from > 3
			if (text[i-1] == ' ' || hyphen) && text[i] != ' ' {
				if !yield(text[from:i]) {
					return
				}
				from = i
			}
		}
		yield(text[from:])
	}
}

// fittingPrefix is how many bytes of text fit a width in ems: a letter at least, with all its accents.
func fittingPrefix(text string, width float32) int {
	for i, r := range text {
		width -= shape(string(r)).width
		if width < 0 && i > 0 && !unicode.IsMark(r) {
			return i
		}
	}
	return len(text)
}

// Write writes a block, magnified by scale, with its top left corner at 0, 0.
// Grainy text looks like chalk; clean text is easier on old eyes.
func Write(b Block, scale float32, ink Ink, align Align, grainy bool) *Sprite {
	size := b.Size * scale
	width, _ := b.Extent()
	eachGlyph := func(visit func(g glyph, left, foot float32)) {
		for n, text := range strings.Split(b.Text, "\n") {
			shaped := shape(text)
			left, foot := align.Offset(width*scale-shaped.width*size), float32(floor((float32(n)*Leading+Baseline)*size+0.5))
			for _, g := range shaped.glyphs {
				visit(g, left, foot)
			}
		}
	}
	// The sprite is no larger than the letters, as a screen pays for every pixel of it in every frame.
	var bounds image.Rectangle
	var byDevice []*image.Alpha
	eachGlyph(func(g glyph, left, foot float32) {
		bounds = bounds.Union(g.bounds(left, foot, size))
		if g.device != "" {
			mask := deviceFonts.Mask(g.device, size)
			mask.Rect = mask.Rect.Add(image.Pt(floor(left+g.x*size), floor(foot)))
			byDevice, bounds = append(byDevice, mask), bounds.Union(mask.Rect)
		}
	})
	outline := vector.NewRasterizer(max(bounds.Dx(), 1), max(bounds.Dy(), 1))
	eachGlyph(func(g glyph, left, foot float32) {
		g.trace(outline, left-float32(bounds.Min.X), foot-float32(bounds.Min.Y), size)
	})
	pen := Pen{Ink: ink, Seed: Seed(b.Text)}
	if grainy {
		pen.Width = size * 0.07
	}
	mask := maskOf(outline)
	for _, more := range byDevice {
		draw.Draw(mask, more.Rect.Sub(bounds.Min), more, more.Rect.Min, draw.Over)
	}
	return pen.fillMask(mask, bounds)
}

// place is where a point of the glyph's outline lies, in a line that starts at left and stands on foot.
func (g glyph) place(p fixed.Point26_6, left, foot, size float32) Point {
	return Pt(left+(g.x+inEms(p.X))*size, foot+(g.y+inEms(p.Y))*size)
}

func (g glyph) bounds(left, foot, size float32) image.Rectangle {
	if len(g.outline) == 0 {
		return image.Rectangle{}
	}
	box := g.outline.Bounds()
	from, to := g.place(box.Min, left, foot, size), g.place(box.Max, left, foot, size)
	return image.Rect(floor(from.X), floor(from.Y), floor(to.X)+1, floor(to.Y)+1)
}

func (g glyph) trace(outline *vector.Rasterizer, left, foot, size float32) {
	for n, segment := range g.outline {
		var p [3]Point
		for i, arg := range segment.Args {
			p[i] = g.place(arg, left, foot, size)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			if n > 0 {
				outline.ClosePath()
			}
			outline.MoveTo(p[0].X, p[0].Y)
		case sfnt.SegmentOpLineTo:
			outline.LineTo(p[0].X, p[0].Y)
		case sfnt.SegmentOpQuadTo:
			outline.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case sfnt.SegmentOpCubeTo:
			outline.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	outline.ClosePath()
}

// GrainyFrom is the size, in units, from which text takes the slate's grain.
const GrainyFrom = 44
