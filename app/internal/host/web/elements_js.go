package web

import (
	"slices"
	"syscall/js"

	"couillon/app/internal/host"
)

// elements keeps the page's elements in step with the screen.
type elements struct {
	description host.Description
	unsent      bool
	// held is the text that the page's input has for each field. A field's text is sent only
	// when it differs, since an echo would arrive late and undo what was typed meanwhile.
	held map[*host.TextField]string
}

// Describe has the page's elements renewed, once the scene has been painted.
func (h *Host) Describe(d host.Description) {
	e := &h.elements
	if d.Screen != e.description.Screen {
		clear(e.held) // the page makes new inputs for each screen
	}
	e.description, e.unsent = d, true
	if _, found := e.ofField(h.window.Focused); !found {
		h.window.Focused = nil
	}
}

func (h *Host) sendElements() {
	e, scene := &h.elements, h.stage.scene
	if !e.unsent {
		return
	}
	d, held := e.description, map[*host.TextField]string{}
	list := make([]any, len(d.Elements))
	for i, element := range d.Elements {
		list[i] = e.encode(element)
		if field := element.Field; field != nil {
			held[field] = field.Text
		}
	}
	e.held, e.unsent = held, false
	h.send(message{
		"kind": "screen", "screen": d.Screen, "depth": d.Depth, "language": d.Language, "title": d.Title,
		"status": d.Status.Text, "left": d.Status.Left, "atRest": d.AtRest, "textSize": scene.TextSize, "elements": list,
	})
}

func (e *elements) encode(element host.Element) message {
	box := func(b host.Box) []any { return []any{b.X, b.Y, b.Width, b.Height} }
	m := message{"role": string(element.Role), "name": element.Name, "shown": box(element.Shown)}
	switch element.Role {
	case host.RoleButton:
		m["id"], m["selected"], m["leadsToTyping"] = element.ID, element.Selected, element.LeadsToTyping
	case host.RoleCode, host.RoleCamera:
		m["id"], m["link"] = element.ID, element.Link
	case host.RoleSlider:
		m["id"], m["step"], m["last"] = element.ID, element.Step, element.Last
	case host.RoleField:
		field := element.Field
		m["id"], m["area"] = element.ID, box(element.Area)
		m["placeholder"], m["multiLine"], m["submits"] = field.Placeholder, field.MultiLine, field.Submits
		if text, known := e.held[field]; !known || text != field.Text {
			m["text"] = field.Text
		}
	}
	return m
}

func (e *elements) find(is func(host.Element) bool) (host.Element, bool) {
	i := slices.IndexFunc(e.description.Elements, is)
	if i < 0 {
		return host.Element{}, false
	}
	return e.description.Elements[i], true
}

func (e *elements) ofField(field *host.TextField) (host.Element, bool) {
	return e.find(func(element host.Element) bool { return field != nil && element.Field == field })
}

// Focus gives a field the keyboard, or with nil takes it away.
func (h *Host) Focus(field *host.TextField) {
	element, found := h.elements.ofField(field)
	if !found && h.window.Focused == nil {
		return
	}
	h.window.Focused = element.Field
	if found {
		h.sendElements() // the page must have the input first
		h.listener.Focused(field)
	}
	h.send(message{"kind": "focus", "id": element.ID})
}

// receiveFromElement acts on what was done to an element, unless its screen has gone meanwhile.
func (h *Host) receiveFromElement(m js.Value) {
	id := m.Get("id").String()
	element, found := h.elements.find(func(element host.Element) bool { return element.ID == id })
	if !found || m.Get("screen").Int() != h.elements.description.Screen {
		return
	}
	switch kind, field := m.Get("kind").String(), element.Field; {
	case kind == "click" && element.Tap != nil:
		element.Tap()
	case kind == "slide" && element.Move != nil:
		element.Move(m.Get("step").Int())
	case kind == "scan" && element.Scanned != nil:
		element.Scanned(m.Get("text").String())
	case kind == "noCamera" && element.CameraFailed != nil:
		element.CameraFailed()
	case field == nil:
	case kind == "focus":
		h.window.Focused = field
		h.listener.Focused(field)
	case kind == "blur" && h.window.Focused == field:
		h.window.Focused = nil
		h.listener.Resized()
	case kind == "edit":
		text := m.Get("text").String()
		h.elements.held[field] = text
		h.listener.Edited(field, text)
	case kind == "submit":
		h.listener.Submitted(field)
	}
}
