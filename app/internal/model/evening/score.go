package evening

import (
	"slices"

	"couillon/scoring"
	"couillon/scoring/stats"
)

// Person is someone's score over an evening, with the boules of their sides. A side
// whose players have no names is one Person.
type Person struct {
	Name                      string       // of a side, empty unless it was given one
	Side                      scoring.Side // empty for a player
	Alone                     bool         // the side is one player
	Played, Won, Lost, Boules int
	BuysRound                 bool
}

// Score is everyone who has played, most wins first.
type Score []Person

// Score adds up the evening. Those who lost most buy the round, unless that is everyone.
func (e Evening) Score() Score {
	var score Score
	for _, p := range stats.Tally(e.Matches).Players {
		score = append(score, Person{Name: p.Name, Played: p.Matches, Won: p.Won, Lost: p.Lost, Boules: p.Boules})
	}
	score = append(score, unnamedSides(e.Matches)...)
	slices.SortStableFunc(score, func(a, b Person) int { return b.Won - a.Won })
	most, least := 0, len(e.Matches)
	for _, p := range score {
		most, least = max(most, p.Lost), min(least, p.Lost)
	}
	for i := range score {
		score[i].BuysRound = score[i].Lost == most && most > least
	}
	return score
}

func unnamedSides(matches []stats.Summary) (sides Score) {
	for _, m := range matches {
		for index, feats := range m.Sides {
			if hasNamedPlayer(m, index) {
				continue
			}
			side := Person{Side: scoring.SideAt(index), Alone: len(m.Players) == len(m.Sides)}
			if index < len(m.Names) {
				side.Name = m.Names[index]
			}
			at := slices.IndexFunc(sides, side.isSameSide)
			if at < 0 {
				at, sides = len(sides), append(sides, side)
			}
			sides[at].Played++
			sides[at].Boules += feats.Boules
			if m.Winner == side.Side {
				sides[at].Won++
			} else if m.Winner != scoring.Draw {
				sides[at].Lost++
			}
		}
	}
	return sides
}

func hasNamedPlayer(m stats.Summary, side int) bool {
	for seat := side; seat < len(m.Players); seat += len(m.Sides) {
		if m.Players[seat] != "" {
			return true
		}
	}
	return false
}

func (p Person) isSameSide(other Person) bool {
	return scoring.NameKey(p.Name) == scoring.NameKey(other.Name) && (p.Name != "" || p.Side == other.Side && p.Alone == other.Alone)
}

// Of is the score of someone who may not have played yet.
func (s Score) Of(name string) Person {
	key := scoring.NameKey(name)
	for _, p := range s {
		if p.Side == "" && scoring.NameKey(p.Name) == key {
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

// Winners is those who won most matches, unless that is everyone.
func (s Score) Winners() Score {
	if others := slices.IndexFunc(s, func(p Person) bool { return p.Won < s[0].Won }); others > 0 {
		return s[:others]
	}
	return nil
}

// Buyers is those who buy the round.
func (s Score) Buyers() Score {
	return slices.DeleteFunc(slices.Clone(s), func(p Person) bool { return !p.BuysRound })
}
