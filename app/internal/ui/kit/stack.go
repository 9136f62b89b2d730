package kit

import "slices"

// Screen is one screen of the app, as a pointer. View only describes it: it
// reads no database and changes nothing. A screen may also be an [Enterer], a
// [Leaver] or an [AwakeKeeper].
type Screen interface{ View(f *Frame) View }

// Enterer is a screen that is told each time it comes to the top, which is when to load what it shows.
type Enterer interface{ Enter() }

// Leaver is a screen that is told when it is closed.
type Leaver interface{ Leave() }

// AwakeKeeper is a screen that can keep the device from blanking. The one nearest the top decides.
type AwakeKeeper interface{ KeepsAwake() bool }

// ScreenFunc makes a screen whose state lives in a closure.
func ScreenFunc(view func(f *Frame) View) Screen { return &funcScreen{view} }

type funcScreen struct{ view func(f *Frame) View }

func (s *funcScreen) View(f *Frame) View { return s.view(f) }

// openScreen is a screen on the stack, with how far it is scrolled.
type openScreen struct {
	screen  Screen
	scrolls map[string]*scrollState

	magnification magnification
}

func (o *openScreen) scroll(id string) *scrollState {
	if o.scrolls[id] == nil {
		o.scrolls[id] = &scrollState{}
	}
	return o.scrolls[id]
}

// Screens is the open screens, from the first to the top.
func (s *Shell) Screens() []Screen {
	screens := make([]Screen, len(s.stack))
	for i, open := range s.stack {
		screens[i] = open.screen
	}
	return screens
}

// Top is the screen on show, or nil after [Shell.CloseAll].
func (s *Shell) Top() Screen {
	if len(s.stack) == 0 {
		return nil
	}
	return s.top().screen
}

func (s *Shell) top() *openScreen { return s.stack[len(s.stack)-1] }

// Push shows a screen over the others.
func (s *Shell) Push(screen Screen) { s.replaceAbove(len(s.stack), screen) }

// Pop closes the top screen, unless it is the only one.
func (s *Shell) Pop() { s.replaceAbove(max(len(s.stack)-1, 1)) }

// Replace shows a screen instead of the top one.
func (s *Shell) Replace(screen Screen) { s.replaceAbove(len(s.stack)-1, screen) }

// ReturnTo closes the screens over one, and then pushes some. It does nothing if that one has been closed.
func (s *Shell) ReturnTo(screen Screen, then ...Screen) {
	if i := s.indexOf(screen); i >= 0 {
		s.replaceAbove(i+1, then...)
	}
}

// ReturnToFirst is ReturnTo the first screen.
func (s *Shell) ReturnToFirst(then ...Screen) { s.replaceAbove(1, then...) }

// Close closes a screen other than the first, and those over it.
func (s *Shell) Close(screen Screen) {
	if i := s.indexOf(screen); i > 0 {
		s.replaceAbove(i)
	}
}

// CloseIfCovered closes a screen that lies under the top one, which stays on show.
func (s *Shell) CloseIfCovered(screen Screen) {
	if i := s.indexOf(screen); i > 0 && screen != s.Top() {
		s.replaceAbove(i, s.Top())
	}
}

// StartOver closes every screen, and begins again with some.
func (s *Shell) StartOver(first Screen, then ...Screen) {
	s.replaceAbove(0, append([]Screen{first}, then...)...)
}

func (s *Shell) indexOf(screen Screen) int {
	return slices.IndexFunc(s.stack, func(open *openScreen) bool { return open.screen == screen })
}

// replaceAbove closes all but the first few screens, and then pushes some.
func (s *Shell) replaceAbove(kept int, pushed ...Screen) {
	s.Act("open a screen", func() {
		s.Unfocus()
		s.motion.stop()
		s.screenChanges++
		s.leaveAllBut(kept)
		for _, screen := range pushed {
			s.stack = append(s.stack, &openScreen{screen: screen, scrolls: map[string]*scrollState{}})
		}
		if screen, ok := s.Top().(Enterer); ok {
			screen.Enter()
		}
	})
}

func (s *Shell) leaveAllBut(kept int) {
	for len(s.stack) > kept {
		closed := s.Top()
		s.stack = s.stack[:len(s.stack)-1]
		if screen, ok := closed.(Leaver); ok {
			s.try("leave a screen", screen.Leave) // so that one that panics still closes
		}
	}
}

// Back is Escape and Android's Back. On the first screen it leaves the app to the system.
func (s *Shell) Back() {
	switch {
	case s.frame != nil && s.frame.onBack != nil:
		s.Act("go back", s.frame.onBack)
	case len(s.stack) > 1:
		s.Pop()
	default:
		s.Host.GoBack()
	}
}

// updateAwake tells the host if the screens have changed their mind about staying awake.
func (s *Shell) updateAwake() {
	awake := false
	for _, open := range s.stack {
		if screen, ok := open.screen.(AwakeKeeper); ok {
			awake = screen.KeepsAwake()
		}
	}
	if awake != s.awake {
		s.awake = awake
		s.Host.KeepAwake(awake)
	}
}
