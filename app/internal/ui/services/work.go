package services

import (
	"context"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
)

// Work is something that may take long. It runs on a goroutine of its own, so it must not touch a screen.
type Work func(context.Context, model.Progress) error

// Job is work that is under way.
type Job struct {
	Cancel   context.CancelFunc
	progress float32 // from 0 to 1
}

// StartJob calls done on the UI's goroutine when the work has ended, also after
// a cancel. Work that panics is treated like a screen that does, and is never done.
func (a *App) StartJob(work Work, done func(error)) *Job {
	ctx, cancel := context.WithCancel(context.Background())
	job := &Job{Cancel: cancel}
	a.runningJobs++
	go func() {
		finish := a.Panics.ShowPanic
		defer func() {
			if value := recover(); value != nil {
				a.Panics.LogPanic("work in the background", value)
			}
			cancel()
			a.Post(func() {
				a.runningJobs--
				finish()
			})
		}()
		var shown float64
		err := work(ctx, func(part float64) {
			if part-shown >= 0.04 { // each step costs a redraw
				shown = part
				a.Post(func() { job.progress = float32(part) })
			}
			a.Yield()
		})
		finish = func() { done(err) }
	}()
	return job
}

// Yield is called now and then by work in the background. On a host with one thread, the screens get their turn.
func (a *App) Yield() {
	if yielder, ok := a.Host.(host.Yielder); ok {
		yielder.Yield()
	}
}

// Bar shows how far the job has got.
func (j *Job) Bar() kit.View { return kit.Bar{Part: j.progress, Ink: chalk.Green, FixedHeight: 44} }

// Busy reports whether a job or the device's file picker has yet to answer.
func (a *App) Busy() bool {
	_, picking := a.Top().(*pickingScreen)
	return picking || a.runningJobs > 0
}

// progressScreen shows a job's progress. It stays until the job has ended, since
// only the job knows whether a cancel came in time.
type progressScreen struct {
	*App
	job      *Job
	title    string
	stopping bool
}

// runWithProgress does some work behind a progress bar, and then calls done.
func (a *App) runWithProgress(title string, work Work, done func(error)) {
	s := &progressScreen{App: a, title: title}
	s.job = a.StartJob(work, func(err error) {
		a.Close(s)
		done(err)
	})
	a.Push(s)
}

func (s *progressScreen) cancel() {
	s.stopping = true
	s.job.Cancel()
}

func (s *progressScreen) View(f *kit.Frame) kit.View {
	f.OnBack(s.cancel)
	cancel := kit.Button{ID: "cancel", Label: s.Say.T("app.cancel"), MinHeight: kit.OutcomeHeight, Tap: s.cancel}
	if s.stopping {
		cancel.Label, cancel.Tap = s.Say.T("work.stopping"), nil
	}
	return kit.Page{Title: s.title, Centred: true, MaxWidth: 700, Body: s.job.Bar(), Foot: cancel}
}
