package ui

import (
	"context"
	"errors"
	"strings"

	"couillon/app/internal/chalk"
	"couillon/app/internal/report"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
)

// repairScreen offers to repair a damaged database.
type repairScreen struct {
	*app
	snapshot store.Snapshot
	waiting  string // what is being done, which cannot be cut short
}

// offerRepair reports whether an error is damage, and then offers to repair it.
func (a *app) offerRepair(err error) bool {
	if !errors.Is(err, store.ErrDamaged) {
		return false
	}
	a.Push(a.newRepair())
	return true
}

// fault is why a screen has nothing to show, or nil.
func (a *app) fault(err error) kit.View {
	if err == nil {
		return nil
	}
	repair := kit.Button{ID: "repair", Label: a.Say.T("repair.offer"), Main: true, Tap: func() { a.offerRepair(err) }}
	return kit.Column{kit.Text{S: sentence(a.Say.Error(err)), Ink: chalk.Red}, kit.If(errors.Is(err, store.ErrDamaged), repair)}
}

func (a *app) newRepair() *repairScreen {
	s := &repairScreen{app: a, waiting: a.Say.T("repair.looking")}
	dir := a.options.Data
	go func() {
		found := store.GoodSnapshot(dir)
		a.Post(func() { s.snapshot, s.waiting = found, "" })
	}()
	return s
}

func (s *repairScreen) repair() {
	s.waiting = s.Say.T("repair.working")
	s.Keep(0, s) // no other screen may reach the database while it is replaced
	damaged, dir, now := s.db, s.options.Data, s.World.Now()
	s.db = nil
	var repaired store.Repaired
	s.startJob(func(context.Context, store.Progress) (err error) {
		if damaged != nil {
			_ = damaged.Close() // it is set aside as it is
		}
		repaired, err = store.Repair(dir, now)
		return err
	}, func(err error) {
		if err != nil {
			s.Keep(0, s.newRepair())
			s.Tell(s.Say.T("repair.failed"), sentence(s.Say.Error(err)))
			return
		}
		s.launch()
		title := s.Say.T("repair.done")
		if repaired.Lost > 0 || repaired.CutShort > 0 || repaired.Unreadable {
			title = s.Say.T("repair.partly")
		}
		s.Tell(title, strings.Join(report.Repaired(s.Say, repaired), "\n"))
	})
}

func (s *repairScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.Say.T("repair.title"), Middle: true, Widest: 760}
	if s.waiting != "" {
		page.Body = kit.Text{S: s.waiting, Size: kit.Heading}
		return page
	}
	offer, button := s.Say.T("repair.no-snapshot"), kit.Button{ID: "repair", Label: s.Say.T("repair.offer")}
	if s.snapshot.Path != "" {
		offer = s.Say.N("repair.snapshot", s.snapshot.Matches, "When", s.Say.When(s.snapshot.At, f.Now))
	}
	button.Main, button.Least, button.Tap = true, kit.OutcomeHeight, s.repair
	page.Body = kit.Column{kit.Text{S: offer, Size: kit.Heading, Ink: chalk.Yellow}, kit.Text{S: s.Say.T("repair.promise")}}
	page.Foot = button
	return page
}
