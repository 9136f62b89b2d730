package headless

import (
	"slices"
	"sync"
	"time"
)

// timeline is the clock and the work to come, which all the windows of a device share.
type timeline struct {
	posted chan func()
	alarms []*alarm
	mu     sync.Mutex // guards now
	now    time.Time
}

type alarm struct {
	due  time.Time
	ring func()
}

// Animation is one that has been started. A test may call Frame to see it at any stage.
type Animation struct {
	Length time.Duration
	Frame  func(done float32)
}

// Now is the time at which the clock stands.
func (h *Host) Now() time.Time {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.now
}

// SetNow sets the clock, and rings no alarm.
func (h *Host) SetNow(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.now = now
}

// After sets an alarm, which [Host.Wait] rings.
func (h *Host) After(wait time.Duration, ring func()) (stop func()) {
	set := &alarm{h.Now().Add(wait), ring}
	h.alarms = append(h.alarms, set)
	return func() { h.alarms = slices.DeleteFunc(h.alarms, func(a *alarm) bool { return a == set }) }
}

// Alarms is the number that have yet to ring.
func (h *Host) Alarms() int { return len(h.alarms) }

// Animate adds to Animations.
func (h *Host) Animate(length time.Duration, frame func(float32)) (stop func()) {
	started := &Animation{length, frame}
	h.Animations = append(h.Animations, started)
	return func() {
		h.Animations = slices.DeleteFunc(h.Animations, func(a *Animation) bool { return a == started })
	}
}

// Post queues a function for [Host.RunPosted].
func (h *Host) Post(f func()) { h.posted <- f }

// RunPosted runs all that has been posted.
func (h *Host) RunPosted() {
	for len(h.posted) > 0 {
		(<-h.posted)()
	}
}

// RunUntil runs what other goroutines post until something is so. It gives up after a minute of silence.
func (h *Host) RunUntil(so func() bool) bool {
	for h.RunPosted(); !so(); {
		select {
		case f := <-h.posted:
			f()
		case <-time.After(time.Minute):
			return false
		}
	}
	return true
}

// Wait moves the clock on. It ends the animations that are no longer than that, and rings the alarms that are due.
func (h *Host) Wait(d time.Duration) {
	now := h.Now().Add(d)
	h.SetNow(now)
	for len(h.Animations) > 0 && h.Animations[0].Length <= d {
		ended := h.Animations[0]
		h.Animations = h.Animations[1:]
		ended.Frame(1)
	}
	h.alarms = slices.DeleteFunc(h.alarms, func(a *alarm) bool {
		if a.due.After(now) {
			return false
		}
		h.Post(a.ring)
		return true
	})
	h.RunPosted()
}
