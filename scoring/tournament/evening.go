// Package tournament runs a club's evening: the draw, the changes that an
// evening brings, and the standings.
//
// An [Evening] is plain data. Its methods keep it sound and redraw the draft
// rounds when they have to. Rounds, tables, seats and entrants are given by
// their index from 0; an index out of range is refused as [Unsound].
package tournament

import (
	"slices"

	"couillon/scoring"
)

// The limits of an evening.
const (
	MinPlayers = 4
	MaxPlayers = 400
	MaxRounds  = 50
	MaxSeats   = 6       // at a table
	MaxDeals   = 60      // in a round
	MaxGames   = 20      // in a round
	MaxCount   = 999     // either side of 0
	MaxFee     = 100_000 // in cents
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

	Leftover Leftover `json:"leftover,omitempty"` // change it with [Evening.SetLeftover]
	RankBy   RankBy   `json:"rank_by,omitempty"`  // change it with [Evening.SetRankBy]
	Date     string   `json:"date,omitempty"`     // as 2026-12-25, if one was set
	Fee      int      `json:"fee,omitempty"`      // in cents, for each player
	Prizes   int      `json:"prizes,omitempty"`   // the number of places that win one

	pause func() // set only during [Evening.WithPauses]
}

// WithPauses makes a change, and calls pause every few milliseconds of any draw that it takes.
// A program with one thread can do other work there. The seating is the same as without pauses.
func (e *Evening) WithPauses(pause func(), change func(*Evening) error) error {
	if change == nil {
		return nil
	}
	e.pause = pause
	defer func() { e.pause = nil }()
	return change(e)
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
			table.Seats, table.Matches = slices.Clone(table.Seats), slices.Clone(table.Matches)
			table.Games, table.Earlier = slices.Clone(table.Games), slices.Clone(table.Earlier)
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
	now := e.Repeats()
	if now == e.repeatsIn(e.Rounds[:from]) {
		return
	}
	rounds := e.drawn(from, len(e.Rounds))
	next := e.repeatsIn(rounds)
	if (cost{next.Partners, next.Opponents, 0}).less(cost{now.Partners, now.Opponents, 0}) {
		e.Rounds = rounds
	}
}

// drawn is the rounds before from, and then new drafts up to a total. While
// too few are present to fill a table, the drafts are empty.
func (e *Evening) drawn(from, total int) []Round {
	past, present := slices.Clip(e.Rounds[:from]), e.present()
	if from == total || len(present)*e.entrantSize() < MinPlayers {
		return append(past, slices.Repeat([]Round{{Stage: Draft}}, total-from)...)
	}
	f := e.field(present, past)
	for i, entrant := range present {
		f.kept[i] = max(e.Entrants[entrant].Table, 0)
	}
	return append(past, e.draw(f, total-from)...)
}

// present lists the entrants who have not left.
func (e *Evening) present() (entrants []int) {
	for i, entrant := range e.Entrants {
		if !entrant.Left {
			entrants = append(entrants, i)
		}
	}
	return entrants
}

// field is some entrants, none of whom is kept at a table.
func (e *Evening) field(entrants []int, past []Round) field {
	return field{perTable: 4 / e.entrantSize(), entrants: entrants, kept: make([]int, len(entrants)), past: past, pause: e.pause}
}

// draw gives a field to the search that suits it.
func (e *Evening) draw(f field, rounds int) []Round {
	if e.Pairs {
		if e.Leftover == Volunteers && len(f.entrants)%2 == 1 {
			// A table that is not laid stands for the highest that is free.
			f.entrants, f.kept = append(slices.Clip(f.entrants), Volunteer), append(f.kept, MaxPlayers)
		}
		return f.draw(rounds, e.Seed)
	}
	if room := e.room(f); !room.plain() {
		return room.draw(rounds, e.Seed)
	}
	return f.draw(rounds, e.Seed)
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
// It is redrawn only if [Evening.PeopleChanged].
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
	if e.PeopleChanged(round) {
		e.redraw(round)
	}
	return nil
}

// PeopleChanged reports whether anyone has come or gone since a round was drawn.
func (e *Evening) PeopleChanged(round int) bool {
	for i, entrant := range e.Entrants {
		if e.checkRoundIndex(round) == nil && e.Rounds[round].includes(i) == entrant.Left {
			return true
		}
	}
	return false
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
