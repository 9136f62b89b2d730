// Package reconcile makes one evening of the copies that several devices have changed. It is pure, and needs no clock.
//
// Each save adds a mark to a copy's lineage, and its [Ledger] says which mark last
// changed what. So of two values, the one whose mark the other copy has not seen is
// the newer. Copies from releases that kept no ledger are merged by what they show.
package reconcile

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"couillon/scoring/tournament"
)

// Copy is one device's copy of an evening. It is expected to pass [Copy.Check], and no function here changes one.
type Copy struct {
	tournament.Evening
	Lineage   string            // marks, with dots between them
	PlayerIDs map[string]string // by entrant's name
	Disputes  []Dispute
	Ledger    Ledger
}

// Check refuses an evening that is unsound, or would be with the result of one of its disputes.
func (c Copy) Check() error {
	if err := c.Evening.Check(); err != nil {
		return err
	}
	if len(c.Disputes) > maxDisputes {
		return unsoundDisputes()
	}
	for _, d := range c.Disputes {
		if err := d.check(c.Evening); err != nil {
			return err
		}
	}
	return nil
}

// Holds reports whether this copy has had every change of another.
func (c Copy) Holds(other Copy) bool {
	return len(side{Copy: other}.marksUnseenBy(newSide(c))) == 0
}

// Shows reports whether two copies are the same to a user.
func (c Copy) Shows(other Copy) bool { return c.content() == other.content() }

func (c Copy) content() string { return text(Copy{Evening: c.Evening, Disputes: c.Disputes}) }

func text(c Copy) string {
	encoded, _ := json.Marshal(c) // it holds nothing that can fail
	return string(encoded)
}

func (c Copy) lastMark() string { return c.Lineage[strings.LastIndex(c.Lineage, ".")+1:] }

// side is one of two copies that are being merged.
type side struct {
	Copy
	seen    map[string]bool
	numbers []int // each entrant's index in the merged evening
}

func newSide(c Copy) side {
	s := side{Copy: c, seen: map[string]bool{}}
	for mark := range strings.SplitSeq(c.Lineage, ".") {
		s.seen[mark] = true
	}
	return s
}

// lacks reports whether there is a mark, and it is of a change that this side has not had.
func (s side) lacks(mark string) bool { return mark != "" && !s.seen[mark] }

func (s side) marksUnseenBy(other side) []string {
	return slices.DeleteFunc(strings.Split(s.Lineage, "."), func(mark string) bool { return !other.lacks(mark) })
}

// tellsAllTo reports whether the ledger goes back to before this side and another parted.
func (s side) tellsAllTo(other side) bool { return other.seen[s.Ledger.Since] }

// merger is one merge under way.
type merger struct {
	mine, theirs side
	merged       Copy
}

func newMerger(mine, theirs Copy) *merger {
	m := &merger{mine: newSide(mine), theirs: newSide(theirs), merged: mine}
	m.merged.Ledger = mine.continuedLedger()
	return m
}

// Merge makes one copy of two. Where both changed one thing, mine stays, but two results
// for a table make a [Dispute]. It fails if a result would have no table. people tells, for
// each player ID, whom that counts as. Drafts that were not drawn for the merged evening are left empty.
func Merge(mine, theirs Copy, people map[string]int64) (merged Copy, ok bool) {
	switch {
	case mine.Holds(theirs):
		return mine, true
	case theirs.Holds(mine):
		if theirs.Ledger.Since == "" {
			theirs = Note(mine, theirs) // it has passed through a release that drops the ledger
		}
		return theirs, true
	case mine.Pairs != theirs.Pairs:
		return mine, false
	}
	m := newMerger(mine, theirs)
	for subject, mark := range theirs.Ledger.Changed {
		if m.mine.lacks(mark) && !m.theirs.lacks(mine.Ledger.Changed[subject]) {
			m.merged.Ledger.Changed[subject] = mark
		}
	}
	m.mergeSetUp()
	struckOff := m.mergeEntrants(people)
	if !m.mergeRounds() {
		return mine, false
	}
	if !m.draftsFit() {
		emptyDrafts(&m.merged.Evening)
	}
	m.strikeOff(struckOff)
	m.merged.Lineage += "." + strings.Join(m.theirs.marksUnseenBy(m.mine), ".")
	return m.finish()
}

// finish gives the merge a mark of its own, which two devices share if they come to the same.
func (m *merger) finish() (Copy, bool) {
	if m.merged.Check() != nil {
		return m.mine.Copy, false
	}
	marks := slices.Sorted(maps.Keys(newSide(m.merged).seen))
	m.merged.Lineage += "." + mark(strings.Join(marks, ".")+m.merged.content())
	m.merged.Ledger.trim()
	return m.merged, true
}

// prefersTheirs decides between two values, given the marks of the changes that set them.
func (m *merger) prefersTheirs(myMark, theirMark string) bool {
	switch {
	case m.theirs.lacks(myMark):
		return false
	case m.mine.lacks(theirMark):
		return true
	case m.theirs.tellsAllTo(m.mine):
		return false
	}
	// Their ledger may have missed the change. If mine may have too, go by who is further on.
	return m.mine.tellsAllTo(m.theirs) || m.theirs.Announced() > m.mine.Announced()
}

// takes is [merger.prefersTheirs] for a subject on which the two differ. It notes a change that their ledger does not.
func (m *merger) takes(subject string) bool {
	theirMark := m.theirs.Ledger.Changed[subject]
	takes := m.prefersTheirs(m.mine.Ledger.Changed[subject], theirMark)
	if takes && !m.mine.lacks(theirMark) {
		m.merged.Ledger.Changed[subject] = m.theirs.lastMark()
	}
	return takes
}

// newer is the newer of two values of a subject.
func newer[T comparable](m *merger, subject string, mine, theirs T) T {
	if mine != theirs && m.takes(subject) {
		return theirs
	}
	return mine
}
