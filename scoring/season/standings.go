package season

import (
	"cmp"
	"maps"
	"slices"

	"couillon/scoring"
)

// Result is what one evening gave a person. It is zero if they did not play.
type Result struct {
	Place  int `json:"place"`
	Points int `json:"points"`
	// Dropped says that the evening is not among the person's best. Of two
	// evenings with the same points, the later in the list is dropped first.
	Dropped bool `json:"dropped,omitempty"`
}

// Standing is a person's line in the season's table.
type Standing struct {
	// Place counts from 1, and those who share a place have the same.
	// It is 0 for one who has played fewer evenings than [Season.Least].
	Place   int      `json:"place"`
	Name    string   `json:"name"`    // as it is first written in the evenings
	Points  int      `json:"points"`  // of the evenings that are not dropped
	Played  int      `json:"played"`  // evenings, dropped ones too
	Results []Result `json:"results"` // one for each evening of the season
}

// Standings ranks everyone but the guests, most points first. Equal points go by
// more evenings played, then by the points of the best evening, and then share a
// place, in the order of their names' keys. Those who have no place come last,
// in the same order.
func (s Season) Standings() []Standing {
	all := s.persons()
	for i := range all {
		all[i].addUp(s.Best)
	}
	slices.SortStableFunc(all, compare)

	var ranked, unranked []Standing
	for _, person := range all {
		if person.Played < s.Least {
			unranked = append(unranked, person)
			continue
		}
		person.Place = len(ranked) + 1
		if above := len(ranked) - 1; above >= 0 && compare(ranked[above], person) == 0 {
			person.Place = ranked[above].Place
		}
		ranked = append(ranked, person)
	}
	return append(ranked, unranked...)
}

// persons gives everyone but the guests their results, in the order of their names' keys.
func (s Season) persons() []Standing {
	byKey := map[string]Standing{}
	for i, evening := range s.Evenings {
		for _, placing := range evening.Placings {
			key := scoring.NameKey(placing.Name)
			if key == "" || placing.Place < 1 {
				continue
			}
			person, known := byKey[key]
			if !known {
				person = Standing{Name: scoring.TidyName(placing.Name), Results: make([]Result, len(s.Evenings))}
				byKey[key] = person
			}
			if had := person.Results[i].Place; had == 0 || placing.Place < had {
				person.Results[i] = Result{Place: placing.Place, Points: Points(placing.Place)}
			}
		}
	}
	for _, guest := range s.Guests {
		delete(byKey, scoring.NameKey(guest))
	}
	all := make([]Standing, 0, len(byKey))
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		all = append(all, byKey[key])
	}
	return all
}

// addUp counts a person's best evenings and drops the others.
func (s *Standing) addUp(best int) {
	var played []*Result
	for i := range s.Results {
		if s.Results[i].Place > 0 {
			played = append(played, &s.Results[i])
		}
	}
	s.Played = len(played)
	slices.SortStableFunc(played, func(a, b *Result) int { return cmp.Compare(b.Points, a.Points) })
	for i, result := range played {
		result.Dropped = best > 0 && i >= best
		if !result.Dropped {
			s.Points += result.Points
		}
	}
}

func (s Standing) bestEvening() (points int) {
	for _, result := range s.Results {
		points = max(points, result.Points)
	}
	return points
}

func compare(a, b Standing) int {
	if order := cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Played, a.Played)); order != 0 {
		return order
	}
	return cmp.Compare(b.bestEvening(), a.bestEvening())
}
