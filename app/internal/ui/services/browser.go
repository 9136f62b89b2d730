package services

// Browser is what the web app has in the place of a disk and a process of its own.
type Browser interface {
	// Mount makes the data folder ready. It is called before each attempt to open the history.
	Mount() error
	// Reload starts the app again, with an update if there is one.
	Reload()
	// StartReason is why the app has started. It is asked once the history is open.
	StartReason() StartReason
	// SaveFailed says that what the user just did could not be saved. If that is because the browser
	// has cut the app off from its storage, the app is started again before anything more is shown.
	SaveFailed()
	// HadHistory is kept apart from the history, so as to outlast it.
	HadHistory() bool
	SetHadHistory(bool)
}

// StartReason is why the web app has started.
type StartReason int

// The reasons.
const (
	Opened               StartReason = iota
	UpdatedOnFirstScreen             // it took an update on its first screen
	RestartedTapSaved                // it lost its storage during a tap, which turns out to have been saved
	RestartedTapLost                 // likewise, but that tap was not saved
)

// NoteHistoryExists has a browser remember that the history is not empty, so that the app can tell if it is later erased.
func (a *App) NoteHistoryExists() {
	if browser := a.Options.Browser; browser != nil && a.Store != nil && !browser.HadHistory() {
		empty, err := a.Store.IsEmpty()
		a.Log.Error("see whether there is a history", err)
		if err == nil && !empty {
			browser.SetHadHistory(true)
		}
	}
}

// keyToldOfLock is the setting that holds that the user knows where Auto-Lock is.
const keyToldOfLock = "told-of-lock"

// TellOfAutoLock says once how to keep the screen on, on a device that may not let the app do that.
func (a *App) TellOfAutoLock() {
	if a.Host.Window().MayLock && !a.IsOn(keyToldOfLock) {
		a.Remember(keyToldOfLock, "on")
		a.Post(func() { a.Tell(a.Say.T("web.may-lock-title"), a.Say.T("web.may-lock")) })
	}
}
