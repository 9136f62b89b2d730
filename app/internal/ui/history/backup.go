package history

import (
	"context"
	"io"
	"strings"
	"time"

	"couillon/app/internal/chalk"
	"couillon/app/internal/export"
	"couillon/app/internal/host"
	"couillon/app/internal/report"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// backupScreen saves the history as a backup or as CSV, and merges a backup into it.
type backupScreen struct {
	*services.App
	lastBackup  time.Time
	since       unsaved
	err         error
	snapshotErr error
}

// unsaved is what has been played or changed since the last backup.
type unsaved struct{ matches, tournaments int }

func lastBackup(db *store.Store) (at time.Time, since unsaved, err error) {
	at, since.matches, err = db.LastBackup()
	if err == nil {
		since.tournaments, err = db.TournamentsChangedAfter(at)
	}
	return at, since, err
}

// OpenBackup offers to make or restore a backup.
func OpenBackup(a *services.App) { a.Push(&backupScreen{App: a}) }

func (s *backupScreen) Enter() {
	s.lastBackup, s.since, s.err = lastBackup(s.Store)
	s.snapshotErr = s.Store.SnapshotFault()
	s.Log.Error("find the last backup", s.err)
	s.Log.Error("take a snapshot", s.snapshotErr)
}

func (s *backupScreen) View(f *kit.Frame) kit.View {
	state := kit.Lines{kit.Text{Text: s.Say.T("backup.never"), Size: kit.Heading, Ink: chalk.Yellow}}
	if !s.lastBackup.IsZero() {
		state = kit.Lines{
			kit.Text{Text: s.Say.T("backup.last", "When", s.Say.When(s.lastBackup, f.Now)), Size: kit.Heading, Ink: chalk.Green},
			kit.If(s.since.matches > 0, kit.Text{Text: s.Say.N("backup.since", s.since.matches)}),
			kit.If(s.since.tournaments > 0, kit.Text{Text: s.Say.N("backup.tournaments-since", s.since.tournaments)}),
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
		entry("restore", s.Say.T("backup.restore"), s.Say.T("backup.restore-note"), s.restore),
		entry("csv", s.Say.T("backup.csv"), s.Say.T("backup.csv-note"), s.saveCSV),
		kit.If(s.snapshotErr != nil, kit.Column{kit.Text{Text: s.Say.T("backup.no-snapshot")}, s.ErrorView(s.snapshotErr)}),
	}}
}

func (s *backupScreen) backUp() {
	var begun time.Time
	now := s.Host.Now
	s.SaveFile(services.DatedName(s.Say.T("backup.file"), now(), ".json"), func(ctx context.Context, w io.Writer, progress store.Progress) error {
		begun = now()
		return s.Store.Export(ctx, w, progress)
	}, func() {
		s.Log.Error("note a backup", s.Store.BackedUp(begun)) // the backup is safe; at worst the reminder stays
	})
}

func (s *backupScreen) saveCSV() {
	say, now := s.Say, s.Host.Now()
	s.SaveFile(services.DatedName(say.T("backup.csv-file"), now, ".csv"), func(ctx context.Context, w io.Writer, progress store.Progress) error {
		return export.Deals(ctx, s.Store, export.NewSheet(w, export.Excel), say, now.Location(), progress)
	}, nil)
}

func (s *backupScreen) restore() {
	s.Restore(s.Say.T("backup.restoring"), func(merged store.Merged) {
		if merged.Questions > 0 {
			s.openDisputed(merged.TournamentIDs())
		}
		s.Tell(s.Say.T("backup.restored"), strings.Join(report.Merged(s.Say, merged), "\n"))
	})
}

// openDisputed opens the first of some tournaments that has two results for one table.
func (s *backupScreen) openDisputed(ids []string) {
	for _, id := range ids {
		t, err := s.Store.Tournament(id)
		s.Log.Error("find a restored tournament", err) // the message still says that there is a question
		if len(t.Disputes) > 0 && !t.Removed {
			s.Routes.Tournament(id)
			return
		}
	}
}

// backupReminder is a quiet line once much has been played since the last backup, or nil.
func (s *historyScreen) backupReminder() kit.View {
	much := unsaved{matches: 15, tournaments: 2} // two or three evenings
	if s.Host.Window().Storage != host.StorageKept {
		much = unsaved{matches: 3, tournaments: 1}
	}
	var label string
	switch {
	case s.snapshotFailed:
		label = s.Say.T("backup.no-snapshot")
	case s.notBackedUp.matches >= much.matches:
		label = s.Say.N("backup.reminder", s.notBackedUp.matches)
	case s.notBackedUp.tournaments >= much.tournaments:
		label = s.Say.N("backup.tournament-reminder", s.notBackedUp.tournaments)
	default:
		return nil
	}
	return kit.Button{ID: "reminder", Label: label, Size: kit.Small + 2, Ink: chalk.Yellow, Quiet: true, Tap: func() { s.Push(&backupScreen{App: s.App}) }}
}
