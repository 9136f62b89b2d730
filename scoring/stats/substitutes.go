package stats

import (
	"slices"

	"couillon/scoring"
)

// share is how many of a match's counted deals someone played in one seat.
type share struct {
	seat  int
	name  string
	deals int
}

// mainPlayers is, for each seat of a match with substitutions, whoever played most of
// its counted deals there. Of two who played as many it is the first, since a substitute
// only helps out. Someone who sat in two seats has the one in which they played more.
func mainPlayers(m scoring.Match, counted int) []string {
	var shares []share
	for i, d := range m.Deals[:counted] {
		if d.Result == scoring.Adjust {
			continue
		}
		seated := m.SeatedAt(i)
		for seat := range m.Seats {
			name := seated.Player(seat)
			at := slices.IndexFunc(shares, func(s share) bool { return s.seat == seat && sameName(s.name, name) })
			if at < 0 {
				at, shares = len(shares), append(shares, share{seat: seat, name: name})
			}
			shares[at].deals++
		}
	}
	for seat := range m.Seats { // for a match without a deal
		shares = append(shares, share{seat: seat, name: m.Player(seat)})
	}
	slices.SortStableFunc(shares, func(a, b share) int { return b.deals - a.deals })

	players, decided := make([]string, max(m.Seats, 0)), map[int]bool{}
	for _, s := range shares {
		hasASeat := s.name != "" && slices.ContainsFunc(players, func(name string) bool { return sameName(name, s.name) })
		if !decided[s.seat] && !hasASeat {
			players[s.seat], decided[s.seat] = s.name, true
		}
	}
	return players
}

func sameName(a, b string) bool { return a == b || scoring.NameKey(a) == scoring.NameKey(b) }
