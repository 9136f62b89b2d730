package club

import (
	"errors"

	"couillon/app/internal/live/organiser"
	"couillon/scoring/tournament"
)

// change makes a change that draws nothing, and saves it. It reports whether
// that went through, and otherwise tells the user why not.
func (s *tournamentScreen) change(change func(*tournament.Evening) error) bool {
	return s.checkChange(s.desk.Change(change))
}

func (s *tournamentScreen) checkChange(err error) bool {
	if _, refused := errors.AsType[*tournament.Error](err); refused {
		s.TellError("change a tournament", s.Say.T("evening.not-possible"), err)
		return false
	}
	return s.CheckWrite("change a tournament", err)
}

// changeAndDraw is for a change that may draw rounds, which can take seconds. It
// runs in the background, so it must use nothing of a screen. If it is saved, done
// is called; if not, the user is told why.
func (s *tournamentScreen) changeAndDraw(change func(*tournament.Evening) error, done func()) {
	next := s.desk.Copy()
	s.RunAndWait(s.Say.T("evening.drawing"), func() error { return next.WithPauses(s.Yield, change) }, func(err error) func() {
		if err == nil {
			err = s.desk.SaveCopy(next)
		}
		return func() {
			if s.checkChange(err) {
				done()
			}
		}
	})
}

// join adds entrants at once, so that the next name can be typed. They are drawn by [tournamentScreen.drawIfDue].
func (s *tournamentScreen) join(entrants ...tournament.Entrant) bool {
	return s.change(func(e *tournament.Evening) error { return organiser.JoinWithoutDraw(e, entrants...) })
}

// drawIfDue draws the drafts that were left empty. Each screen that shows a seating calls it on coming to the top.
func (s *tournamentScreen) drawIfDue() {
	// A draw that could not be saved is not tried again, or its message would hold the user for ever.
	if organiser.DrawIsDue(&s.desk.Evening) && s.drawTried != s.desk.Lineage {
		s.drawTried = s.desk.Lineage
		s.changeAndDraw(func(e *tournament.Evening) error { e.Redraw(e.Seed); return nil }, func() {})
	}
}
