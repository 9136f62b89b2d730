package kit

import "couillon/app/internal/host"

// listener is the shell as its host sees it. Input that comes before the first frame is dropped.
type listener struct{ shell *Shell }

func (l listener) Resized() { l.shell.Redraw() }

func (l listener) Touched(t host.Touch) {
	if l.shell.frame != nil {
		l.shell.touch.handle(t)
	}
}

func (l listener) Typed(r rune) {
	if f := l.shell.frame; f != nil && f.onRune != nil {
		l.shell.Act("answer a key", func() { f.onRune(r) })
	}
}

// pagesByKey is how far each key scrolls.
var pagesByKey = map[host.Key]float32{host.KeyPageUp: -1, host.KeyPageDown: 1, host.KeyUp: -0.2, host.KeyDown: 0.2}

// KeyPressed lets a held key scroll on, but work a control only once.
func (l listener) KeyPressed(key host.Key, repeat bool) {
	s, f := l.shell, l.shell.frame
	if f == nil {
		return
	}
	if key != host.KeyEscape && s.KeyboardUsed != nil { // Escape is also a tablet's Back
		defer s.KeyboardUsed()
	}
	if action := s.actionOf(key); action != nil {
		if !repeat {
			s.Act("answer a key", action)
		}
		return
	}
	pages := pagesByKey[key]
	scrolls := pages != 0 && len(f.scrolls) > 0
	if f.onKey == nil && !scrolls {
		return
	}
	s.Act("answer a key", func() {
		used := f.onKey != nil && f.onKey(key)
		if !used && scrolls {
			f.scrolls[0].turnPages(pages)
		}
	})
}

var arrowLetters = map[host.Key]host.Key{host.KeyLeft: "F", host.KeyRight: "J", host.KeyUp: "H", host.KeyDown: "B"}

// LetterFor is the letter that also works a control whose key is an arrow, and empty for
// other keys. On Android no arrow reaches the app. The letters lie in the same place on
// Belgian, Dutch and German keyboards.
func LetterFor(arrow host.Key) host.Key { return arrowLetters[arrow] }

func (s *Shell) actionOf(key host.Key) func() {
	switch key {
	case "":
		return nil
	case host.KeyEscape:
		return s.Back
	case host.KeyF11:
		return func() { s.Host.SetFullScreen(!s.Host.Window().FullScreen) }
	}
	for _, c := range s.frame.Controls {
		if c.Key == key || LetterFor(c.Key) == key {
			return c.Tap
		}
	}
	return nil
}

// Focused redraws only after the host has finished moving the focus.
func (l listener) Focused(field *host.TextField) {
	s := l.shell
	s.justFocused = field
	s.Host.Post(func() {
		if drawn := s.frame.field(field); drawn != nil && drawn.focused != nil && s.Host.Window().Focused == field {
			s.Act("focus a field", drawn.focused)
		} else {
			s.Redraw()
		}
	})
}

func (l listener) Edited(edited *host.TextField, text string) {
	if field := l.shell.frame.field(edited); field != nil {
		field.SetText(text)
	}
}

// Submitted acts only after the host has finished with the key, since the field may be closed by it.
func (l listener) Submitted(submitted *host.TextField) {
	if field := l.shell.frame.field(submitted); field != nil {
		l.shell.Post(field.submit)
	}
}
