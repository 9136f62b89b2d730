package history

import (
	"slices"
	"strings"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// listedEvening is an evening of two matches or more, some of which are on the page.
type listedEvening struct {
	evening.Evening
	day   time.Time
	score evening.Score
}

// loadEvenings finds the evenings of the page's days. A search or a filter shows parts of evenings, and so groups none.
func (s *historyScreen) loadEvenings() error {
	s.evenings = nil
	if s.by.Filter != (model.Filter{}) {
		return nil
	}
	var loaded time.Time
	for _, m := range s.matches {
		day := model.DayStart(m.Started.In(s.Host.Now().Location()))
		if day.Equal(loaded) {
			continue
		}
		loaded = day
		finished, err := s.Store.FinishedOn(day)
		if err != nil {
			return err
		}
		for _, e := range evening.Group(finished) {
			if len(e.Matches) > 1 {
				s.evenings = append(s.evenings, listedEvening{e, day, e.Score()})
			}
		}
	}
	return nil
}

// matchesOfADay lists the matches that belong to no evening, and then each evening over its own.
func (s *historyScreen) matchesOfADay(f *kit.Frame, matches []model.Listed) []kit.View {
	var evenings []kit.View
	others := slices.Clone(matches)
	for _, e := range s.evenings {
		own := slices.DeleteFunc(slices.Clone(others), func(m model.Listed) bool { return !e.Has(m.ID) })
		if len(own) > 0 {
			evenings = append(evenings, s.eveningCard(e), s.matchTiles(f, own))
			others = slices.DeleteFunc(others, func(m model.Listed) bool { return e.Has(m.ID) })
		}
	}
	return append([]kit.View{kit.If(len(others) > 0, s.matchTiles(f, others))}, evenings...)
}

func (s *historyScreen) matchTiles(f *kit.Frame, matches []model.Listed) kit.View {
	return kit.Tiles{Count: len(matches), MinWidth: f.ByDevice(520, 400), TileHeight: matchCardHeight(f), Tile: func(i int) kit.View { return s.matchRow(f, matches[i]) }}
}

func (s *historyScreen) eveningCard(e listedEvening) kit.View {
	const mostNames = 8
	var names []string
	for _, name := range e.score.Names()[:min(len(e.score), mostNames)] {
		names = append(names, words.Short(name, e.score.Names()...))
	}
	if len(e.score) > mostNames {
		names = append(names, "…")
	}
	return kit.Button{
		ID: "evening " + e.Matches[0].ID, Label: s.Say.Labelled(s.Say.N("tonight.in-history", len(e.Matches)), strings.Join(names, ", ")),
		Note: picture.WhoBuysRound(s.Say, e.score), Ink: chalk.Green, Tap: func() {
			s.justDeleted = ""
			company.OpenEvening(s.App, e.Evening, e.day)
		},
	}
}
