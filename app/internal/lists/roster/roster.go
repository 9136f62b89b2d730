package roster

import (
	"unicode/utf8"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

// Roster is what a choice makes of a sheet. Whatever the sheet holds in words is
// in an entry, a skipped row, an unused column, a doubt or the headings.
type Roster struct {
	Entries []Entry
	Skipped []Line   // the rows that gave no name, other than the headings
	Unused  []Column // the columns that have words beside the names
	Doubts  []Doubt
}

// Line is a piece of text and the row of the file that it came from.
type Line struct {
	Row  int
	Text string
}

// Name is a person's name and where it stood.
type Name struct {
	Text      string
	Row       int  // the line of the file, from 1
	Position  int  // among the names of that row, from 0
	LooksOdd  bool // it does not look like a name
	Ambiguous bool // several people of that name are known, and nothing says which this is
}

// Spot is where a name stands in its sheet, which stays the same in another encoding.
type Spot struct{ row, nth int }

// Spot is where the name stands.
func (n Name) Spot() Spot { return Spot{n.Row, n.Position} }

// Entry is a player, a fixed pair, or a couple among singles. A pair whose Partner has no text is incomplete.
type Entry struct {
	Name, Partner Name
	Pair          bool
}

// Entrant is the entry as a tournament takes it.
func (e Entry) Entrant() tournament.Entrant {
	return tournament.Entrant{Name: e.Name.Text, Partner: e.Partner.Text}
}

func (e Entry) names() []Name {
	if e.Partner.Text == "" {
		return []Name{e.Name}
	}
	return []Name{e.Name, e.Partner}
}

// Names lists every name on the roster, partners too.
func (r Roster) Names() (names []Name) {
	for _, e := range r.Entries {
		names = append(names, e.names()...)
	}
	return names
}

// Entrants is everyone on the roster, or the first fault as an [*Error].
func (r Roster) Entrants() ([]tournament.Entrant, error) {
	if len(r.Entries) == 0 {
		return nil, &Error{Cause: NoNames}
	}
	var entrants []tournament.Entrant
	for i, fault := range Faults(r.Entries) {
		if fault != nil {
			return nil, fault
		}
		entrants = append(entrants, r.Entries[i].Entrant())
	}
	return entrants, nil
}

// Faults says for each entry why it cannot play beside the sound ones before it, or nil if it can.
func Faults(entries []Entry) []*Error {
	faults := make([]*Error, len(entries))
	rowOf := map[string]int{} // by the key of a name
	for i, entry := range entries {
		faults[i] = entry.fault(rowOf)
		if faults[i] == nil {
			for _, name := range entry.names() {
				rowOf[scoring.NameKey(name.Text)] = name.Row
			}
		}
	}
	return faults
}

func (e Entry) fault(rowOf map[string]int) *Error {
	for _, name := range e.names() {
		if utf8.RuneCountInString(name.Text) > scoring.MaxNameLength {
			return &Error{Cause: LongName, Row: name.Row}
		}
		if name.Ambiguous {
			return &Error{Cause: WhichOne, Name: name.Text, Row: name.Row}
		}
		if first := rowOf[scoring.NameKey(name.Text)]; first > 0 {
			return &Error{Cause: SameName, Name: name.Text, Row: name.Row, FirstRow: first}
		}
	}
	switch {
	case e.Pair && e.Partner.Text == "":
		return &Error{Cause: NoPartner, Name: e.Name.Text, Row: e.Name.Row}
	case e.Pair && scoring.NameKey(e.Name.Text) == scoring.NameKey(e.Partner.Text):
		return &Error{Cause: SameName, Name: e.Partner.Text, Row: e.Partner.Row, FirstRow: e.Name.Row}
	}
	return nil
}
