// Package archive reads a backup for the store. To [scoring.ReadItems] it adds
// the limits on the lists of tournaments, seasons and journals.
package archive

import (
	"io"

	"github.com/google/uuid"

	"couillon/scoring"
)

// Matches is the section that makes a file an archive.
const Matches = scoring.MatchesSection

// BadSection is a section that cannot be read.
type BadSection struct {
	Key    string
	Detail error // may be nil
}

func (b BadSection) Error() string { return "the archive's " + b.Key + " cannot be read" }

// LogText is the error's text, as the key is one of the app's own.
func (b BadSection) LogText() string { return b.Error() }

// Message is how the catalogue says it.
func (b BadSection) Message() (key string, fields []string, detail error) {
	return "cause.wrong-section", []string{"Field", b.Key}, b.Detail
}

// Read is [scoring.ReadItems] for a caller that stores the items and reads them later. It checks
// each item's lists, and reads the first match, so that a large file of something else is refused early.
func Read(r io.Reader, sections map[string]scoring.Shape, visit func(scoring.Item) error) (isArchive bool, err error) {
	matches := 0
	return scoring.ReadItems(r, sections, func(item scoring.Item) error {
		if err := CheckLists(item.Section, item.JSON); err != nil {
			return err
		}
		if item.Section == Matches {
			if matches++; matches == 1 {
				if _, err := scoring.ReadMatch(item.JSON, 1); err != nil {
					return err
				}
			}
		}
		return visit(item)
	})
}

// IsID reports whether some text is a UUID as the app writes one.
func IsID(text string) bool {
	id, err := uuid.Parse(text)
	return err == nil && id.String() == text
}
