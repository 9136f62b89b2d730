// Package tournament runs a club's evening: the draw, the changes that an
// evening brings, and the standings.
//
// An [Evening] is plain data. Its methods keep it sound and redraw the draft
// rounds when they have to. Rounds, tables, seats and entrants are given by
// their index from 0; an index out of range is refused as [Unsound].
package tournament

import (
	"cmp"
	"slices"

	"couillon/scoring"
)

// The limits of an evening.
const (
	MinPlayers = 4
	MaxPlayers = 400
	MaxRounds  = 50
	MaxDeals   = 60  // in a round
	MaxGames   = 20  // in a round
	MaxCount   = 999 // either side of 0
)

// Evening is one tournament. Fill in how it is played, then call
// [Evening.SetRounds] and [Evening.Join].
type Evening struct {
	Name    string          `json:"name"`
	Variant scoring.Variant `json:"variant"`
	// A round is Rules.Deals deals or, where that is 0, Games games to 0.
	Rules scoring.Rules `json:"rules"`
	Games int           `json:"games,omitempty"`
	// Pairs says that the entrants are fixed pairs rather than single players.
	Pairs    bool      `json:"pairs,omitempty"`
	Seed     uint64    `json:"seed"`
	Entrants []Entrant `json:"entrants"`
	Rounds   []Round   `json:"rounds"`
}

// Clone is a copy that shares nothing with e.
func (e *Evening) Clone() Evening {
	c := *e
	c.Entrants, c.Rounds = slices.Clone(e.Entrants), slices.Clone(e.Rounds)
	for r := range c.Rounds {
		round := &c.Rounds[r]
		round.Tables, round.Out = slices.Clone(round.Tables), slices.Clone(round.Out)
		for t := range round.Tables {
			table := &round.Tables[t]
			table.Matches = slices.Clone(table.Matches)
			if table.Counts != nil {
				table.Counts = new(*table.Counts)
			}
		}
	}
	return c
}

// Announced is the number of rounds that are no longer drafts. They come first.
func (e *Evening) Announced() int {
	if r := slices.IndexFunc(e.Rounds, func(r Round) bool { return r.Stage == Draft }); r >= 0 {
		return r
	}
	return len(e.Rounds)
}

// Over reports whether every round is closed.
func (e *Evening) Over() bool {
	return len(e.Rounds) > 0 && !slices.ContainsFunc(e.Rounds, func(r Round) bool { return r.Stage != Closed })
}

// SetRounds adds or drops draft rounds at the end. The other drafts stay as
// they are, unless drawing them again saves a repeat.
func (e *Evening) SetRounds(n int) error {
	if err := checkSize(MinPlayers, n); err != nil {
		return err
	}
	switch had := len(e.Rounds); {
	case n < e.Announced():
		return inRound(WrongStage, n)
	case n < had:
		e.Rounds = e.Rounds[:n]
	case n > had:
		e.Rounds = e.drawn(had, n)
	}
	e.improve(e.Announced())
	return nil
}

// Redraw draws all the drafts afresh from a seed.
func (e *Evening) Redraw(seed uint64) {
	e.Seed = seed
	e.redraw(e.Announced())
}

func (e *Evening) redraw(from int) { e.Rounds = e.drawn(from, len(e.Rounds)) }

// improve redraws the rounds from one on, if that gives fewer repeats.
func (e *Evening) improve(from int) {
	now := CountRepeats(e.Rounds)
	if now == CountRepeats(e.Rounds[:from]) {
		return
	}
	rounds := e.drawn(from, len(e.Rounds))
	next := CountRepeats(rounds)
	if (cost{next.Partners, next.Opponents, 0}).less(cost{now.Partners, now.Opponents, 0}) {
		e.Rounds = rounds
	}
}

// drawn is the rounds before from, and then new drafts up to a total. While
// too few are present to fill a table, the drafts are empty.
func (e *Evening) drawn(from, total int) []Round {
	f := field{perTable: 4 / e.entrantSize(), past: slices.Clip(e.Rounds[:from])}
	for i, entrant := range e.Entrants {
		if !entrant.Left {
			f.entrants, f.kept = append(f.entrants, i), append(f.kept, max(entrant.Table, 0))
		}
	}
	if from == total || len(f.entrants) < f.perTable {
		return append(f.past, slices.Repeat([]Round{{Stage: Draft}}, total-from)...)
	}
	return append(f.past, f.draw(total-from, e.Seed)...)
}

// Announce fixes the seating of the first draft.
func (e *Evening) Announce(round int) error {
	if err := e.checkRoundIndex(round); err != nil {
		return err
	}
	switch {
	case round != e.Announced():
		return inRound(WrongStage, round)
	case len(e.Rounds[round].Tables) == 0:
		return &Error{Cause: TooFewPlayers, N: MinPlayers}
	}
	e.Rounds[round].Stage = Announced
	return nil
}

// Withdraw makes the last announced round a draft again, if play has not begun.
// It is redrawn only if people have come or gone since it was announced.
func (e *Evening) Withdraw(round int) error {
	if err := e.checkRoundIndex(round); err != nil {
		return err
	}
	r := &e.Rounds[round]
	switch {
	case round != e.Announced()-1:
		return inRound(WrongStage, round)
	case r.Begun():
		return inRound(HasResults, round)
	}
	r.Stage = Draft
	for i, entrant := range e.Entrants {
		if r.includes(i) == entrant.Left {
			e.redraw(round)
			break
		}
	}
	return nil
}

// Close ends an announced round whose results are all in.
func (e *Evening) Close(round int) error {
	if err := e.checkRoundIndex(round); err != nil {
		return err
	}
	r := &e.Rounds[round]
	if r.Stage != Announced {
		return inRound(WrongStage, round)
	}
	if missing := r.Missing(); len(missing) > 0 {
		return &Error{Cause: MissingResult, N: missing[0] + 1}
	}
	r.Stage = Closed
	return nil
}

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

// SetGuest lets someone from outside the tournament play a seat of an announced
// round on its entrant's behalf. An empty name gives the seat back. The name of
// someone else who plays in that round is refused.
func (e *Evening) SetGuest(round, table, seat int, name string) error {
	if err := cmp.Or(e.checkTableIndex(round, table), checkIndex("seats", seat, len(Table{}.Seats))); err != nil {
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
		if t, _, seated := r.Find(entrant); seated && r.Tables[t].begun() {
			return inRound(HasResults, round)
		}
	}
	return nil
}

// Players names those who play at a table, clockwise, guests included.
func (e *Evening) Players(t Table) [4]string {
	names := t.Guests
	for seat, entrant := range t.Seats {
		if names[seat] == "" && e.checkEntrantIndex(entrant) == nil {
			names[seat] = e.Entrants[entrant].Name
			if e.Pairs && seat >= 2 {
				names[seat] = e.Entrants[entrant].Partner
			}
		}
	}
	return names
}
