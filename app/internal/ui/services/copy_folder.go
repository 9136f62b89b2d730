package services

import (
	"context"
	"crypto/rand"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/system/safefile"
	"couillon/app/internal/ui/kit"
)

const (
	keyCopyFolder = "copy-folder"
	// keyCopyTag is in the name of each copy, so that a device never clears away those of another.
	keyCopyTag = "copy-tag"
	keyCopied  = "copied-to-folder" // when it last worked
	keptCopies = 10
)

// folderCopy is how the last copy to the folder went.
type folderCopy struct {
	running, made bool
	triedOn       time.Time // the start of that day
	err           error
}

// HasFolders reports a desktop, where the app can write to a folder by itself.
func (a *App) HasFolders() bool {
	_, shares := a.Host.(host.Sharer)
	return !shares && !a.Host.Window().HasFilePicker
}

// CopyFolder is the folder that gets a copy after each evening, or empty.
func (a *App) CopyFolder() string { return a.Setting(keyCopyFolder) }

// ChooseCopyFolder asks for that folder, and puts a first copy there.
func (a *App) ChooseCopyFolder() {
	a.chooseFolder(func(folder string) {
		a.ChangeSetting(keyCopyFolder, folder)
		a.startFolderCopy()
		if _, isChooser := a.Top().(*chooserScreen); isChooser {
			a.Pop()
		}
	})
}

// StopFolderCopies forgets the folder, and leaves its copies there.
func (a *App) StopFolderCopies() {
	a.folderCopy.err = nil
	a.ChangeSetting(keyCopyFolder, "")
}

// CopyEarlierEvenings makes the copy that is owed for an evening which nobody ended. It tries once a day.
func (a *App) CopyEarlierEvenings() {
	today := model.DayStart(a.Host.Now())
	if a.CopyFolder() != "" && !a.folderCopy.triedOn.Equal(today) {
		a.folderCopy.triedOn = today
		a.copyToFolder()
	}
}

func (a *App) copyToFolder() {
	if changed, err := a.Store.ChangedAfter(a.timeSetting(keyCopied)); err != nil || changed != (model.Census{}) {
		a.startFolderCopy()
	}
}

func (a *App) startFolderCopy() {
	if a.folderCopy.running {
		return
	}
	if a.Setting(keyCopyTag) == "" {
		a.Remember(keyCopyTag, strings.ToLower(rand.Text()[:5]))
	}
	db, now, folder, ending := a.Store, a.Host.Now(), a.CopyFolder(), "-"+a.Setting(keyCopyTag)+".json"
	name := "couillon-" + model.DayStart(now).Format(time.DateOnly) + ending
	a.folderCopy = folderCopy{running: true, triedOn: model.DayStart(now)}
	a.StartJob(func(ctx context.Context, progress model.Progress) error {
		write := FileWriter(func(ctx context.Context, w io.Writer, _ model.Progress) error { return db.Export(ctx, w, nil) })
		if err := safefile.Replace(filepath.Join(folder, name), func(part *os.File) error { return write.into(ctx, part, progress) }); err != nil {
			return err
		}
		a.Log.Error("clear away old copies", removeOldCopies(folder, ending, name))
		return db.BackedUp(now)
	}, func(err error) {
		a.Log.Error("copy the history to its folder", err)
		if err == nil {
			a.rememberTime(keyCopied, now)
		}
		a.folderCopy.running, a.folderCopy.made, a.folderCopy.err = false, err == nil, err
	})
}

// removeOldCopies spares the newest by its name, in case the clock has gone back.
func removeOldCopies(folder, ending, newest string) error {
	entries, err := os.ReadDir(folder)
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool {
		return e.Name() == newest || len(e.Name()) != len(newest) || !strings.HasPrefix(e.Name(), "couillon-") || !strings.HasSuffix(e.Name(), ending)
	})
	for _, old := range entries[:max(len(entries)-keptCopies+1, 0)] {
		if err := os.Remove(filepath.Join(folder, old.Name())); err != nil {
			return err
		}
	}
	return err
}

// FolderCopyFault is a button that says why the copy could not be made, and tries again. It is nil if nothing failed.
func (a *App) FolderCopyFault() kit.View {
	if a.folderCopy.err == nil {
		return nil
	}
	label := a.Say.T("copy.failed", "Name", lastPart(a.CopyFolder()))
	return kit.Button{ID: "copy failed", Label: label, Note: a.Say.T("copy.failed-hint"), Ink: chalk.Red, Tap: a.startFolderCopy}
}

// FolderCopyState says how the last copy went, and why if it failed. It is empty if none was tried since the app started.
func (a *App) FolderCopyState() (state, why string) {
	switch name := lastPart(a.CopyFolder()); {
	case a.folderCopy.err != nil:
		return a.Say.T("copy.failed", "Name", name), a.Explain(a.folderCopy.err)
	case a.folderCopy.running:
		return a.Say.T("files.saving"), ""
	case a.folderCopy.made:
		return a.Say.T("copy.made", "Name", name), ""
	}
	return "", ""
}

func (a *App) folderCopyView() kit.View {
	state, _ := a.FolderCopyState()
	if fault := a.FolderCopyFault(); fault != nil || state == "" {
		return fault
	}
	return kit.Text{Text: state, Size: kit.Small, Ink: chalk.Grey}
}
