package ui

import (
	"context"
	"io"

	"couillon/app/internal/model"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/play"
	"couillon/app/internal/ui/services"
)

// showLastScreenInBrowser is [showLastScreen], with what a browser may have done to the app meanwhile.
func showLastScreenInBrowser(a *services.App) {
	browser := a.Options.Browser
	if browser.HadHistory() {
		empty, err := a.Store.IsEmpty()
		a.Log.Error("see whether the history has vanished", err)
		if empty {
			a.StartOver(erasedHistoryScreen(a))
			return
		}
	}
	a.NoteHistoryExists()
	reason := browser.StartReason()
	if reason == services.UpdatedOnFirstScreen {
		a.StartOver(play.FirstScreen(a))
		return
	}
	showLastScreen(a)
	switch reason {
	case services.RestartedTapSaved:
		a.Tell(a.Say.T("web.restarted"), a.Say.T("web.tap-counted"))
	case services.RestartedTapLost:
		a.Tell(a.Say.T("web.restarted"), a.Say.T("web.tap-lost"))
	}
}

// erasedHistoryScreen says that the browser has erased the history. It comes at each launch until it is answered.
func erasedHistoryScreen(a *services.App) kit.Screen {
	restore := func() { a.Restore(func() { a.StartOver(play.FirstScreen(a)) }) }
	afresh := func() {
		a.Options.Browser.SetHadHistory(false)
		showLastScreen(a)
	}
	return kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{
			Title: a.Say.T("web.vanished"), Centred: true, MaxWidth: 760, Body: kit.Text{Text: a.Say.T("web.vanished-why"), Size: kit.Heading},
			Foot: kit.Column{
				kit.Button{ID: "restore", Label: a.Say.T("backup.restore"), Primary: true, MinHeight: kit.OutcomeHeight, Tap: restore},
				kit.Button{ID: "afresh", Label: a.Say.T("web.start-afresh"), Quiet: true, Tap: afresh},
			},
		}
	})
}

// saveNewerButton gets a history out of a site that has been rolled back.
func saveNewerButton(a *services.App) kit.View {
	return kit.Button{ID: "save history", Label: a.Say.T("web.save-newer"), Note: a.Say.T("web.save-newer-note"), Tap: func() {
		a.SaveFile(services.DatedName(a.Say.T("backup.file"), a.Host.Now(), ".db"), func(_ context.Context, w io.Writer, _ model.Progress) error {
			return store.WriteDatabase(a.Options.Data, w)
		}, nil)
	}}
}
