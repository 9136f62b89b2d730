package ui

import (
	"errors"

	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/model/link"
	"couillon/app/internal/ui/club"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/ourgame"
	"couillon/app/internal/ui/play"
	"couillon/app/internal/ui/services"
)

// Launch puts the app on a host. Once the window has closed, the caller closes the app's store.
func Launch(h host.Host, o services.Options) *services.App {
	a := services.New(h, o)
	a.Routes, a.Panics = routes{a}, panicHandler{a}
	a.Act("launch", func() { openHistory(a) })
	return a
}

// OpenLink shows what a link holds, over whatever is on show. Until the history is open, it waits.
func OpenLink(a *services.App, text string) {
	a.Options.Link = text
	a.Act("open a link", func() { followLink(a) })
}

// followLink saves nothing until the user goes on.
func followLink(a *services.App) {
	text := a.Options.Link
	if text == "" || a.Store == nil {
		return
	}
	a.Options.Link = ""
	switch read, err := link.Read(text); read := read.(type) {
	case link.Ticket:
		club.OpenTicket(a, read)
	case link.Result:
		club.OpenResult(a, read)
	case link.Game:
		ourgame.Offer(a, read, func() {
			a.ReturnToFirst()
			welcomeIfDue(a)
		})
	default:
		a.Tell(a.Say.T("link.not-opened"), a.Explain(err))
	}
}

// openHistory opens the store, and shows the screen that the user left, or else what is wrong.
func openHistory(a *services.App) {
	err := a.OpenStore()
	a.Log.Error("open the history", err)
	switch {
	case errors.Is(err, model.ErrDamaged):
		a.StartOver(newRepairScreen(a))
	case err != nil:
		a.StartOver(cannotOpenScreen(a, err))
	case a.Store.NewerSnapshot().Path != "":
		a.StartOver(&newerSnapshotScreen{App: a, snapshotAt: a.Store.NewerSnapshot().At})
	case a.Options.Browser != nil:
		showLastScreenInBrowser(a)
	default:
		showLastScreen(a)
	}
	hall.SetBell(a)
	followLink(a)
}

// showLastScreen returns to the ticket, the tournament or the match that was on show when the app last stopped.
func showLastScreen(a *services.App) {
	first := play.FirstScreen(a)
	if !club.ReopenTicket(a, first) && !club.ReopenTournament(a, first) {
		play.ReopenMatch(a, first)
	}
	if a.Top() == first && a.Options.Link == "" {
		welcomeIfDue(a)
	}
}

func reopenHistory(a *services.App) {
	a.Log.Error("close the history", a.CloseStore())
	openHistory(a)
}

func cannotOpenScreen(a *services.App, err error) kit.Screen {
	retry := func() { reopenHistory(a) }
	if browser := a.Options.Browser; browser != nil {
		retry = browser.Reload // which also mends a lost connection, and takes the update that a newer history needs
	}
	return kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{
			Title: a.Say.T("app.cannot-open"), Centred: true, Body: kit.Text{Text: a.Explain(err), Size: kit.Heading},
			Foot: kit.Column{
				kit.Button{ID: "retry", Label: a.Say.T("app.retry"), Primary: true, Tap: retry},
				kit.If(a.Options.Browser != nil && errors.Is(err, model.ErrNewer), saveNewerButton(a)),
			},
		}
	})
}
