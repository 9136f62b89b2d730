package tournament

import (
	"cmp"
	"slices"
)

// Swap lets two entrants change places in a round; one may be sitting out.
// Later drafts are redrawn if the swap leaves them unfair or repeating.
func (e *Evening) Swap(round, a, b int) error {
	if err := e.checkRoundIndex(round); err != nil {
		return err
	}
	r := &e.Rounds[round]
	if !r.includes(a) || !r.includes(b) {
		return unsound("seats")
	}
	if err := e.checkMovable(round, a, b); err != nil {
		return err
	}
	swapped := func(entrant int) int {
		if entrant == a || entrant == b {
			return a + b - entrant
		}
		return entrant
	}
	if err := e.checkSeatedNames(func(e *Evening) { e.Rounds[round].renumber(swapped) }); err != nil {
		return err
	}
	changesOut := slices.Contains(r.Out, a) != slices.Contains(r.Out, b)
	r.renumber(swapped)
	if later := max(round+1, e.Announced()); changesOut {
		e.redraw(later)
	} else {
		e.improve(later)
	}
	return nil
}

// StandIn gives an absent entrant's seat in an announced round, and its
// result, to one who has no seat. The absent one has then missed the round.
func (e *Evening) StandIn(round, absent, substitute int) error {
	if err := cmp.Or(e.checkRoundIndex(round), e.checkEntrantIndex(substitute)); err != nil {
		return err
	}
	r := &e.Rounds[round]
	_, _, seated := r.Find(absent)
	_, _, busy := r.Find(substitute)
	switch {
	case r.Stage != Announced:
		return inRound(WrongStage, round)
	case !seated || busy || e.Entrants[substitute].Left:
		return unsound("seats")
	}
	if err := e.checkMovable(round, absent); err != nil {
		return err
	}
	replaced := func(entrant int) int {
		if entrant == absent {
			return substitute
		}
		return entrant
	}
	if err := e.checkSeatedNames(func(e *Evening) { e.Rounds[round].renumber(replaced) }); err != nil {
		return err
	}
	r.Out = slices.DeleteFunc(r.Out, func(entrant int) bool { return entrant == substitute })
	r.renumber(replaced)
	e.redraw(e.Announced())
	return nil
}

// RelieveVolunteer gives a [Volunteer]'s seat in an announced round to an
// entrant who has none. A fixed pair takes both seats of that side.
func (e *Evening) RelieveVolunteer(round, table, seat, entrant int) error {
	if err := e.checkSeatIndex(round, table, seat); err != nil {
		return err
	}
	switch t := e.Rounds[round].Tables[table]; {
	case e.Rounds[round].Stage != Announced:
		return inRound(WrongStage, round)
	case t.Seats[seat] != Volunteer || !slices.Contains(e.Waiting(round), entrant):
		return unsound("seats")
	case t.Begun():
		return inRound(HasResults, round)
	}
	relieve := func(e *Evening) {
		r := &e.Rounds[round]
		r.Out = slices.DeleteFunc(r.Out, func(out int) bool { return out == entrant })
		r.Tables[table].seat(seat, entrant)
		if e.Pairs {
			r.Tables[table].seat(seat^2, entrant)
		}
	}
	if err := e.checkSeatedNames(relieve); err != nil {
		return err
	}
	relieve(e)
	e.redraw(e.Announced())
	return nil
}

// Waiting lists those who are there and have no seat in a round: they sit out, or came late.
func (e *Evening) Waiting(round int) []int {
	if e.checkRoundIndex(round) != nil {
		return nil
	}
	return slices.DeleteFunc(e.present(), func(entrant int) bool {
		_, _, seated := e.Rounds[round].Find(entrant)
		return seated
	})
}

// OpenTable seats those who are [Evening.Waiting] in an announced round at
// further tables, and moves nobody else. Any left over fare as [Evening.Leftover] says.
func (e *Evening) OpenTable(round int) error {
	// The draw needs each of those who wait to be listed once.
	if err := cmp.Or(e.checkRoundIndex(round), e.Check()); err != nil {
		return err
	}
	waiting := e.Waiting(round)
	switch {
	case e.Rounds[round].Stage != Announced:
		return inRound(WrongStage, round)
	case len(waiting) == 0 || len(waiting)*e.entrantSize() < MinPlayers && e.Leftover != Volunteers:
		return &Error{Cause: TooFewWaiting}
	}
	// This round comes last in the past, so that those who sit out of it are seated first.
	past := slices.Concat(e.Rounds[:round], e.Rounds[round+1:e.Announced()], e.Rounds[round:round+1])
	tables := e.draw(e.field(waiting, past), 1)[0].Tables
	open := func(e *Evening) {
		r := &e.Rounds[round]
		r.Tables = append(r.Tables, tables...)
		r.Out = slices.DeleteFunc(r.Out, func(entrant int) bool {
			_, _, seated := r.Find(entrant)
			return seated
		})
	}
	if err := e.checkSeatedNames(open); err != nil {
		return err
	}
	open(e)
	e.redraw(e.Announced())
	return nil
}

// SetGuest lets someone from outside the tournament play a seat of an announced
// round on its entrant's behalf, or names a [Volunteer]. An empty name gives the
// seat back. The name of someone else who plays in that round is refused.
func (e *Evening) SetGuest(round, table, seat int, name string) error {
	if err := e.checkSeatIndex(round, table, seat); err != nil {
		return err
	}
	if e.Rounds[round].Stage != Announced {
		return inRound(WrongStage, round)
	}
	name = tidyNew(name, "")
	if name != "" {
		if err := checkName(name); err != nil {
			return err
		}
	}
	seatGuest := func(e *Evening) { e.Rounds[round].Tables[table].Guests[seat] = name }
	if err := e.checkSeatedNames(seatGuest); err != nil {
		return err
	}
	seatGuest(e)
	return nil
}

func (e *Evening) checkMovable(round int, entrants ...int) error {
	r := e.Rounds[round]
	if r.Stage == Closed {
		return inRound(WrongStage, round)
	}
	for _, entrant := range entrants {
		if t, _, seated := r.Find(entrant); seated && r.Tables[t].Begun() {
			return inRound(HasResults, round)
		}
	}
	return nil
}

// Names names those who play at a table, clockwise, guests included. A
// [Volunteer] whom nobody has named has the empty name.
func (e *Evening) Names(t Table) []string {
	var names []string
	for seat, entrant := range t.Seats[:min(len(t.Seats), MaxSeats)] {
		name := t.Guests[seat]
		if name == "" && e.checkEntrantIndex(entrant) == nil {
			name = e.Entrants[entrant].Name
			if e.Pairs && seat >= 2 {
				name = e.Entrants[entrant].Partner
			}
		}
		names = append(names, name)
	}
	return names
}
