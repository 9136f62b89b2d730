package table

import (
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
)

func (t *LiveMatch) isBeforeToday(at time.Time) bool { return at.Before(model.DayStart(t.now())) }

// takesDateFrom reports whether an entry marks the match's first deal. A board that was
// rubbed out today is being put right, and keeps its date.
func (t *LiveMatch) takesDateFrom(e journal.Entry) bool {
	marks := e.Kind == journal.Deal || e.Kind == journal.Correct && len(e.Change.Deals) > 0
	if !marks || !t.IsEmptyBoard() {
		return false
	}
	for _, earlier := range slices.Backward(t.Entries) {
		if earlier.Kind == journal.Undo || earlier.Kind == journal.Correct {
			return t.MostDeals() == 0 || t.isBeforeToday(earlier.At)
		}
	}
	return true
}

// ForgetEarlierLeavers lets those stay who were going home on an earlier day.
func (t *LiveMatch) ForgetEarlierLeavers() error {
	const longestPause = 2 * time.Hour // so that a night that goes on past five is one evening
	last := t.Last().At
	if len(t.Match.Bench.Leaving) == 0 || !t.isBeforeToday(last) || t.now().Sub(last) < longestPause {
		return nil
	}
	labels := t.Match.Labels
	labels.Bench.Leaving = nil
	return t.Label(labels)
}
