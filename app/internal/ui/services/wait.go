package services

import (
	"context"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
)

// waitScreen keeps taps away from a screen that is about to change.
type waitScreen struct{ text string }

func (s *waitScreen) View(f *kit.Frame) kit.View {
	f.OnBack(func() {})
	return kit.Text{Text: s.text, Size: kit.Heading, Ink: chalk.Yellow}
}

// RunAndWait runs work that cannot be cancelled in the background, and shows a
// text meanwhile. Then end is called, before the screen underneath loads anew,
// and last the function that end returns.
func (a *App) RunAndWait(text string, work func() error, end func(error) (then func())) {
	finished, waiting, ended := make(chan error, 1), &waitScreen{text}, false
	finish := func(err error) {
		if ended {
			return
		}
		ended = true
		then := end(err)
		if a.Top() == kit.Screen(waiting) {
			a.Pop()
		}
		a.CloseIfCovered(waiting)
		then()
	}
	yielder, oneThread := a.Host.(host.Yielder)
	a.StartJob(func(context.Context, model.Progress) error {
		if oneThread {
			yielder.Yield() // so that the text is shown first
		}
		err := work()
		finished <- err
		return err
	}, finish)
	if oneThread {
		a.Push(waiting)
		return
	}
	// Most such work is over in a blink, and a text would only flicker.
	const blink = 30 * time.Millisecond
	select {
	case err := <-finished:
		finish(err)
	case <-time.After(blink):
		a.Push(waiting)
	}
}

// WaitScreenShown reports whether the screen waits for [App.RunAndWait].
func (a *App) WaitScreenShown() bool {
	_, held := a.Top().(*waitScreen)
	return held
}
