package kit

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"couillon/app/internal/chalk"
)

// Field is a place to type. Unlike other views it is kept by its screen, as it holds the text.
type Field struct {
	widget.Entry
	ID  string
	Ink chalk.Ink

	shell    *Shell
	lines    int
	place    Rect
	textSize float32
	reveal   bool // it has just got the focus
}

// NewField is a field of some lines that takes up to limit characters, and
// calls changed, which may be nil, with its trimmed text.
func (s *Shell) NewField(id, text string, lines, limit int, changed func(string)) *Field {
	f := &Field{ID: id, shell: s, lines: lines}
	f.ExtendBaseWidget(f)
	f.Text, f.MultiLine, f.CursorColumn = text, lines > 1, len([]rune(text))
	f.Wrapping, f.Scroll = fyne.TextWrapOff, fyne.ScrollHorizontalOnly
	f.OnSubmitted = func(string) { s.Window.Canvas().FocusNext() }
	if s.World.Mobile { // Done puts the soft keyboard away, so the next field would have none
		f.OnSubmitted = func(string) { s.Window.Canvas().Unfocus() }
	}
	if f.MultiLine {
		f.Wrapping, f.Scroll, f.OnSubmitted = fyne.TextWrapWord, fyne.ScrollVerticalOnly, nil
	}
	f.OnChanged = func(text string) {
		if runes := []rune(text); len(runes) > limit {
			f.SetText(string(runes[:limit]))
		} else if changed != nil {
			s.do(func() { changed(f.Value()) })
		}
	}
	return f
}

// Value is the text without the spaces round it.
func (f *Field) Value() string { return strings.TrimSpace(strings.ToValidUTF8(f.Text, "")) }

// Height is that of its lines.
func (f *Field) Height(frame *Frame, _ float32) float32 {
	return max(f.textHeight(frame), frame.Pick(60, ControlHeight))
}

// textHeight is what Fyne needs for the lines, with the font's leading and the entry's padding.
func (f *Field) textHeight(frame *Frame) float32 {
	return frame.TextSize(Body)*1.36*float32(f.lines) + 20
}

// Draw puts Fyne's entry in a chalk frame.
func (f *Field) Draw(frame *Frame, r Rect) {
	f.place = r
	frame.Add(Control{ID: f.ID, Rect: r, Tap: func() { f.shell.Window.Canvas().Focus(f) }})
	weight := float32(0.55)
	if f.shell.Window.Canvas().Focused() == f {
		weight = 1.3
	}
	Outline(frame, r, f.Ink, weight, 0)
	if size := frame.TextSize(Body) * f.shell.zoom; size != f.textSize {
		f.textSize = size
		f.Refresh()
	}
	inside := r.Inset(2, 0).Centred(r.W, f.textHeight(frame)) // so that Fyne's focus line falls on the chalk
	f.shell.stage.place(f, image.Rectangle{frame.pixels(inside.X, inside.Y), frame.pixels(inside.X+inside.W, inside.Y+inside.H)})
}

// TypedKey lets Escape and Back out, which an entry would swallow.
func (f *Field) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyEscape || e.Name == mobile.KeyBack {
		f.shell.Back()
		return
	}
	f.Entry.TypedKey(e)
}

// TappedSecondary is a slow press on a tablet, where it must not open a menu.
func (f *Field) TappedSecondary(e *fyne.PointEvent) {
	if !f.shell.World.Mobile {
		f.Entry.TappedSecondary(e)
	}
}

// FocusGained brings the field into view.
func (f *Field) FocusGained() {
	f.Entry.FocusGained()
	f.reveal = true
	f.shell.World.Post(f.shell.Redraw)
}

// revealField scrolls to the field that has the focus, if it just got it or the
// soft keyboard has changed the room. It reports whether anything moved.
func (s *Shell) revealField(before *Frame) bool {
	field, ok := s.Window.Canvas().Focused().(*Field)
	if !ok || !field.reveal && before != nil && before.Rect == s.frame.Rect {
		return false
	}
	field.reveal = false
	for _, c := range s.frame.Controls {
		for _, state := range s.frame.scrolls {
			if c.ID == field.ID && c.Clip.Overlaps(state.port) && c.Clip != s.frame.Rect {
				was, r, port := state.offset, field.place, state.port
				state.by(min(r.Y-port.Y, max(r.Y+r.H-port.Y-port.H, 0)))
				return state.offset != was
			}
		}
	}
	return false
}

// Focus gives a field of the top screen the keyboard, once it has been drawn.
func (s *Shell) Focus(field *Field) {
	screen := s.top()
	s.World.Post(func() {
		if s.top() == screen {
			s.Window.Canvas().Focus(field)
		}
	})
}
