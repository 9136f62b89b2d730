package journal

import (
	"slices"

	"couillon/scoring"
)

// LowestFormat is the lowest file format that holds every entry. It can be higher
// than the match's own, since what was undone or corrected is still in the journal.
func (j Journal) LowestFormat() int {
	format := j.Match.LowestFormat()
	for _, e := range j.Entries {
		format = max(format, e.asMatch(j.Match.Variant).LowestFormat())
	}
	return format
}

// asMatch is a match that holds all that the entry does.
func (e Entry) asMatch(v scoring.Variant) scoring.Match {
	m := scoring.Match{Variant: v}
	if e.Match != nil {
		m = *e.Match
	}
	if e.Change != nil {
		m.Rules, m.Deals = e.Change.Rules, e.Change.Deals
	}
	if e.Deal != nil {
		m.Deals = append(slices.Clip(m.Deals), *e.Deal)
	}
	if e.Labels != nil {
		m.Labels = *e.Labels
	}
	return m
}
