package kit

import (
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
)

// Field is a place to type. Unlike other views it is kept by its screen, as it holds the text.
type Field struct {
	host.TextField
	ID  string
	Ink chalk.Ink

	shell        *Shell
	lines, limit int
	changed      func(string)
	submit       func()
	focused      func()
}

// drawnField is a field and its place in a frame.
type drawnField struct {
	*Field
	rect, clip Rect
}

// NewField is a field of some lines that takes up to limit characters, and
// calls changed, which may be nil, with its trimmed text.
func (s *Shell) NewField(id, text string, lines, limit int, changed func(string)) *Field {
	return &Field{TextField: host.TextField{Text: text, MultiLine: lines > 1}, ID: id, shell: s, lines: lines, limit: limit, changed: changed}
}

// OnSubmit says what Enter does, instead of going on to the next field.
func (f *Field) OnSubmit(submit func()) { f.submit, f.Submits = submit, true }

// OnFocus says what to do when the field gets the keyboard.
func (f *Field) OnFocus(focused func()) { f.focused = focused }

// Value is the text without the spaces round it.
func (f *Field) Value() string { return strings.TrimSpace(strings.ToValidUTF8(f.Text, "")) }

// SetText replaces the text, just as typing would.
func (f *Field) SetText(text string) {
	if runes := []rune(text); len(runes) > f.limit {
		text = string(runes[:f.limit])
	}
	f.shell.Act("edit a field", func() {
		differs := text != f.Text
		f.Text = text
		if differs && f.changed != nil {
			f.changed(f.Value())
		}
	})
}

// Height is that of its lines.
func (f *Field) Height(frame *Frame, _ float32) float32 {
	return max(f.textHeight(frame), frame.ByDevice(60, ControlHeight))
}

// textHeight is what an editor needs for the lines, with the font's leading and its own padding.
func (f *Field) textHeight(frame *Frame) float32 {
	return frame.TextSize(Body)*1.36*float32(f.lines) + 20
}

// Draw puts the host's editor in a chalk frame.
func (f *Field) Draw(frame *Frame, r Rect) {
	frame.fields = append(frame.fields, drawnField{f, r, frame.viewport()})
	defer frame.KeepWhole(r, r.H)()
	frame.AddControl(Control{ID: f.ID, Rect: r, field: &f.TextField, Tap: func() { f.shell.Host.Focus(&f.TextField) }})
	weight := float32(0.55)
	if frame.Window.Focused == &f.TextField {
		weight = 1.3
	}
	Outline(frame, r, f.Ink, weight, 0)
	inside := r.Inset(2, 0).Centred(r.W, f.textHeight(frame)) // so that the editor's focus line falls on the chalk
	frame.addItem(host.Item{Field: &f.TextField, Area: frame.pixelRect(inside)})
}

// field is the frame's field for one that the host names, or nil if it has gone.
func (f *Frame) field(named *host.TextField) *drawnField {
	for i := range f.fields {
		if &f.fields[i].TextField == named {
			return &f.fields[i]
		}
	}
	return nil
}

// revealField scrolls to the field that has the focus, if it just got it or its room
// has changed, as under a soft keyboard. It reports whether anything moved.
func (s *Shell) revealField(previous *Frame) bool {
	f := s.frame
	field := f.field(f.Window.Focused)
	if field == nil {
		return false
	}
	if previous != nil && previous.Rect == f.Rect && s.justFocused != f.Window.Focused {
		if before := previous.field(f.Window.Focused); before == nil || before.clip == field.clip {
			return false
		}
	}
	s.justFocused = nil
	for _, state := range f.scrolls {
		if field.clip != f.Rect && field.clip.Overlaps(state.viewport) {
			before, r, viewport := state.offset, field.rect, state.viewport
			state.scrollBy(min(r.Y-viewport.Y, max(r.Y+r.H-viewport.Y-viewport.H, 0)))
			return state.offset != before
		}
	}
	return false
}

// Focus gives a field of the top screen the keyboard, once it has been drawn.
func (s *Shell) Focus(field *Field) {
	screen := s.top()
	s.Host.Post(func() {
		if s.top() == screen {
			s.Host.Focus(&field.TextField)
		}
	})
}

// Unfocus puts the keyboard away.
func (s *Shell) Unfocus() { s.Host.Focus(nil) }
