package ui

import (
	"image"
	"os"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"couillon/app/internal/store"
	"couillon/app/internal/words"
	"couillon/assets"
)

// Options is what the command line says about the window.
type Options struct {
	Version  string
	Data     string
	Language string
	Size     image.Point
}

// Run shows the window until it is closed.
func Run(o Options) error {
	// Set here, as Fyne finds no FyneApp.toml beside an installed program.
	fyneapp.SetMetadata(fyne.AppMetadata{
		ID: store.AppID, Name: "Couillon", Version: o.Version,
		Icon:       fyne.NewStaticResource("icon.png", assets.Icon),
		Migrations: map[string]bool{"fyneDo": !threadChecks()},
	})
	fyneApp := fyneapp.NewWithID(store.AppID)
	window, err := newWindow(fyneApp)
	if err != nil {
		return err
	}
	if o.Size == (image.Point{}) {
		o.Size = image.Pt(1280, 800)
	}
	a := newApp(window, realWorld(fyneApp.Lifecycle()), o)
	window.Resize(fyne.NewSize(float32(o.Size.X), float32(o.Size.Y)))
	// Android forgets this whenever the app has been in the background.
	fyneApp.Lifecycle().SetOnEnteredForeground(func() { a.setAwake(a.awake) })
	window.ShowAndRun()
	return a.close()
}

// noDisplay is the fault of a window asked for where there is no screen.
type noDisplay struct{}

func (noDisplay) Error() string { return "no display" }

// Explain puts the fault in the user's language.
func (noDisplay) Explain(say *words.Words) string { return say.T("cli.no-display") }

// newWindow makes an error of the panic with which Fyne meets a missing display.
func newWindow(a fyne.App) (w fyne.Window, err error) {
	defer func() {
		if recover() != nil {
			err = noDisplay{}
		}
	}()
	return a.NewWindow("Couillon"), nil
}

// threadChecks turns Fyne's reports of calls from the wrong goroutine on, for the end-to-end tests.
func threadChecks() bool { return os.Getenv("COUILLON_THREAD_CHECKS") != "" }
