// Package headless is a host with no window, for the tests of screens. It
// composes the real images, edits text, and leaves time in the test's hands.
package headless

import (
	"image"
	"io"
	"slices"
	"time"

	"golang.org/x/image/draw"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
)

// Host is a make-believe device. A test sets and reads its exported fields.
type Host struct {
	Mobile    bool
	Clipboard string
	Storage   host.Storage
	MayLock   bool
	HasCamera bool
	Voices    []string // the languages that it can speak
	// OpensWindows makes it a desktop, which can open a second window.
	OpensWindows bool
	// PickToOpen and PickToSave answer for the user in the file picker. While both are nil there is none.
	PickToOpen func() (io.ReadCloser, error)
	PickToSave func(name string) (io.WriteCloser, error)

	AwakeRequests []bool       // each call of KeepAwake
	Animations    []*Animation // those that are running
	Highlighted   host.Highlight
	WentBack      bool
	Spoken        []string
	Rings         int
	Sent          []SentFile
	Viewed        []string
	SecondWindows []*SecondWindow // those that are open

	listener host.Listener
	window   host.Window
	scene    host.Scene
	*timeline
}

var _ host.Host = (*Host)(nil)

// New is a host whose clock stands at some time. Its window has no room until it is resized.
func New(now time.Time) *Host {
	return &Host{timeline: &timeline{now: now, posted: make(chan func(), 1000)}, window: host.Window{Density: 1}}
}

// Listen says where the test's input goes.
func (h *Host) Listen(listener host.Listener) { h.listener = listener }

// Window is the state of the window.
func (h *Host) Window() host.Window {
	window := h.window
	window.Mobile, window.HasFilePicker = h.Mobile, h.PickToOpen != nil || h.PickToSave != nil
	window.Storage, window.MayLock, window.HasCamera = h.Storage, h.MayLock, h.HasCamera
	return window
}

// Resize gives the window a size, as turning the device or its soft keyboard does.
func (h *Host) Resize(width, height float32) {
	if width != h.window.Width || height != h.window.Height {
		h.window.Width, h.window.Height = width, height
		h.listener.Resized()
	}
}

// Show keeps a scene for [Host.Screenshot].
func (h *Host) Show(scene *host.Scene) {
	h.scene = *scene
	h.scene.Items = slices.Clone(scene.Items)
	if !slices.Contains(h.fields(), h.window.Focused) {
		h.window.Focused = nil
	}
}

// Repaint has nothing to do, as a screenshot reads the images themselves.
func (*Host) Repaint(*image.RGBA) {}

// Highlight sets Highlighted.
func (h *Host) Highlight(place host.Highlight) { h.Highlighted = place }

// Screenshot composes the scene.
func (h *Host) Screenshot() *image.RGBA {
	screen := image.NewRGBA(image.Rect(0, 0, int(h.window.Width), int(h.window.Height)))
	if background := h.scene.Background; background != nil {
		draw.NearestNeighbor.Scale(screen, screen.Rect, background, background.Rect, draw.Src, nil)
	}
	for _, item := range h.scene.Items {
		visible := item.Area
		if !item.Clip.Empty() {
			visible = visible.Intersect(item.Clip)
		}
		if item.Field != nil {
			h.drawField(screen.SubImage(visible).(*image.RGBA), item)
		} else {
			draw.Draw(screen, visible, item.Image, visible.Min.Sub(item.Area.Min), draw.Over)
		}
	}
	return screen
}

func (h *Host) drawField(screen *image.RGBA, item host.Item) {
	const padding = 8
	text, ink := item.Field.Text, chalk.White
	if text == "" {
		text, ink = item.Field.Placeholder, chalk.Grey
	}
	if text != "" {
		block := chalk.Wrap(text, h.scene.TextSize, float32(item.Area.Dx()-2*padding))
		chalk.Write(block, 1, ink, chalk.Left, false).DrawOn(screen, item.Area.Min.Add(image.Pt(padding, padding)))
	}
}

// OpenFile asks PickToOpen, and answers from another goroutine, as Android does.
func (h *Host) OpenFile(chosen func(io.ReadCloser, error)) { go chosen(h.PickToOpen()) }

// SaveFile asks PickToSave, and answers from another goroutine.
func (h *Host) SaveFile(name string, chosen func(io.WriteCloser, error)) {
	go chosen(h.PickToSave(name))
}

// ReadClipboard gives Clipboard.
func (h *Host) ReadClipboard(read func(string)) { read(h.Clipboard) }

// ShareLink sets Clipboard.
func (h *Host) ShareLink(link string, copied func()) {
	h.Clipboard = link
	copied()
}

// KeepAwake adds to AwakeRequests.
func (h *Host) KeepAwake(awake bool) { h.AwakeRequests = append(h.AwakeRequests, awake) }

// Awake reports whether the screen is being kept from blanking.
func (h *Host) Awake() bool {
	return len(h.AwakeRequests) > 0 && h.AwakeRequests[len(h.AwakeRequests)-1]
}

// SetFullScreen changes what Window says, but not its size.
func (h *Host) SetFullScreen(full bool) { h.window.FullScreen = full }

// GoBack sets WentBack.
func (h *Host) GoBack() { h.WentBack = true }

// CanSpeak looks in Voices.
func (h *Host) CanSpeak(language string) bool { return slices.Contains(h.Voices, language) }

// ExpectSpeech has nothing to wake.
func (*Host) ExpectSpeech() {}

// Speak adds to Spoken.
func (h *Host) Speak(text, _ string) { h.Spoken = append(h.Spoken, text) }

// ExpectRing has nothing to wake.
func (*Host) ExpectRing() {}

// Ring adds to Rings.
func (h *Host) Ring() { h.Rings++ }

// ViewFile adds to Viewed.
func (h *Host) ViewFile(path string) error {
	h.Viewed = append(h.Viewed, path)
	return nil
}
