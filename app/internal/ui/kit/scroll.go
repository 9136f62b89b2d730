package kit

import (
	"fmt"
	"image"
	"math"

	"couillon/app/internal/chalk"
)

// Scroll shows a part of a body that is too high, with buttons to turn the page
// for those who do not swipe. Scrolls do not nest.
type Scroll struct {
	ID   string // tells two on one screen apart
	Body View
}

// scrollState is how far a [Scroll] is scrolled. It is kept as long as its screen is open.
type scrollState struct {
	viewport          Rect // where the body shows
	offset, maxOffset float32
}

func (s *scrollState) scrollBy(dy float32) { s.offset = max(min(s.offset+dy, s.maxOffset), 0) }

// page is how far one turn scrolls: less than the viewport,
// so that a row at its edge is seen on both pages.
func (s *scrollState) page() float32 { return max(s.viewport.H-ControlHeight*1.5, ControlHeight) }

func (s *scrollState) turnPages(pages float32) { s.scrollBy(pages * s.page()) }

// Height is the body's.
func (s Scroll) Height(f *Frame, width float32) float32 { return s.Body.Height(f, width) }

// Draw draws the part of the body that is scrolled to.
func (s Scroll) Draw(f *Frame, r Rect) {
	state := f.shell.top().scroll(s.ID)
	if s.Body.Height(f, r.W) <= r.H {
		state.offset = 0
		s.Body.Draw(f, r)
		return
	}
	var up, down, track Rect
	if side := f.ByDevice(60, ControlHeight); f.Narrow || r.H < 3*side {
		track = r.CutBottom(side, f.Gap)
		up, down = track.CutLeft(r.W/3, f.Gap), track.CutRight(r.W/3, f.Gap)
	} else {
		track = r.CutRight(side, f.Gap)
		high := min(side*1.6, r.H/3)
		up, down = track.CutTop(high, f.Gap), track.CutBottom(high, f.Gap)
	}
	height := s.Body.Height(f, r.W)
	state.viewport, state.maxOffset = r, height-r.H
	state.scrollBy(0)
	f.scrolls = append(f.scrolls, state)

	s.pager(f, up, ArrowUp, state.offset > 0, func() { state.turnPages(-1) })
	s.pager(f, down, ArrowDown, state.offset < state.maxOffset, func() { state.turnPages(1) })
	if track.W > track.H { // a scroll bar on its side would look like a minus sign
		pages := math.Ceil(float64(state.maxOffset / state.page()))
		page := 1 + math.Round(pages*float64(state.offset/state.maxOffset))
		Text{Text: fmt.Sprintf("%.0f / %.0f", page, pages+1), Size: Small, Ink: chalk.Grey}.Draw(f, track)
	} else {
		drawThumb(f, track, r.H/height, state.offset/state.maxOffset)
	}

	f.clip = r.Inset(-2, 0)
	f.pixelClip = f.pixelRect(f.clip)
	s.Body.Draw(f, Rect{r.X, r.Y - state.offset, r.W, height})
	f.clip, f.pixelClip = f.Rect, image.Rectangle{}
}

func (s Scroll) pager(f *Frame, r Rect, sign Sign, useful bool, turn func()) {
	if useful {
		Button{ID: s.ID + "scroll " + string(sign), Sign: sign, Tap: turn}.Draw(f, r)
	}
}

// drawThumb shows how much of the body is in view, and where.
func drawThumb(f *Frame, track Rect, shown, at float32) {
	const thick = 10
	thumb := track.Centred(thick, track.H)
	thumb.H = min(max(track.H*shown, 24), track.H)
	thumb.Y += (track.H - thumb.H) * at
	Art{Name: "thumb", Paint: func(size image.Point, scale float32) *chalk.Sprite {
		end := thick / 2 * scale
		pen := chalk.Pen{Ink: chalk.Grey, Width: 5 * scale, Steady: true}
		return pen.Stroke(chalk.Path{{X: end, Y: end}, {X: float32(size.X) - end, Y: float32(size.Y) - end}})
	}}.Draw(f, thumb)
}

// List is many rows of one height, of which only those in view are made.
type List struct {
	Count     int
	RowHeight float32
	Row       func(index int) View
}

// Height is that of all the rows.
func (l List) Height(f *Frame, _ float32) float32 {
	return max(float32(l.Count)*(l.RowHeight+f.Gap)-f.Gap, 0)
}

// Draw draws the rows in view.
func (l List) Draw(f *Frame, r Rect) {
	pitch := l.RowHeight + f.Gap
	for i := max(int((f.clip.Y-r.Y)/pitch), 0); i < l.Count && r.Y+float32(i)*pitch < f.clip.Y+f.clip.H; i++ {
		l.Row(i).Draw(f, Rect{r.X, r.Y + float32(i)*pitch, r.W, l.RowHeight})
	}
}
