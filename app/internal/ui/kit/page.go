package kit

import "cmp"

// Page is the usual screen: a way back, a title, a body that scrolls and a foot that does not.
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
	r = r.Centred(cmp.Or(p.MaxWidth, 860), r.H)
	body := View(Column{p.Body})
	if p.NoScroll {
		body = p.Body
	}
	if whole := (Column{body, If(p.Foot != nil, Space(f.Gap)), p.Foot}); p.Centred && whole.Height(f, r.W) <= r.H {
		r.Y += (r.H - whole.Height(f, r.W)) * 0.4
		whole.Draw(f, r)
		return
	}
	if p.Foot != nil {
		p.Foot.Draw(f, r.CutBottom(p.Foot.Height(f, r.W), f.Gap))
	}
	if !p.NoScroll {
		body = Scroll{Body: body}
	}
	body.Draw(f, r)
}

// InsideMargin is a rectangle less the margin that screens keep.
func (f *Frame) InsideMargin(r Rect) Rect { return r.Inset(f.ByDevice(18, 6), f.ByDevice(14, 6)) }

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
	title := Text{Text: p.Title, Size: f.ByDevice(Title, Heading), isHeading: true}
	f.NameScreen(p.Title)
	if centred := whole.Centred(title.Width(f), whole.H); centred.X >= bar.X && centred.X+centred.W <= bar.X+bar.W {
		bar = centred
	}
	title.Draw(f, bar)
}
