package scoring

import "slices"

// Dealing is one way in which a variant is dealt. It never changes the score,
// so a match does not record it.
type Dealing struct {
	Seating
	Pack    int   // its size: 24 goes down to the nines, 32 to the sevens, and 30 lacks the black sevens
	Packets []int // the cards that each seat gets, each time round
	Stock   bool  // the cards left over are drawn after each trick, and not set aside
	Open    bool  // each hand lies on the table, half face down under the other half
	Guessed bool  // the description gives the pack, but leaves open how it is dealt and how trump is made

	// These are keys, for those who explain the game in words.
	Partners string // how partners are drawn; empty where the table decides
	Trump    string // how trump is made
}

// Dealings lists the ways to deal for a seating, the usual one first. There are
// none for a seating that the variant does not allow.
func (v Variant) Dealings(s Seating) []Dealing {
	var dealings []Dealing
	for _, d := range v.dealings {
		if d.Seating == s {
			d.Packets = slices.Clone(d.Packets)
			dealings = append(dealings, d)
		}
	}
	return dealings
}

// Hand is the number of cards dealt to each seat.
func (d Dealing) Hand() int {
	cards := 0
	for _, packet := range d.Packets {
		cards += packet
	}
	return cards
}

// Tricks is the number of tricks in a deal.
func (d Dealing) Tricks() int {
	if d.Stock && d.Seats > 0 {
		return d.Pack / d.Seats
	}
	return d.Hand()
}

// Unplayed is the number of cards that take no part in the tricks.
func (d Dealing) Unplayed() int { return d.Pack - d.Tricks()*d.Seats }
