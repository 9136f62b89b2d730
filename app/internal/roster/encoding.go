package roster

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Encoding is how a file writes its accents.
type Encoding string

// The encodings, under the names that the command line takes.
const (
	UTF8     Encoding = "utf-8"
	Windows  Encoding = "windows-1252"
	DOS850   Encoding = "cp850"
	DOS437   Encoding = "cp437"
	MacRoman Encoding = "macroman"
)

// olderEncodings are those that text which is not Unicode may be in, the most common first.
var olderEncodings = []Encoding{Windows, DOS850, MacRoman, DOS437}

var charmaps = map[Encoding]*charmap.Charmap{
	Windows: charmap.Windows1252, DOS850: charmap.CodePage850, DOS437: charmap.CodePage437, MacRoman: charmap.Macintosh,
}

var encodingsByName = map[string]Encoding{
	"utf8":        UTF8,
	"windows1252": Windows, "cp1252": Windows, "1252": Windows, "windows": Windows, "ansi": Windows, "latin1": Windows, "iso88591": Windows,
	"cp850": DOS850, "ibm850": DOS850, "850": DOS850, "dos": DOS850,
	"cp437": DOS437, "ibm437": DOS437, "437": DOS437,
	"macroman": MacRoman, "macintosh": MacRoman, "mac": MacRoman,
}

// EncodingNamed is the encoding with a name, in any of its usual spellings.
func EncodingNamed(name string) (e Encoding, known bool) {
	e, known = encodingsByName[strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(name))]
	return e, known
}

// Title is the encoding's name for people.
func (e Encoding) Title() string {
	return map[Encoding]string{UTF8: "UTF-8", Windows: "Windows", DOS850: "DOS 850", DOS437: "DOS 437", MacRoman: "Mac"}[e]
}

// decode works line by line, since a list grows by pasting from files of either kind.
func (e Encoding) decode(data []byte) string {
	var text strings.Builder
	for line := range bytes.Lines(data) {
		if older := charmaps[e]; older != nil && !utf8.Valid(line) {
			line, _ = older.NewDecoder().Bytes(line) // it replaces what it cannot read
		}
		text.Write(line)
	}
	return strings.ToValidUTF8(text.String(), string(utf8.RuneError))
}

// Encodings lists the encodings that give different readings of the table, its own among them.
// It is empty for a table in Unicode.
func (t *Table) Encodings() []Encoding {
	if t.Encoding == "" {
		return nil
	}
	var different []Encoding
	seen := map[string]bool{t.Encoding.decode(t.data): true}
	for _, e := range olderEncodings {
		if text := e.decode(t.data); e == t.Encoding || !seen[text] {
			different, seen[text] = append(different, e), true
		}
	}
	return different
}

// Accents is the first few words that depend on the encoding, as one of them reads them.
func (t *Table) Accents(e Encoding) string {
	const most = 3
	var found []string
	for word := range bytes.FieldsFuncSeq(t.data, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`,;|"`, r) }) {
		if utf8.Valid(word) {
			continue
		}
		if text := Excerpt(e.decode(word)); !slices.Contains(found, text) {
			found = append(found, text)
		}
		if len(found) == most {
			break
		}
	}
	return strings.Join(found, ", ")
}

// guessEncoding picks the encoding in which the accents look most like those of
// names. It is sure only of Windows', and only if all reads well and nothing else reads as well.
func guessEncoding(data []byte) (best Encoding, sure bool) {
	var older []byte
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			older = append(older, line...)
		}
	}
	if older == nil {
		return "", true
	}
	best = Windows
	bestScore, worst := likelihood(best.decode(older))
	sure = worst >= usual
	for _, e := range olderEncodings[1:] {
		score, _ := likelihood(e.decode(older))
		if score >= bestScore {
			sure = false
		}
		if score > bestScore {
			best, bestScore = e, score
		}
	}
	return best, sure
}

// How likely a character is where it stands.
const (
	absurd   = -3
	rare     = 1
	usual    = 2
	expected = 3
)

// likelihood scores the characters beyond ASCII, and also gives the lowest score among them.
func likelihood(text string) (total, worst int) {
	worst = expected
	runes := []rune("  " + text + " ")
	for i, r := range runes {
		if r >= utf8.RuneSelf {
			score := likelihoodBetween(runes[i-2], runes[i-1], r, runes[i+1])
			total, worst = total+score, min(worst, score)
		}
	}
	return total, worst
}

func likelihoodBetween(earlier, before, r, after rune) int {
	inWord := unicode.IsLetter(before) && unicode.IsLetter(after)
	switch {
	case r == '’' && inWord:
		return expected
	case r == '\u00A0', strings.ContainsRune("‘’“”„«»•·–—…°€", r) && !unicode.IsLetter(before) && !unicode.IsLower(after):
		return usual
	case strings.ContainsRune("’”“»…°€", r) && !unicode.IsLetter(after):
		return usual
	case !unicode.IsLetter(r) || !unicode.Is(unicode.Latin, r) || strings.ContainsRune("ƒªº", r):
		return absurd
	case unicode.IsUpper(r) && (unicode.IsLower(before) || unicode.IsUpper(before) && unicode.IsLower(after)):
		return absurd
	case unicode.IsLower(r) && r != 'ß' && (unicode.IsUpper(after) || unicode.IsUpper(earlier) && unicode.IsUpper(before)):
		return absurd
	case !strings.ContainsRune("àâäçéèêëîïôöùûüßœ", unicode.ToLower(r)):
		return rare
	case unicode.IsLower(r) && !unicode.IsLetter(before):
		return usual
	}
	return expected
}
