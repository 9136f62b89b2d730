package host

// Listener takes the user's input from a host.
type Listener interface {
	// Resized reports that the window's size or density may have changed.
	Resized()
	Touched(Touch)
	// KeyPressed and Typed report a key and its character while no field has the
	// focus, and Escape at any time. A key that is held comes again as a repeat.
	KeyPressed(key Key, repeat bool)
	Typed(rune)

	// Focused reports that a field has got the keyboard.
	Focused(*TextField)
	Edited(field *TextField, text string)
	Submitted(*TextField)
}

// Touch is something that a finger or a mouse does.
type Touch struct {
	Kind   TouchKind
	X, Y   float32 // where, for Press, Tap and Wheel
	DX, DY float32 // how far, for Drag, Coast and Wheel
}

// TouchKind is a step of a gesture. A gesture is Press, Lift and Tap, or else
// Press, any number of Drag and then of Coast, and DragEnd.
type TouchKind uint8

// The kinds of touch.
const (
	Press   TouchKind = iota // a finger comes down
	Lift                     // it leaves the glass, or the system takes the gesture over
	Tap                      // it has lifted without moving, however long it stayed
	Drag                     // it moves
	Coast                    // it has lifted while moving, and the movement runs on
	DragEnd                  // the movement is over
	Wheel                    // a mouse wheel turns
)

// Key is a key of the keyboard. That of a letter is its capital, as "A".
type Key string

// The keys that write no character.
const (
	KeyLeft      Key = "Left"
	KeyRight     Key = "Right"
	KeyUp        Key = "Up"
	KeyDown      Key = "Down"
	KeyHome      Key = "Home"
	KeyEnd       Key = "End"
	KeyPageUp    Key = "PageUp"
	KeyPageDown  Key = "PageDown"
	KeyEnter     Key = "Enter"
	KeyTab       Key = "Tab" // not in a browser, where it moves between the controls
	KeyBackspace Key = "Backspace"
	KeyEscape    Key = "Escape" // also Android's Back
	KeyF11       Key = "F11"
	KeyUndo      Key = "Ctrl+Z" // with Cmd on macOS
	KeyRedo      Key = "Ctrl+Y"
	KeyPaste     Key = "Ctrl+V"
)
