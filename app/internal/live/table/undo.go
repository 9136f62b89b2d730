package table

import (
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
	"couillon/scoring"
)

// Undo takes back the last deal, adjustment or correction, if there is one. An undone
// deal is in hand again with its calls and trump, so that one tap records the right outcome.
func (t *LiveMatch) Undo() error {
	undone, isDeal := addedDeal(t.after(journal.Undo), t.Match)
	if !isDeal {
		return t.undo(t.handWithoutQuestion())
	}
	next := t.handWithoutQuestion()
	err := t.undo(model.Hand{CallSet: undone.Calls(), Trump: undone.Trump})
	if err == nil {
		t.handsForRedo = append(t.handsForRedo, next)
	}
	return err
}

// UndoRepeat takes back a deal that was recorded twice. It is not to be recorded again, so its calls do not come back.
func (t *LiveMatch) UndoRepeat() error { return t.undo(t.handWithoutQuestion()) }

func (t *LiveMatch) undo(hand model.Hand) error {
	if !t.CanUndo() {
		return nil
	}
	t.recordedAt = time.Time{}
	return t.commit(journal.Entry{Kind: journal.Undo}, hand)
}

// Redo brings back what was last undone, if anything. A deal takes its calls and trump with it.
func (t *LiveMatch) Redo() error {
	if !t.CanRedo() {
		return nil
	}
	hand, rest := t.handWithoutQuestion(), t.handsForRedo
	if _, isDeal := addedDeal(t.Match, t.after(journal.Redo)); isDeal {
		hand = model.Hand{}
		if last := len(rest) - 1; last >= 0 {
			hand, rest = rest[last], rest[:last]
		}
	}
	err := t.commit(journal.Entry{Kind: journal.Redo}, hand)
	if err == nil {
		t.handsForRedo = rest
	}
	return err
}

// after is the match as an undo or a redo would leave it. Where there is none to make, that is as it is.
func (t *LiveMatch) after(kind journal.Kind) scoring.Match {
	next, err := t.With(journal.Entry{Kind: kind})
	if err != nil {
		return t.Match
	}
	return next.Match
}

// addedDeal is the deal at the end of one match, if that is all that it has more than another.
func addedDeal(without, with scoring.Match) (d scoring.Deal, found bool) {
	change := journal.ChangeBetween(without, with)
	if change == nil || change.Keep != len(without.Deals) || len(change.Deals) != 1 {
		return d, false
	}
	return change.Deals[0], isDeal(change.Deals[0])
}
