package play

import (
	"errors"
	"time"

	"couillon/app/internal/live/table"
	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/seating"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// The settings that hold the match last on the table, and the date of the last evening that was ended.
const (
	keyLastMatch = "viewed"
	keyEnded     = "evening-ended"
)

func hasEnded(a *services.App, day time.Time) bool {
	return day.Format(time.DateOnly) <= a.Setting(keyEnded)
}

func noteEnded(a *services.App, day time.Time) {
	a.Remember(keyEnded, day.Format(time.DateOnly))
}

// lastMatch is the match last on the table, or else the latest that is still to be played, or nil.
func lastMatch(a *services.App) (*table.LiveMatch, error) {
	t, err := table.Open(a.Store, a.Host.Now, a.Setting(keyLastMatch))
	if errors.Is(err, model.ErrNoMatch) {
		var unplayed []model.Listed
		unplayed, err = a.Store.Unplayed()
		if len(unplayed) == 0 {
			return nil, err
		}
		t, err = table.Open(a.Store, a.Host.Now, unplayed[0].ID)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// goesOn reports whether a match is part of an evening that has not ended, by a tap or by itself.
func goesOn(a *services.App, t *table.LiveMatch) bool {
	at := t.Match.Started
	if len(t.Match.Deals) == 0 {
		at = t.Last().At
	}
	today := model.DayStart(a.Host.Now())
	return !at.Before(today) && !hasEnded(a, today)
}

// lastTable is the evening of the match last on the table, and whether that goes on. It is zero if there is none.
func lastTable(a *services.App) (t company.Tonight, isTonight bool) {
	last, err := table.Open(a.Store, a.Host.Now, a.Setting(keyLastMatch))
	if err != nil {
		return t, false
	}
	return company.LoadTonight(a, a.Store, last.Match), goesOn(a, last)
}

// lastEvening is the latest evening outside tournaments, if there is one.
func lastEvening(a *services.App) (t company.Tonight) {
	latest, err := a.Store.Recent(model.Filter{}, 1)
	a.Log.Error("find the last evening", err)
	if len(latest) == 0 {
		return t
	}
	return company.LoadTonight(a, a.Store, latest[0].Match)
}

// unendedEvening is the last evening, if it was played here and has ended by itself. Otherwise it is zero.
func unendedEvening(a *services.App) evening.Evening {
	if a.Setting(keyLastMatch) == "" {
		return evening.Evening{}
	}
	last := lastEvening(a)
	if last.IsToday(a.Host.Now()) || hasEnded(a, last.Day) {
		return evening.Evening{}
	}
	return last.Evening
}

// askWhoCame starts a match of a game, with the people of tonight or else of the last evening ticked.
func askWhoCame(a *services.App, game scoring.Match) {
	last, isTonight := lastTable(a)
	expected := evening.Present(last.NextUp())
	if !isTonight {
		last = lastEvening(a)
		expected = append(evening.Present(last.Match), last.People()...)
	}
	if expected == nil {
		OpenGame(a, game)
		return
	}
	game.Sides, game.Players = last.Match.Sides, last.Match.Players
	if game.Check() != nil { // it has another number of seats
		game.Sides, game.Players = nil, nil
	}
	game.Bench.Turn = last.Match.Bench.Turn
	a.Push(seating.WhoCameScreen(a, game, expected, func(m scoring.Match) { a.Push(newStartScreen(a, m)) }))
}
