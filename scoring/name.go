package scoring

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// TidyName is a name as it is stored and printed: each accent is composed with
// its letter, words are one plain space apart, and invisible characters are
// dropped, except those that shape a script or an emoji.
func TidyName(name string) string {
	if isTidyASCII(name) {
		return name
	}
	return tidy(strings.Map(func(r rune) rune {
		if isInvisible(r) && !shapesText(r) {
			return -1
		}
		return r
	}, name))
}

// NameKey is what all ways of typing one name have in common. Case, spare or
// special spaces, invisible characters, Unicode form and the kind of apostrophe
// or hyphen make no difference. Accents do. A blank name has the key "".
func NameKey(name string) string {
	// The app stores these keys, so a change here needs a migration.
	if isTidyASCII(name) {
		return strings.ToLower(name)
	}
	visible := tidy(strings.Map(func(r rune) rune {
		if isInvisible(r) {
			return -1
		}
		return r
	}, name))
	// A few small letters compose with an accent that their capitals do not.
	return norm.NFC.String(strings.Map(keyLetter, visible))
}

func tidy(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

// isTidyASCII reports whether a name has nothing to mend but its case, as most have not.
func isTidyASCII(name string) bool {
	for i := range len(name) {
		switch c := name[i]; {
		case c < ' ' || c >= utf8.RuneSelf || c == '`':
			return false
		case c == ' ' && (i == 0 || i == len(name)-1 || name[i-1] == ' '):
			return false
		}
	}
	return true
}

// isInvisible reports whether a character takes no room: a zero-width space, a
// soft hyphen, a byte order mark, a mark of writing direction and their like.
func isInvisible(r rune) bool {
	return r >= '\u00ad' && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// shapesText reports whether an invisible character changes how its neighbours
// are drawn: the joiners, the variation selectors and the tags of a flag.
func shapesText(r rune) bool {
	return unicode.In(r, unicode.Join_Control, unicode.Variation_Selector) || r >= 0xe0020 && r <= 0xe007f
}

func keyLetter(r rune) rune {
	switch r {
	case '’', '‘', '‛', '`', '´', '′', 'ʼ', 'ʻ', 'ʹ', '＇':
		return '\''
	case '\u2010', '\u2011', '\u2012', '\u2013', '\u2014', '\u2015', '\u2043', '\u2212', '\ufe58', '\ufe63', '\uff0d':
		return '-'
	case 'ς': // Greek has two small sigmas and one capital
		return 'σ'
	}
	return unicode.ToLower(r)
}
