package native

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// Now is the time on the wall.
func (h *Host) Now() time.Time { return h.now() }

// Post has a function called on Fyne's goroutine.
func (h *Host) Post(f func()) { h.post(f) }

// After calls ring on Fyne's goroutine once a time has passed.
func (h *Host) After(wait time.Duration, ring func()) (stop func()) {
	timer := time.AfterFunc(wait, func() { h.post(ring) })
	return func() { timer.Stop() }
}

// Animate calls frame before each of Fyne's paints.
func (h *Host) Animate(length time.Duration, frame func(done float32)) (stop func()) {
	animation := &fyne.Animation{Duration: length, Curve: fyne.AnimationLinear, Tick: frame}
	animation.Start()
	return animation.Stop
}

// earlyPosts holds back what is posted before the mobile driver runs. Until
// then the driver would call it at once, on the goroutine that posts it.
type earlyPosts struct {
	post     func(func())
	mu       sync.Mutex
	held     []func()
	released bool
}

func (e *earlyPosts) add(f func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.released {
		e.post(f)
	} else {
		e.held = append(e.held, f)
	}
}

func (e *earlyPosts) release() {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, f := range e.held {
		e.post(f)
	}
	e.held, e.released = nil, true
}
