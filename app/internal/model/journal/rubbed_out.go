package journal

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"sync"
)

// A note, a place or a side's name that was replaced must not travel on in backups. A trace
// of it stays, too short to give the text back, by which an older copy of the match is known.

var trace = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^rubbed out [0-9a-f]{4}$`) })

func isRubbedOut(text string) bool { return text != "" && trace().MatchString(text) }

func rubbedOut(text string) string {
	if text == "" || isRubbedOut(text) {
		return text
	}
	return fmt.Sprintf("rubbed out %04x", uint16(crc32.ChecksumIEEE([]byte(text))))
}

// sameText reports whether two texts are the same, or one is the trace of the other.
func sameText(a, b string) bool {
	return a == b || (isRubbedOut(a) || isRubbedOut(b)) && rubbedOut(a) == rubbedOut(b)
}

// WithoutOldText is the journal with the text rubbed out of all labels but its last.
func (j Journal) WithoutOldText() Journal {
	j.Entries = slices.Clone(j.Entries)
	replaced := false
	for i, e := range slices.Backward(j.Entries) {
		l, has := e.NewLabels()
		if has && replaced {
			l.Note, l.Place, l.Sides = rubbedOut(l.Note), rubbedOut(l.Place), slices.Clone(l.Sides)
			for side, name := range l.Sides {
				l.Sides[side] = rubbedOut(name)
			}
			j.Entries[i] = e.WithLabels(l)
		}
		replaced = replaced || has
	}
	return j
}
