// Package journal keeps a match as the list of all that was done to it. The
// list only grows; the match, undo, redo and earlier boards are replayed from it.
package journal

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"couillon/scoring"
)

// Kind is what an entry does.
type Kind string

// The kinds of entry. Names and other labels stay as they are through an undo,
// which is for the score.
const (
	Start   Kind = "start"
	Deal    Kind = "deal"
	Correct Kind = "correct"
	Label   Kind = "label"
	Undo    Kind = "undo"
	Redo    Kind = "redo"
)

// Kinds lists the kinds of entry.
func Kinds() []Kind { return []Kind{Start, Deal, Correct, Label, Undo, Redo} }

// Entry is one thing done to a match. Its JSON is stored and travels in backups.
type Entry struct {
	Kind   Kind            `json:"kind"`
	At     time.Time       `json:"at"`
	Match  *scoring.Match  `json:"match,omitempty"`  // of a Start
	Deal   *scoring.Deal   `json:"deal,omitempty"`   // of a Deal, which may be an adjustment
	Change *Change         `json:"change,omitempty"` // of a Correct
	Labels *scoring.Labels `json:"labels,omitempty"` // of a Label
	// Started gives the match a date: with its first deal, or in a Label that corrects it. See [Redating].
	Started time.Time `json:"started,omitzero"`
}

// Change keeps a match's first deals and replaces the rest, its rules and its dealer.
type Change struct {
	Keep   int            `json:"keep"`
	Deals  []scoring.Deal `json:"deals,omitempty"`
	Rules  scoring.Rules  `json:"rules"`
	Dealer int            `json:"next_dealer"`
	Moves  []Move         `json:"substitutions,omitempty"`
}

// ChangeBetween is the change that makes one match score as another, or nil if it does.
func ChangeBetween(from, to scoring.Match) *Change {
	keep := sharedDeals(from, to)
	if keep == max(len(from.Deals), len(to.Deals)) && from.Rules == to.Rules && from.Dealer == to.Dealer {
		return nil
	}
	return &Change{Keep: keep, Deals: slices.Clone(to.Deals[keep:]), Rules: to.Rules, Dealer: to.Dealer, Moves: movesBetween(from.Substitutions, to.Substitutions)}
}

// sharedDeals is how many first deals two matches have in common.
func sharedDeals(a, b scoring.Match) (n int) {
	for n < min(len(a.Deals), len(b.Deals)) && sameDeal(a.Deals[n], b.Deals[n]) {
		n++
	}
	return n
}

func sameDeal(a, b scoring.Deal) bool {
	a.At, b.At = a.At.UTC(), b.At.UTC()
	return a == b
}

// ErrBroken is the fault of a list of entries that the app cannot have written.
var ErrBroken = errors.New("the journal cannot be replayed")

// Journal is a match with its past.
type Journal struct {
	Entries    []Entry
	Match      scoring.Match
	undo, redo []Change
}

// Replay rebuilds a match from its entries, checking each.
func Replay(entries []Entry) (Journal, error) {
	if len(entries) == 0 {
		return Journal{}, ErrBroken
	}
	var j Journal
	for i, e := range entries {
		if err := j.apply(e); err != nil {
			return Journal{}, fmt.Errorf("entry %d: %w", i+1, err)
		}
	}
	return j, nil
}

// ReplayUntilBroken replays the entries before the first that is broken, and returns how many those are.
func ReplayUntilBroken(entries []Entry) (Journal, int) {
	var j Journal
	for i, e := range entries {
		if j.apply(e) != nil {
			return ReplayUntilBroken(entries[:i]) // replay again, since the broken entry may have changed j
		}
	}
	return j, len(entries)
}

// With is the journal after one more entry. It leaves j as it was, so that the
// board can wait until the entry is saved.
func (j Journal) With(e Entry) (Journal, error) {
	j.Entries, j.Match.Deals = slices.Clip(j.Entries), slices.Clone(j.Match.Deals)
	j.undo, j.redo = slices.Clone(j.undo), slices.Clone(j.redo)
	err := j.apply(e)
	return j, err
}

// CanUndo reports whether there is a deal or a correction to take back.
func (j Journal) CanUndo() bool { return len(j.undo) > 0 }

// CanRedo reports whether the last thing done to the score was an undo that still stands.
func (j Journal) CanRedo() bool { return len(j.redo) > 0 }

// Undone is how many steps redo can bring back.
func (j Journal) Undone() int { return len(j.redo) }

// Last is the newest entry.
func (j Journal) Last() Entry { return j.Entries[len(j.Entries)-1] }

// AsWritten is the match with the people as its entries hold them. The store puts their names in Match.
func (j Journal) AsWritten() scoring.Match {
	m := j.Match
	for _, e := range slices.Backward(j.Entries) {
		if labels, has := e.NewLabels(); has {
			m.Labels = labels
			break
		}
	}
	m.Substitutions = slices.Clone(m.Substitutions)
	for i, move := range movesBetween(m.Substitutions, j.Match.Substitutions) { // they have followed the deals since
		m.Substitutions[i].After = move.To
	}
	return m
}

func (j *Journal) apply(e Entry) (err error) {
	m := &j.Match
	switch started := len(j.Entries) > 0; {
	case e.Kind == Start && e.Match != nil && !started:
		err = j.start(*e.Match)
	case !started:
		err = ErrBroken
	case e.Kind == Deal && e.Deal != nil:
		err = j.deal(*e.Deal)
	case e.Kind == Correct && e.Change != nil && e.Change.Keep >= 0 && e.Change.Keep <= len(m.Deals):
		j.undo, j.redo = append(j.undo, j.change(*e.Change)), nil
		err = m.Check()
	case e.Kind == Label && e.Labels != nil:
		m.Labels = *e.Labels
		err = m.Check()
	case e.Kind == Undo && j.CanUndo():
		j.redo = append(j.redo, j.change(pop(&j.undo)))
	case e.Kind == Redo && j.CanRedo():
		j.undo = append(j.undo, j.change(pop(&j.redo)))
	case !slices.Contains(Kinds(), e.Kind):
		err = errors.Join(ErrBroken, &scoring.Error{Cause: scoring.UnknownValue, Field: "kind", Value: string(e.Kind)})
	default:
		err = ErrBroken
	}
	if e.Redates() {
		m.Started = e.Started
	}
	j.Entries = append(j.Entries, e)
	return err
}

// start lets the deals that a match arrives with be undone like any others.
func (j *Journal) start(m scoring.Match) error {
	for i, d := range m.Deals {
		j.undo = append(j.undo, Change{Keep: i, Rules: m.Rules, Dealer: d.Dealer})
	}
	m.Deals = slices.Clone(m.Deals)
	j.Match = m
	return m.Check()
}

func (j *Journal) deal(d scoring.Deal) error {
	m := j.Match
	if len(m.Deals) >= scoring.MaxDeals {
		return &scoring.Error{Cause: scoring.TooManyDeals, Max: scoring.MaxDeals}
	}
	if err := m.CheckDeal(d); err != nil {
		return err
	}
	staying := movesBetween(m.Substitutions, m.Substitutions)
	back := j.change(Change{Keep: len(m.Deals), Deals: []scoring.Deal{d}, Rules: m.Rules, Dealer: m.DealerAfter(d), Moves: staying})
	j.undo, j.redo = append(j.undo, back), nil
	return nil
}

// change makes a change, and returns the one that takes it back.
func (j *Journal) change(c Change) Change {
	m := &j.Match
	back := Change{Keep: c.Keep, Deals: slices.Clone(m.Deals[c.Keep:]), Rules: m.Rules, Dealer: m.Dealer}
	moved := substitutionsAfter(*m, c)
	back.Moves, m.Substitutions = movesBetween(moved, m.Substitutions), moved
	m.Deals, m.Rules, m.Dealer = append(m.Deals[:c.Keep], c.Deals...), c.Rules, c.Dealer
	if len(m.Deals) == 0 {
		m.Deals = nil // as a match read from a file has
	}
	return back
}

func pop(stack *[]Change) Change {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
