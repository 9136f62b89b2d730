package roster

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"couillon/internal/pattern"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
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

var charsets = map[Encoding]encoding.Encoding{
	UTF8: unicode.UTF8, Windows: charmap.Windows1252, DOS850: charmap.CodePage850, DOS437: charmap.CodePage437, MacRoman: charmap.Macintosh,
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

// decode gives the text of a file, and the encoding that it was taken to be in if it is not Unicode.
func decode(data []byte) (string, Encoding) {
	// The library looks only at the start, and not at a last accent.
	firstAccent := max(bytes.IndexFunc(data, func(r rune) bool { return r >= utf8.RuneSelf }), 0)
	found, name, hasBOM := charset.DetermineEncoding(append(slices.Clip(data[firstAccent:]), '\n'), "")
	text, _ := found.NewDecoder().Bytes(data) // it replaces what it cannot read
	if hasBOM || utf8.Valid(data) {
		name = ""
	}
	return strings.ToValidUTF8(string(text), string(utf8.RuneError)), Encoding(name)
}

func (e Encoding) decode(data []byte) string {
	text, _ := charsets[e].NewDecoder().Bytes(data) // it replaces what it cannot read
	return string(text)
}

// strayCharacter is what no name has, and what the accents of DOS and old Macs become when they are read as Windows'.
var strayCharacter = pattern.Lazy(`[€‚ƒ„…†‡ˆ‰‹‘˜™›Ÿ\x{FFFD}\x{80}-\x{9F}¡-©µ¶×÷]|\pL[ŠŒŽ]|\pL[šž“”•–—]\pL`)

// Encodings lists the encodings that give different readings of the sheet.
// It is empty for a sheet in Unicode.
func (s *Sheet) Encodings() []Encoding {
	if s.Encoding == "" {
		return nil
	}
	var different []Encoding
	seen := map[string]bool{}
	for _, e := range olderEncodings {
		if text := e.decode(s.data); !seen[text] {
			different, seen[text] = append(different, e), true
		}
	}
	return different
}

// Accents is the first few words that depend on the encoding, as one of them reads them.
func (s *Sheet) Accents(e Encoding) string {
	const most = 3
	var found []string
	for word := range bytes.FieldsFuncSeq(s.data, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`,;|"`, r) }) {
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
