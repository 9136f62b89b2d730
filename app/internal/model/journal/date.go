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

// Redates reports whether the entry corrects when the match started.
func (e Entry) Redates() bool { return e.Kind == Label && !e.Started.IsZero() }

func (j Journal) isRedated() bool { return slices.ContainsFunc(j.Entries, Entry.Redates) }

// RedatedSinceLastDeal reports whether the date was corrected after the last
// deal was recorded, in which case the deals' times do not tell when it was played.
func (j Journal) RedatedSinceLastDeal() bool {
	for _, e := range slices.Backward(j.Entries) {
		if e.Redates() || e.Kind == Deal {
			return e.Redates()
		}
	}
	return false
}

// hasHadDateOf reports whether this journal has, or once had, another copy's date. Unless it was
// corrected, a difference only means that an import gave a date to a file without one.
func (j Journal) hasHadDateOf(other Journal) bool {
	date := other.Match.Started
	return !other.isRedated() || j.Match.Started.Equal(date) || slices.ContainsFunc(j.Entries, func(e Entry) bool { return e.Redates() && e.Started.Equal(date) })
}
