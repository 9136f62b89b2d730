package journal

import (
	"slices"

	"couillon/scoring"
)

// Where labels have a name, a stored journal has the ID of that person. This package treats both as text.

// NameSlots lists the places in some labels that hold a person: the seats, those
// who were replaced, and the bench. Writing to them changes no other copy of the labels.
func NameSlots(l *scoring.Labels) (slots []*string) {
	l.Players, l.Substitutions, l.Bench.Waiting = slices.Clone(l.Players), slices.Clone(l.Substitutions), slices.Clone(l.Bench.Waiting)
	for i := range l.Players {
		slots = append(slots, &l.Players[i])
	}
	for i := range l.Substitutions {
		slots = append(slots, &l.Substitutions[i].Replaced)
	}
	for i := range l.Bench.Waiting {
		slots = append(slots, &l.Bench.Waiting[i])
	}
	return slots
}

// Names is what the [NameSlots] hold.
func Names(l scoring.Labels) (names []string) {
	for _, slot := range NameSlots(&l) {
		names = append(names, *slot)
	}
	return names
}

func renamed(l scoring.Labels, to func(string) string) scoring.Labels {
	for _, slot := range NameSlots(&l) {
		if *slot != "" {
			*slot = to(*slot)
		}
	}
	return l
}

// Renamed is the journal with other text for each of its people.
func (j Journal) Renamed(to func(string) string) Journal {
	j.Entries, j.Match.Labels = slices.Clone(j.Entries), renamed(j.Match.Labels, to)
	for i, e := range j.Entries {
		if labels, has := e.NewLabels(); has {
			j.Entries[i] = e.WithLabels(renamed(labels, to))
		}
	}
	return j
}

// NewLabels is the labels that an entry gives its match, if it gives any.
func (e Entry) NewLabels() (l scoring.Labels, has bool) {
	switch {
	case e.Kind == Start && e.Match != nil:
		return e.Match.Labels, true
	case e.Kind == Label && e.Labels != nil:
		return *e.Labels, true
	}
	return l, false
}

// WithLabels is an entry that has [Entry.NewLabels], with others in their place.
func (e Entry) WithLabels(l scoring.Labels) Entry {
	if e.Kind != Start {
		e.Labels = &l
		return e
	}
	m := *e.Match
	m.Labels, e.Match = l, &m
	return e
}

// SameSeats pairs the people of two copies of a match by their seats. That is
// certain if the copies have a past in common. If not, one may have been reseated.
func (j Journal) SameSeats(other Journal) (ours, theirs []string, certain bool) {
	if shared := j.Shared(other); shared > 1 {
		j.Entries, other.Entries = j.Entries[:shared], other.Entries[:shared]
		ours, theirs, certain = Names(j.AsWritten().Labels), Names(other.AsWritten().Labels), true
	} else {
		made := min(len(j.Match.Substitutions), len(other.Match.Substitutions))
		one, two := beforeLaterSubstitutions(j.Match.Labels, made), beforeLaterSubstitutions(other.Match.Labels, made)
		one.Bench, two.Bench = scoring.Bench{}, scoring.Bench{}
		ours, theirs = Names(one), Names(two)
	}
	if len(ours) != len(theirs) {
		return nil, nil, false
	}
	return ours, theirs, certain
}
