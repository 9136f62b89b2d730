package journal

import (
	"slices"
	"time"

	"couillon/scoring"
)

// Earlier is a board that once stood, and when it was left.
type Earlier struct {
	Until time.Time
	Match scoring.Match
}

// EarlierBoards lists, newest first, the boards that a correction or a run of
// undos replaced and that the match has not since come back through.
func (j Journal) EarlierBoards() []Earlier {
	var boards []Earlier
	var past Journal
	undoing := false
	for _, e := range j.Entries {
		if e.Kind == Correct || e.Kind == Undo && !undoing {
			was := past.Match
			was.Labels, was.Deals = j.Match.Labels, slices.Clone(was.Deals)
			was.Substitutions = substitutionsOn(past.Match, j.Match)
			boards = slices.DeleteFunc(boards, func(b Earlier) bool { return ChangeBetween(b.Match, was) == nil })
			if c := ChangeBetween(j.Match, was); c != nil && (len(c.Deals) > 0 || c.Rules != j.Match.Rules) {
				boards = append(boards, Earlier{e.At, was})
			}
		}
		if e.Kind != Label {
			undoing = e.Kind == Undo
		}
		_ = past.apply(e) // it was applied once already
	}
	slices.Reverse(boards)
	return boards
}
