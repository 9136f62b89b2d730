package ui

import (
	"couillon/app/internal/chalk"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
)

// binScreen lists the deleted matches, to be put back.
type binScreen struct {
	*app
	pages
	tournaments []store.Tournament
}

func (s *binScreen) Enter() {
	if s.load(s.db.Bin); s.err == nil {
		s.tournaments, s.err = s.db.RemovedTournaments(pageSize)
	}
}

func (s *binScreen) View(f *kit.Frame) kit.View {
	newer, older := s.pageTurners(&s.pages, s.Enter)
	body := kit.Column{s.fault(s.err), kit.Note(s.Say.T("bin.hint")), newer}
	if len(s.matches)+len(s.tournaments) == 0 {
		body = kit.Column{s.fault(s.err), s.empty(f, s.Say.T("bin.empty"))}
	}
	for _, t := range s.tournaments {
		body = append(body, s.removedTournament(f, t), kit.Rule())
	}
	for _, m := range s.matches {
		card := kit.Sized(matchCardHeight(f)-16, kit.Custom{Place: func(f *kit.Frame, r kit.Rect) {
			s.matchCard(f, m, s.Say.Briefly(m.Started, f.Now)).Draw(f, r)
		}})
		back := kit.Button{ID: "put back " + m.ID, Label: s.Say.T("bin.put-back"), Ink: chalk.Green, Once: true, Tap: func() {
			if s.saved(s.db.Undelete(m.ID, s.World.Now())) {
				s.Enter()
			}
		}}
		if f.Narrow {
			body = append(body, card, back, kit.Space(f.Gap))
		} else {
			body = append(body, kit.Row{card, back.Snug(f)}, kit.Rule())
		}
	}
	return kit.Page{Title: s.Say.T("bin.title"), Body: append(body, older)}
}
