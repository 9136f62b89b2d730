package kit

// PanicHandler deals with a panic in a screen, so that the app can go on.
type PanicHandler interface {
	// LogPanic is called while the stack that panicked is still there.
	LogPanic(operation string, value any)
	// ShowPanic puts other screens in place of those that are open.
	ShowPanic()
}

// Act runs an action and then redraws once, however many screens it opens. The
// operation is for the log, should it panic.
func (s *Shell) Act(operation string, action func()) {
	if s.busy {
		action()
		return
	}
	s.busy = true
	s.try(operation, action)
	s.recoverScreens()
	s.busy = false
	s.Redraw()
}

// Post is the way back from another goroutine: it calls then on the UI's, and redraws.
func (s *Shell) Post(then func()) { s.Host.Post(func() { s.Act("do posted work", then) }) }

// try calls a screen's code, and notes if it panics.
func (s *Shell) try(operation string, call func()) {
	defer func() {
		if s.Panics == nil {
			return
		}
		if value := recover(); value != nil {
			s.Panics.LogPanic(operation, value)
			s.panicked = true
		}
	}()
	call()
}

// recoverScreens replaces the screens if one has panicked, and reports whether
// one had. A panic in doing so is only logged, or this might never end.
func (s *Shell) recoverScreens() bool {
	if !s.panicked {
		return false
	}
	s.try("recover from a panic", s.Panics.ShowPanic)
	s.panicked = false
	return true
}
