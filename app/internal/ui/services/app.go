package services

import (
	"errors"
	"os"

	"couillon/app/internal/host"
	"couillon/app/internal/store"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/faultlog"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// Options is what the command line, or the web page, says about the app.
type Options struct {
	Version  string
	Data     string // empty for the platform's folder
	Language string // outranks the setting, until a language is chosen in the app
	// DeviceLanguage, if set, takes the place of the system's.
	DeviceLanguage string
	Browser        Browser // nil in the native app
	WebAddress     string  // of the web app: its own, or the one that the native app was built with
	Link           string  // with which the app was opened, if any
}

// App is what every screen shares. It is no screen itself.
type App struct {
	*kit.Shell
	Say     *words.Words
	Store   *store.Store // nil while the history cannot be opened
	Routes  Routes
	Log     *faultlog.Log
	Options Options
	// SecondWindow shows the projector on a desktop. It is nil while that is closed.
	SecondWindow *kit.Shell
	// StopBell calls off the round clock's bell. It is nil unless that has been set.
	StopBell func()

	tickets     *store.Store // nil until a ticket needs it
	settings    map[string]string
	runningJobs int
	folderCopy  folderCopy
}

// New takes over a host. The caller sets Routes and Panics, and then calls [App.OpenStore].
func New(h host.Host, o Options) *App {
	folder, err := database.Folder(o.Data)
	if err != nil { // opening the store will say so, and the log needs some place
		folder = os.TempDir()
	}
	a := &App{Shell: kit.NewShell(h), Log: faultlog.Open(folder), Options: o, settings: map[string]string{}}
	a.RoughFirstFrame = o.Browser != nil
	a.BackLabel = func() string { return a.Say.T("kit.back") }
	a.KeyboardUsed = func() { a.Remember(KeyKeyboard, "on") }
	a.Language, a.SignName = func() string { return a.Say.Code }, a.signName
	return a
}

// OpenStore opens the history and applies its settings. Even if that fails, there are words to say so in.
func (a *App) OpenStore() error {
	defer a.ApplySettings()
	if browser := a.Options.Browser; browser != nil {
		if err := browser.Mount(); err != nil {
			return err
		}
	}
	db, err := store.Open(a.Options.Data)
	if err != nil {
		return err
	}
	a.Store = db
	settings, err := db.Settings()
	if err == nil {
		a.settings = settings
	}
	return err
}

// CloseStore closes the history, if it is open.
func (a *App) CloseStore() error {
	db := a.Store
	if db == nil {
		return nil
	}
	a.Store = nil
	return errors.Join(a.closeTickets(), db.Close())
}
