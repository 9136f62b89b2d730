package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

var (
	documentMarks = []string{"PK\x03\x04", "\xD0\xCF\x11\xE0", "%PDF-", `{\rtf`}
	markup        = regexp.MustCompile(`^\s*(<[?!a-zA-Z]|\{\s*"|\[\s*["{])`)
	fence         = regexp.MustCompile("(?m)^```\\w*$") // around a list copied from a chat
	plain         = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\f", "\n", "\v", "\n", "\u2028", "\n",
		"\uFEFF", "", "\u200B", "", "\u200E", "", "\u200F", "", "\u00AD", "", "\x1A", "")
)

// decode turns a file into text with one kind of line end and no invisible marks.
func decode(data []byte) (string, error) {
	if slices.ContainsFunc(documentMarks, func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }) {
		return "", &Error{Cause: Spreadsheet}
	}
	if len(data) > MaxSize {
		return "", &Error{Cause: TooLarge}
	}
	var decoded strings.Builder
	if wide := utf16Of(data); wide != nil {
		data, _ = wide.NewDecoder().Bytes(data) // it replaces what it cannot read
	}
	// Line by line, since a list grows by pasting from files of either kind.
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\uFEFF"))) {
		if !utf8.Valid(line) {
			line, _ = charmap.Windows1252.NewDecoder().Bytes(line)
		}
		decoded.Write(line)
	}
	text := norm.NFC.String(plain.Replace(strings.TrimRight(decoded.String(), "\x00")))
	if markup.MatchString(text) || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }) {
		return "", &Error{Cause: NotText}
	}
	return fence.ReplaceAllString(text, ""), nil
}

// utf16Of knows UTF-16 by its BOM, or by the zero half of its first character.
func utf16Of(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
	case data[0] == 0xFF && data[1] == 0xFE, data[0] != 0 && data[1] == 0:
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case data[0] == 0xFE && data[1] == 0xFF, data[0] == 0 && data[1] != 0:
		return utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	}
	return nil
}

// row is a row that is not blank.
type row struct {
	number int
	cells  []string
}

func (r row) cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r row) line() Line { return Line{r.number, strings.Join(r.filled(), " ")} }

// wholeLine is a separator that no text holds.
const wholeLine = '\x1F'

var sepLine = regexp.MustCompile(`(?i)^"?sep=([\t ,;|:])[",;\t ]*\n`)

// split cuts text into cells: at the separator that Excel's first line names,
// or that gives a header, or that most rows have.
func split(text string) []row {
	if m := sepLine.FindStringSubmatch(text); m != nil {
		return splitAt(text[len(m[0])-1:], rune(m[1][0]))
	}
	best := splitAt(text, wholeLine)
	bestScore := len(best) / 2
	for _, separator := range "\t;,|" {
		rows, score := splitAt(text, separator), 0
		_, at := findHeader(rows, false)
		for i, r := range rows {
			switch {
			case len(r.cells) > 1 && i == at:
				score += len(rows)
			case len(r.cells) > 1:
				score++
			}
		}
		if score > bestScore {
			best, bestScore = rows, score
		}
	}
	return best
}

func splitAt(text string, separator rune) []row {
	rows, err := readCSV(text, separator)
	if err == nil {
		return rows
	}
	// A stray quote, as in a nickname, must not swallow the rows after it.
	rows = nil
	for i, line := range strings.Split(text, "\n") {
		if one, err := readCSV(line, separator); err == nil && len(one) == 1 {
			rows = appendRow(rows, i+1, one[0].cells)
		} else if err != nil {
			rows = appendRow(rows, i+1, strings.Split(line, string(separator)))
		}
	}
	return rows
}

func readCSV(text string, separator rune) ([]row, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	var rows []row
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, err
		}
		number, _ := reader.FieldPos(0)
		rows = appendRow(rows, number, cells)
	}
}

func appendRow(rows []row, number int, cells []string) []row {
	for i, cell := range cells {
		cell = strings.Trim(strings.Join(strings.Fields(cell), " "), ",; ")
		if strings.Count(cell, `"`) == 2 && cell[0] == '"' && cell[len(cell)-1] == '"' {
			cell = strings.TrimSpace(cell[1 : len(cell)-1])
		}
		cells[i] = cell
	}
	if r := (row{number, cells}); len(r.filled()) > 0 {
		return append(rows, r)
	}
	return rows
}
