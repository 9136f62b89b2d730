package club

import (
	"context"
	"io"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/papers/export"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// forTheRoom offers a round's seating on the projector and on paper, and its clock.
func (s *eveningScreen) forTheRoom(f *kit.Frame, round int) kit.View {
	say := s.Say
	paper := func(id, label, which string, write func(export.Papers, io.Writer) error) kit.Button {
		return menuEntry(f, id, label, say.T("evening.pdf"), func() { s.saveDocument(words.Join(label, which), ".pdf", write) })
	}
	last := max(round, s.desk.Announced()-1)
	slips := paper("slips pdf", say.T("evening.slips"), say.Rounds(round, last), func(p export.Papers, w io.Writer) error { return p.Slips(w, round, last) })
	if last > round {
		slips.Note = say.Rounds(round, last)
	}
	clock := menuEntry(f, "clock", say.T("hall.clock"), say.T("hall.clock-note"), func() { hall.OpenClock(s.App, s.desk, round) })
	return menu(f,
		menuEntry(f, "projector", say.T("evening.projector"), say.T("evening.projector-note"), func() { hall.ProjectEvening(s.App, s.desk, round, false) }),
		paper("seating pdf", say.T("evening.seating"), say.Round(round), func(p export.Papers, w io.Writer) error { return p.Seating(w, round) }),
		slips,
		paper("blank slips pdf", say.T("hall.blank-slips"), "", export.Papers.BlankSlips),
		paper("cards pdf", say.T("hall.cards"), "", export.Papers.Cards),
		kit.If(hall.NeedsTime(&s.desk.Evening, round), clock),
	)
}

// saveDocument offers to save a file about the evening. It is written in the background, from a copy.
func (s *eveningScreen) saveDocument(what, extension string, write func(export.Papers, io.Writer) error) {
	e := s.desk.Dated()
	papers := export.Papers{Say: s.Say, Evening: &e, Order: s.NameOrder(), Made: s.Host.Now(), Mark: organiser.MarkOf(s.desk.Tournament), WebAddress: s.WebAddress()}
	name := services.TitledName(e.Name, e.Date, what, extension)
	s.SaveFile(name, func(_ context.Context, w io.Writer, _ model.Progress) error { return write(papers, w) }, nil)
}
