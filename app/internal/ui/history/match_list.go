package history

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// pageSize is how many matches a list shows at a time.
const pageSize = 40

// matchPages is a long list of matches, a page at a time.
type matchPages struct {
	matches []model.Listed
	offset  int
	more    bool
	err     error
}

func (p *matchPages) load(from func(offset, limit int) ([]model.Listed, error)) {
	p.matches, p.err = from(p.offset, pageSize+1)
	if len(p.matches) == 0 && p.offset > 0 { // this page's last match has been deleted
		p.offset = 0
		p.load(from)
		return
	}
	p.more, p.matches = len(p.matches) > pageSize, p.matches[:min(len(p.matches), pageSize)]
}

// pageTurners are the buttons to the pages before and after, or nil.
func pageTurners(a *services.App, p *matchPages, load func()) (newer, older kit.View) {
	return pageButtons(a, p.offset > 0, p.more, load, func() { p.offset -= pageSize }, func() { p.offset += pageSize })
}

// pageButtons is [pageTurners] for any list. A tap moves its place, loads it again and goes to its top.
func pageButtons(a *services.App, hasNewer, hasOlder bool, load, toNewer, toOlder func()) (newer, older kit.View) {
	turn := func(id, label string, move func()) kit.View {
		return kit.Button{ID: id, Label: label, Tap: func() {
			move()
			load()
			a.ScrollTo(0)
		}}
	}
	return kit.If(hasNewer, turn("newer", a.Say.T("history.newer"), toNewer)), kit.If(hasOlder, turn("older", a.Say.T("history.older"), toOlder))
}

// matchList is matches that can be opened, and the offer to put back the one that was just deleted.
type matchList struct {
	app *services.App
	matchPages
	justDeleted string
}

// open goes to another screen, which ends the offer.
func (l *matchList) open(screen kit.Screen) {
	l.justDeleted = ""
	l.app.Push(screen)
}

func (l *matchList) tiles(f *kit.Frame, matches []model.Listed) kit.View {
	return kit.Tiles{Count: len(matches), MinWidth: f.ByDevice(520, 400), TileHeight: matchCardHeight(f), Tile: func(i int) kit.View { return l.row(f, matches[i]) }}
}

func (l *matchList) row(f *kit.Frame, m model.Listed) kit.View {
	a := l.app
	card := kit.Button{ID: "match " + m.ID, Body: matchCard(a, f, m, words.Clock(m.Started, f.Now)), Quiet: true, Tap: func() {
		l.open(&matchScreen{App: a, id: m.ID, onDelete: func() { l.justDeleted = m.ID }})
	}}
	if m.Disputed || m.Score().Over() {
		return card
	}
	resume := kit.Button{ID: "resume " + m.ID, Sign: kit.ArrowRight, Size: kit.Small + 2, Ink: chalk.Green, Tap: func() { a.Routes.ResumeMatch(m.ID) }}
	resume.Name = func() string { return a.Say.T("history.resume") }
	if !f.Narrow {
		resume.Sign, resume.Label = "", a.Say.T("history.resume")
	}
	return kit.Row{card, resume.AtOwnWidth(f)}
}

// orPutBack is a screen's foot, or the offer while it stands.
func (l *matchList) orPutBack(foot kit.View, reload func()) kit.View {
	a := l.app
	if l.justDeleted == "" {
		return foot
	}
	return kit.Row{
		kit.Text{Text: a.Say.T("history.deleted"), Size: kit.Small + 2, Ink: chalk.Yellow},
		kit.Button{ID: "undo", Label: a.Say.T("bin.put-back"), Primary: true, Key: host.KeyUndo, Tap: func() {
			id := l.justDeleted
			l.justDeleted = ""
			if a.CheckWrite("put back a match", a.Store.Undelete(id)) {
				reload()
			}
		}},
		kit.Button{ID: "ok", Label: a.Say.T("kit.ok"), Tap: func() { l.justDeleted = "" }},
	}
}
