package journal

import (
	"slices"
	"time"

	"couillon/scoring"
)

// Redating is the entry that corrects when a match started. It is a [Label]
// that repeats the labels, so that releases which know of no such correction
// can still replay the journal. The deals keep the times at which they were marked.
func Redating(labels scoring.Labels, started, at time.Time) Entry {
	return Entry{Kind: Label, At: at, Labels: &labels, Started: started.UTC()}
}

// Redates reports whether the entry corrects when the match started.
func (e Entry) Redates() bool { return e.Kind == Label && !e.Started.IsZero() }

// lastRedating is the entry that gave the match its date, if that was ever corrected.
func (j Journal) lastRedating() (Entry, bool) {
	for _, e := range slices.Backward(j.Entries) {
		if e.Redates() {
			return e, true
		}
	}
	return Entry{}, false
}

// RedatedSinceLastDeal reports whether the date was corrected after the last
// deal was marked, in which case the deals' times do not tell when it was played.
func (j Journal) RedatedSinceLastDeal() bool {
	for _, e := range slices.Backward(j.Entries) {
		if e.Redates() || e.Kind == Deal {
			return e.Redates()
		}
	}
	return false
}

// datesMatter reports whether two copies' dates can be compared. Unless one was
// corrected, a difference only means that an import gave a date to a file without one.
func (j Journal) datesMatter(other Journal) bool {
	return slices.ContainsFunc(j.Entries, Entry.Redates) || slices.ContainsFunc(other.Entries, Entry.Redates)
}

// laterRedatingIn is another copy's correction of the date, if it is news here.
func (j Journal) laterRedatingIn(other Journal) (Entry, bool) {
	ours, _ := j.lastRedating()
	theirs, found := other.lastRedating()
	return theirs, found && theirs.At.After(ours.At) && !theirs.Started.Equal(j.Match.Started)
}
