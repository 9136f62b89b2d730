package history

import (
	"context"
	"io"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/papers"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// backupScreen saves the history as a backup or as CSV, and restores a backup.
type backupScreen struct {
	*services.App
	lastBackup  time.Time
	since       model.Census
	restored    time.Time // when the restore was made that can be undone
	err         error
	snapshotErr error
}

// OpenBackup offers to make or restore a backup.
func OpenBackup(a *services.App) { a.Push(&backupScreen{App: a}) }

func (s *backupScreen) Enter() {
	s.lastBackup, s.since, s.err = s.Store.LastBackup()
	if s.err == nil {
		s.restored, s.err = s.Store.UndoableRestore()
	}
	s.snapshotErr = s.Store.SnapshotFault()
	s.Log.Error("find the last backup", s.err)
	s.Log.Error("take a snapshot", s.snapshotErr)
}

func (s *backupScreen) View(f *kit.Frame) kit.View {
	state := kit.Lines{kit.Text{Text: s.Say.T("backup.never"), Size: kit.Heading, Ink: chalk.Yellow}}
	if !s.lastBackup.IsZero() {
		state = kit.Lines{
			kit.Text{Text: s.Say.T("backup.last", "When", s.Say.When(s.lastBackup, f.Now)), Size: kit.Heading, Ink: chalk.Green},
			kit.If(s.since.Matches > 0, kit.Text{Text: s.Say.N("backup.since", s.since.Matches)}),
			kit.If(s.since.Tournaments > 0, kit.Text{Text: s.Say.N("backup.tournaments-since", s.since.Tournaments)}),
		}
	}
	entry := func(id, label, note string, tap func()) kit.View {
		return kit.Button{ID: id, Label: label, Note: note, Size: kit.Heading, MinHeight: f.ByDevice(104, 64), Primary: id == "make backup", Tap: tap}
	}
	return kit.Page{Title: s.Say.T("backup.title"), Centred: true, Body: kit.Column{
		s.ErrorView(s.err),
		state,
		s.StorageWarning(),
		kit.If(f.Window.Storage == host.StorageInTab, kit.Text{Text: s.Say.T("web.move-to-home"), Size: kit.Small + 2}),
		kit.Text{Text: s.Say.T("backup.why"), Size: kit.Small + 2, Ink: chalk.Grey},
		entry("make backup", s.Say.T("backup.make"), s.Say.T("backup.make-note"), s.backUp),
		entry("restore", s.Say.T("backup.restore"), s.Say.T("backup.restore-note"), func() { s.Restore(nil) }),
		kit.If(!s.restored.IsZero(), kit.Button{ID: "undo restore", Label: s.Say.T("restore.undo"), Note: words.Capital(s.Say.When(s.restored, f.Now)), Quiet: true, Tap: s.askToUndoRestore}),
		entry("csv", s.Say.T("backup.csv"), s.Say.T("backup.csv-note"), s.saveCSV),
		kit.If(s.snapshotErr != nil, kit.Column{kit.Text{Text: s.Say.T("backup.no-snapshot")}, s.ErrorView(s.snapshotErr)}),
	}}
}

func (s *backupScreen) backUp() {
	var begun time.Time
	now := s.Host.Now
	s.SaveFile(services.DatedName(s.Say.T("backup.file"), now(), ".json"), func(ctx context.Context, w io.Writer, progress model.Progress) error {
		begun = now()
		return s.Store.Export(ctx, w, progress)
	}, func() {
		s.Log.Error("note a backup", s.Store.BackedUp(begun)) // the backup is safe; at worst the reminder stays
	})
}

func (s *backupScreen) saveCSV() {
	say, now := s.Say, s.Host.Now()
	s.SaveFile(services.DatedName(say.T("backup.csv-file"), now, ".csv"), func(ctx context.Context, w io.Writer, progress model.Progress) error {
		return papers.Deals(ctx, s.Store, papers.NewSheet(w, papers.Excel), say, now.Location(), progress)
	}, nil)
}

func (s *backupScreen) askToUndoRestore() {
	db, now := s.Store, s.Host.Now()
	warn := func() (step, loss string) { return s.Say.T("restore.undo"), s.Say.T("restore.undo-warning") }
	confirmLongStep(s.App, warn, func() error { return db.UndoRestore(now) }, func() {
		s.Tell(s.Say.T("backup.title"), s.Say.T("restore.undone"))
	})
}

// backupReminder is a quiet line once much has been played since the last backup, or nil.
func (s *historyScreen) backupReminder() kit.View {
	much := model.Census{Matches: 15, Tournaments: 2} // two or three evenings
	if s.Host.Window().Storage != host.StorageKept {
		much = model.Census{Matches: 3, Tournaments: 1}
	}
	var label string
	switch {
	case s.snapshotFailed:
		label = s.Say.T("backup.no-snapshot")
	case s.notBackedUp.Matches >= much.Matches:
		label = s.Say.N("backup.reminder", s.notBackedUp.Matches)
	case s.notBackedUp.Tournaments >= much.Tournaments:
		label = s.Say.N("backup.tournament-reminder", s.notBackedUp.Tournaments)
	default:
		return nil
	}
	return kit.Button{ID: "reminder", Label: label, Size: kit.Small + 2, Ink: chalk.Yellow, Quiet: true, Tap: func() { s.Push(&backupScreen{App: s.App}) }}
}
