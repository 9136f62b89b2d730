package journal

import (
	"fmt"
	"hash/crc32"
	"slices"

	"couillon/internal/pattern"
)

// A note, a place or a side's name that was replaced must not travel on in backups. It is replaced by a hash that
// is too short to give the text back, but lets an older copy of the match be recognised.

var redactedPattern = pattern.Lazy(`^rubbed out [0-9a-f]{4}$`)

func isRedacted(text string) bool { return text != "" && redactedPattern().MatchString(text) }

func redacted(text string) string {
	if text == "" || isRedacted(text) {
		return text
	}
	return fmt.Sprintf("rubbed out %04x", uint16(crc32.ChecksumIEEE([]byte(text))))
}

// sameText reports whether two texts are the same, or one is the other redacted.
func sameText(a, b string) bool {
	return a == b || (isRedacted(a) || isRedacted(b)) && redacted(a) == redacted(b)
}

// WithoutOldText is the journal with the text redacted in all labels but its last.
func (j Journal) WithoutOldText() Journal {
	j.Entries = slices.Clone(j.Entries)
	replaced := false
	for i, e := range slices.Backward(j.Entries) {
		l, has := e.NewLabels()
		if has && replaced {
			l.Note, l.Place, l.Sides = redacted(l.Note), redacted(l.Place), slices.Clone(l.Sides)
			for side, name := range l.Sides {
				l.Sides[side] = redacted(name)
			}
			j.Entries[i] = e.WithLabels(l)
		}
		replaced = replaced || has
	}
	return j
}
