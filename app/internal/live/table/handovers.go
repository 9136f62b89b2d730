package table

import (
	"slices"

	"couillon/scoring"
)

// Handover is all the substitutions that were made between the same two deals.
type Handover struct {
	After        int // how many of the match's Deals came before
	Replacements []Replacement
}

// Handovers lists a match's handovers, oldest first.
func Handovers(l scoring.Labels) (all []Handover) {
	for i, s := range l.Substitutions {
		if len(all) == 0 || all[len(all)-1].After != s.After {
			all = append(all, Handover{After: s.After})
		}
		last := &all[len(all)-1]
		last.Replacements = append(last.Replacements, Replacement{s.Seat, s.Replaced, successor(l, i)})
	}
	return all
}

// Places lists where a handover can be put, in order: where it is, and between any two deals,
// as long as the players before and after it each keep at least one.
func (h Handover) Places(m scoring.Match) []int {
	from, until := 0, len(m.Score().Steps)
	if !m.Score().Over() {
		until++ // the deal in hand
	}
	for _, s := range m.Substitutions {
		if s.After < h.After {
			from = s.After
		} else if s.After > h.After {
			until = min(until, s.After)
		}
	}
	var places []int
	for at := from + 1; at < until; at++ {
		if isDeal(m.Deals[at-1]) {
			places = append(places, at)
		}
	}
	// With only adjustments between them, two places are one.
	places = slices.DeleteFunc(places, func(at int) bool {
		return !slices.ContainsFunc(m.Deals[min(at, h.After):max(at, h.After)], isDeal)
	})
	at, _ := slices.BinarySearch(places, h.After)
	return slices.Insert(places, at, h.After)
}

// MovedTo is a match's labels with the handover at another of its [Handover.Places].
func (h Handover) MovedTo(l scoring.Labels, place int) scoring.Labels {
	l.Substitutions = slices.Clone(l.Substitutions)
	for i, s := range l.Substitutions {
		if s.After == h.After {
			l.Substitutions[i].After = place
		}
	}
	return l
}

// TakenBack is a match's labels as if those who were replaced in the handover had played on.
// If one of them has sat down elsewhere since, the result has a [NameInTwoSeats].
func (h Handover) TakenBack(m scoring.Match) scoring.Labels {
	l := m.Labels
	l.Players, l.Substitutions = make([]string, m.Seats), slices.Clone(l.Substitutions)
	copy(l.Players, m.Players)
	for i := len(l.Substitutions) - 1; i >= 0; i-- {
		s := l.Substitutions[i]
		if s.After != h.After {
			continue
		}
		l.Substitutions = slices.Delete(l.Substitutions, i, i+1)
		if next := slices.IndexFunc(l.Substitutions[i:], func(later scoring.Substitution) bool { return later.Seat == s.Seat }); next >= 0 {
			l.Substitutions[i+next].Replaced = s.Replaced
		} else {
			l.Players[s.Seat] = s.Replaced
		}
	}
	l.Bench = benchAfter(m, l)
	return withoutSelfSubstitutions(l)
}

// withSubstitutionsMoved is a match in which the substitutions after the deal at an index come some deals later.
func withSubstitutionsMoved(m scoring.Match, at, deals int) scoring.Match {
	m.Substitutions = slices.Clone(m.Substitutions)
	for i, s := range m.Substitutions {
		if s.After > at {
			m.Substitutions[i].After += deals
		}
	}
	return m
}
