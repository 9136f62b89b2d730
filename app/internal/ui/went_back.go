package ui

import (
	"context"
	"strings"

	"couillon/app/internal/chalk"
	"couillon/app/internal/report"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
)

// wentBackScreen offers to merge a snapshot that holds what the database has lost.
type wentBackScreen struct {
	*app
	merging bool
}

func (s *wentBackScreen) merge() {
	s.merging = true
	var merged store.Merged
	db, now := s.db, s.World.Now()
	s.startJob(func(context.Context, store.Progress) (err error) {
		merged, err = db.MergeSnapshotAhead(now)
		return err
	}, func(err error) {
		s.showLastScreen() // after a failure, the next launch asks again
		if s.saved(err) {
			s.Tell(s.Say.T("backup.restored"), strings.Join(report.Merged(s.Say, merged), "\n"))
		}
	})
}

func (s *wentBackScreen) ignore() {
	err := s.db.IgnoreSnapshotAhead()
	s.showLastScreen()
	s.saved(err)
}

func (s *wentBackScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.Say.T("behind.title"), Middle: true, Widest: 760}
	if s.merging {
		page.Body = kit.Text{S: s.Say.T("backup.restoring"), Size: kit.Heading}
		return page
	}
	found := s.Say.T("behind.found", "When", s.Say.When(s.db.SnapshotAhead().At, f.Now))
	page.Body = kit.Column{kit.Text{S: found, Size: kit.Heading, Ink: chalk.Yellow}, kit.Text{S: s.Say.T("behind.promise")}}
	page.Foot = kit.Grid{Least: 280, Views: []kit.View{
		kit.Button{ID: "merge", Label: s.Say.T("behind.merge"), Main: true, Least: kit.OutcomeHeight, Tap: s.merge},
		kit.Button{ID: "ignore", Label: s.Say.T("behind.ignore"), Least: kit.OutcomeHeight, Tap: s.ignore},
	}}
	return page
}
