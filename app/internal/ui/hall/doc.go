// Package hall is what a whole room sees: the projector, which turns its pages by itself, a
// tournament's pages on it, and the round clock.
//
// [Project] puts a [Show] before the room. On a tablet it fills the only window. On a computer it
// is a second [kit.Shell] on a second window, made only when it is asked for, so that the organiser
// can go on entering results.
//
// That shell runs on the UI's goroutine and never writes. It loads again when the store's count of
// writes has moved, and at each page for what another program wrote. A show may outlast the screen
// that opened it, so it must use nothing of that screen.
package hall
