package history

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// binScreen lists the deleted matches, tournaments and seasons, to be put back or erased.
type binScreen struct {
	*services.App
	matchPages
	tournaments []model.Tournament
	seasons     []model.Season
}

func (s *binScreen) Enter() {
	s.load(s.Store.Bin)
	if s.err == nil {
		s.tournaments, s.err = s.Store.RemovedTournaments(pageSize)
	}
	if s.err == nil {
		s.seasons, s.err = s.Store.RemovedSeasons()
	}
	s.Log.Error("list the bin", s.err)
}

func (s *binScreen) View(f *kit.Frame) kit.View {
	newer, older := pageTurners(s.App, &s.matchPages, s.Enter)
	body := kit.Column{s.ErrorView(s.err), kit.Note(s.Say.T("bin.hint")), newer}
	empty := len(s.matches)+len(s.tournaments)+len(s.seasons) == 0
	if empty {
		body = kit.Column{s.ErrorView(s.err), gameview.EmptyNote(f, s.Say.T("bin.empty"))}
	}
	for _, season := range s.seasons {
		body = append(body, s.removedSeason(f, season), kit.Divider())
	}
	for _, t := range s.tournaments {
		body = append(body, s.removedTournament(f, t), kit.Divider())
	}
	for _, m := range s.matches {
		card := kit.Sized(matchCardHeight(f)-16, kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
			matchCard(s.App, f, m, s.Say.Briefly(m.Started, f.Now)).Draw(f, r)
		}})
		back := kit.Button{ID: "put back " + m.ID, Label: s.Say.T("bin.put-back"), Ink: chalk.Green, IgnoreDoubleTap: true, Tap: func() {
			if s.CheckWrite("put back a match", s.Store.Undelete(m.ID)) {
				s.Enter()
			}
		}}
		if f.Narrow {
			body = append(body, card, back, kit.Space(f.Gap))
		} else {
			body = append(body, kit.Row{card, back.AtOwnWidth(f)}, kit.Divider())
		}
	}
	erase := kit.If(!empty, kit.Button{ID: "empty bin", Label: s.Say.T("bin.erase"), Ink: chalk.Red, Tap: s.askToEmpty})
	return kit.Page{Title: s.Say.T("bin.title"), MaxWidth: 1000, Centred: empty, Body: append(body, older), Foot: erase}
}

func (s *binScreen) askToEmpty() {
	db, now := s.Store, s.Host.Now()
	warn := func() (step, loss string) { return s.Say.T("bin.erase"), s.Say.T("bin.erase-warning") }
	confirmLongStep(s.App, warn, func() error { return db.EmptyBin(now) }, func() {})
}

// removedSeason is a line of the bin.
func (s *binScreen) removedSeason(f *kit.Frame, season model.Season) kit.View {
	return kit.Row{kit.Lines{kit.Paragraph(season.Name), kit.Note(s.Say.T("season.season"))}, kit.Button{ID: "put back " + season.ID, Label: s.Say.T("bin.put-back"), Ink: chalk.Green, IgnoreDoubleTap: true, Tap: func() {
		season.Removed = false
		if _, err := s.Store.SaveSeason(season, s.Host.Now()); s.CheckWrite("put back a season", err) {
			s.Enter()
		}
	}}.AtOwnWidth(f)}
}

// removedTournament is a line of the bin.
func (s *binScreen) removedTournament(f *kit.Frame, t model.Tournament) kit.View {
	about := kit.Note(words.Join(s.Say.T("evening.tournament"), s.Say.Briefly(t.Started, f.Now), s.Say.EntrantCount(t.Pairs, len(t.Entrants))))
	return kit.Row{kit.Lines{kit.Paragraph(t.Name), about}, kit.Button{ID: "put back " + t.ID, Label: s.Say.T("bin.put-back"), Ink: chalk.Green, IgnoreDoubleTap: true, Tap: func() {
		desk, err := organiser.Open(s.Store, s.Host.Now, t.ID)
		if s.CheckRead("open a deleted tournament", err) && s.CheckWrite("put back a tournament", desk.SetRemoved(false)) {
			s.Enter()
		}
	}}.AtOwnWidth(f)}
}
