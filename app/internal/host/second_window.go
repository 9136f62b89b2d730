package host

// WindowOpener is a [Host] that may be able to open a second window, which can be dragged to another screen.
type WindowOpener interface {
	// OpenWindow returns nil on a device that has only one. The window calls closed once, whether the user
	// or [SecondWindow.Close] closes it. Closing the first window ends the app, and so closes both.
	OpenWindow(title string, closed func()) SecondWindow
}

// SecondWindow shares the UI's goroutine with the first. The device stays awake while either asks for that.
type SecondWindow interface {
	Host
	// Raise shows the window, or brings it to the front.
	Raise()
	// Close closes it soon.
	Close()
}
