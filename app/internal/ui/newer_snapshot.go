package ui

import (
	"context"
	"strings"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/report"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// newerSnapshotScreen offers to merge a snapshot that holds what the database has lost.
type newerSnapshotScreen struct {
	*services.App
	snapshotAt time.Time
	merging    bool
}

func (s *newerSnapshotScreen) merge() {
	s.merging = true
	var restored backup.Restored
	db, now := s.Store, s.Host.Now()
	s.StartJob(func(context.Context, model.Progress) (err error) {
		restored, err = db.TakeBackNewerSnapshot(now)
		return err
	}, func(err error) {
		showLastScreen(s.App) // after a failure, the next launch asks again
		if s.CheckWrite("merge a newer snapshot", err) {
			s.Tell(s.Say.T("backup.restored"), strings.Join(report.Restored(s.Say, restored), "\n"))
		}
	})
}

func (s *newerSnapshotScreen) ignore() {
	err := s.Store.IgnoreNewerSnapshot()
	showLastScreen(s.App)
	s.CheckWrite("ignore a newer snapshot", err)
}

func (s *newerSnapshotScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.Say.T("behind.title"), Centred: true, MaxWidth: 760}
	if s.merging {
		page.Body = kit.Text{Text: s.Say.T("backup.restoring"), Size: kit.Heading}
		return page
	}
	found := s.Say.T("behind.found", "When", s.Say.When(s.snapshotAt, f.Now))
	page.Body = kit.Column{kit.Text{Text: found, Size: kit.Heading, Ink: chalk.Yellow}, kit.Text{Text: s.Say.T("behind.promise")}}
	page.Foot = kit.Grid{MinWidth: 280, Views: []kit.View{
		kit.Button{ID: "merge", Label: s.Say.T("behind.merge"), Primary: true, MinHeight: kit.OutcomeHeight, Tap: s.merge},
		kit.Button{ID: "ignore", Label: s.Say.T("correct.leave"), MinHeight: kit.OutcomeHeight, Tap: s.ignore},
	}}
	return page
}
