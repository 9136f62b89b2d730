package club

import (
	"couillon/app/internal/ui/kit"
	"couillon/scoring/tournament"
)

// pushQuestion shows a question about a round. It gives way to a message if the tournament
// has changed under it, since its buttons were made for the seating as it was.
func (s *tournamentScreen) pushQuestion(view func(f *kit.Frame) kit.View) {
	lineage := s.desk.Lineage
	s.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		return s.ifStillThere(s.desk.Lineage == lineage, func() kit.View { return view(f) })
	}))
}

// changeAndClose makes the change that a question was about, and closes the question.
func (s *tournamentScreen) changeAndClose(change func(*tournament.Evening) error) {
	if s.change(change) {
		s.Pop()
	}
}

// closeThen makes a tap that closes a question and then calls next. The screen under
// it reloads the tournament; if another window has changed that, next is not called.
func (s *tournamentScreen) closeThen(next func()) func() {
	return func() {
		lineage := s.desk.Lineage
		s.Pop()
		if s.desk.Lineage == lineage {
			next()
		}
	}
}

// drawAndClose is [tournamentScreen.changeAndClose] for a change that may draw rounds.
func (s *tournamentScreen) drawAndClose(change func(*tournament.Evening) error) {
	s.changeAndDraw(change, s.Pop)
}

// warning is the words before a step that would lose something.
type warning struct{ title, loss, step string }

// confirm shows a warning, and if the user still wants the step, closes the question and takes it.
func (s *tournamentScreen) confirm(warn func() warning, step func()) {
	s.pushQuestion(func(*kit.Frame) kit.View {
		w := warn()
		return s.Warning(w.title, w.loss, w.step, s.closeThen(step))
	})
}
