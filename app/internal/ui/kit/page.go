package kit

import "cmp"

// Page is the usual screen: a way back, a title, a body that scrolls and a foot that does not.
// A body that leaves room is magnified to use it, unless it is a [Fill], which is handed the room instead.
type Page struct {
	Title    string
	Actions  []Button // at the right of the title
	Body     View
	Foot     View
	MaxWidth float32 // of the body and foot; 860 if 0
	NoScroll bool    // the body does not scroll, but gets all the room
	Centred  bool    // a short body stands in the middle of the screen, as a question does
}

// Height is that of the whole screen.
func (p Page) Height(f *Frame, _ float32) float32 { return f.H }

// Draw draws the page.
func (p Page) Draw(f *Frame, r Rect) {
	r = f.InsideMargin(r)
	p.drawBar(f, r.CutTop(f.ByDevice(60, ControlHeight), f.Gap))
	by := float32(1)
	if _, fills := p.Body.(Fill); !fills && !p.NoScroll {
		by = f.magnificationFor(r, func(room Rect) bool { return p.whole(f).Height(f, p.content(room).W) <= room.H })
	}
	if by == 1 {
		p.drawContent(f, r, !p.NoScroll)
		return
	}
	f.drawMagnified(by, r, func(r Rect) { p.drawContent(f, r, false) })
}

// content is the part of a room that the body and foot take.
func (p Page) content(room Rect) Rect { return room.Centred(cmp.Or(p.MaxWidth, 860), room.H) }

// whole is the body with the foot just under it.
func (p Page) whole(f *Frame) View { return Column{p.Body, If(p.Foot != nil, Space(f.Gap)), p.Foot} }

func (p Page) drawContent(f *Frame, room Rect, scrolls bool) {
	r := p.content(room)
	if p.Centred {
		if height := p.whole(f).Height(f, r.W); height <= r.H {
			p.whole(f).Draw(f, Rect{r.X, r.Y + (r.H-height)*0.4, r.W, height})
			return
		}
	}
	if p.Foot != nil {
		p.Foot.Draw(f, r.CutBottom(p.Foot.Height(f, r.W), f.Gap))
	}
	switch {
	case p.NoScroll:
		p.Body.Draw(f, r)
	case scrolls:
		Scroll{Body: Column{p.Body}}.Draw(f, r)
	default:
		Column{p.Body}.Draw(f, r)
	}
}

func (p Page) drawBar(f *Frame, bar Rect) {
	whole := bar
	if len(f.shell.stack) > 1 {
		back := Button{ID: "back", Sign: ArrowLeft, Name: f.shell.BackLabel, Tap: f.shell.Back}
		if !f.Narrow {
			back.Label = f.shell.BackLabel()
		}
		back.Draw(f, bar.CutLeft(back.Width(f), f.Gap))
	}
	for i := len(p.Actions) - 1; i >= 0; i-- {
		p.Actions[i].Draw(f, bar.CutRight(p.Actions[i].Width(f), f.Gap))
	}
	title := Text{Text: p.Title, Size: f.ByDevice(Title+6, Heading+2), isHeading: true}
	f.NameScreen(p.Title)
	if centred := whole.Centred(title.Width(f), whole.H); centred.X >= bar.X && centred.X+centred.W <= bar.X+bar.W {
		bar = centred
	}
	title.Draw(f, bar)
}
