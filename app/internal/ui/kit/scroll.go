package kit

import (
	"fmt"
	"image"
	"math"

	"couillon/app/internal/drawing/chalk"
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
	// How far the words and buttons that were left out at the top and at the bottom reach into the viewport.
	hiddenAbove, hiddenBelow float32
}

func (s *scrollState) scrollBy(dy float32) { s.offset = max(min(s.offset+dy, s.maxOffset), 0) }

// turnPages scrolls by pages, or by part of one. A page starts with the first thing that the last had no room for.
func (s *scrollState) turnPages(pages float32) {
	hidden := s.hiddenBelow
	if pages < 0 {
		hidden = s.hiddenAbove
	}
	s.scrollBy(pages * max(s.viewport.H-hidden-edgeSlack/2, ControlHeight))
}

// edgeSlack is how far something may reach past the edge of a scroll and still count as whole.
const edgeSlack = 1

// KeepWhole hides what is drawn in a place, until done is called, if the edge of a scroll would cut through it.
// Of several lines of some height it hides only those. A finger that is moving the page sees everything.
func (f *Frame) KeepWhole(r Rect, lineHeight float32) (done func()) {
	state, clip := f.scrolling, f.clip
	if state == nil || lineHeight <= 0 || lineHeight > clip.H-ControlHeight || f.shell.touch.isScrolling() {
		return func() {}
	}
	lines := func(height float32, round func(float64) float64) float32 {
		return float32(round(float64(height/lineHeight))) * lineHeight
	}
	top, bottom := clip.Y, clip.Y+clip.H
	if r.Y < top-edgeSlack && r.Y+r.H > top {
		top = r.Y + lines(top-r.Y-edgeSlack, math.Ceil)
		state.hiddenAbove = max(state.hiddenAbove, top-clip.Y)
	}
	if r.Y+r.H > bottom+edgeSlack && r.Y < bottom {
		bottom = r.Y + lines(bottom-r.Y+edgeSlack, math.Floor)
		state.hiddenBelow = max(state.hiddenBelow, clip.Y+clip.H-bottom)
	}
	f.scrolling = nil // what lies inside it follows the whole
	shown := Rect{clip.X, top, clip.W, bottom - top}
	if (top > clip.Y || bottom < clip.Y+clip.H) && shown.Within(r).H < lineHeight/2 {
		shown.Y, shown.H = -10, 1 // off the screen, since to the host an empty clip is none
	}
	f.setClip(shown)
	return func() {
		f.scrolling = state
		f.setClip(clip)
	}
}

// viewport is the clip of the scroll that is being drawn, whatever [Frame.KeepWhole] has taken off it.
func (f *Frame) viewport() Rect {
	if f.pixelClip.Empty() {
		return f.clip
	}
	return f.scrolls[len(f.scrolls)-1].viewport.Inset(-2, 0)
}

func (f *Frame) setClip(r Rect) { f.clip, f.pixelClip = r, f.pixelRect(r) }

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
		before, after := math.Ceil(float64(state.offset/r.H)), math.Ceil(float64((state.maxOffset-state.offset)/r.H))
		Text{Text: fmt.Sprintf("%.0f / %.0f", before+1, before+1+after), Size: Small, Ink: chalk.Grey}.Draw(f, track)
	} else {
		drawThumb(f, track, r.H/height, state.offset/state.maxOffset)
	}

	state.hiddenAbove, state.hiddenBelow, f.scrolling = 0, 0, state
	f.setClip(r.Inset(-2, 0))
	s.Body.Draw(f, Rect{r.X, r.Y - state.offset, r.W, height})
	f.clip, f.pixelClip, f.scrolling = f.Rect, image.Rectangle{}, nil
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
		row := Rect{r.X, r.Y + float32(i)*pitch, r.W, l.RowHeight}
		done := f.KeepWhole(row, row.H)
		l.Row(i).Draw(f, row)
		done()
	}
}
