package native

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"couillon/app/internal/host"
)

// editor is Fyne's entry for a text field.
type editor struct {
	widget.Entry
	host    *Host
	field   *host.TextField
	inScene bool // the scene being shown has its field
}

func (h *Host) newEditor(field *host.TextField) *editor {
	e := &editor{host: h, field: field}
	e.ExtendBaseWidget(e)
	e.Text, e.CursorColumn = field.Text, utf8.RuneCountInString(field.Text)
	e.PlaceHolder, e.MultiLine = field.Placeholder, field.MultiLine
	if field.MultiLine {
		e.Wrapping, e.Scroll = fyne.TextWrapWord, fyne.ScrollVerticalOnly
	} else {
		e.Wrapping, e.Scroll, e.OnSubmitted = fyne.TextWrapOff, fyne.ScrollHorizontalOnly, e.submitted
	}
	e.OnChanged = func(text string) {
		if text != field.Text {
			h.listener.Edited(field, text)
		}
	}
	return e
}

// editorOf is a field's editor, holding the field's text.
func (h *Host) editorOf(field *host.TextField) *editor {
	e := h.editors[field]
	if e == nil {
		e = h.newEditor(field)
		h.editors[field] = e
	}
	if e.Text != field.Text {
		e.replaceText(field.Text)
	}
	e.inScene = true
	return e
}

// replaceText puts the cursor at the end, unless the user is typing.
func (e *editor) replaceText(text string) {
	e.SetText(text)
	if e.host.window.Canvas().Focused() != e {
		e.CursorColumn = utf8.RuneCountInString(text)
	}
}

func (h *Host) dropUnusedEditors() {
	for field, e := range h.editors {
		if !e.inScene {
			delete(h.editors, field)
			if h.window.Canvas().Focused() == e {
				h.window.Canvas().Unfocus()
			}
		}
		e.inScene = false
	}
}

// restyle has the editors follow a change in the size of text.
func (h *Host) restyle(style fieldStyle) {
	if style == h.style {
		return
	}
	h.style = style
	for _, e := range h.editors {
		e.Refresh()
	}
}

// Focus gives a field the keyboard, or with nil takes it away.
func (h *Host) Focus(field *host.TextField) {
	if e := h.editors[field]; e != nil {
		h.window.Canvas().Focus(e)
	} else {
		h.window.Canvas().Unfocus()
	}
}

func (e *editor) submitted(string) {
	switch h := e.host; {
	case e.field.Submits:
		h.listener.Submitted(e.field)
	case h.mobile: // Done puts the soft keyboard away, so the next field would have none
		h.window.Canvas().Unfocus()
	default:
		h.window.Canvas().FocusNext()
	}
}

// TypedKey lets Escape and Back out, which an entry would swallow.
func (e *editor) TypedKey(event *fyne.KeyEvent) {
	switch h := e.host; {
	case h.keyOf(event.Name) != host.KeyEscape:
		e.Entry.TypedKey(event)
	case h.mobile:
		h.reportKey(event.Name)
	default: // a desktop tells the canvas of no key going down while a field has the focus
		h.listener.KeyPressed(host.KeyEscape, false)
	}
}

// TappedSecondary is a slow press on a tablet, where it must not open a menu.
func (e *editor) TappedSecondary(event *fyne.PointEvent) {
	if !e.host.mobile {
		e.Entry.TappedSecondary(event)
	}
}

func (e *editor) FocusGained() {
	e.Entry.FocusGained()
	e.host.listener.Focused(e.field)
}
