package table

import (
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
)

// takesDateFrom reports whether an entry marks the match's first deal.
func (t *LiveMatch) takesDateFrom(e journal.Entry) bool {
	marks := e.Kind == journal.Deal || e.Kind == journal.Correct && len(e.Change.Deals) > 0
	return marks && len(t.Match.Deals) == 0 && !t.KeepsDate
}

// ForgetEarlierLeavers lets those stay who were going home on an earlier day.
func (t *LiveMatch) ForgetEarlierLeavers() error {
	const longestPause = 2 * time.Hour // so that a night that goes on past five is one evening
	last := t.Last().At
	if len(t.Match.Bench.Leaving) == 0 || !last.Before(model.DayStart(t.now())) || t.now().Sub(last) < longestPause {
		return nil
	}
	labels := t.Match.Labels
	labels.Bench.Leaving = nil
	return t.Label(labels)
}
