// Package evening is the matches that some people play at one table on one day: each person's
// score, who sits down next, and the honours of a year. It has no clock and stores nothing.
// An evening is worked out from its matches, so it is saved, restored and repaired with them.
package evening

import (
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/scoring/stats"
)

// Match is what an evening needs to know of a match.
type Match struct {
	stats.Summary
	Started      time.Time
	People       []string // all who were at its table, on the bench too
	InTournament bool
	Spare        bool // a second version, which does not count
}

// Evening is the matches of one day that are linked by their people. Matches without names are
// one evening, and so are the games of that day's tournaments.
type Evening struct {
	Day          time.Time // its start
	InTournament bool
	All          []Match         // oldest first
	Matches      []stats.Summary // those of them that are finished and count
}

// Group is the one place that says which evening a match is in. The matches come oldest first,
// and the evening that had the latest goes first.
func Group(matches []Match, zone *time.Location) (evenings []Evening) {
	for len(matches) > 0 {
		day := model.DayStart(matches[len(matches)-1].Started.In(zone))
		from := len(matches) - 1
		for from > 0 && !matches[from-1].Started.Before(day) {
			from--
		}
		evenings, matches = append(evenings, groupDay(matches[from:], day)...), matches[:from]
	}
	return evenings
}

func groupDay(matches []Match, day time.Time) (evenings []Evening) {
	joined := map[string]string{} // leads from each link, perhaps in several steps, to the one that stands for its evening
	head := func(link string) string {
		for joined[link] != "" {
			link = joined[link]
		}
		return link
	}
	for _, m := range matches {
		links := m.links()
		for _, link := range links[1:] {
			if one, other := head(links[0]), head(link); one != other {
				joined[other] = one
			}
		}
	}
	places := map[string]int{}
	for _, m := range slices.Backward(matches) {
		if _, known := places[head(m.links()[0])]; !known {
			places[head(m.links()[0])], evenings = len(evenings), append(evenings, Evening{Day: day, InTournament: m.InTournament})
		}
	}
	for _, m := range matches {
		e := &evenings[places[head(m.links()[0])]]
		if e.All = append(e.All, m); m.Winner != "" && !m.Spare {
			e.Matches = append(e.Matches, m.Summary)
		}
	}
	return evenings
}

// links is what ties a match to others: its people, or else a word that cannot be a name.
func (m Match) links() []string {
	switch {
	case m.InTournament:
		return []string{" tournament"}
	case len(m.People) == 0:
		return []string{" unnamed"}
	}
	return m.People
}

// Has reports whether a match is one of the evening's.
func (e Evening) Has(matchID string) bool {
	return slices.ContainsFunc(e.All, func(m Match) bool { return m.ID == matchID })
}

// People is everyone who was there, in the order in which they came.
func (e Evening) People() (names []string) {
	met := map[string]bool{}
	for _, m := range e.All {
		for _, name := range m.People {
			if !met[name] {
				names, met[name] = append(names, name), true
			}
		}
	}
	return names
}
