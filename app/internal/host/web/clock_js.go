package web

import (
	"slices"
	"sync"
	"syscall/js"
	"time"
)

// queue is the tasks that wait for the UI's goroutine. It has no bound, as the browser's callbacks must never block.
type queue struct {
	mu      sync.Mutex
	waiting []func()
	wake    chan struct{}
}

func newQueue() *queue { return &queue{wake: make(chan struct{}, 1)} }

func (q *queue) add(task func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, task)
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

func (q *queue) wait() (tasks []func()) {
	<-q.wake
	q.mu.Lock()
	defer q.mu.Unlock()
	tasks, q.waiting = q.waiting, nil
	return tasks
}

// Now is the time on the wall.
func (*Host) Now() time.Time { return time.Now() }

// Post has a function called on the UI's goroutine.
func (h *Host) Post(f func()) { h.tasks.add(f) }

// After calls ring on the UI's goroutine once a time has passed.
func (h *Host) After(wait time.Duration, ring func()) (stop func()) {
	timer := time.AfterFunc(wait, func() { h.Post(ring) })
	return func() { timer.Stop() }
}

type animation struct {
	start  time.Time
	length time.Duration
	frame  func(done float32)
}

// Animate calls frame before each of the browser's paints.
func (h *Host) Animate(length time.Duration, frame func(done float32)) (stop func()) {
	a := &animation{time.Now(), length, frame}
	h.animations = append(h.animations, a)
	return func() { h.stopAnimation(a) }
}

func (h *Host) stopAnimation(a *animation) {
	h.animations = slices.DeleteFunc(h.animations, func(other *animation) bool { return other == a })
}

// askForFrame asks only while something moves, so that an idle page does nothing.
func (h *Host) askForFrame() {
	if !h.frameIsAsked && (len(h.animations) > 0 || h.gestures.wantsFrame()) {
		h.frameIsAsked = true
		js.Global().Call("requestAnimationFrame", h.onFrame)
	}
}

func (h *Host) frame(now time.Duration) {
	h.frameIsAsked = false
	h.gestures.frame(now)
	for _, a := range slices.Clone(h.animations) {
		done := min(float32(time.Since(a.start))/float32(a.length), 1)
		if done == 1 {
			h.stopAnimation(a)
		}
		a.frame(done)
	}
}

// Yield waits for a timer of the browser's. Go hands the thread back only when
// every goroutine waits, and a timer of its own may be due again before then.
func (h *Host) Yield() {
	const turn = 60 * time.Millisecond
	if time.Since(h.yieldedAt) < turn {
		return
	}
	rung := make(chan struct{})
	ring := js.FuncOf(func(js.Value, []js.Value) any {
		close(rung)
		return nil
	})
	defer ring.Release()
	js.Global().Call("setTimeout", ring, 1)
	<-rung
	h.yieldedAt = time.Now()
}
