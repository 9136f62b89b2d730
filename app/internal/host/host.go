package host

import (
	"image"
	"io"
	"time"
)

// Host is a window on a device. Post and Now may be called from any goroutine.
// All else belongs to the UI's goroutine, on which the host also calls back,
// unless a method says otherwise. No method waits for the user or the device.
type Host interface {
	// Listen says where the user's input goes. It is called once, first.
	Listen(Listener)
	// Window is the state of the window now.
	Window() Window

	// Show replaces what is on the screen. The scene's memory is used again after the call.
	Show(*Scene)
	// Repaint shows the new pixels of an image that is on the screen.
	Repaint(*image.RGBA)
	// Highlight lights up the control under a finger. The zero Highlight puts it out.
	Highlight(Highlight)
	// Focus gives the keyboard to a field that is on the screen, or with nil takes it away.
	Focus(*TextField)

	Now() time.Time
	// After calls ring once a time has passed.
	After(wait time.Duration, ring func()) (stop func())
	// Post has a function called soon on the UI's goroutine.
	Post(func())
	// Animate calls frame before each paint, with the part of the time that is gone, and last with 1.
	Animate(length time.Duration, frame func(done float32)) (stop func())

	// OpenFile and SaveFile show the device's file picker, if it has one. They call
	// chosen once, on any goroutine, with nil if no file was chosen. Files are
	// streams, because on Android they have no path. By then one to save is empty.
	OpenFile(chosen func(io.ReadCloser, error))
	SaveFile(name string, chosen func(io.WriteCloser, error))
	// ReadClipboard calls read with the clipboard's text, at once or later.
	ReadClipboard(read func(text string))
	// ShareLink hands a link to the share sheet. Without one it puts it on the clipboard, and if that worked calls copied.
	ShareLink(link string, copied func())

	// KeepAwake keeps the screen from blanking, or lets it blank again.
	KeepAwake(bool)
	SetFullScreen(bool)
	// GoBack hands Back to the system, when the app has no screen left to close.
	GoBack()
}

// Window is what a host knows of its window.
type Window struct {
	Width, Height float32 // less what the soft keyboard covers; 0 until the window is open
	Density       float32 // pixels to the point
	Mobile        bool    // a tablet or a phone, with a soft keyboard
	HasFilePicker bool    // without one, the app browses the folders itself
	HasShareSheet bool    // a saved file can be sent to someone
	FullScreen    bool
	Focused       *TextField // nil if no field has the keyboard
	Storage       Storage
	HasCamera     bool // it can show an element with [RoleCamera]
	MayLock       bool // the screen may lock although it was asked to stay awake
}

// Ringer is a [Host] that may be able to make a sound.
type Ringer interface {
	// ExpectRing says that Ring will be called. An iPad plays sound only if a touch has unlocked it beforehand.
	ExpectRing()
	// Ring sounds a bell for a few seconds.
	Ring()
}

// Viewer is a [Host] that can hand a file to the program that shows its type.
type Viewer interface {
	// ViewFile opens a file that has just been saved: by its path, or on a [Sharer] by its name.
	ViewFile(path string) error
}
