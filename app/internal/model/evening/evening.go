// Package evening is the matches that some people play at one table on one day:
// each person's score, and who sits down next. It has no clock and stores nothing.
// An evening is worked out from its matches, so it is saved, restored and repaired with them.
package evening

import (
	"slices"

	"couillon/scoring"
	"couillon/scoring/stats"
)

// Evening is finished matches that are linked by their players, oldest first.
type Evening struct{ Matches []stats.Summary }

// Of picks from a day's finished matches those of some people, of whoever played with them, and so on.
func Of(people []string, day []stats.Summary) Evening {
	company := keysOf(people)
	linked := make([]bool, len(day))
	for grown := true; grown; {
		grown = false
		for i, match := range day {
			if linked[i] {
				continue
			}
			players := keysOf(match.Players)
			if slices.ContainsFunc(players, func(key string) bool { return slices.Contains(company, key) }) {
				linked[i], grown, company = true, true, merged(company, players)
			}
		}
	}
	var e Evening
	for i, match := range day {
		if linked[i] {
			e.Matches = append(e.Matches, match)
		}
	}
	return e
}

// Group divides a day's finished matches into evenings, the one that ended last first. A match without names is in none.
func Group(day []stats.Summary) (evenings []Evening) {
	for _, match := range slices.Backward(day) {
		isKnown := slices.ContainsFunc(evenings, func(e Evening) bool { return e.Has(match.ID) })
		if !isKnown && len(keysOf(match.Players)) > 0 {
			evenings = append(evenings, Of(match.Players, day))
		}
	}
	return evenings
}

// Has reports whether a match is one of the evening's.
func (e Evening) Has(matchID string) bool {
	return slices.ContainsFunc(e.Matches, func(s stats.Summary) bool { return s.ID == matchID })
}

// Person is someone's score over an evening. The boules are those that their sides were given in deals.
type Person struct {
	Name                      string
	Played, Won, Lost, Boules int
	BuysRound                 bool
}

// Score is everyone who has played, most wins first.
type Score []Person

// Score adds up the evening. Those who lost most buy the round, unless that is everyone.
func (e Evening) Score() Score {
	var score Score
	most, least := 0, len(e.Matches)
	for _, p := range stats.Tally(e.Matches).Players {
		score = append(score, Person{Name: p.Name, Played: p.Matches, Won: p.Won, Lost: p.Lost, Boules: p.Boules})
		most, least = max(most, p.Lost), min(least, p.Lost)
	}
	for i := range score {
		score[i].BuysRound = score[i].Lost == most && most > least
	}
	return score
}

// Of is the score of someone who may not have played yet.
func (s Score) Of(name string) Person {
	key := scoring.NameKey(name)
	for _, p := range s {
		if scoring.NameKey(p.Name) == key {
			return p
		}
	}
	return Person{Name: name}
}

// Names is everyone's name.
func (s Score) Names() (names []string) {
	for _, p := range s {
		names = append(names, p.Name)
	}
	return names
}

// Buyers is those who buy the round.
func (s Score) Buyers() Score {
	return slices.DeleteFunc(slices.Clone(s), func(p Person) bool { return !p.BuysRound })
}

// keysOf is the keys of some names, without those of unnamed seats.
func keysOf(names []string) (keys []string) {
	for _, name := range names {
		if key := scoring.NameKey(name); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// merged is the keys of two lists, sorted and each once.
func merged(some, others []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(some, others))))
}
