package services

import (
	"encoding/json"

	"couillon/app/internal/model"
	"couillon/scoring"
)

// keyLadder is the setting that holds whether ladders are kept in chalk or on paper.
const keyLadder = "ladder"

func setUpKey(v scoring.Variant) string { return "set-up " + v.Key }

// SetUpOf is a match without its people and its deals.
func SetUpOf(m scoring.Match) scoring.Match {
	return scoring.Match{Variant: m.Variant, Rules: m.Rules, Seats: m.Seats, Labels: scoring.Labels{Dummy: m.Dummy, Board: m.Board}}
}

func (a *App) matchSetting(key string) (m scoring.Match, found bool) {
	found = json.Unmarshal([]byte(a.settings[key]), &m) == nil && m.Check() == nil
	return m, found
}

func (a *App) rememberMatch(key string, m scoring.Match) {
	text, err := json.Marshal(m)
	a.Log.Error("remember a set-up", err)
	a.Remember(key, string(text))
}

// earlierSetUp turns to the history where no setting tells, as on a device that was restored.
func (a *App) earlierSetUp(v scoring.Variant) (m scoring.Match, found bool) {
	if last, found := a.matchSetting(setUpKey(v)); found {
		return last, true
	}
	latest, err := a.Store.Recent(model.Filter{Variant: v.Key}, 1)
	a.Log.Error("find how a game was last played", err)
	if len(latest) == 0 {
		return scoring.NewMatch(v), false
	}
	return SetUpOf(latest[0].Match), true
}

// LastSetUp is a variant's rules and seating as they were last started with, and its ladder. Other
// boards are not kept, since the set-up would have no way back from them. It reads the store.
func (a *App) LastSetUp(v scoring.Variant) scoring.Match {
	m, _ := a.earlierSetUp(v)
	m.Board = ""
	if onPaper, _ := a.Ladder(); onPaper && v.Board == scoring.Ladder {
		m.Board = scoring.Paper
	}
	return m
}

// Ladder reports which ladder this table keeps, and whether it has ever said. It reads the store.
func (a *App) Ladder() (onPaper, known bool) {
	if chosen := a.Setting(keyLadder); chosen != "" {
		return chosen == string(scoring.Paper), true
	}
	for _, v := range scoring.Variants() {
		if v.Board == scoring.Ladder {
			m, found := a.earlierSetUp(v)
			onPaper, known = onPaper || m.Board == scoring.Paper, known || found
		}
	}
	return onPaper, known
}

// RememberLadder keeps a match's board for [App.Ladder], if it is one of the two.
func (a *App) RememberLadder(m scoring.Match) {
	if shown := m.ShownOn(); m.Variant.Board == scoring.Ladder && (shown == scoring.Ladder || shown == scoring.Paper) {
		a.Remember(keyLadder, string(shown))
	}
}

// RememberSetUp keeps a match's rules, seating and ladder for [App.LastSetUp].
func (a *App) RememberSetUp(m scoring.Match) {
	a.RememberLadder(m)
	a.rememberMatch(setUpKey(m.Variant), SetUpOf(m))
}

// WithLastNames is a match with the names last given to as many seats, or with none. It reads the store.
func (a *App) WithLastNames(m scoring.Match) scoring.Match {
	m.Sides, m.Players = nil, nil
	last, err := a.Store.LastNames(m.Seats)
	a.Log.Error("recall the names", err) // they can be given again
	named := m
	named.Sides, named.Players = last.Sides, last.Players
	if named.Check() == nil {
		return named
	}
	return m
}

// RememberNames keeps a match's names for [App.WithLastNames].
func (a *App) RememberNames(m scoring.Match) {
	a.Log.Error("remember the names", a.Store.RememberNames(m))
}
