package services

import (
	"context"
	"io"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
)

// keyCopyOffered is the setting that holds when a copy was last offered.
const keyCopyOffered = "copy-offered"

// BackUp asks where to save or send the whole history.
func (a *App) BackUp() {
	var begun time.Time
	db, now := a.Store, a.Host.Now
	a.SaveFile(DatedName(a.Say.T("backup.file"), now(), ".json"), func(ctx context.Context, w io.Writer, progress model.Progress) error {
		begun = now()
		return db.Export(ctx, w, progress)
	}, func() {
		a.Log.Error("note a backup", db.BackedUp(begun)) // the backup is safe; at worst the offer comes again
		if screen, ok := a.Top().(kit.Enterer); ok {
			screen.Enter()
		}
	})
}

// Unsaved is what is only on this device.
type Unsaved struct {
	LastBackup   time.Time // zero if there was none
	Evenings     int
	model.Census // without the matches, which the evenings hold
}

// IsNothing reports that all is in a backup, or in a file that was restored.
func (u Unsaved) IsNothing() bool { return u.Evenings == 0 && u.Census == model.Census{} }

// Unsaved reads what has been played or changed since the last backup.
func (a *App) Unsaved() (u Unsaved, err error) {
	if u.LastBackup, u.Census, err = a.Store.LastBackup(); err == nil {
		u.Matches = 0
		u.Evenings, err = a.Store.EveningsChangedAfter(u.LastBackup, a.Host.Now().Location())
	}
	a.Log.Error("find the last backup", err)
	return u, err
}

// EndOfPlay is for the screen on which an evening or a tournament ends. It starts the copy
// to a folder, if one has been chosen, and otherwise reports whether to offer one.
func (a *App) EndOfPlay(isTournament bool) (offersCopy bool) {
	if a.CopyFolder() != "" {
		a.copyToFolder()
		return false
	}
	unsaved, err := a.Unsaved()
	if err != nil || isTournament {
		return unsaved.Tournaments > 0
	}
	now := a.Host.Now()
	offered, evenings := a.timeSetting(keyCopyOffered), unsaved.Evenings
	switch {
	case !offered.After(unsaved.LastBackup):
	case !offered.Before(model.DayStart(now)):
		return evenings > 0
	default: // it was passed over, so it waits as long again
		evenings, err = a.Store.EveningsChangedAfter(offered, now.Location())
		a.Log.Error("count the evenings since an offer", err)
	}
	if evenings < a.eveningsBetweenOffers() {
		return false
	}
	a.rememberTime(keyCopyOffered, now)
	return true
}

func (a *App) eveningsBetweenOffers() int {
	if a.Host.Window().Storage == host.StorageInTab { // Safari may erase it within the week
		return 1
	}
	return 3
}

// CopyView is the offer of a copy if one is due, or how the copy to the folder went, or nil.
func (a *App) CopyView(isDue bool) kit.View {
	offer := kit.Button{ID: "send copy", Label: a.Say.T("copy.save"), Note: a.Say.T("copy.why"), Ink: chalk.Green, Tap: a.BackUp}
	switch {
	case a.CopyFolder() != "":
		return a.folderCopyView()
	case a.Host.Window().HasShareSheet:
		offer.Label = a.Say.T("copy.send")
	case a.HasFolders():
		offer.Label, offer.Tap = a.Say.T("copy.choose-folder"), a.ChooseCopyFolder
	}
	return kit.If(isDue, offer)
}
