package model

import (
	"strings"
	"time"
	"unicode/utf8"

	"couillon/scoring"
)

// Person is someone as the history keeps them, and as an archive lists them.
type Person struct {
	ID string `json:"id"`
	// Name is empty for an ID by which another device knows the person of MergedInto.
	Name       string `json:"name,omitempty"`
	MergedInto string `json:"merged_into,omitempty"`
	Forgotten  bool   `json:"forgotten,omitempty"` // the name is a neutral one
	NameLost   bool   `json:"name_lost,omitempty"` // a repair did not find it, so that any backup may bring it

	Row int64 `json:"-"` // the store's number for them; 0 until they are saved
}

// Player is a person, with the matches and evenings outside the bin at which they have played.
type Player struct {
	ID, Name  string
	Forgotten bool // the name is a neutral one
	Matches   int
	Evenings  int       // tournaments, and the evenings that seasons have read from files
	Last      time.Time // their last match or evening; zero if none has a date
}

// ValidName reports whether a name is neither blank nor too long.
func ValidName(name string) bool {
	return strings.TrimSpace(name) != "" && utf8.RuneCountInString(name) <= scoring.MaxNameLength
}
