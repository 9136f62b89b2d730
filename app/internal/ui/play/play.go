package play

import (
	"errors"

	"couillon/app/internal/live/table"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// keyLastMatch is the setting that holds the match last on the table.
const keyLastMatch = "viewed"

// FirstScreen offers the matches in play and the games.
func FirstScreen(a *services.App) kit.Screen { return &firstScreen{App: a} }

// ReopenMatch starts the app on a first screen, with the match that was being played over it, if there is one.
func ReopenMatch(a *services.App, first kit.Screen) {
	t, err := lastMatch(a)
	if t != nil {
		a.StartOver(first, &tableScreen{App: a, live: t})
		return
	}
	a.StartOver(first)
	a.CheckRead("reopen the last match", err)
}

// lastMatch is the match last on the table, or else the latest unfinished one, or nil.
func lastMatch(a *services.App) (*table.LiveMatch, error) {
	t, err := table.Open(a.Store, a.Host.Now, a.Setting(keyLastMatch))
	if errors.Is(err, model.ErrNoMatch) {
		var unfinished []model.Listed
		unfinished, err = a.Store.Unfinished(1)
		if len(unfinished) == 0 {
			return nil, err
		}
		t, err = table.Open(a.Store, a.Host.Now, unfinished[0].ID)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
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
		a.ReturnToFirst(&tableScreen{App: a, live: t, rematchOf: rematchOf})
	}
}

// OpenNewMatch asks who deals, to start a match with the players and rules of another.
func OpenNewMatch(a *services.App, like scoring.Match) {
	a.Push(&startScreen{App: a, match: table.Rematch(like), dontRememberRules: true})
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
		s.fromHistory = true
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
