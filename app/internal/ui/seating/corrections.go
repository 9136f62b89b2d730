package seating

import (
	"couillon/app/internal/model/journal"
	"couillon/app/internal/names/namematch"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// corrections lists the names that look like their seat's former name put right. A regular's name,
// or one that is quite another, is someone else without asking: newcomers are far more common than slips.
func (s *namesScreen) corrections() (edits []services.NameEdit) {
	seated := s.seated()
	for seat := range s.players {
		old, typed := s.match.Player(seat), seated.Player(seat)
		sameKey := scoring.NameKey(old) == scoring.NameKey(typed)
		if old != typed && (sameKey || !among(s.known, typed) && !among(s.waiting, typed) && s.seatOf(old) == noSeat && namematch.MayCorrect(old, typed)) {
			edits = append(edits, services.NameEdit{Old: old, Typed: typed})
		}
	}
	return edits
}

// followCorrections makes the match as it was when the screen opened agree with the names that have been corrected.
func (s *namesScreen) followCorrections(corrected []services.NameEdit) {
	for _, edit := range corrected {
		slots := journal.NameSlots(&s.match.Labels)
		for i := range s.leaving {
			slots = append(slots, &s.leaving[i])
		}
		for _, slot := range slots {
			if *slot == edit.Old {
				*slot = edit.Typed
			}
		}
	}
	if corrected != nil && s.begun != nil {
		s.Log.Error("reload a match", s.begun.Live.Reload()) // saving it then tells the user
	}
}
