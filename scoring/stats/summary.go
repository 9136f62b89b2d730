// Package stats works out records and rankings from finished matches.
//
// [Summarise] reduces a match to the little that statistics need, which is
// cheap to keep; [Tally] and [Series] add summaries up. People are known by
// their names, compared by [scoring.NameKey]. Unnamed seats and the dummy are nobody.
package stats

import (
	"slices"
	"time"

	"couillon/scoring"
)

// Feats counts what happened to a side in counted deals. An adjustment is no deal, but a boule that it hangs counts.
type Feats struct {
	Made         int `json:"made,omitempty"`         // deals in which it made trump
	Home         int `json:"home,omitempty"`         // those of them that it won
	Boules       int `json:"boules,omitempty"`       // penalty points, whatever the board calls them
	Sweeps       int `json:"sweeps,omitempty"`       // deals in which it took every trick
	Borguemesses int `json:"borguemesses,omitempty"` // of a [Player]: only their own
}

func (f *Feats) add(more Feats) {
	f.Made += more.Made
	f.Home += more.Home
	f.Boules += more.Boules
	f.Sweeps += more.Sweeps
	f.Borguemesses += more.Borguemesses
}

// Summary is one match, without its deals.
type Summary struct {
	ID      string       `json:"-"`
	Players []string     `json:"-"`               // by seat; "" is nobody
	Names   []string     `json:"names,omitempty"` // of the sides
	Ended   time.Time    `json:"ended"`           // the last counted deal; the start, if that has no time
	Winner  scoring.Side `json:"winner"`
	Deals   int          `json:"deals"` // counted ones, thrown in or played
	Sides   []Feats      `json:"sides"`
	// Borguemesses holds a seat for each time that its player was one.
	Borguemesses []int `json:"borguemesses,omitempty"`
	// Comeback is the most that the winner was behind by, in a game or cow that it went on to win.
	Comeback int `json:"comeback,omitempty"`
}

// Summarise replays a match that passes [scoring.Match.Check]. A seat that changed hands
// counts for whoever played most of its deals, or of two who played as many, for the first.
func Summarise(m scoring.Match) Summary {
	score, sides := m.Score(), max(min(m.Variant.Sides, len(scoring.Counts{})), 0)
	s := Summary{
		ID: m.ID, Players: make([]string, max(m.Seats, 0)), Names: m.Sides, Ended: m.Started,
		Winner: score.Winner, Deals: scoring.CountDeals(m.Deals[:len(score.Steps)]), Sides: make([]Feats, sides),
		Comeback: comeback(score, sides),
	}
	for seat := range s.Players {
		s.Players[seat] = m.Player(seat)
	}
	if len(m.Substitutions) > 0 {
		s.Players = mainPlayers(m, len(score.Steps))
	}
	for i, step := range score.Steps {
		d := m.Deals[i]
		for side := range s.Sides {
			s.Sides[side].Boules += step.Added[side]
		}
		if d.Result == scoring.Adjust {
			continue
		}
		if d.At.After(s.Ended) {
			s.Ended = d.At
		}
		if d.Sweep && s.has(step.Won) {
			s.Sides[step.Won.Index()].Sweeps++
		}
		makers := m.Makers(d)
		if d.Result == scoring.Pass || !s.has(makers) {
			continue
		}
		feats := &s.Sides[makers.Index()]
		feats.Made++
		if step.Won == makers {
			feats.Home++
		}
		if step.Borguemesse {
			feats.Borguemesses++
			if seat := m.After(d.Dealer); len(m.Substitutions) == 0 || seat < m.Seats && sameName(m.SeatedAt(i).Player(seat), s.Players[seat]) {
				s.Borguemesses = append(s.Borguemesses, seat)
			}
		}
	}
	return s
}

// has reports whether a side played in the match.
func (s Summary) has(side scoring.Side) bool { return side.Index() >= 0 && side.Index() < len(s.Sides) }

func comeback(score scoring.Score, sides int) int {
	winner := score.Winner.Index()
	if winner < 0 || winner >= sides {
		return 0
	}
	best, behind := 0, 0
	for _, step := range score.Steps {
		behind = max(behind, step.Left[winner]-slices.Min(step.Left[:sides]))
		if step.CowWon {
			if step.Won == score.Winner {
				best = max(best, behind)
			}
			behind = 0
		}
	}
	return max(best, behind)
}

// team is the keys of the names on a side, sorted.
func (s Summary) team(side int) []string {
	var names []string
	for seat := side; seat < len(s.Players); seat += len(s.Sides) {
		if key := scoring.NameKey(s.Players[seat]); key != "" {
			names = append(names, key)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
