// Package web is the host in a browser. It runs in a worker and draws on an OffscreenCanvas. The
// page, whose scripts are in the folder web at the root, sends it the user's input. The messages
// between the two are listed in web/types.d.ts.
//
// [Open] waits for the page's canvas, and [Host.Run] is the loop of the UI's goroutine: it paints
// what has changed, and runs the tasks that wait. The stage copies each image to the browser once,
// and repaints only the damaged areas.
//
// The page keeps a real element over each control, made from the frame's description. Those serve
// screen readers and the keyboard, and are the editors of text fields.
//
// # Traps
//
//   - A callback from the browser must never wait, and saving a deal does: IndexedDB cannot answer
//     until the js.Func has returned. So each callback only posts a task.
//   - Go has one thread here, and the browser gets a turn only when every goroutine waits. Long
//     work must call [Host.Yield], or touches and drawing stop.
//   - An iPad raises its keyboard, speaks and rings only if that was begun inside the user's own
//     touch, and the worker hears of a touch too late. The page is therefore told beforehand: see
//     LeadsToTyping, [Host.ExpectSpeech] and [Host.ExpectRing].
//
// The files without "_js" in their names hold the logic that needs no browser, and have ordinary
// tests.
package web
