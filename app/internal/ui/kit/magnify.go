package kit

// magnifications are those that a page tries, the largest first.
var magnifications = []float32{1.45, 1.3, 1.15}

// narrowestMagnified is the least width, in its own units, that a magnified body is left with.
const narrowestMagnified = 560

// magnification is how much a screen's page was magnified, and in which circumstances.
type magnification struct {
	by        float32
	room      Rect
	largeText bool
}

// magnificationFor is the largest at which something fits a room. It does not
// grow again while the screen stays open, or buttons would move to and fro under the finger.
func (f *Frame) magnificationFor(room Rect, fits func(room Rect) bool) float32 {
	last := &f.shell.top().magnification
	if last.room != room || last.largeText != f.shell.LargeText {
		*last = magnification{magnifications[0], room, f.shell.LargeText}
	}
	for _, by := range magnifications {
		if by <= last.by && room.W/by >= narrowestMagnified && fits(room.times(1/by)) {
			last.by = by
			return by
		}
	}
	last.by = 1
	return 1
}

func (r Rect) times(by float32) Rect { return Rect{r.X * by, r.Y * by, r.W * by, r.H * by} }

// drawMagnified draws in larger units, and records the result in the frame's own. What is drawn must not scroll.
func (f *Frame) drawMagnified(by float32, r Rect, draw func(r Rect)) {
	controls, texts, fields := len(f.Controls), len(f.Texts), len(f.fields)
	screen, scale := f.Rect, f.scale
	f.Rect, f.clip, f.scale = screen.times(1/by), screen.times(1/by), scale*by
	defer func() { f.Rect, f.clip, f.scale = screen, screen, scale }()
	draw(r.times(1 / by))

	for i := controls; i < len(f.Controls); i++ {
		c := &f.Controls[i]
		c.Rect, c.Clip = c.Rect.times(by), screen
	}
	for i := texts; i < len(f.Texts); i++ {
		t := &f.Texts[i]
		t.Rect, t.Clip, t.Size = t.Rect.times(by), screen, t.Size*by
	}
	for i := fields; i < len(f.fields); i++ {
		field := &f.fields[i]
		field.rect, field.clip = field.rect.times(by), screen
	}
	if len(f.fields) > fields { // the host writes the text in fields
		scene := &f.shell.scene
		scene.TextSize, scene.Zoom = scene.TextSize*by, scene.Zoom*by
	}
}
