package reconcile

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"couillon/scoring/tournament"
)

// Result is what was entered for a table, as [tournament.Table] holds it. It lacks Counts while games are still to come.
type Result struct {
	Counts  *[2]int           `json:"counts,omitempty"`
	Games   []tournament.Game `json:"games,omitempty"`
	Matches []string          `json:"matches,omitempty"`
}

func resultOf(t tournament.Table) Result { return Result{t.Counts, t.Games, t.Matches} }

func (r Result) putOn(t *tournament.Table) {
	t.Counts, t.Games, t.Matches = nil, slices.Clone(r.Games), slices.Clone(r.Matches)
	if r.Counts != nil {
		t.Counts = new(*r.Counts)
	}
}

func (r Result) isEmpty() bool { return !r.isScored() && len(r.Matches) == 0 }

// isScored reports whether at least one game is over.
func (r Result) isScored() bool { return r.Counts != nil || len(r.Games) > 0 }

// print is a short name for the result. The games of a board are left out, since
// they follow from its matches and an earlier release does not keep them.
func (r Result) print() string {
	if r.isEmpty() {
		return ""
	}
	if len(r.Matches) > 0 {
		r.Games = nil
	}
	return "=" + mark(fmt.Sprint(r.Counts, r.Games, r.Matches))
}

// same reports whether two results have one [Result.print].
func (r Result) same(other Result) bool {
	sameCounts := r.Counts == other.Counts || r.Counts != nil && other.Counts != nil && *r.Counts == *other.Counts
	return sameCounts && slices.Equal(r.Matches, other.Matches) && (len(r.Matches) > 0 || slices.Equal(r.Games, other.Games))
}

func (r Result) compareFullness(other Result) int {
	return cmp.Or(trueFirst(other.Counts != nil, r.Counts != nil), len(r.Games)-len(other.Games), len(r.Matches)-len(other.Matches))
}

// mark is eight characters that stand for some text.
func mark(text string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(text))) }

// covers reports whether nothing is lost by showing this result alone, and not another that is no fuller.
func (r Result) covers(other Result) bool {
	switch {
	case len(other.Matches) > 0 && (startsWith(r.Matches, other.Matches) || startsWith(other.Matches, r.Matches) && len(r.Matches) > 0):
		return true // both follow one board, which has the last word
	case other.Counts != nil && (r.Counts == nil || *r.Counts != *other.Counts):
		return false
	}
	return len(r.Games) == 0 || startsWith(r.Games, other.Games)
}

func startsWith[T comparable](list, start []T) bool {
	return len(list) >= len(start) && slices.Equal(list[:len(start)], start)
}
