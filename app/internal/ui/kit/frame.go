package kit

import (
	"image"
	"math"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
)

// The minimum heights of controls, in units.
const (
	ControlHeight = 48
	OutcomeHeight = 64
)

// View is a piece of a screen.
type View interface {
	// Height is the height that it would like at a width.
	Height(f *Frame, width float32) float32
	// Draw draws it in a place, which may be higher or lower than that.
	Draw(f *Frame, r Rect)
}

// Control is a place that answers a tap, a key or a sliding finger.
type Control struct {
	ID              string // unique on its screen
	Rect            Rect
	Tap             func()
	Slide           func(part float32) // instead of Tap: how far along Rect the finger is, from 0 to 1
	Key             host.Key
	IgnoreDoubleTap bool // a quick second tap is an accident, as on a switch
	// AcceptsRub is for a part of a picture that answers a rub as well as a tap. That is only ever
	// a second way to what buttons do, so it may be of any size, and a screen reader skips it.
	AcceptsRub    bool
	Selected      bool // it is the one chosen
	LeadsToTyping bool // its tap gives a field the keyboard
	// Name and Detail, if set, are what a screen reader says before and after the control's own writing.
	Name, Detail func() string

	// What it is, for a screen reader.
	sign   Sign
	field  *host.TextField
	slider *Slider

	Clip Rect // the part of the screen in which it can show; set by the frame
}

// DrawnText is a text as it was drawn.
type DrawnText struct {
	chalk.Block
	Rect, Clip Rect

	spoken string    // whole, with no line broken or cut
	role   host.Role // empty if a screen reader skips it
}

// Frame is one drawing of the screen.
type Frame struct {
	Rect                  // the whole screen, in units
	Narrow, Short bool    // a phone upright, and a phone on its side
	Gap           float32 // between neighbours
	Now           time.Time
	Window        host.Window

	Controls []Control
	Texts    []DrawnText

	shell      *Shell
	scale      float32 // pixels to the unit
	clip       Rect
	scrolling  *scrollState    // the scroll whose body is being drawn, if any
	pixelClip  image.Rectangle // clip for the host; empty outside a scroll
	missing    map[spriteKey]*missingSprite
	fields     []drawnField
	scrolls    []*scrollState
	timerWait  time.Duration
	onTimer    func()
	onBack     func()
	onKey      func(host.Key) bool
	onRune     func(rune)
	textGroups []textGroup
	pictures   []picture
	title      string
	atRest     bool
	status     func() host.Status

	tableHeight float32 // of the table that shows below the slate
}

// Compact reports a phone, either way up.
func (f *Frame) Compact() bool { return f.Narrow || f.Short }

// ByDevice is one of two lengths: for a tablet, or for a phone.
func (f *Frame) ByDevice(tablet, phone float32) float32 {
	if f.Compact() {
		return phone
	}
	return tablet
}

// TextSize adapts a tablet's text size to this screen and to the large text setting.
func (f *Frame) TextSize(size float32) float32 {
	if size == 0 {
		size = Body
	}
	if f.shell.LargeText {
		size *= 1.25
	}
	return size * f.ByDevice(1, 0.8)
}

// cornerRadius is the radius of a frame's corners.
func (f *Frame) cornerRadius() float32 { return f.ByDevice(15, 11) }

// AddControl adds a control.
func (f *Frame) AddControl(c Control) {
	c.Clip = f.clip
	f.Controls = append(f.Controls, c)
}

// RedrawIn asks for the screen to be drawn again after a while, as for a clock.
func (f *Frame) RedrawIn(d time.Duration) {
	if d > 0 {
		f.CallIn(d, func() {})
	}
}

// CallIn asks for an action after a while, unless the screen is drawn again
// before then. Of several on one frame, only the soonest is kept.
func (f *Frame) CallIn(d time.Duration, action func()) {
	if f.onTimer == nil || d < f.timerWait {
		f.timerWait, f.onTimer = d, action
	}
}

// OnBack says what Escape and Back do, instead of leaving the screen.
func (f *Frame) OnBack(back func()) { f.onBack = back }

// OnKey takes the keys that no control has. The function reports whether it used the key.
func (f *Frame) OnKey(typed func(host.Key) bool) { f.onKey = typed }

// OnRune takes the characters typed while no field has the focus.
func (f *Frame) OnRune(typed func(rune)) { f.onRune = typed }

func (f *Frame) pixels(x, y float32) image.Point {
	return image.Pt(int(math.Round(float64(x*f.scale))), int(math.Round(float64(y*f.scale))))
}

// putSprite lays the sprite with a key at a place, painting it only if it is not in the cache.
func (f *Frame) putSprite(key spriteKey, r Rect, paint func() *chalk.Sprite) {
	if f.Shows(r) {
		f.layCached(key, f.pixels(r.X, r.Y), paint)
	}
}

func (f *Frame) pixelRect(r Rect) image.Rectangle {
	return image.Rectangle{f.pixels(r.X, r.Y), f.pixels(r.X+r.W, r.Y+r.H)}
}

func (f *Frame) lay(sprite *chalk.Sprite, at image.Point) {
	f.addItem(host.Item{Image: sprite.Image, Area: sprite.Bounds().Add(at)})
}

func (f *Frame) addItem(item host.Item) {
	item.Clip = f.pixelClip
	f.shell.scene.Items = append(f.shell.scene.Items, item)
}

// Shows reports whether anything drawn in a place would be seen.
func (f *Frame) Shows(r Rect) bool { return !f.shell.LayoutOnly && r.Overlaps(f.clip) }

// RecordText adds to Texts, for a view that paints its own words.
func (f *Frame) RecordText(block chalk.Block, r Rect) {
	f.Texts = append(f.Texts, DrawnText{block, r, f.clip, block.Text, host.RoleText})
}
