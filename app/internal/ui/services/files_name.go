package services

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// DatedName is a file name that holds none of the user's text, and will not replace an earlier file.
func DatedName(what string, at time.Time, extension string) string {
	return "couillon-" + what + "-" + at.Format("2006-01-02-1504") + extension
}

// TitledName is a file name from the user's title for an evening or a season, its date as 2026-12-25, and
// what the file holds. Any of those may be empty. Its fixed start keeps it from being hidden, or reserved as CON is.
func TitledName(title, date, what, extension string) string {
	parts := []string{"couillon", namePart(title), namePart(date), namePart(what)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "-") + extension
}

// longestNamePart is in bytes. It keeps a whole name well under the 255 that file systems allow.
const longestNamePart = 64

// namePart is the words of a text, in whatever script, joined by hyphens.
func namePart(text string) string {
	part := strings.Join(strings.FieldsFunc(norm.NFC.String(strings.ToLower(text)), separatesWords), "-")
	if len(part) <= longestNamePart {
		return part
	}
	end := longestNamePart
	for !utf8.RuneStart(part[end]) {
		end--
	}
	return strings.TrimSuffix(part[:end], "-")
}

// separatesWords reports whether a character is anything but a letter, accent or figure that can be seen.
func separatesWords(r rune) bool {
	return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) ||
		unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}
