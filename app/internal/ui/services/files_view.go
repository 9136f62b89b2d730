package services

import (
	"path/filepath"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
)

// tellAndOfferToView says where a file went. A paper can be opened from there, to be printed.
func (a *App) tellAndOfferToView(title, where, path string) {
	viewer, canView := a.Host.(host.Viewer)
	if !canView || filepath.Ext(path) != ".pdf" {
		a.Tell(title, where)
		return
	}
	view := func() {
		a.Pop()
		if err := viewer.ViewFile(path); err != nil {
			a.TellError("open a saved paper", a.Say.T("files.not-read"), err)
		}
	}
	a.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Title: title, Centred: true, MaxWidth: 700, Body: kit.Text{Text: where, Size: kit.Heading}, Foot: kit.Row{
			kit.Button{ID: "ok", Label: a.Say.T("kit.ok"), Key: host.KeyEnter, MinHeight: kit.OutcomeHeight, Tap: a.Pop},
			kit.Button{ID: "view", Label: a.Say.T("hall.open-paper"), Primary: true, MinHeight: kit.OutcomeHeight, Tap: view},
		}}
	}))
}
