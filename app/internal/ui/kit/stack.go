package kit

// Screen is one screen of the app. If it has a method Enter(), that is called
// each time it comes to the top, which is when to load what it shows; Leave()
// is called when it is closed.
type Screen interface{ View(f *Frame) View }

// ScreenFunc is a screen whose state lives in a closure.
type ScreenFunc func(f *Frame) View

// View calls the function.
func (s ScreenFunc) View(f *Frame) View { return s(f) }

// visit is a screen on the stack.
type visit struct {
	Screen
	scrolls map[string]*scrollState
}

func (v *visit) scroll(id string) *scrollState {
	if v.scrolls[id] == nil {
		v.scrolls[id] = &scrollState{}
	}
	return v.scrolls[id]
}

// Depth is the number of screens on the stack.
func (s *Shell) Depth() int { return len(s.stack) }

// Top is the screen on show.
func (s *Shell) Top() Screen { return s.top().Screen }

func (s *Shell) top() *visit { return s.stack[len(s.stack)-1] }

// Push shows a screen over the others.
func (s *Shell) Push(screen Screen) { s.Keep(len(s.stack), screen) }

// Pop closes the top screen.
func (s *Shell) Pop() { s.Keep(max(len(s.stack)-1, 1)) }

// Replace shows a screen instead of the top one.
func (s *Shell) Replace(screen Screen) { s.Keep(len(s.stack)-1, screen) }

// Keep closes all but the first depth screens, and then pushes some.
func (s *Shell) Keep(depth int, screens ...Screen) {
	s.act(func() {
		s.Unfocus()
		s.motion.stop()
		for len(s.stack) > depth {
			closed := s.top()
			s.stack = s.stack[:len(s.stack)-1]
			if screen, ok := closed.Screen.(interface{ Leave() }); ok {
				screen.Leave()
			}
		}
		for _, screen := range screens {
			s.stack = append(s.stack, &visit{screen, map[string]*scrollState{}})
		}
		if screen, ok := s.Top().(interface{ Enter() }); ok {
			screen.Enter()
		}
	})
}

// Back is Escape and Android's Back. On the first screen it leaves the app to the system.
func (s *Shell) Back() {
	switch {
	case s.frame != nil && s.frame.onBack != nil:
		s.act(s.frame.onBack)
	case len(s.stack) > 1:
		s.Pop()
	default:
		s.World.GoBack()
	}
}
