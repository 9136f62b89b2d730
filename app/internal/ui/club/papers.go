package club

import (
	"context"
	"io"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/papers"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// projectorAndPapers offers a round's seating on the projector and on paper, and its clock.
func (s *tournamentScreen) projectorAndPapers(f *kit.Frame, round int) kit.View {
	say := s.Say
	paper := func(id, label, which string, write func(papers.Papers, io.Writer) error) kit.Button {
		return menuEntry(f, id, label, say.T("evening.pdf"), func() { s.saveDocument(words.Join(label, which), ".pdf", write) })
	}
	last := max(round, s.desk.Announced()-1)
	slips := paper("slips pdf", say.T("evening.slips"), say.Rounds(round, last), func(p papers.Papers, w io.Writer) error { return p.Slips(w, round, last) })
	if last > round {
		slips.Note = say.Rounds(round, last)
	}
	clock := menuEntry(f, "clock", say.T("hall.clock"), say.T("hall.clock-note"), func() { hall.OpenClock(s.App, s.desk, round) })
	return menu(f,
		menuEntry(f, "projector", say.T("evening.projector"), say.T("evening.projector-note"), func() { hall.ProjectTournament(s.App, s.desk, round, false) }),
		paper("seating pdf", say.T("evening.seating"), say.Round(round), func(p papers.Papers, w io.Writer) error { return p.Seating(w, round) }),
		slips,
		paper("blank slips pdf", say.T("hall.blank-slips"), "", papers.Papers.BlankSlips),
		paper("cards pdf", say.T("hall.cards"), "", papers.Papers.Cards),
		kit.If(hall.IsUnfinished(&s.desk.Evening, round), clock),
	)
}

// saveDocument offers to save a file about the tournament. It is written in the background, from a copy.
func (s *tournamentScreen) saveDocument(what, extension string, write func(papers.Papers, io.Writer) error) {
	e := s.desk.CopyWithDate()
	all := papers.Papers{Say: s.Say, Tournament: &e, Order: s.NameOrder(), Made: s.Host.Now(), TournamentHash: organiser.HashOf(s.desk.Tournament), WebAddress: s.WebAddress()}
	name := services.TitledName(e.Name, e.Date, what, extension)
	s.SaveFile(name, func(_ context.Context, w io.Writer, _ model.Progress) error { return write(all, w) }, nil)
}
