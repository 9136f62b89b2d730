package tournament

import (
	"slices"

	"couillon/scoring"
)

// Leftover is what the draw does with those who do not fill a table of four.
type Leftover string

// The choices.
const (
	SitOut     Leftover = ""
	Volunteers Leftover = "volunteers" // fill the last table
	// TableOfSix seats two of them. One who is still left over sits out, and so
	// do both if there are not two singles, since each side of three needs one.
	TableOfSix Leftover = "table-of-six"
)

// Leftovers lists the choices that the evening's game and partners allow.
func (e *Evening) Leftovers() []Leftover {
	if !e.Pairs && slices.Contains(e.Variant.Seatings(), scoring.Seating{Seats: 6}) {
		return []Leftover{SitOut, Volunteers, TableOfSix}
	}
	return []Leftover{SitOut, Volunteers}
}

// SetLeftover makes one of the [Evening.Leftovers] the choice, and redraws the drafts if that changes them.
func (e *Evening) SetLeftover(choice Leftover) error {
	if err := e.checkLeftover(choice); err != nil || choice == e.Leftover {
		return err
	}
	e.Leftover = choice
	if len(e.present())*e.entrantSize()%4 != 0 {
		e.redraw(e.Announced())
	}
	return nil
}

func (e *Evening) checkLeftover(choice Leftover) error {
	switch {
	case choice == SitOut, slices.Contains(e.Leftovers(), choice):
		return nil
	case choice == TableOfSix:
		return &Error{Cause: NoTableOfSix}
	}
	return unsound("leftover")
}
