package kit

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"couillon/app/internal/words"
)

// Screen is one screen of the app. If it has a method Enter(), that is called
// each time it comes to the top, which is when to load what it shows; Leave()
// is called when it is closed.
type Screen interface{ View(f *Frame) View }

// ScreenFunc is a screen whose state lives in a closure.
type ScreenFunc func(f *Frame) View

// View calls the function.
func (s ScreenFunc) View(f *Frame) View { return s(f) }

// World is time and threads, which tests take into their own hands.
type World struct {
	Now     func() time.Time
	After   func(time.Duration, func()) (stop func() bool) // calls on any goroutine
	Post    func(func())                                   // calls on the UI's
	Animate func(*fyne.Animation)
	Mobile  bool
}

// RealWorld is the clock on the wall and Fyne's threads.
func RealWorld() World {
	return World{
		Now:     time.Now,
		After:   func(d time.Duration, f func()) func() bool { return time.AfterFunc(d, f).Stop },
		Post:    fyne.Do,
		Animate: (*fyne.Animation).Start,
		Mobile:  fyne.CurrentDevice().IsMobile(),
	}
}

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

// Shell is the window's stack of screens.
type Shell struct {
	Window    fyne.Window
	World     World
	Say       *words.Words
	LargeText bool
	Still     bool // no animation
	Blank     bool // lays out without painting, for checking many layouts quickly

	stack         []*visit
	frame         *Frame
	surface       *surface
	stage         *stage
	sprites       sprites
	motion        motion
	keyboard      keyboard
	zoom          float32   // Fyne's units to ours
	drawn         fyne.Size // the room at the last redraw
	narrow, short bool
	busy          bool // acting or drawing, so that a redraw can wait
	stopTimer     func() bool
}

// NewShell takes over a window. It shows nothing until a screen is pushed.
func NewShell(w fyne.Window, world World, say *words.Words) *Shell {
	s := &Shell{Window: w, World: world, Say: say, stage: newStage(w.Canvas()), zoom: 1}
	s.motion.shell = s
	s.surface = &surface{shell: s}
	s.surface.ExtendBaseWidget(s.surface)
	fyne.CurrentApp().Settings().SetTheme(slateTheme{s})
	s.listenToKeys()
	w.SetPadded(false)
	w.SetContent(s.surface)
	return s
}

// Frame is the screen as last drawn.
func (s *Shell) Frame() *Frame { return s.frame }

// Zoom is how many of Fyne's units make one of the frame's.
func (s *Shell) Zoom() float32 { return s.zoom }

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
	s.do(func() {
		s.Window.Canvas().Unfocus()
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
	switch driver, isMobile := fyne.CurrentApp().Driver().(mobile.Driver); {
	case s.frame != nil && s.frame.onBack != nil:
		s.do(s.frame.onBack)
	case len(s.stack) > 1:
		s.Pop()
	case isMobile:
		driver.GoBack()
	}
}

// ScrollTo scrolls the top screen's page to an offset, which may be past its end.
func (s *Shell) ScrollTo(offset float32) { s.top().scroll("").offset = offset }

// Post is the way back from another goroutine: it calls then on the UI's, and redraws.
func (s *Shell) Post(then func()) { s.World.Post(func() { s.do(then) }) }

// do acts and then redraws, once, however many screens the action opens.
func (s *Shell) do(act func()) {
	was := s.busy
	s.busy = true
	act()
	s.busy = was
	s.Redraw()
}

func (s *Shell) pixelScale() float32 {
	const far = 10000 // the canvas tells its true density only through a coordinate
	x, _ := s.Window.Canvas().PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float32(x) / far
}

// fit chooses the tablet's layout or a phone's, and magnifies it on a larger
// screen. Only below the smallest phone is anything reduced.
func (s *Shell) fit(size fyne.Size) {
	long, short := max(size.Width, size.Height), min(size.Width, size.Height)
	phone := long < 960 || short < 580
	s.narrow, s.short = phone && size.Width <= size.Height, phone && size.Width > size.Height
	s.zoom = max(min(long/1280, short/800), 1)
	if phone {
		s.zoom = min(max(long/740, 1), long/640, short/360)
	}
}

// Redraw draws the top screen again. The shell does so itself after each tap, key and Post.
func (s *Shell) Redraw() {
	size := s.surface.Size()
	if s.busy || len(s.stack) == 0 || size.Width < 1 || size.Height < 1 {
		return
	}
	s.busy = true
	// The room that the soft keyboard takes makes no phone of a tablet, and it is
	// given back only a moment after the focus has gone.
	if typing := s.Window.Canvas().Focused() != nil || s.World.Mobile && size == s.drawn; !typing || size.Width != s.drawn.Width {
		s.fit(size)
	}
	s.drawn = size
	before := s.frame
	if s.draw(size); s.revealField(before) {
		s.draw(size)
	}
	s.busy = false

	if s.stopTimer != nil {
		s.stopTimer()
	}
	if wait := s.frame.redraw; wait > 0 {
		s.stopTimer = s.World.After(wait, func() { s.World.Post(s.Redraw) })
	}
	s.motion.start()
}

func (s *Shell) draw(size fyne.Size) {
	f := &Frame{Rect: Rect{W: size.Width / s.zoom, H: size.Height / s.zoom}, Now: s.World.Now(), shell: s}
	f.Narrow, f.Short, f.clip = s.narrow, s.short, f.Rect
	f.Gap, f.scale = f.Pick(12, 6), s.pixelScale()*s.zoom
	if old := s.frame; old == nil || old.scale != f.scale || old.Compact() != f.Compact() {
		s.sprites.kept = map[spriteKey]*keptSprite{}
		s.motion.stop()
	}
	s.frame = f
	s.stage.begin(s.pixelScale())
	if !s.Blank {
		s.stage.wipeSlate(size)
	}
	s.Top().View(f).Draw(f, f.Rect)
	s.stage.end()
	s.sprites.endFrame(int(math.Ceil(float64(f.W * f.H * f.scale * f.scale * 4))))
}
