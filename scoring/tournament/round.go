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
	// Seats run clockwise: 0 and 2 are side A. A fixed pair is one entrant,
	// and so holds both seats of its side.
	Seats [4]int `json:"seats"`
	// Guests names anyone from outside the tournament who plays a seat. The
	// result still belongs to the seat's entrant.
	Guests [4]string `json:"guests,omitzero"`
	// Counts is what sides A and B ended on, or nil until that is known.
	Counts *[2]int `json:"counts,omitempty"`
	// Matches holds the IDs of the matches that score this table on the
	// board, in the order of play.
	Matches []string `json:"matches,omitempty"`
}

// Find returns where an entrant sits, if they play in this round.
func (r Round) Find(entrant int) (table, seat int, ok bool) {
	for t := range r.Tables {
		if s := slices.Index(r.Tables[t].Seats[:], entrant); s >= 0 {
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
func (r Round) Begun() bool { return slices.ContainsFunc(r.Tables, Table.begun) }

func (t Table) begun() bool { return t.Counts != nil || len(t.Matches) > 0 }

func (r Round) complete() bool { return r.Stage != Draft && len(r.Tables) > 0 && len(r.Missing()) == 0 }

// meetings calls meet once for every two entrants at the table.
func (t Table) meetings(meet func(a, b int, partners bool)) {
	seats := t.Seats[:]
	if seats[0] == seats[2] {
		seats = seats[:2]
	}
	for i, a := range seats {
		for j, b := range seats[:i] {
			meet(min(a, b), max(a, b), i-j == 2)
		}
	}
}

// Repeats counts the times that two entrants meet again in the same role.
type Repeats struct {
	Partners, Opponents int
}

// CountRepeats counts the repeats in a seating. Two who are opponents three
// times are two repeats.
func CountRepeats(rounds []Round) Repeats {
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
				table.Seats[seat], table.Guests[seat] = next, ""
			}
		}
	}
	for i, entrant := range r.Out {
		r.Out[i] = to(entrant)
	}
	slices.Sort(r.Out)
}
