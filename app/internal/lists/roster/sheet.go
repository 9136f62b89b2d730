package roster

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"couillon/app/internal/lists/workbook"
	"couillon/internal/pattern"
)

// The limits of a file, each far beyond the longest list that a tournament takes.
const (
	MaxSize    = 1 << 20 // bytes of a text
	maxRows    = 5000
	maxColumns = 1000
)

// Sheet is a list cut into rows and cells, with nothing yet taken for a name.
type Sheet struct {
	Rows     []Row
	Width    int      // the columns up to the last that holds anything
	Encoding Encoding // empty for Unicode
	Index    int      // which of the [Sheet.SheetNames] it is
	// MayBeGarbled is set if nobody chose the encoding, and the text has a character that suggests another.
	MayBeGarbled bool

	workbook        []workbook.Sheet
	data            []byte
	separator       rune
	linesEndInComma bool // lines of names end in a comma, as typed text does
	doubts          []Doubt
}

// Row is a row that is not blank.
type Row struct {
	Number  int // the line of the file, from 1
	cells   []string
	unclear []int // the columns whose cell may have been cut at the wrong place
}

// Row is the row with a number, or an empty one.
func (s *Sheet) Row(number int) Row {
	if i, found := slices.BinarySearchFunc(s.Rows, number, func(r Row, number int) int { return cmp.Compare(r.Number, number) }); found {
		return s.Rows[i]
	}
	return Row{}
}

// Cell is the text in a column, counted from 0.
func (r Row) Cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// Filled lists the cells that are not empty.
func (r Row) Filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// Text is the row's cells, a space apart.
func (r Row) Text() string { return strings.Join(r.Filled(), " ") }

// Width is the number of columns up to the row's last text.
func (r Row) Width() int {
	width := len(r.cells)
	for width > 0 && r.cells[width-1] == "" {
		width--
	}
	return width
}

var documentSignatures = []string{"%PDF-", `{\rtf`}

// Read reads a workbook, or a text. It refuses,
// with an [*Error], only what no choice of the user's could put right.
func Read(r io.Reader) (*Sheet, error) {
	data, err := io.ReadAll(io.LimitReader(r, workbook.MaxSize+1))
	switch {
	case err != nil:
		return nil, err
	case workbook.IsDocument(data):
		return readWorkbook(data)
	case slices.ContainsFunc(documentSignatures, func(signature string) bool { return bytes.HasPrefix(data, []byte(signature)) }):
		return nil, &Error{Cause: Document}
	case len(data) > MaxSize:
		return nil, &Error{Cause: TooLarge}
	}
	text, encoding := decode(data)
	text = plainText(text)
	if markup().MatchString(text) || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }) {
		return nil, &Error{Cause: NotText}
	}
	if filledLines(text) > maxRows {
		return nil, &Error{Cause: TooLarge}
	}
	s := newSheet(data, text, encoding)
	s.MayBeGarbled = encoding != "" && strayCharacter().MatchString(text)
	switch {
	case s.Width > maxColumns:
		return nil, &Error{Cause: TooLarge}
	case !slices.ContainsFunc(s.Rows, func(r Row) bool { return hasLetter(r.Text()) }):
		return nil, &Error{Cause: NoNames}
	}
	return s, nil
}

// InEncoding is the sheet read in an encoding that the user chose. A file that is
// Unicode stays so: no other encoding gives valid UTF-8 but by rare accident.
func (s *Sheet) InEncoding(e Encoding) *Sheet {
	if s.Encoding == "" {
		return s
	}
	return newSheet(s.data, plainText(e.decode(s.data)), e)
}

func newSheet(data []byte, text string, e Encoding) *Sheet {
	s := &Sheet{data: data, Encoding: e}
	s.Rows, s.separator = split(text)
	s.linesEndInComma = s.CutAtCommas() && strings.Contains(text, ", ") && strings.Contains(text, ",\n")
	s.measure()
	return s
}

func (s *Sheet) measure() {
	for _, r := range s.Rows {
		s.Width = max(s.Width, r.Width())
	}
}

// CutAtCommas reports whether commas separate the cells, so that a decimal comma may have cut a number in two.
func (s *Sheet) CutAtCommas() bool { return s.separator == ',' }

var (
	markup                = pattern.Lazy(`^\s*(<[?!a-zA-Z]|\{\s*"|\[\s*["{])`)
	fence                 = pattern.Lazy("(?m)^```(?:csv|tsv|text|txt|plaintext|markdown)?$") // around a list copied from a chat
	lineEndsAndInvisibles = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\f", "\n", "\v", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
		"\uFEFF", "", "\u200B", "", "\u200E", "", "\u200F", "", "\u00AD", "", "\x1A", "")
)

// plainText is text with one kind of line end and no invisible characters.
func plainText(text string) string {
	return fence().ReplaceAllString(norm.NFC.String(lineEndsAndInvisibles.Replace(strings.TrimRight(text, "\x00"))), "")
}

// filledLines counts the lines that hold more than separators, of which a spreadsheet may write thousands.
func filledLines(text string) (count int) {
	for line := range strings.Lines(text) {
		if strings.Trim(line, "\t\n ,;|\"") != "" {
			count++
		}
	}
	return count
}
