package ui

import (
	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
)

// Options is what the command line says about the app.
type Options struct {
	Version  string
	Data     string
	Language string
}

// Start puts the app on a host. It returns what to call once the window has closed.
func Start(h host.Host, o Options) (stop func() error) { return newApp(h, o).close }

// Tell shows a message until it has been read.
func (a *app) Tell(title, message string) {
	a.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Title: title, Middle: true, Widest: 700, Body: kit.Text{S: message, Size: kit.Heading},
			Foot: kit.Button{ID: "ok", Label: a.Say.T("kit.ok"), Main: true, Key: host.KeyEnter, Least: kit.OutcomeHeight, Tap: a.Pop}}
	}))
}
