package history

import (
	"slices"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/report"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// backupScreen says how safe the history is, and makes or restores a backup.
type backupScreen struct {
	*services.App
	unsaved  services.Unsaved
	restored time.Time // when the restore was made that can be undone
	err      error
}

// OpenBackup offers to make or restore a backup.
func OpenBackup(a *services.App) { a.Push(&backupScreen{App: a}) }

func (s *backupScreen) Enter() {
	s.unsaved, s.err = s.Unsaved()
	if s.err == nil {
		s.restored, s.err = s.Store.UndoableRestore()
		s.Log.Error("find the last restore", s.err)
	}
}

// state is what is only here, over when the last backup was made.
func (s *backupScreen) state(f *kit.Frame) kit.View {
	u := s.unsaved
	headline, note := kit.Text{Text: s.Say.T("backup.safe"), Size: kit.Title, Ink: chalk.Green}, kit.Text{Text: s.Say.T("backup.never"), Ink: chalk.Grey}
	if !u.LastBackup.IsZero() {
		note.Text = s.Say.T("backup.last", "When", s.Say.When(u.LastBackup, f.Now))
	}
	if u.IsNothing() && u.LastBackup.IsZero() {
		headline.Text = s.Say.T("backup.none-needed")
	}
	if !u.IsNothing() {
		things := report.Things(s.Say, u.Census)
		if u.Evenings > 0 {
			things = slices.Insert(things, 0, s.Say.N("season.evenings", u.Evenings))
		}
		headline.Text, headline.Ink = s.Say.T("backup.only-here", "Things", s.Say.And(things)), chalk.Yellow
		if f.Window.Storage == host.StorageInTab {
			note.Text = s.Say.T("web.move-to-home")
		}
	}
	return kit.Lines{headline, note}
}

func (s *backupScreen) View(f *kit.Frame) kit.View {
	entry := func(id, label, note string, tap func()) kit.View {
		return kit.Button{ID: id, Label: label, Note: note, Size: kit.Heading, MinHeight: f.ByDevice(104, 64), Primary: id == "make backup", Tap: tap}
	}
	return kit.Page{Title: s.Say.T("backup.title"), Centred: true, Body: kit.Column{
		s.ErrorView(s.err), kit.If(s.err == nil, s.state(f)), kit.Space(f.Gap),
		entry("make backup", s.Say.T("backup.make"), s.Say.T("backup.make-note"), s.BackUp),
		entry("restore", s.Say.T("backup.restore"), s.Say.T("backup.restore-note"), func() { s.Restore(nil) }),
		kit.If(!s.restored.IsZero(), kit.Button{
			ID: "undo restore", Label: s.Say.T("restore.undo"), Note: words.Capital(s.Say.When(s.restored, f.Now)), Ink: chalk.Grey, Bare: true, Tap: s.askToUndoRestore,
		}),
	}}
}

func (s *backupScreen) askToUndoRestore() {
	db, now := s.Store, s.Host.Now()
	warn := func() (step, loss string) { return s.Say.T("restore.undo"), s.Say.T("restore.undo-warning") }
	confirmLongStep(s.App, warn, func() error { return db.UndoRestore(now) }, func() {
		s.Tell(s.Say.T("backup.title"), s.Say.T("restore.undone"))
	})
}
