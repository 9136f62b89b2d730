package services

import (
	"bytes"
	"context"

	"couillon/app/internal/host"
	"couillon/app/internal/store"
)

// saveBySharing makes the whole file in memory, and hands it to a host that has no place to save in.
func (a *App) saveBySharing(sharer host.Sharer, name string, write FileWriter, saved func(where string)) {
	var content bytes.Buffer
	a.runWithProgress(a.Say.T("files.preparing"), func(ctx context.Context, progress store.Progress) error {
		return write.into(ctx, &content, progress)
	}, func(err error) {
		if a.saveFailed(err) {
			return
		}
		under := &pickingScreen{a.Say.T("files.where")}
		a.Push(under)
		sharer.ShareFile(name, content.Bytes(), func(delivery host.Delivery) {
			a.afterPicker(under, func() {
				called := a.Say.T("files.saved-as", "Name", name)
				switch delivery {
				case host.Shared:
					saved(called)
				case host.Downloaded:
					saved(called + "\n" + a.Say.T("web.downloaded"))
				}
			})
		})
	})
}
