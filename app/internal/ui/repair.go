package ui

import (
	"context"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/report"
	"couillon/app/internal/store"
	"couillon/app/internal/store/database"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// repairScreen offers to repair a damaged database.
type repairScreen struct {
	*services.App
	snapshot database.Snapshot
	busyText string // what is being done, which cannot be cut short
}

func newRepairScreen(a *services.App) *repairScreen {
	s := &repairScreen{App: a, busyText: a.Say.T("repair.looking")}
	dir := a.Options.Data
	var found database.Snapshot
	a.StartJob(func(context.Context, model.Progress) error {
		found = store.GoodSnapshot(dir)
		return nil
	}, func(error) { s.snapshot, s.busyText = found, "" })
	return s
}

func (s *repairScreen) repair() {
	s.busyText = s.Say.T("repair.working")
	s.StartOver(s) // no other screen may reach the database while it is replaced
	damaged, dir, now := s.Store, s.Options.Data, s.Host.Now()
	s.Store = nil
	var repaired store.Repaired
	s.StartJob(func(context.Context, model.Progress) (err error) {
		if damaged != nil {
			s.Log.Error("close the damaged history", damaged.Close()) // it is set aside as it is
		}
		repaired, err = store.Repair(dir, now)
		return err
	}, func(err error) {
		if err != nil {
			s.Log.Error("repair the history", err)
			s.StartOver(newRepairScreen(s.App))
			s.Tell(s.Say.T("repair.failed"), s.Explain(err))
			return
		}
		openHistory(s.App)
		title := s.Say.T("repair.done")
		if !repaired.IsWhole() {
			title = s.Say.T("repair.partly")
		}
		s.Tell(title, strings.Join(report.Repaired(s.Say, repaired), "\n"))
	})
}

func (s *repairScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.Say.T("repair.title"), Centred: true, MaxWidth: 760}
	if s.busyText != "" {
		page.Body = kit.Text{Text: s.busyText, Size: kit.Heading}
		return page
	}
	offer, button := s.Say.T("repair.no-snapshot"), kit.Button{ID: "repair", Label: s.Say.T("repair.offer")}
	if s.snapshot.Path != "" {
		offer = s.Say.N("repair.snapshot", s.snapshot.Matches, "When", s.Say.When(s.snapshot.At, f.Now))
	}
	button.Primary, button.MinHeight, button.Tap = true, kit.OutcomeHeight, s.repair
	page.Body = kit.Column{kit.Text{Text: offer, Size: kit.Heading, Ink: chalk.Yellow}, kit.Text{Text: s.Say.T("repair.promise")}}
	page.Foot = button
	return page
}
