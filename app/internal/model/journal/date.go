package journal

import (
	"slices"
	"time"

	"couillon/scoring"
)

// Redating is the entry that corrects when a match started. It is a [Label]
// that repeats the labels. The deals keep the times at which they were recorded.
func Redating(labels scoring.Labels, started, at time.Time) Entry {
	return Entry{Kind: Label, At: at, Labels: &labels, Started: started.UTC()}
}

// Redates reports whether the entry gives the match another date.
func (e Entry) Redates() bool { return e.Kind != Start && !e.Started.IsZero() }

func (j Journal) isRedated() bool { return slices.ContainsFunc(j.Entries, Entry.Redates) }

// IsEmptyBoard reports that nothing is marked, and that no more than a slip or two was undone. An empty board is
// no match yet. One that was rubbed out still is, so that it can be found and its deals brought back.
func (j Journal) IsEmptyBoard() bool {
	const mostSlips = 2
	if len(j.Match.Deals) > 0 {
		return false
	}
	for was := range j.states() {
		if len(was.Deals) > mostSlips || was.Score().Over() {
			return false
		}
	}
	return true
}

// hasHadDateOf reports whether this journal has, or once had, another copy's date. Unless it was
// set, a difference only means that an import gave a date to a file without one.
func (j Journal) hasHadDateOf(other Journal) bool {
	date := other.Match.Started
	return !other.isRedated() || j.Match.Started.Equal(date) || slices.ContainsFunc(j.Entries, func(e Entry) bool { return e.Redates() && e.Started.Equal(date) })
}
