package kit

import (
	"math"

	"couillon/app/internal/host"
)

// Shell shows a stack of screens on a host, and hands them the user's input.
type Shell struct {
	Host        host.Host
	BackLabel   func() string     // the word on a page's way back
	Language    func() string     // its code, for a screen reader
	SignName    func(Sign) string // what a screen reader calls a button with no words
	LargeText   bool
	NoAnimation bool         // marks appear at once, and are not drawn by hand
	LayoutOnly  bool         // lays out without painting, for checking many layouts quickly
	Panics      PanicHandler // if nil, a panic ends the program
	// WatchDrawing, if set, is called before a screen is drawn, and what it returns afterwards. Tests check with it that drawing changes nothing.
	WatchDrawing func() (done func())
	// RoughFirstFrame leaves the slate's dust and frame coarse in the first frame, for a host on which they would hold up the launch.
	RoughFirstFrame bool
	// KeyboardUsed, if set, is called for each key that only a real keyboard has.
	KeyboardUsed func()
	// AfterRedraw, if set, is called after each redraw, and so after all that the user or a job does.
	AfterRedraw func()

	stack   []*openScreen
	frame   *Frame
	scene   host.Scene
	sprites spriteCache
	motion  motion
	touch   touch

	backdrops backdrops

	zoom          float32     // the host's points to one unit
	lastWindow    host.Window // as it was at the last redraw
	narrow, short bool
	justFocused   *host.TextField // to be scrolled into view
	busy          bool            // acting or drawing, so that a redraw can wait
	panicked      bool            // a screen has, and is yet to be replaced
	awake         bool
	stopTimer     func()
	screenChanges int
}

// NewShell takes over a host. It shows nothing until a screen is pushed.
func NewShell(h host.Host) *Shell {
	s := &Shell{Host: h, zoom: 1}
	s.motion.shell, s.touch.shell = s, s
	h.Listen(listener{s})
	return s
}

// ForWindow is a shell on another window, with the words of this one.
func (s *Shell) ForWindow(h host.Host) *Shell {
	other := NewShell(h)
	other.BackLabel, other.Language, other.SignName = s.BackLabel, s.Language, s.SignName
	other.LayoutOnly, other.WatchDrawing = s.LayoutOnly, s.WatchDrawing
	return other
}

// CloseAll ends a shell whose window has closed. It takes no more input, draws nothing, and lets the device sleep.
func (s *Shell) CloseAll() {
	s.leaveAllBut(0)
	s.motion.stop()
	s.cancelTimer()
	s.updateAwake()
	s.frame = nil
}

// Frame is the screen as last drawn.
func (s *Shell) Frame() *Frame { return s.frame }

// Zoom is how many of the host's points make one of the frame's units.
func (s *Shell) Zoom() float32 { return s.zoom }

// ScrollTo scrolls the top screen's page to an offset, which may be past its end.
func (s *Shell) ScrollTo(offset float32) { s.top().scroll("").offset = offset }

// chooseLayout takes the tablet's layout or a phone's, and magnifies it on a
// larger screen. Only below the smallest phone is anything reduced.
func (s *Shell) chooseLayout(w host.Window) {
	long, short := max(w.Width, w.Height), min(w.Width, w.Height)
	phone := long < 960 || short < 580
	s.narrow, s.short = phone && w.Width <= w.Height, phone && w.Width > w.Height
	s.zoom = max(min(long/1280, short/800), 1)
	if phone {
		s.zoom = min(max(long/740, 1), long/640, short/360)
	}
}

// keyboardTakesRoom reports whether the window may be lower only because of the
// soft keyboard, which must not turn a tablet into a phone. The keyboard gives
// its room back a moment after the focus has gone.
func (s *Shell) keyboardTakesRoom(w host.Window) bool {
	last := s.lastWindow
	return w.Width == last.Width && (w.Focused != nil || w.Mobile && w.Height == last.Height)
}

// Redraw draws the top screen again. The shell does so itself after each tap, key and Post.
func (s *Shell) Redraw() {
	if s.busy || len(s.stack) == 0 {
		return
	}
	window := s.Host.Window()
	if window.Width < 1 || window.Height < 1 {
		return
	}
	s.busy = true
	if !s.keyboardTakesRoom(window) {
		s.chooseLayout(window)
	}
	s.lastWindow = window
	drawTop := func() {
		previous := s.frame
		s.draw(window)
		if s.revealField(previous) {
			s.draw(window)
		}
		s.updateAwake()
	}
	s.try("draw a screen", drawTop)
	if s.recoverScreens() {
		s.try("draw a screen", drawTop)
		s.panicked = false // there is nothing left to fall back on
	}
	s.Host.Show(&s.scene)
	s.describe()
	s.busy = false
	s.setTimer()
	s.motion.start()
	if s.AfterRedraw != nil {
		s.AfterRedraw()
	}
}

func (s *Shell) newFrame(window host.Window) *Frame {
	f := &Frame{Rect: Rect{W: window.Width / s.zoom, H: window.Height / s.zoom}, Now: s.Host.Now(), Window: window, shell: s}
	f.missing = map[spriteKey]*missingSprite{}
	f.Narrow, f.Short, f.clip = s.narrow, s.short, f.Rect
	f.Gap, f.scale = f.ByDevice(12, 6), window.Density*s.zoom
	return f
}

func (s *Shell) draw(window host.Window) {
	f := s.newFrame(window)
	if old := s.frame; old == nil || old.scale != f.scale || old.Compact() != f.Compact() {
		s.sprites.cached = map[spriteKey]*cachedSprite{}
		s.motion.stop()
	}
	s.compose(f)
	s.sprites.endFrame(int(math.Ceil(float64(f.W * f.H * f.scale * f.scale * 4))))
}

// compose makes the top screen into the scene.
func (s *Shell) compose(f *Frame) {
	s.frame = f
	clear(s.scene.Items) // or they would keep forgotten sprites alive
	s.scene.Items, s.scene.LiveOnly = s.scene.Items[:0], nil
	s.scene.TextSize, s.scene.CornerRadius, s.scene.Zoom = f.TextSize(Body)*s.zoom, f.cornerRadius()*s.zoom, s.zoom
	if s.WatchDrawing != nil {
		defer s.WatchDrawing()()
	}
	s.Top().View(f).Draw(f, f.Rect)
	f.paintMissing()
	if !s.LayoutOnly {
		s.scene.Background, s.RoughFirstFrame = s.backdrops.imageFor(f), false
	}
}

func (s *Shell) cancelTimer() {
	if s.stopTimer != nil {
		s.stopTimer()
		s.stopTimer = nil
	}
}

// setTimer replaces the last frame's timer with the one that this frame asked for, if any.
func (s *Shell) setTimer() {
	s.cancelTimer()
	if f := s.frame; f.onTimer != nil {
		s.stopTimer = s.Host.After(f.timerWait, func() {
			if s.frame == f { // a timer that has already rung cannot be stopped
				s.Act("answer a timer", f.onTimer)
			}
		})
	}
}
