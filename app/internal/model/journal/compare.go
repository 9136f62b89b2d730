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

// The relations, the closest first. No clock has a say in them.
const (
	Known     Relation = iota // it holds nothing that is not here
	Continues                 // it has gone on from where this one stands
	Parted                    // each has something that the other lacks
)

// FromMatch is the journal of a match that arrives without one.
func FromMatch(m scoring.Match) (Journal, error) {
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

// Compare tells how another copy of the match stands to this one, and if it [Continues], returns
// this journal brought forward. The function person gives the same text for all IDs of one person.
func (j Journal) Compare(other Journal, person func(string) string) (Relation, Journal, error) {
	var relation Relation
	switch shared := j.Shared(other); {
	case !j.sameGame(other):
		return Parted, j, nil
	case shared == len(j.Entries) && shared < len(other.Entries):
		longer, err := Replay(slices.Concat(j.Entries, other.Entries[shared:]))
		return Continues, longer, err
	case shared == len(other.Entries) && shared > 1:
		return Known, j, nil
	case shared > 0 && len(other.Entries) > 1:
		relation = j.Renamed(person).compareAfterParting(other.Renamed(person))
	default:
		relation = j.Renamed(person).compareBoards(other.Renamed(person))
	}
	if ours, theirs := j.IsEmptyBoard(), other.IsEmptyBoard(); relation == Parted && ours != theirs && len(j.Match.Deals)+len(other.Match.Deals) > 0 {
		relation = Known // an empty board is no version of a match
		if ours {
			relation = Continues
		}
	}
	if relation != Continues {
		return relation, j, nil
	}
	longer, err := j.CorrectedTo(other.Match, other.Last().At)
	if err == nil && (!j.hasHadDateOf(other) || j.IsEmptyBoard() && !j.Match.Started.Equal(other.Match.Started)) {
		longer, err = longer.With(Redating(longer.Match.Labels, other.Match.Started, other.Last().At))
	}
	return Continues, longer, err
}

// compareAfterParting judges copies that were both changed. They may have come to the
// same board all the same, as when one mistake is put right on two devices.
func (j Journal) compareAfterParting(other Journal) Relation {
	switch weHadTheirs, theyHadOurs := j.passedThrough(other), other.passedThrough(j); {
	case weHadTheirs && (!theyHadOurs || sameBoard(j.Match, other.Match)):
		return Known
	case theyHadOurs && !weHadTheirs:
		return Continues
	}
	return Parted
}

// passedThrough reports whether the match has had the board on which another
// journal ends, at or after the point where the two parted.
func (j Journal) passedThrough(other Journal) bool {
	parted, entries, datesMatter := j.Shared(other), 0, j.isRedated() || other.isRedated()
	for was := range j.states() {
		entries++
		if entries >= parted && (!datesMatter || was.Started.Equal(other.Match.Started)) && sameBoard(was, other.Match) {
			return true
		}
	}
	return false
}

// compareBoards judges copies without a common journal: one of them has
// travelled as a match file, which holds only the board.
func (j Journal) compareBoards(other Journal) Relation {
	older, newer := j.hasHad(other.Match) && j.hasHadDateOf(other), other.hasHad(j.Match) && other.hasHadDateOf(j)
	switch weTookBack := j.undidNextDealOf(other.Match); {
	case older && (weTookBack || !other.undidNextDealOf(j.Match)):
		return Known
	case newer && !older && !weTookBack:
		return Continues
	}
	return Parted
}

// CorrectedTo is the journal after the entries, dated at some time, that turn its
// match into another. Deals that follow on are added singly, to be undone singly.
func (j Journal) CorrectedTo(m scoring.Match, at time.Time) (Journal, error) {
	var more []Entry
	now := j.Match
	if now.Rules == m.Rules && len(m.Deals) > len(now.Deals) && startsWith(m.Deals, now.Deals) {
		for _, d := range m.Deals[len(now.Deals):] {
			more = append(more, Entry{Kind: Deal, At: at, Deal: &d})
			now.Dealer = m.DealerAfter(d)
		}
		now.Deals = m.Deals
	}
	if change := ChangeBetween(now, m); change != nil {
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

// states goes through the match as it stood after each entry. The deals of one are valid until the next.
func (j Journal) states() iter.Seq[scoring.Match] {
	return func(yield func(scoring.Match) bool) {
		var past Journal
		for _, e := range j.Entries {
			_ = past.apply(e) // it was applied once already
			if !yield(past.Match) {
				return
			}
		}
	}
}

// hasHad reports whether the match has had all the deals, the people and the other labels of another.
func (j Journal) hasHad(m scoring.Match) bool {
	split := func(l scoring.Labels) (people, rest scoring.Labels) {
		people = scoring.Labels{Players: l.Players, Dummy: l.Dummy, Bench: l.Bench, Substitutions: l.Substitutions}
		l.Players, l.Dummy, l.Bench, l.Substitutions = nil, nil, scoring.Bench{}, nil
		return people, l
	}
	var deals, people, rest bool
	theirPeople, theirRest := split(m.Labels)
	for was := range j.states() {
		ourPeople, ourRest := split(was.Labels)
		deals = deals || was.Rules == m.Rules && startsWith(was.Deals, m.Deals)
		people, rest = people || covers(ourPeople, theirPeople), rest || covers(ourRest, theirRest)
	}
	return deals && people && rest
}

// undidNextDealOf reports whether the deal by which another match goes on from
// this one was here once, and was undone.
func (j Journal) undidNextDealOf(m scoring.Match) bool {
	next := len(j.Match.Deals) + 1
	if next > len(m.Deals) {
		return false
	}
	for was := range j.states() {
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
	says := func(a, b string) bool { return b == "" || sameText(a, b) }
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
	return ChangeBetween(a, b) == nil && sameLabels(a.Labels, b.Labels)
}

// sameEntry overlooks what an import may have assigned: a start's identity and time, the
// time of a deal's entry, and the people, whom each device may know by IDs of its own.
func sameEntry(a, b Entry) bool {
	someone := func(string) string { return "someone" }
	one, has := a.NewLabels()
	other, _ := b.NewLabels()
	switch {
	case a.Kind != b.Kind, has && !sameLabels(renamed(one, someone), renamed(other, someone)):
		return false
	case a.Kind == Start:
		return ChangeBetween(*a.Match, *b.Match) == nil
	case a.Kind == Deal:
		return sameDeal(*a.Deal, *b.Deal)
	}
	a.Labels, b.Labels = nil, nil
	return reflect.DeepEqual(a, b)
}
