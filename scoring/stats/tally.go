package stats

import (
	"cmp"
	"slices"
	"strings"

	"couillon/scoring"
)

// Record is how some matches ended. Those neither won nor lost were drawn, or
// between two opponents, won by a third.
type Record struct {
	Matches, Won, Lost int
}

// Rate is the share of the matches that was won, from 0 to 1.
func (r Record) Rate() float64 { return float64(r.Won) / float64(max(r.Matches, 1)) }

func (r *Record) add(won, lost bool) {
	r.Matches++
	if won {
		r.Won++
	}
	if lost {
		r.Lost++
	}
}

// Pairing is a player's record with or against another.
type Pairing struct {
	Name string
	Record
}

// Player is one person's figures. The feats are those of their sides.
type Player struct {
	Name string
	Record
	Feats
	Streak     int       // wins in a row up to their last match
	BestStreak int       // the most wins in a row
	Comeback   int       // their biggest
	Partners   []Pairing // the best first: by the rate that one more win and one more loss would give
	Opponents  []Pairing // those most often met first
}

// Report is the figures of some finished matches.
type Report struct {
	Matches, Deals int
	Feats                   // of all sides, named or not
	Comeback       Summary  // the first match with the biggest one; zero if there was none
	Players        []Player // most wins first, then in the fewest matches
}

// Tally adds up the matches that are finished. They come oldest first, for the streaks.
// A name that is typed in several ways is given as it first occurs.
func Tally(matches []Summary) Report {
	var report Report
	people, spelt := map[string]*person{}, newSpellings()
	var names []string
	for _, s := range matches {
		if s.Winner == "" {
			continue
		}
		report.Matches++
		report.Deals += s.Deals
		for _, feats := range s.Sides {
			report.add(feats)
		}
		if s.Comeback > report.Comeback.Comeback {
			report.Comeback = s
		}
		names = spelt.appendAll(names[:0], s.Players)
		s.Players = names
		seats := s.people()
		for _, seat := range seats {
			name := s.Players[seat]
			if people[name] == nil {
				people[name] = &person{Player{Name: name}, map[string]Record{}, map[string]Record{}}
			}
			people[name].play(s, seat, seats)
		}
	}
	for _, p := range people {
		p.Partners = pairings(p.with, byLikelyRate)
		p.Opponents = pairings(p.against, func(a, b Record) int { return b.Matches - a.Matches })
		report.Players = append(report.Players, p.Player)
	}
	slices.SortFunc(report.Players, func(a, b Player) int {
		return cmp.Or(byWins(a.Record, b.Record), strings.Compare(a.Name, b.Name))
	})
	return report
}

// people lists a seat for each person. A name on two sides both won and lost,
// so it counts for neither.
func (s Summary) people() []int {
	if len(s.Sides) == 0 {
		return nil
	}
	seats := make([]int, 0, len(s.Players))
	for seat, name := range s.Players {
		counts := name != ""
		for other, again := range s.Players {
			if again == name && (other < seat || (other-seat)%len(s.Sides) != 0) {
				counts = false
			}
		}
		if counts {
			seats = append(seats, seat)
		}
	}
	return seats
}

type person struct {
	Player
	with, against map[string]Record
}

func (p *person) play(s Summary, seat int, seats []int) {
	side, winner := seat%len(s.Sides), s.Winner.Index()
	won, lost := side == winner, side != winner && s.Winner != scoring.Draw
	p.Record.add(won, lost)
	if won {
		p.Streak++
		p.BestStreak, p.Comeback = max(p.BestStreak, p.Streak), max(p.Comeback, s.Comeback)
	} else {
		p.Streak = 0
	}
	feats := s.Sides[side]
	feats.Borguemesses = 0
	for _, theirSeat := range s.Borguemesses {
		if theirSeat >= 0 && theirSeat < len(s.Players) && s.Players[theirSeat] == p.Name {
			feats.Borguemesses++
		}
	}
	p.Feats.add(feats)
	for _, other := range seats {
		name, theirs := s.Players[other], other%len(s.Sides)
		switch {
		case theirs != side:
			addMatch(p.against, name, won, theirs == winner)
		case other != seat:
			addMatch(p.with, name, won, lost)
		}
	}
}

func addMatch(records map[string]Record, name string, won, lost bool) {
	record := records[name]
	record.add(won, lost)
	records[name] = record
}

func byWins(a, b Record) int { return cmp.Or(b.Won-a.Won, a.Matches-b.Matches) }

// byLikelyRate orders by win rate, yet puts 8 of 10 before a lucky 1 of 1.
func byLikelyRate(a, b Record) int {
	return cmp.Or((b.Won+1)*(a.Matches+2)-(a.Won+1)*(b.Matches+2), b.Matches-a.Matches)
}

func pairings(records map[string]Record, order func(a, b Record) int) []Pairing {
	var all []Pairing
	for name, record := range records {
		all = append(all, Pairing{name, record})
	}
	slices.SortFunc(all, func(a, b Pairing) int { return cmp.Or(order(a.Record, b.Record), strings.Compare(a.Name, b.Name)) })
	return all
}
