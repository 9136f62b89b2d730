package club

import (
	"context"
	"io"
	"strings"
	"time"

	"couillon/app/internal/export"
	"couillon/app/internal/fold"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// forTheRoom offers a round's seating on the projector and on paper.
func (s *eveningScreen) forTheRoom(f *kit.Frame, round int) kit.View {
	say := s.Say
	paper := func(id, label string, write func(io.Writer, *words.Words, *tournament.Evening, int, time.Time) error) kit.View {
		return menuEntry(f, id, label, say.T("evening.pdf"), func() {
			e, now := s.desk.Clone(), s.Host.Now()
			s.saveDocument(label+" "+say.Round(round), ".pdf", func(w io.Writer) error { return write(w, say, &e, round, now) })
		})
	}
	return menu(f,
		menuEntry(f, "projector", say.T("evening.projector"), say.T("evening.projector-note"), func() { s.openProjector(round, false) }),
		paper("seating pdf", say.T("evening.seating"), export.SeatingPDF),
		paper("slips pdf", say.T("evening.slips"), export.SlipsPDF),
	)
}

// saveDocument offers to save a PDF or CSV of the evening. It is written in the
// background, so write must use a copy of the evening.
func (s *eveningScreen) saveDocument(what, extension string, write func(io.Writer) error) {
	name := services.DatedName(strings.Join(strings.Fields(fold.Text(what)), "-"), s.Host.Now(), extension)
	s.SaveFile(name, func(_ context.Context, w io.Writer, _ store.Progress) error { return write(w) }, nil)
}
