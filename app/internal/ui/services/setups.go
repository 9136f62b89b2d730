package services

import (
	"encoding/json"

	"couillon/scoring"
)

func setUpKey(v scoring.Variant) string { return "set-up " + v.Key }

// LastSetUp is a variant's rules, seating and ladder as they were last started with.
func (a *App) LastSetUp(v scoring.Variant) scoring.Match {
	var last scoring.Match
	if json.Unmarshal([]byte(a.settings[setUpKey(v)]), &last) == nil && last.Check() == nil {
		return last
	}
	return scoring.NewMatch(v)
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

// RememberSetUp keeps a match's rules and seating for [App.LastSetUp], and whether its ladder
// is on paper. Other boards are not kept, since the set-up would have no way back from them.
func (a *App) RememberSetUp(m scoring.Match) {
	labels := scoring.Labels{Dummy: m.Dummy}
	if m.Variant.Board == scoring.Ladder && m.Board == scoring.Paper {
		labels.Board = m.Board
	}
	text, err := json.Marshal(scoring.Match{Variant: m.Variant, Rules: m.Rules, Seats: m.Seats, Labels: labels})
	a.Log.Error("remember a set-up", err)
	a.Remember(setUpKey(m.Variant), string(text))
}

// RememberNames keeps a match's names for [App.WithLastNames].
func (a *App) RememberNames(m scoring.Match) {
	a.Log.Error("remember the names", a.Store.RememberNames(m))
}
