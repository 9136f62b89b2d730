package organiser

import (
	"slices"

	"couillon/app/internal/names/namematch"
	"couillon/scoring/season"
)

// LikelySamePeople is the [namematch.Lookalikes] of the standings who never came to the same evening.
func (s Season) LikelySamePeople() [][2]season.Standing {
	pairs := namematch.Lookalikes(s.Standings, func(line season.Standing) string { return line.Name })
	return slices.DeleteFunc(pairs, func(pair [2]season.Standing) bool {
		for i := range s.Counted {
			if pair[0].Results[i].Place > 0 && pair[1].Results[i].Place > 0 {
				return true
			}
		}
		return false
	})
}

// placesByName is an evening's places by the [namematch.Spelling] of each name.
type placesByName map[string]int

func placesOf(e season.Evening) placesByName {
	places := placesByName{}
	for _, p := range e.Placings {
		places[namematch.Spelling(p.Name)] = p.Place
	}
	return places
}

// overlap reports whether most people of two evenings are the same, and whether most have the same place too.
// It asks for most and not all, since a name or a result may have been corrected in one copy.
func (a placesByName) overlap(b placesByName) (samePeople, samePlaces bool) {
	people, places := 0, 0
	for name, place := range a {
		if other, came := b[name]; came {
			people++
			if other == place {
				places++
			}
		}
	}
	most := max(len(a), len(b)) * 3 / 4
	return people > most, places > most
}

// FindRepeated finds which of some evenings a new one seems to repeat: most of its
// people have the same places there, or were there on the same date.
func FindRepeated(among []season.Evening, e season.Evening) (same season.Evening, found bool) {
	places := placesOf(e)
	for _, other := range among {
		if samePeople, samePlaces := places.overlap(placesOf(other)); samePlaces || samePeople && e.Date != "" && e.Date == other.Date {
			return other, true
		}
	}
	return same, false
}

// DuplicateEvenings pairs the counted evenings that have nearly the same places, unless their dates tell them apart.
// It is stricter than [FindRepeated], since a club may play twice on one day.
func (s Season) DuplicateEvenings() (pairs [][2]SeasonEvening) {
	places := make([]placesByName, len(s.Counted))
	for i, later := range s.Counted {
		places[i] = placesOf(later.Evening)
		for j, earlier := range s.Counted[:i] {
			if earlier.Date != "" && earlier.Date != later.Date {
				continue
			}
			if _, samePlaces := places[i].overlap(places[j]); samePlaces {
				pairs = append(pairs, [2]SeasonEvening{earlier, later})
				break
			}
		}
	}
	return pairs
}
