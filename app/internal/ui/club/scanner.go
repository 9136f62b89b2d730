package club

import (
	"strings"
	"time"
	"unicode"

	"couillon/app/internal/model/link"
)

// A handheld scanner types a code's text faster and for longer than anyone types a table's number.
const (
	scannerPause  = 700 * time.Millisecond
	scannerLength = 12
)

// typing is the characters that have come without a pause.
type typing struct {
	text string
	last time.Time
}

func (t *typing) add(typed rune, now time.Time) {
	if now.Sub(t.last) > scannerPause && !t.isScan() {
		t.text = ""
	}
	if t.last = now; len(t.text) <= link.MaxLength {
		t.text += string(typed)
	}
}

func (t *typing) isScan() bool { return len(t.text) >= scannerLength }

// takeScan is called at the scanner's Enter, or once one that sends none has fallen silent.
func (s *roundScreen) takeScan() {
	text := s.typing.text
	s.typing, s.typedTable = typing{}, 0
	s.receiveText(text)
}

// typeFigure takes a character at the keypad. A scanner's text is not a count, so it goes on in the round underneath.
func (s *resultScreen) typeFigure(typed rune) {
	s.press(typed)
	if s.typing.add(typed, s.Host.Now()); s.typing.isScan() && strings.ContainsFunc(s.typing.text, unicode.IsLetter) {
		s.Pop()
		if round, under := s.Top().(*roundScreen); under {
			round.typing = s.typing
		}
	}
}
