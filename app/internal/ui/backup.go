package ui

import (
	"context"
	"io"
	"strings"
	"time"

	"couillon/app/internal/chalk"
	"couillon/app/internal/export"
	"couillon/app/internal/report"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
)

// backupScreen takes the history out and brings one in.
type backupScreen struct {
	*app
	last  time.Time
	since int
	err   error
}

func (s *backupScreen) Enter() { s.last, s.since, s.err = s.db.LastBackup() }

func (s *backupScreen) View(f *kit.Frame) kit.View {
	state := kit.Lines{kit.Text{S: s.Say.T("backup.never"), Size: kit.Heading, Ink: chalk.Yellow}}
	if !s.last.IsZero() {
		state = kit.Lines{
			kit.Text{S: s.Say.T("backup.last", "When", s.Say.When(s.last, f.Now)), Size: kit.Heading, Ink: chalk.Green},
			kit.If(s.since > 0, kit.Text{S: s.Say.N("backup.since", s.since)}),
		}
	}
	entry := func(id, label, note string, tap func()) kit.View {
		return kit.Button{ID: id, Label: label, Note: note, Size: kit.Heading, Least: f.Pick(104, 64), Main: id == "make backup", Tap: tap}
	}
	snapshotFault := s.db.SnapshotFault()
	return kit.Page{Title: s.Say.T("backup.title"), Middle: true, Body: kit.Column{
		s.fault(s.err),
		state,
		kit.Text{S: s.Say.T("backup.why"), Size: kit.Small + 2, Ink: chalk.Grey},
		entry("make backup", s.Say.T("backup.make"), s.Say.T("backup.make-note"), s.backUp),
		entry("restore", s.Say.T("backup.restore"), s.Say.T("backup.restore-note"), s.restore),
		entry("csv", s.Say.T("backup.csv"), s.Say.T("backup.csv-note"), s.saveCSV),
		kit.If(snapshotFault != nil, kit.Column{kit.Text{S: s.Say.T("backup.no-snapshot")}, s.fault(snapshotFault)}),
	}}
}

func (s *backupScreen) backUp() {
	var begun time.Time
	now := s.World.Now
	s.saveFile(datedName(s.Say.T("backup.file"), now(), ".json"), func(ctx context.Context, w io.Writer, progress store.Progress) error {
		begun = now()
		return s.db.Export(ctx, w, progress)
	}, func() {
		_ = s.db.BackedUp(begun) // the backup is safe; at worst the reminder stays
	})
}

func (s *backupScreen) saveCSV() {
	say, now := s.Say, s.World.Now()
	s.saveFile(datedName(say.T("backup.csv-file"), now, ".csv"), func(ctx context.Context, w io.Writer, progress store.Progress) error {
		return export.Deals(ctx, s.db, export.NewSheet(w, export.Excel), say, now.Location(), progress)
	}, nil)
}

func (s *backupScreen) restore() {
	var merged store.Merged
	var renamed map[string]string
	now := s.World.Now()
	s.openFile(s.Say.T("backup.restoring"), func(ctx context.Context, r io.Reader, progress store.Progress) error {
		before, err := s.db.Players()
		if err == nil {
			merged, err = s.db.Import(ctx, r, now, progress)
		}
		if merged.Players > 0 {
			after, _ := s.db.Players() // without them, the next set-up offers an old name
			renamed = renames(before, after)
		}
		return err
	}, func() {
		s.followRenames(renamed)
		s.Tell(s.Say.T("backup.restored"), strings.Join(report.Merged(s.Say, merged), "\n"))
	})
}

// backupReminder is a quiet line once much has been played since the last backup, or nil.
func (a *app) backupReminder(since int) kit.View {
	const much = 15 // matches: two or three evenings
	label := a.Say.N("backup.reminder", since)
	if a.db.SnapshotFault() != nil {
		label = a.Say.T("backup.no-snapshot")
	} else if since < much {
		return nil
	}
	return kit.Button{ID: "reminder", Label: label, Size: kit.Small + 2, Ink: chalk.Yellow, Quiet: true, Tap: func() { a.Push(&backupScreen{app: a}) }}
}
