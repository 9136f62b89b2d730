package journal

import (
	"iter"
	"reflect"
	"slices"
	"time"

	"couillon/scoring"
)

// Relation is how a copy of a match from elsewhere stands to the one here.
type Relation uint8

// The relations, the closest first.
const (
	Same     Relation = iota
	Older             // it holds nothing that is not known here
	Newer             // it has gone on from where this one stands
	Diverged          // both have changed
)

// Of is the journal of a match that arrives without one.
func Of(m scoring.Match) (Journal, error) {
	at := m.Started
	for _, d := range m.Deals {
		if d.At.After(at) {
			at = d.At
		}
	}
	return Replay([]Entry{{Kind: Start, At: at, Match: &m}})
}

// Shared is how many first entries two journals have in common.
func (j Journal) Shared(other Journal) int {
	shared := 0
	for j.sameGame(other) && shared < min(len(j.Entries), len(other.Entries)) && sameEntry(j.Entries[shared], other.Entries[shared]) {
		shared++
	}
	return shared
}

func (j Journal) sameGame(other Journal) bool {
	return j.Match.Variant.Key == other.Match.Variant.Key && j.Match.Seats == other.Match.Seats
}

// Compare tells how another copy of the match stands to this one. If it is
// [Newer], Compare also returns this journal brought up to date.
func (j Journal) Compare(other Journal) (Relation, Journal, error) {
	switch shared := j.Shared(other); {
	case shared == len(j.Entries) && shared < len(other.Entries):
		longer, err := Replay(slices.Concat(j.Entries, other.Entries[shared:]))
		return Newer, longer, err
	case shared == len(j.Entries):
		return Same, j, nil
	case shared == len(other.Entries):
		return Older, j, nil
	case shared > 0, !j.sameGame(other):
		return Diverged, j, nil
	}
	relation, updated, err := j.catchUpWithBoard(other)
	redating, isNews := j.laterRedatingIn(other)
	if err != nil || relation == Diverged || !isNews {
		return relation, updated, err
	}
	updated, err = updated.With(Redating(updated.Match.Labels, redating.Started, redating.At))
	return Newer, updated, err
}

// catchUpWithBoard is Compare for copies without a common journal, leaving their dates aside.
func (j Journal) catchUpWithBoard(other Journal) (Relation, Journal, error) {
	if sameBoard(j.Match, other.Match) {
		return Same, j, nil
	}
	relation := j.compareBoards(other)
	if relation != Newer {
		return relation, j, nil
	}
	longer, err := j.Become(other.Match, other.Last().At)
	return Newer, longer, err
}

// EndsLike reports whether two journals leave the same board, with the same date.
func (j Journal) EndsLike(other Journal) bool {
	sameDate := !j.datesMatter(other) || j.Match.Started.Equal(other.Match.Started)
	return j.sameGame(other) && sameDate && sameBoard(j.AsWritten(), other.AsWritten())
}

// PassedThrough reports whether the match has had the board on which another
// journal ends, at or after the point where the two parted.
func (j Journal) PassedThrough(other Journal) bool {
	parted, end, entries := j.Shared(other), other.AsWritten(), 0
	datesMatter := j.datesMatter(other)
	for was := range j.boards() {
		entries++
		sameDate := !datesMatter || was.Started.Equal(end.Started)
		if parted > 0 && entries >= parted && entries <= len(j.Entries) && sameDate && sameBoard(was, end) {
			return true
		}
	}
	return false
}

// compareBoards judges copies without a common journal: one of them has
// travelled as a match file, which holds only the board.
func (j Journal) compareBoards(other Journal) Relation {
	// A player may have been renamed here since, which the other copy cannot know.
	older, newer := j.knows(other.Match), other.knows(j.Match) || other.knows(j.AsWritten())
	switch {
	case older && newer && len(other.Entries) > 1 && other.Last().At.After(j.Last().At):
		return Newer
	case older && (newer || !other.tookBackNextOf(j.Match)):
		return Older
	case newer && !j.tookBackNextOf(other.Match):
		return Newer
	}
	return Diverged
}

// Become is the journal after the entries, dated at some time, that turn its
// match into another. Deals that follow on are added singly, to be undone singly.
func (j Journal) Become(m scoring.Match, at time.Time) (Journal, error) {
	var more []Entry
	now := j.Match
	if now.Rules == m.Rules && len(m.Deals) > len(now.Deals) && startsWith(m.Deals, now.Deals) {
		for _, d := range m.Deals[len(now.Deals):] {
			more = append(more, Entry{Kind: Deal, At: at, Deal: &d})
			now.Dealer = m.DealerAfter(d)
		}
		now.Deals = m.Deals
	}
	if change := Between(now, m); change != nil {
		more = append(more, Entry{Kind: Correct, At: at, Change: change})
	}
	if !sameLabels(j.Match.Labels, m.Labels) {
		more = append(more, Entry{Kind: Label, At: at, Labels: &m.Labels})
	}
	if more == nil {
		return j, nil
	}
	return Replay(slices.Concat(j.Entries, more))
}

// boards goes through the match as it stood after each entry, and as it shows
// now. The deals of one are valid until the next.
func (j Journal) boards() iter.Seq[scoring.Match] {
	return func(yield func(scoring.Match) bool) {
		var past Journal
		for _, e := range j.Entries {
			_ = past.apply(e) // it was applied once already
			if !yield(past.Match) {
				return
			}
		}
		yield(j.Match)
	}
}

// knows reports whether the match has had all the deals and labels of another.
func (j Journal) knows(m scoring.Match) bool {
	var deals, labels bool
	for was := range j.boards() {
		deals = deals || was.Rules == m.Rules && startsWith(was.Deals, m.Deals)
		labels = labels || covers(was.Labels, m.Labels)
	}
	return deals && labels
}

// tookBackNextOf reports whether the deal by which another match goes on from
// this one was here once, and was undone.
func (j Journal) tookBackNextOf(m scoring.Match) bool {
	next := len(j.Match.Deals) + 1
	if next > len(m.Deals) {
		return false
	}
	for was := range j.boards() {
		if startsWith(was.Deals, m.Deals[:next]) {
			return true
		}
	}
	return false
}

func startsWith(deals, first []scoring.Deal) bool {
	return len(deals) >= len(first) && slices.EqualFunc(deals[:len(first)], first, sameDeal)
}

// covers reports whether some labels say all that others do.
func covers(all, some scoring.Labels) bool {
	says := func(a, b string) bool { return b == "" || a == b }
	names := func(a, b []string) bool {
		if len(a) == 0 {
			a = make([]string, len(b))
		}
		return len(b) == 0 || slices.EqualFunc(a, b, says)
	}
	substitution := func(a, b scoring.Substitution) bool {
		return a.Seat == b.Seat && a.After == b.After && says(a.Replaced, b.Replaced)
	}
	all = beforeLaterSubstitutions(all, len(some.Substitutions))
	return names(all.Sides, some.Sides) && names(all.Players, some.Players) &&
		slices.EqualFunc(all.Substitutions, some.Substitutions, substitution) &&
		says(all.Note, some.Note) && says(all.Place, some.Place) && says(string(all.Board), string(some.Board)) &&
		(some.Dummy == nil || all.IsDummy(*some.Dummy)) && (all.Abandoned || !some.Abandoned) &&
		(some.Bench.IsZero() || all.Bench.Equal(some.Bench))
}

func sameLabels(a, b scoring.Labels) bool { return covers(a, b) && covers(b, a) }

func sameBoard(a, b scoring.Match) bool {
	return Between(a, b) == nil && sameLabels(a.Labels, b.Labels)
}

// sameEntry overlooks what an import may have assigned: a start's identity and
// time, and the time of a deal's entry.
func sameEntry(a, b Entry) bool {
	switch {
	case a.Kind != b.Kind:
		return false
	case a.Kind == Start:
		return sameBoard(*a.Match, *b.Match)
	case a.Kind == Deal:
		return sameDeal(*a.Deal, *b.Deal)
	}
	return reflect.DeepEqual(a, b)
}
