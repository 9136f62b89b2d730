package ui

import (
	"context"
	"fmt"
	"io"
	"runtime"

	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/play"
	"couillon/app/internal/ui/services"
)

// panicHandler keeps the app going after a panic in a screen.
type panicHandler struct{ a *services.App }

func (h panicHandler) LogPanic(operation string, value any) { h.a.Log.Panic(operation, value) }

// ShowPanic returns to the first screen, under a message. That screen is neither
// entered nor drawn until the message has been read, so if it is the one that
// panics the message merely comes again, and the log can still be saved from it.
func (h panicHandler) ShowPanic() {
	a := h.a
	a.ApplySettings() // the launch may not have got so far
	if a.Store == nil {
		a.StartOver(panicScreen(a, func() { reopenHistory(a) }))
	} else {
		a.StartOver(play.FirstScreen(a), panicScreen(a, a.Pop))
	}
}

func panicScreen(a *services.App, goOn func()) kit.Screen {
	return kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{
			Title: a.Say.T("faults.title"), Centred: true, MaxWidth: 700,
			Body: kit.Column{kit.Text{Text: a.Say.T("faults.message"), Size: kit.Heading}, saveLogButton(a)},
			Foot: kit.Button{ID: "ok", Label: a.Say.T("kit.ok"), Primary: true, Key: host.KeyEnter, MinHeight: kit.OutcomeHeight, Tap: goOn},
		}
	})
}

// saveLogButton saves the log of faults, under a line that says which program it is from.
func saveLogButton(a *services.App) kit.View {
	return kit.Button{ID: "save log", Label: a.Say.T("faults.save-log"), Note: a.Say.T("faults.save-log-note"), Quiet: true, Tap: func() {
		heading := fmt.Sprintf("Couillon %s %s/%s\n", a.Options.Version, runtime.GOOS, runtime.GOARCH)
		a.SaveFile(services.DatedName(a.Say.T("faults.file"), a.Host.Now(), ".txt"), func(_ context.Context, w io.Writer, _ model.Progress) error {
			if _, err := io.WriteString(w, heading); err != nil {
				return err
			}
			_, err := a.Log.WriteTo(w)
			return err
		}, nil)
	}}
}
