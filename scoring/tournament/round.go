package tournament

import "slices"

// Stage is how far a round has got.
type Stage string

// A round goes through these stages in order. Only a draft is ever redrawn.
const (
	Draft     Stage = "draft"
	Announced Stage = "announced"
	Closed    Stage = "closed"
)

// Round is who sits where, and what they scored. Entrants are given by their
// index in [Evening.Entrants]; one who is neither seated nor out missed it.
type Round struct {
	Stage  Stage   `json:"stage"`
	Tables []Table `json:"tables"`
	Out    []int   `json:"out,omitempty"`
}

// Table is one table in one round.
type Table struct {
	// Seats holds the entrant or [Volunteer] in each of the four or six seats, clockwise.
	// Side A has the even ones. A fixed pair is one entrant, and so holds both seats of its side.
	Seats []int `json:"seats"`
	// Guests names, by seat, anyone from outside the tournament who plays. The
	// result still belongs to the seat's entrant.
	Guests [MaxSeats]string `json:"guests,omitzero"`
	// Counts is what sides A and B ended on, or nil until that is known.
	Counts *[2]int `json:"counts,omitempty"`
	// Matches holds the IDs of the matches that score this table on the
	// board, in the order of play.
	Matches []string `json:"matches,omitempty"`
	// Games is the round's games so far, unless only their sum was entered.
	Games []Game `json:"games,omitempty"`
	// Earlier is the Counts that were corrected or taken back, oldest first.
	Earlier [][2]int `json:"earlier,omitempty"`
}

// Volunteer stands in a seat for someone who only fills the table, and is not in the standings.
const Volunteer = -1

// WithoutGuests is the table as if each entrant played their own seat.
func (t Table) WithoutGuests() Table {
	clear(t.Guests[:])
	return t
}

// seat gives a seat to an entrant, and sends its guest away.
func (t *Table) seat(seat, entrant int) {
	if seat < min(len(t.Seats), MaxSeats) { // a table that was built by hand may have any number
		t.Seats[seat], t.Guests[seat] = entrant, ""
	}
}

// Find returns where an entrant sits, if they play in this round.
func (r Round) Find(entrant int) (table, seat int, ok bool) {
	if entrant == Volunteer {
		return 0, 0, false
	}
	for t := range r.Tables {
		if s := slices.Index(r.Tables[t].Seats, entrant); s >= 0 {
			return t, s, true
		}
	}
	return 0, 0, false
}

// Missing lists the tables that have no result yet.
func (r Round) Missing() []int {
	var missing []int
	for t := range r.Tables {
		if r.Tables[t].Counts == nil {
			missing = append(missing, t)
		}
	}
	return missing
}

// Begun reports whether any table has a result or is being scored on the board.
func (r Round) Begun() bool { return slices.ContainsFunc(r.Tables, Table.Begun) }

// Begun reports whether the table has a result, or part of one, or is being scored on the board.
func (t Table) Begun() bool { return t.Counts != nil || len(t.Matches) > 0 || len(t.Games) > 0 }

func (r Round) complete() bool { return r.Stage != Draft && len(r.Tables) > 0 && len(r.Missing()) == 0 }

// meetings calls meet once for every two entrants at the table. Its volunteers count as one.
func (t Table) meetings(meet func(a, b int, partners bool)) {
	seats := t.Seats
	first := func(seat int) bool { return slices.Index(seats, seats[seat]) == seat } // a fixed pair has two
	for i, a := range seats {
		for j, b := range seats[:i] {
			if first(i) && first(j) {
				meet(min(a, b), max(a, b), i%2 == j%2)
			}
		}
	}
}

// Repeats counts the times that two entrants meet again in the same role.
type Repeats struct {
	Partners, Opponents int
}

// CountRepeats counts the repeats in a seating. Two who are opponents three
// times are two repeats.
func CountRepeats(rounds []Round) Repeats { return new(Evening).repeatsIn(rounds) }

// Repeats is [CountRepeats] for the evening's rounds, but knows that a couple are meant to stay partners.
func (e *Evening) Repeats() Repeats { return e.repeatsIn(e.Rounds) }

func (e *Evening) repeatsIn(rounds []Round) Repeats {
	type meeting struct {
		a, b     int
		partners bool
	}
	var repeats Repeats
	seen := map[meeting]bool{}
	for _, r := range rounds {
		for _, t := range r.Tables {
			t.meetings(func(a, b int, partners bool) {
				switch m := (meeting{a, b, partners}); {
				case a == Volunteer, partners && e.areCouple(a, b):
				case !seen[m]:
					seen[m] = true
				case partners:
					repeats.Partners++
				default:
					repeats.Opponents++
				}
			})
		}
	}
	return repeats
}

func (r Round) includes(entrant int) bool {
	_, _, seated := r.Find(entrant)
	return seated || slices.Contains(r.Out, entrant)
}

// renumber changes who is where. A seat that changes hands loses its guest.
func (r *Round) renumber(to func(entrant int) int) {
	for t := range r.Tables {
		table := &r.Tables[t]
		for seat, entrant := range table.Seats {
			if next := to(entrant); next != entrant {
				table.seat(seat, next)
			}
		}
	}
	for i, entrant := range r.Out {
		r.Out[i] = to(entrant)
	}
	slices.Sort(r.Out)
}
