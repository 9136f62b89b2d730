package papers

import (
	"image"
	"image/png"
	"io"
	"slices"

	"couillon/app/internal/drawing/chalk"
)

// podium is how many places are written in yellow, unless there are prizes.
const podium = 3

// poster is a ranking on a slate, to be passed round as a picture. The slate grows to hold every line.
type poster struct {
	title, subtitle string
	headings        []string // of the figures, the first of which gives the places
	lines           []posterLine
	notes           []string
}

type posterLine struct {
	place, name     string
	first, honoured bool
	figures         []posterFigure // one for each heading
}

type posterFigure struct {
	text          string
	struck, quiet bool
}

// Lengths on a poster are pixels.
const (
	posterMargin, posterHead, posterNarrowest = 80, 200, 1080
	posterText, posterPitch, posterNote       = 46, 62, 44
	posterPlace, posterTotal, posterDetail    = 150, 140, 96
	posterGutter                              = 60
)

// nameWidth is no more than the names need, so that each stands close to its total.
func (p poster) nameWidth() float32 {
	const least, most = 340, 620
	width := float32(least)
	for _, line := range p.lines {
		width = max(width, chalk.Width(line.name, posterText)+30)
	}
	return min(width, most)
}

// columns cuts the lines into the fewest columns of some width that leave the list no taller than a phone's screen.
func (p poster) columns(width float32) [][]posterLine {
	const tallest = 1.9 // times the width
	count := 1
	for float32(len(p.lines)/count*posterPitch) > tallest*max(float32(count)*width, posterNarrowest) {
		count++
	}
	if len(p.lines) == 0 {
		return [][]posterLine{nil}
	}
	return slices.Collect(slices.Chunk(p.lines, (len(p.lines)+count-1)/count))
}

func (p poster) encode(w io.Writer) error {
	nameWidth := p.nameWidth()
	columnWidth := posterPlace + nameWidth + posterTotal + posterDetail*float32(len(p.headings)-1)
	columns := p.columns(columnWidth)
	tableWidth := float32(len(columns))*(columnWidth+posterGutter) - posterGutter
	width := max(tableWidth+2*posterMargin, posterNarrowest)
	foot := float32(posterMargin + posterHead + (len(columns[0])+1)*posterPitch + posterNote/2)
	size := image.Pt(int(width), int(foot)+len(p.notes)*posterNote+posterMargin*3/4)

	s := slate{chalk.Backdrop{Size: size, SlateHeight: size.Y, FrameWidth: 22}.Paint()}
	across := func(y, height float32) box { return box{posterMargin, y, width - 2*posterMargin, height} }
	s.write(across(posterMargin-20, 116), p.title, 92, chalk.Yellow, chalk.Centre)
	s.write(across(posterMargin+96, 56), p.subtitle, 42, chalk.White, chalk.Centre)
	s.stroke(chalk.Yellow, 5, chalk.Path{chalk.Pt(width*0.2, posterMargin+174), chalk.Pt(width*0.8, posterMargin+170)})
	for i, lines := range columns {
		x, y := (width-tableWidth)/2+float32(i)*(columnWidth+posterGutter), float32(posterMargin+posterHead)
		for c, heading := range p.headings {
			s.write(figureBox(x+posterPlace+nameWidth, y, c), heading, 28, chalk.Grey, chalk.Centre)
		}
		for row, line := range lines {
			s.line(x, y+float32(row+1)*posterPitch, nameWidth, line)
		}
	}
	for i, note := range p.notes {
		s.write(across(foot+float32(i)*posterNote, posterNote), note, 30, chalk.Grey, chalk.Centre)
	}
	return png.Encode(w, s.RGBA)
}

// figureBox is the place of one of a line's figures, which start at x.
func figureBox(x, y float32, index int) box {
	if index == 0 {
		return box{x, y, posterTotal, posterPitch}
	}
	return box{x + posterTotal + float32(index-1)*posterDetail + 4, y, posterDetail - 8, posterPitch}
}

// slate is a picture that is being chalked.
type slate struct{ *image.RGBA }

// write fits text into a box, midway between its top and bottom, and returns the width that it took.
func (s slate) write(in box, text string, size float32, ink chalk.Ink, align chalk.Align) float32 {
	if text == "" {
		return 0
	}
	const least = 16
	block := chalk.Fit(text, size, least, in.width, in.height)
	width, height := block.Extent()
	corner := image.Pt(int(in.x+align.Offset(in.width-width)), int(in.y+(in.height-height)/2))
	chalk.Write(block, 1, ink, align, block.Size >= chalk.GrainyFrom).DrawOn(s.RGBA, corner)
	return width
}

func (s slate) stroke(ink chalk.Ink, width float32, path chalk.Path) {
	chalk.Pen{Ink: ink, Width: width, Seed: uint32(path[0].X + path[0].Y)}.Stroke(path).DrawOn(s.RGBA, image.Point{})
}

// crown is drawn in the unit square.
var crown = chalk.Path{{X: 0.1, Y: 1}, {X: 0, Y: 0.15}, {X: 0.3, Y: 0.55}, {X: 0.5, Y: 0}, {X: 0.7, Y: 0.55}, {X: 1, Y: 0.15}, {X: 0.9, Y: 1}, {X: 0.1, Y: 1}}

func (s slate) line(x, y, nameWidth float32, line posterLine) {
	ink := chalk.White
	if line.honoured {
		ink = chalk.Yellow
	}
	if line.first {
		chalk.Pen{Ink: chalk.Yellow, Width: 4, Steady: true}.Stroke(crown.Into(chalk.Pt(x+4, y+16), chalk.Pt(x+46, y+46))).DrawOn(s.RGBA, image.Point{})
	}
	s.write(box{x, y, posterPlace - 36, posterPitch}, line.place, posterText, ink, chalk.Right)
	x += posterPlace
	written := s.write(box{x, y, nameWidth - 10, posterPitch}, line.name, posterText, ink, chalk.Left)
	// Dots lead the eye from a short name to its total.
	const dotPitch = 22
	for dot := nameWidth; dot > written+dotPitch; dot -= dotPitch {
		s.write(box{x + dot - dotPitch, y + 8, dotPitch, posterPitch - 8}, ".", 30, chalk.Grey, chalk.Centre)
	}
	for i, figure := range line.figures {
		in := figureBox(x+nameWidth, y, i)
		switch {
		case i == 0:
			s.write(in, figure.text, posterText+2, chalk.Yellow, chalk.Centre)
		case figure.struck:
			half, middle := s.write(in, figure.text, 36, chalk.Grey, chalk.Centre)/2+8, chalk.Pt(in.x+in.width/2, y+posterPitch/2)
			s.stroke(chalk.Red, 3, chalk.Path{chalk.Pt(middle.X-half, middle.Y+9), chalk.Pt(middle.X+half, middle.Y-5)})
		case figure.quiet:
			s.write(in, figure.text, 36, chalk.Grey, chalk.Centre)
		default:
			s.write(in, figure.text, 36, chalk.Blue, chalk.Centre)
		}
	}
}
