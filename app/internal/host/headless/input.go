package headless

import (
	"slices"
	"unicode/utf8"

	"couillon/app/internal/host"
)

// Touch reports one step of a gesture.
func (h *Host) Touch(touch host.Touch) { h.listener.Touched(touch) }

// Tap is a quick tap at a place. As on a device, it takes the keyboard from any field.
func (h *Host) Tap(x, y float32) {
	h.Focus(nil)
	for _, kind := range []host.TouchKind{host.Press, host.Lift, host.Tap} {
		h.Touch(host.Touch{Kind: kind, X: x, Y: y})
	}
}

// Focus gives a field of the scene the keyboard, or with nil takes it away.
func (h *Host) Focus(field *host.TextField) {
	switch {
	case !slices.Contains(h.fields(), field):
		h.window.Focused = nil
	case field != h.window.Focused:
		h.window.Focused = field
		h.listener.Focused(field)
	}
}

func (h *Host) fields() (fields []*host.TextField) {
	for _, item := range h.scene.Items {
		if item.Field != nil {
			fields = append(fields, item.Field)
		}
	}
	return fields
}

// Type types at the end of the field that has the focus, or else on the screen.
func (h *Host) Type(text string) {
	for _, typed := range text {
		if field := h.window.Focused; field != nil {
			h.listener.Edited(field, field.Text+string(typed))
		} else {
			h.listener.Typed(typed)
		}
	}
}

// Key strikes a key, in the field that has the focus if there is one.
func (h *Host) Key(key host.Key) {
	switch field := h.window.Focused; {
	case field == nil || key == host.KeyEscape:
		h.listener.KeyPressed(key, false)
	case key == host.KeyBackspace:
		_, size := utf8.DecodeLastRuneInString(field.Text)
		h.listener.Edited(field, field.Text[:len(field.Text)-size])
	case key == host.KeyEnter:
		h.enter(field)
	}
}

// RepeatKey is a key that comes again because it is held.
func (h *Host) RepeatKey(key host.Key) { h.listener.KeyPressed(key, true) }

func (h *Host) enter(field *host.TextField) {
	switch fields := h.fields(); {
	case field.MultiLine:
		h.Type("\n")
	case field.Submits:
		h.listener.Submitted(field)
	case h.Mobile:
		h.Focus(nil)
	default:
		h.Focus(fields[(slices.Index(fields, field)+1)%len(fields)])
	}
}
