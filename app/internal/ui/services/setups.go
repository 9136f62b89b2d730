package services

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"couillon/scoring"
)

func setUpKey(v scoring.Variant) string { return "set-up " + v.Key }

// Names are remembered by the number of seats, so that they follow a table from one game to another.
func namesKey(m scoring.Match) string { return "names " + strconv.Itoa(m.Seats) }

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
	named := m
	if json.Unmarshal([]byte(a.settings[namesKey(m)]), &named.Labels) == nil && named.Check() == nil {
		for seat, name := range named.Players {
			// A command may have imported a rename, and the old name would make a new player.
			present, err := a.Store.PresentName(name)
			a.Log.Error("look up a player's name", err) // then it is the name itself
			named.Players[seat] = present
		}
		return named
	}
	return m
}

// WithPresentNames follows renames on a match's bench, which the store does only for its seats. It reads the store.
func (a *App) WithPresentNames(m scoring.Match) scoring.Match {
	m.Bench.Waiting = slices.Clone(m.Bench.Waiting)
	for i, name := range m.Bench.Waiting {
		present, err := a.Store.PresentName(name)
		a.Log.Error("look up a name on the bench", err) // then it is the name itself
		m.Bench.Waiting[i] = present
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
	rememberJSON(a, setUpKey(m.Variant), scoring.Match{Variant: m.Variant, Rules: m.Rules, Seats: m.Seats, Labels: labels})
}

// RememberNames keeps a match's names for [App.WithLastNames].
func (a *App) RememberNames(m scoring.Match) {
	rememberJSON(a, namesKey(m), scoring.Labels{Sides: m.Sides, Players: m.Players})
}

func rememberJSON[T scoring.Match | scoring.Labels](a *App, key string, value T) {
	text, err := json.Marshal(value)
	if err != nil {
		a.Log.Error("remember a set-up", err)
		return
	}
	a.Remember(key, string(text))
}

// FollowRenames changes the remembered names, since seating an old name would make
// a new player of it. The new names are given by the [scoring.NameKey] of the old.
func (a *App) FollowRenames(renamed map[string]string) {
	for seats := range scoring.MaxSeats() {
		m := scoring.Match{Seats: seats + 1}
		if json.Unmarshal([]byte(a.settings[namesKey(m)]), &m.Labels) == nil {
			for seat, name := range m.Players {
				m.Players[seat] = cmp.Or(renamed[scoring.NameKey(name)], name)
			}
			a.RememberNames(m)
		}
	}
}
