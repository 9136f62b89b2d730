package play

import (
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// FirstScreen offers the matches in play and the games.
func FirstScreen(a *services.App) kit.Screen { return &firstScreen{App: a} }

// ReopenMatch starts the app on a first screen, with the match that was being played over it, if there is one.
func ReopenMatch(a *services.App, first kit.Screen) {
	t, err := lastMatch(a)
	a.CopyEarlierEvenings()
	if t != nil && (!t.Score.Over() || goesOn(a, t)) {
		a.StartOver(first, &tableScreen{App: a, live: t})
		return
	}
	a.StartOver(first)
	a.CheckRead("reopen the last match", err)
}

// loadTable is the table screen of a saved match. If that cannot be read it says why, and is nil.
func loadTable(a *services.App, id string) *tableScreen {
	t, err := table.Open(a.Store, a.Host.Now, id)
	if !a.CheckRead("open a match", err) {
		return nil
	}
	return &tableScreen{App: a, live: t}
}

// showTable puts a saved match on the table, over the first screen. It is nil if that fails.
func showTable(a *services.App, id string) *tableScreen {
	s := loadTable(a, id)
	if s != nil {
		a.ReturnToFirst(s)
	}
	return s
}

// startMatch saves a new match and puts it on the table. It is a rematch of another match, or of "".
func startMatch(a *services.App, m scoring.Match, rematchOf string) {
	t, err := table.Start(a.Store, a.Host.Now, m)
	if a.CheckWrite("start a match", err) {
		a.Log.Error("drop an empty board", a.Store.DropEmptyBoard(t.Match.ID)) // one that stays is in no list
		a.ReturnToFirst(&tableScreen{App: a, live: t, rematchOf: rematchOf})
	}
}

// OpenGame asks who deals, to start a match of a game with the people who are here.
func OpenGame(a *services.App, game scoring.Match) {
	a.Push(newStartScreen(a, withPeopleHere(a, game)))
}

// OpenNewMatch asks who deals, to start a match with the players and rules of another.
func OpenNewMatch(a *services.App, like scoring.Match) {
	start := newStartScreen(a, table.Rematch(like))
	start.dontRememberRules = true
	a.Push(start)
}

// Resume puts a saved match on the table, ready for a deal even if it was abandoned.
func Resume(a *services.App, id string) {
	s := showTable(a, id)
	if s != nil && s.live.Match.Abandoned {
		s.setAbandoned(false)
	}
}

// OpenDeals opens a saved match's deals over its table, where names and rules can be put right too.
func OpenDeals(a *services.App, id string) {
	s := loadTable(a, id)
	if s != nil {
		s.fromHistory, s.live.KeepsDate = true, true
		a.Push(s)
		s.openDeals()
	}
}

// OpenTournamentMatch puts the match of a tournament's table on the board.
func OpenTournamentMatch(a *services.App, t *table.LiveMatch, at services.TournamentTable, askWhoDeals bool) {
	s := &tableScreen{App: a, live: t, tournament: at}
	a.Push(s)
	if askWhoDeals {
		a.Push(s.dealerScreen())
	}
}
