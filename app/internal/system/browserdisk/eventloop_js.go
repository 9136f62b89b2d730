package browserdisk

import (
	"syscall/js"
	"time"
)

// longestTurn is how long work may keep the browser from delivering events.
const longestTurn = 8 * time.Millisecond

// eventLoop gives the browser its turn. Go does that only when every goroutine
// waits, so long work waits for a message to itself. A timer would add 4 ms each time.
type eventLoop struct {
	port    js.Value
	calls   int
	sent    time.Time
	arrived chan struct{} // nil if no message is on its way
	resumed chan struct{} // nil unless other work is paused
}

func newEventLoop() *eventLoop {
	channel := js.Global().Get("MessageChannel").New()
	l := &eventLoop{port: channel.Get("port1")}
	channel.Get("port2").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(l.arrived)
		l.arrived = nil
		return nil
	}))
	return l
}

// Yield waits for the browser's turn, if that is overdue.
func (l *eventLoop) Yield() {
	const callsPerLook = 8 // reading the clock is a call into JavaScript
	l.calls++
	switch {
	case l.calls%callsPerLook != 0:
	case l.resumed != nil:
		<-l.resumed
	case l.arrived == nil:
		l.sent, l.arrived = time.Now(), make(chan struct{})
		l.port.Call("postMessage", nil)
	case time.Since(l.sent) > longestTurn:
		<-l.arrived
	}
}

// pauseOtherWork makes Yield wait. A transaction takes an event for each of its
// requests, and would else have to wait for a turn of other work before each.
func (l *eventLoop) pauseOtherWork() (resume func()) {
	l.resumed = make(chan struct{})
	return func() {
		close(l.resumed)
		l.resumed = nil
	}
}
