package papers

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/sfnt"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/words"
	"couillon/assets"
)

// Lengths on paper are millimetres, text sizes too.
const (
	pageWidth, pageHeight = 210, 297
	margin                = 14
	textWidth             = pageWidth - 2*margin
	pageBottom            = pageHeight - margin - 6
)

// paper is an A4 document in black on white, with the time it was made on every page.
type paper struct {
	*fpdf.Fpdf
	font *sfnt.Font
	y    float32 // where the next row goes
}

func newPaper(say *words.Words, title string, now time.Time) (*paper, error) {
	font, err := sfnt.Parse(assets.Font)
	if err != nil {
		return nil, err
	}
	p := &paper{Fpdf: fpdf.New("P", "mm", "A4", ""), font: font}
	// The library writes into the bytes that it is given.
	p.AddUTF8FontFromBytes("hand", "", bytes.Clone(assets.Font))
	p.SetFont("hand", "", 12)
	p.SetAutoPageBreak(false, 0)
	p.SetTitle(title, true)
	p.SetLang(say.Code)
	p.SetCreationDate(now)
	p.SetModificationDate(now)
	p.SetFooterFunc(func() {
		foot := box{margin, pageHeight - 12, textWidth, 5}
		p.write(foot, madeOn(say, now), 3.4, chalk.Left)
		p.write(foot, strconv.Itoa(p.PageNo()), 3.4, chalk.Right)
	})
	return p, nil
}

func madeOn(say *words.Words, now time.Time) string {
	return say.T("paper.made", "Date", say.Date(now), "Time", words.Clock(now, now))
}

// finish writes nothing unless the whole document could be made.
func (p *paper) finish(w io.Writer) error {
	var whole bytes.Buffer
	if err := p.Output(&whole); err != nil {
		return err
	}
	_, err := whole.WriteTo(w)
	return err
}

type box struct{ x, y, width, height float32 }

// write fits text into a box, midway between its top and bottom.
func (p *paper) write(in box, text string, size float32, align chalk.Align) {
	if text == "" {
		return
	}
	const least = 2.2
	block := chalk.Fit(text, size, least, in.width, in.height)
	_, height := block.Extent()
	y := in.y + (in.height-height)/2
	p.SetFontUnitSize(float64(block.Size))
	for line := range strings.SplitSeq(block.Text, "\n") {
		x := in.x + align.Offset(in.width-chalk.Width(line, block.Size))
		if p.printsAsText(line) {
			p.Text(float64(x), float64(y+chalk.Baseline*block.Size), line)
		} else {
			p.picture(x, y, chalk.Block{Text: line, Size: block.Size})
		}
		y += block.Size * chalk.Leading
	}
}

// printsAsText reports whether the font has every character, and none is a
// separate accent, which the PDF library would put on the wrong letter.
func (p *paper) printsAsText(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		glyph, err := p.font.GlyphIndex(nil, r)
		return glyph == 0 || err != nil || unicode.IsMark(r)
	})
}

// picture prints a line that cannot be printed as text, as the screen draws it.
func (p *paper) picture(x, y float32, line chalk.Block) {
	const dotsPerMM = 16
	sprite := chalk.Write(line, dotsPerMM, chalk.White, chalk.Left, false)
	black := image.NewNRGBA(sprite.Image.Rect)
	if black.Rect.Empty() {
		return
	}
	draw.DrawMask(black, black.Rect, image.Black, image.Point{}, sprite.Image, image.Point{}, draw.Src)
	var data bytes.Buffer
	if err := png.Encode(&data, black); err != nil {
		p.SetError(err)
	}
	name, options := fmt.Sprint(line), fpdf.ImageOptions{ImageType: "png"}
	p.RegisterImageOptionsReader(name, options, &data)
	p.ImageOptions(name, float64(x)+float64(sprite.At.X)/dotsPerMM, float64(y)+float64(sprite.At.Y)/dotsPerMM,
		float64(black.Rect.Dx())/dotsPerMM, 0, false, options, 0, "")
}

func (p *paper) rule(x1, y1, x2, y2 float32, thickness float64) {
	p.SetLineWidth(thickness)
	p.Line(float64(x1), float64(y1), float64(x2), float64(y2))
}

// column is a column of a list. Those without a width share what is left.
type column struct {
	heading string
	width   float32
	size    float32
	align   chalk.Align
}

// list is rows under a title and headings that each of its pages repeats.
type list struct {
	title, subtitle string
	date            string // beside the title
	columns         []column
	rowHeight       float32
	rows            [][]string
	notes           []string              // after the last row
	decorate        func(row int, in box) // if set, draws over each row
}

func (p *paper) print(l list) {
	const noteSize = 4
	noteHeight := func(note string) float32 {
		_, height := chalk.Wrap(note, noteSize, textWidth).Extent()
		return height + 1
	}
	var notesHeight float32
	for _, note := range l.notes {
		notesHeight += noteHeight(note)
	}
	// Tighter rows are better than a page for the last few.
	const top, tightest = margin + 30, 0.7
	if fit := (pageBottom - top - 2 - notesHeight) / float32(len(l.rows)); fit > l.rowHeight*tightest {
		l.rowHeight = min(l.rowHeight, fit-0.001)
	}
	page := func() {
		p.AddPage()
		const dateSize = 5.2
		p.write(box{margin, margin, textWidth - chalk.Width(l.date, dateSize) - 4, 12}, l.title, 9.5, chalk.Left)
		p.write(box{margin, margin, textWidth, 12}, l.date, dateSize, chalk.Right)
		p.write(box{margin, margin + 12, textWidth, 8}, l.subtitle, 5.2, chalk.Left)
		p.y = top - 8
		p.row(l.columns, 8, func(c int) (string, float32) { return l.columns[c].heading, 3.8 })
		p.rule(margin, p.y, pageWidth-margin, p.y, 0.5)
	}
	page()
	for i, cells := range l.rows {
		if p.y+l.rowHeight > pageBottom {
			page()
		}
		if i%2 == 1 {
			p.SetFillColor(238, 238, 238)
			p.Rect(margin, float64(p.y), textWidth, float64(l.rowHeight), "F")
			p.SetFillColor(0, 0, 0)
		}
		if l.decorate != nil {
			l.decorate(i, box{margin, p.y, textWidth, l.rowHeight})
		}
		p.row(l.columns, l.rowHeight, func(c int) (string, float32) { return cells[c], l.columns[c].size })
	}
	p.y += 2
	for _, note := range l.notes {
		if p.y+noteHeight(note) > pageBottom {
			page()
		}
		p.write(box{margin, p.y, textWidth, noteHeight(note)}, note, noteSize, chalk.Left)
		p.y += noteHeight(note)
	}
}

func (p *paper) row(columns []column, height float32, cell func(c int) (text string, size float32)) {
	const padding = 1
	spare, sharing := float32(textWidth), float32(0)
	for _, c := range columns {
		spare -= c.width
		if c.width == 0 {
			sharing++
		}
	}
	x := float32(margin)
	for i, c := range columns {
		if c.width == 0 {
			c.width = spare / sharing
		}
		text, size := cell(i)
		p.write(box{x + padding, p.y, c.width - 2*padding, height}, text, size, c.align)
		x += c.width
	}
	p.y += height
}
