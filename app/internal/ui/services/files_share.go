package services

import (
	"bytes"
	"context"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
)

// saveBySharing makes the whole file in memory, and hands it to a host that has no place to save in.
func (a *App) saveBySharing(sharer host.Sharer, name string, write FileWriter, done func()) {
	var content bytes.Buffer
	a.runWithProgress(a.Say.T("files.preparing"), func(ctx context.Context, progress model.Progress) error {
		return write.into(ctx, &content, progress)
	}, func(err error) {
		if a.saveFailed(err) {
			return
		}
		under := &pickingScreen{a.Say.T("files.where")}
		a.Push(under)
		sharer.ShareFile(name, content.Bytes(), func(delivery host.Delivery, name string) {
			a.afterPicker(under, func() {
				called := a.Say.T("files.saved-as", "Name", name)
				switch {
				case delivery == host.Shared:
					a.tellDelivered(a.Say.T("web.shared"), called, done)
				case delivery == host.Downloaded && done == nil:
					a.tellAndOfferToView(a.Say.T("web.downloading"), called+"\n"+a.Say.T("web.downloaded"), name)
				case delivery == host.Downloaded:
					a.askWhetherItArrived(called, done)
				}
			})
		})
	})
}

// askWhetherItArrived is for a download on which something depends. A browser may refuse one without a word.
func (a *App) askWhetherItArrived(called string, done func()) {
	a.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		body := kit.Column{kit.Text{Text: called + "\n" + a.Say.T("web.downloaded")}, kit.Text{Text: a.Say.T("web.arrived"), Size: kit.Title, Ink: chalk.Green}}
		return kit.Page{Title: a.Say.T("web.downloading"), Centred: true, MaxWidth: 760, Body: body, Foot: kit.Row{
			kit.Button{ID: "not arrived", Label: a.Say.T("web.not-arrived"), MinHeight: kit.OutcomeHeight, Tap: a.Pop},
			kit.Button{ID: "arrived", Label: a.Say.T("web.has-arrived"), MinHeight: kit.OutcomeHeight, Tap: func() {
				done()
				a.Pop()
			}},
		}}
	}))
}
