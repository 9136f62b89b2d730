package kit

import (
	"cmp"
	"slices"
	"strings"

	"couillon/app/internal/host"
)

// Announce gives the news that a screen reader speaks whenever it changes. Only a host that has one calls status.
func (f *Frame) Announce(status func() host.Status) { f.status = status }

// NameScreen gives the title of a screen that is no [Page], for a screen reader.
func (f *Frame) NameScreen(title string) { f.title = title }

// AllowRestart says that nothing is going on, so that the web app may restart for an update.
func (f *Frame) AllowRestart() { f.atRest = true }

// ReadAs has a screen reader say one text instead of all the texts in a place. A control there keeps its own name.
func (f *Frame) ReadAs(r Rect, text func() string) {
	f.textGroups = append(f.textGroups, textGroup{r, text})
}

type textGroup struct {
	Rect
	text func() string
}

// describe tells a host that serves screen readers what the frame means.
func (s *Shell) describe() {
	if describer, ok := s.Host.(host.Describer); ok {
		s.try("describe a screen", func() { describer.Describe(s.Description()) })
		s.panicked = false // the screen itself has been drawn, and can stay
	}
}

// Description is the screen as last drawn, in words.
func (s *Shell) Description() host.Description {
	f := s.frame
	d := host.Description{Screen: s.screenChanges, Depth: len(s.stack) - 1, Language: s.Language(), Title: f.title, AtRest: f.atRest}
	if f.onBack != nil {
		d.Depth = max(d.Depth, 1)
	}
	if f.status != nil {
		d.Status = f.status()
	}
	writing, loose := f.assignTexts()
	for i, c := range f.Controls {
		// A field out of view stays, as it can be given the keyboard and is then scrolled to.
		if e := s.controlElement(c, writing[i]); !c.AcceptsRub && (e.Shown.Height > 0 || e.Field != nil) {
			d.Elements = append(d.Elements, e)
		}
	}
	for _, t := range loose {
		if e := s.element(t.role, t.Rect, t.Clip); e.Shown.Height > 0 {
			e.Name = t.spoken
			d.Elements = append(d.Elements, e)
		}
	}
	for _, p := range f.pictures {
		placed := s.element(p.element.Role, p.rect, p.clip)
		p.element.Area, p.element.Shown = placed.Area, placed.Shown
		d.Elements = append(d.Elements, p.element)
	}
	sortForReading(d.Elements)
	nameByTextBefore(d.Elements, d.Title)
	return d
}

// assignTexts gives each control the texts that are written on it, and returns the others that are worth reading.
func (f *Frame) assignTexts() (writing [][]string, loose []DrawnText) {
	writing = make([][]string, len(f.Controls))
	for _, t := range f.Texts {
		x, y := t.Rect.X+t.Rect.W/2, t.Rect.Y+t.Rect.H/2
		on := slices.IndexFunc(f.Controls, func(c Control) bool { return !c.AcceptsRub && c.Clip == t.Clip && c.Rect.Contains(x, y) })
		switch {
		case t.role == "":
		case on >= 0:
			writing[on] = append(writing[on], t.spoken)
		case slices.ContainsFunc(f.textGroups, func(r textGroup) bool { return r.Contains(x, y) }):
		case t.role != host.RoleHeading || t.spoken != f.title:
			loose = append(loose, t)
		}
	}
	for _, r := range f.textGroups {
		loose = append(loose, DrawnText{Rect: r.Rect, Clip: f.Rect, spoken: r.text(), role: host.RoleText})
	}
	return writing, loose
}

func (s *Shell) element(role host.Role, r, clip Rect) host.Element {
	shown := r.Within(clip)
	shown.Y = min(shown.Y, clip.Y+clip.H)
	return host.Element{Role: role, Area: s.boxOf(r), Shown: s.boxOf(shown)}
}

func (s *Shell) controlElement(c Control, writing []string) host.Element {
	e := s.element(host.RoleButton, c.Rect, c.Clip)
	switch {
	case c.Name != nil:
		if name := c.Name(); len(writing) == 0 || writing[0] != name {
			writing = slices.Insert(writing, 0, name)
		}
	case len(writing) == 0 && c.sign != "":
		writing = []string{s.SignName(c.sign)}
	}
	if c.Detail != nil {
		writing = append(writing, c.Detail())
	}
	e.LeadsToTyping = c.LeadsToTyping
	e.ID, e.Name, e.Selected = c.ID, strings.Join(slices.DeleteFunc(writing, func(text string) bool { return text == "" }), ", "), c.Selected
	switch {
	case c.field != nil:
		e.Role, e.Field, e.Name = host.RoleField, c.field, c.field.Placeholder
	case c.slider != nil:
		e.Role, e.Step, e.Last = host.RoleSlider, c.slider.Step, c.slider.Last
		e.Move = func(to int) { s.Act("answer a slide", func() { c.slider.Move(max(min(to, c.slider.Last), 0)) }) }
	default:
		e.Tap = func() { s.Act("answer a tap", c.Tap) }
	}
	return e
}

// nameByTextBefore gives a field or slider that has no name the text that comes before it.
func nameByTextBefore(elements []host.Element, title string) {
	text := title
	for i := range elements {
		switch e := &elements[i]; e.Role {
		case host.RoleText, host.RoleHeading:
			text = e.Name
		case host.RoleField, host.RoleSlider:
			e.Name = cmp.Or(e.Name, text)
		}
	}
}

// sortForReading cuts the screen into rows wherever nothing is in the way, then
// each row into columns, and so on. A row is read before the next, and so is a column.
func sortForReading(elements []host.Element) {
	down := func(b host.Box) (from, to float32) { return b.Y, b.Y + b.Height }
	across := func(b host.Box) (from, to float32) { return b.X, b.X + b.Width }
	if len(elements) < 2 {
		return
	}
	parts := splitAtGaps(elements, down)
	if len(parts) == 1 {
		parts = splitAtGaps(elements, across)
	}
	if len(parts) == 1 {
		splitAtGaps(elements, down) // they interlock, so from the top must do
		return
	}
	for _, part := range parts {
		sortForReading(part)
	}
}

// splitAtGaps sorts elements along one direction, and divides them at each gap.
func splitAtGaps(elements []host.Element, extent func(host.Box) (from, to float32)) (parts [][]host.Element) {
	const touching = 1 // lines of text may overlap by this much
	slices.SortStableFunc(elements, func(a, b host.Element) int {
		fromA, _ := extent(a.Shown)
		fromB, _ := extent(b.Shown)
		return cmp.Compare(fromA, fromB)
	})
	start, reach := 0, float32(0)
	for i, e := range elements {
		from, to := extent(e.Shown)
		if i > 0 && from >= reach-touching {
			parts, start = append(parts, elements[start:i]), i
		}
		reach = max(reach, to)
	}
	return append(parts, elements[start:])
}

// boxOf is a rectangle in the host's units.
func (s *Shell) boxOf(r Rect) host.Box {
	return host.Box{X: r.X * s.zoom, Y: r.Y * s.zoom, Width: r.W * s.zoom, Height: max(r.H, 0) * s.zoom}
}
