// Package season ranks persons over a list of evenings, by the places that they took.
//
// A [Season] is plain data. Two names are one person if they have the same
// [scoring.NameKey].
package season

const firstPlacePoints = 50

// Placing is the place that one person took in an evening.
type Placing struct {
	Name string `json:"name"`
	// Place counts from 1. Those who share a place have the same, and the next
	// is skipped: 1, 1, 3. Each person of a pair has a Placing with the pair's place.
	Place int `json:"place"`
}

// Evening is the outcome of one evening.
//
// A name that is in it twice is one person who played once, and has the better
// of the two places. A Placing with a blank name or a place below 1 is passed over.
type Evening struct {
	Name     string    `json:"name,omitempty"`
	Date     string    `json:"date,omitempty"` // as 2026-12-25, if it is known
	Placings []Placing `json:"placings"`
}

// Season is a named list of evenings.
type Season struct {
	Name string `json:"name"`
	// Best is how many of a person's evenings count. With 0, all do.
	Best int `json:"best,omitempty"`
	// Least is how many evenings a person must have played to get a place.
	Least int `json:"least,omitempty"`
	// Guests keep their places in the evenings, so nobody moves up, but are not in the standings.
	Guests   []string  `json:"guests,omitempty"`
	Evenings []Evening `json:"evenings"`
}

// Points is what a place in an evening gives: 50 for the first, and one less
// for each place after it, but at least 1. A place below 1 gives none.
func Points(place int) int {
	if place < 1 {
		return 0
	}
	return max(firstPlacePoints+1-place, 1)
}
