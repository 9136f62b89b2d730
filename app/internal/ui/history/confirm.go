package history

import (
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// confirmLongStep warns of what a step loses. If the user still wants it, it
// runs in the background, and then done is called or the user is told why not.
func confirmLongStep(a *services.App, say func() (step, loss string), work func() error, done func()) {
	a.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		step, loss := say()
		return a.Warning(step, loss, step, func() {
			question := a.Top()
			a.RunAndWait(a.Say.T("work.wait"), work, func(err error) func() {
				return func() {
					a.Close(question)
					if a.CheckWrite("erase from the history", err) {
						done()
					}
				}
			})
		})
	}))
}
