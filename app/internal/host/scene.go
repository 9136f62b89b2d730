package host

import "image"

// Scene is all that is on the screen.
type Scene struct {
	Background *image.RGBA // stretched over the window
	Items      []Item      // from the back to the front
	// LiveOnly is where a match's screen must be blank in a picture that is shown later: its keys, and what tells the time. Other screens have none.
	LiveOnly []Box

	// How the host should write in text fields, to match the rest.
	TextSize, CornerRadius float32
	Zoom                   float32 // by which the screen is magnified, for the fields' padding
}

// Item is an image, laid pixel on pixel, or else a text field.
//
// An image keeps its address and its pixels from one scene to the next, so a
// host need copy it only once. [Host.Repaint] tells of the exceptions.
type Item struct {
	Image *image.RGBA
	Field *TextField
	Area  image.Rectangle
	Clip  image.Rectangle // if not empty, nothing shows outside it
}

// TextField is a place to type, for which the host puts up the device's own
// editor. The host only reads it: it reports typing to [Listener.Edited], and
// takes over Text whenever a scene has it differ from what the editor holds.
type TextField struct {
	Text        string
	Placeholder string // shown while Text is empty
	MultiLine   bool
	Submits     bool // Enter goes to [Listener.Submitted], and not on to the next field
}

// Highlight is a rounded rectangle.
type Highlight struct{ X, Y, Width, Height, CornerRadius float32 }
