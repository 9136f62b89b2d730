package hall

import (
	"strconv"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// PageTime is long enough to find a name and read across.
const PageTime = 12 * time.Second

// projector turns the pages of a show, in whichever window.
type projector struct {
	app      *services.App
	show     Show
	page     int
	stage    int // of a [Staged] show
	turnedAt time.Time
	outdated bool // the last load failed, so the pages are those from before it
}

func newProjector(a *services.App, show Show) *projector {
	return &projector{app: a, show: show, turnedAt: a.Host.Now()}
}

// load brings the show up to date. There is no store while the history is being repaired.
func (p *projector) load() {
	if p.app.Store == nil {
		p.outdated = true
		return
	}
	err := p.show.Load()
	if !p.outdated { // or the log would get a line for every page
		p.app.Log.Error("load what to project", err)
	}
	p.outdated = err != nil
	if staged, ok := p.show.(Staged); ok && staged.Stage() != p.stage {
		p.stage, p.page, p.turnedAt = staged.Stage(), 0, p.app.Host.Now()
	}
}

// turnTo shows a page, going on from the last to the first. It also loads what another program may have changed.
func (p *projector) turnTo(page int) {
	p.page, p.turnedAt = page, p.app.Host.Now()
	p.load()
}

// untilNextPage is how long the page has left. It is nothing if the clock has been set far back.
func (p *projector) untilNextPage(now time.Time) time.Duration {
	shown := now.Sub(p.turnedAt)
	if shown.Abs() >= PageTime {
		return 0
	}
	return PageTime - shown
}

// quietButton is a control for the organiser that does not draw the room's eye.
func quietButton(id, label string, tap func()) kit.Button {
	return kit.Button{ID: id, Label: label, Size: kit.Small, Ink: chalk.Grey, Quiet: true, Tap: tap}
}

// foot is what stays under every page, or nil.
func (p *projector) foot(f *kit.Frame) kit.View {
	if p.outdated {
		return kit.Text{Text: p.app.Say.T("hall.outdated"), Ink: chalk.Red}
	}
	if footer, ok := p.show.(Footer); ok {
		return footer.Foot(f)
	}
	return nil
}

// view is the page on show, between the way out and the buttons that turn it, over any advice to the organiser.
func (p *projector) view(wayOut kit.Button, advice kit.View) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		r = f.InsideMargin(r).Inset(f.ByDevice(10, 0), 0)
		side := f.ByDevice(56, kit.ControlHeight)
		bar := r.CutTop(f.ByDevice(98, 56), f.Gap/2)
		tools := &bar
		if f.Narrow {
			tools = new(r.CutBottom(side, f.Gap))
		}
		if foot := (kit.Column{p.foot(f), advice}); foot.Height(f, r.W) > 0 {
			foot.Draw(f, r.CutBottom(foot.Height(f, r.W), f.Gap/2))
		}
		pages := p.show.Pages(f, r)
		page := (p.page%len(pages) + len(pages)) % len(pages)
		next := func() { p.turnTo(page + 1) }
		f.CallIn(p.untilNextPage(f.Now), next)
		tool := func(place kit.Rect, b kit.Button) { b.Draw(f, place.Centred(place.W, side)) }
		tool(tools.CutLeft(wayOut.Width(f), f.Gap), wayOut)
		if len(pages) > 1 {
			tool(tools.CutRight(side, 0), kit.Button{ID: "next page", Sign: kit.ArrowRight, Quiet: true, Key: host.KeyRight, Tap: next})
			kit.Text{Text: strconv.Itoa(page+1) + "/" + strconv.Itoa(len(pages)), Ink: chalk.Grey}.Draw(f, tools.CutRight(side*1.2, 0))
			tool(tools.CutRight(side, f.Gap), kit.Button{ID: "last page", Sign: kit.ArrowLeft, Quiet: true, Key: host.KeyLeft, Tap: func() { p.turnTo(page - 1) }})
		}
		shown := pages[page]
		kit.Text{Text: shown.Title, Size: 56, Ink: chalk.Yellow}.Draw(f, bar.CutTop(bar.H*0.65, 0))
		kit.Text{Text: shown.Under, Size: 28}.Draw(f, bar)
		shown.Body.Draw(f, r)
	}}
}
