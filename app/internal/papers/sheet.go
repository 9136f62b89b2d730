package papers

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"couillon/app/internal/lists/writtendate"
)

// Dialect is a way of writing CSV.
type Dialect struct {
	separator rune
	utf16     bool
}

// Excel is the one form that Excel opens by a double click whatever its
// regional settings: UTF-16, with tabs. It splits UTF-8 at the region's own
// separator, and a "sep=" line makes it misread the accents.
var Excel = Dialect{'\t', true}

// UTF8 is for a terminal or a script, and for the Excel of a language's speakers.
func UTF8(language string) Dialect {
	if language == "en" {
		return Dialect{separator: ','}
	}
	return Dialect{separator: ';'}
}

// Cell is what a sheet holds in one place: a [Text] or a [Number].
type Cell struct{ text string }

// Number is a cell that a spreadsheet can calculate with.
func Number(n int) Cell { return Cell{strconv.Itoa(n)} }

// Text is a cell that stays text. What a spreadsheet would take for a formula,
// a number or a date gets an apostrophe in front.
func Text(text string) Cell {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	bare := strings.TrimSpace(text)
	formula := strings.IndexAny(bare, "=+-@＝＋－＠") == 0
	_, notNumber := strconv.ParseFloat(bare, 64)
	looksNumeric := strings.ContainsFunc(bare, unicode.IsDigit) && (notNumber == nil || !strings.ContainsFunc(bare, unicode.IsLetter))
	if formula || looksNumeric || writtendate.Resembles(bare) {
		text = "'" + text
	}
	return Cell{text}
}

// Sheet writes rows of CSV.
type Sheet struct {
	rows    *csv.Writer
	encoder io.Closer
}

// NewSheet starts a sheet with a byte order mark, by which Excel knows the encoding.
func NewSheet(w io.Writer, d Dialect) *Sheet {
	encoding := utf.UTF8BOM
	if d.utf16 {
		encoding = utf.UTF16(utf.LittleEndian, utf.UseBOM)
	}
	encoder := transform.NewWriter(w, encoding.NewEncoder())
	rows := csv.NewWriter(encoder)
	rows.Comma, rows.UseCRLF = d.separator, true
	return &Sheet{rows, encoder}
}

// Row writes a row.
func (s *Sheet) Row(cells ...Cell) error {
	texts := make([]string, len(cells))
	for i, c := range cells {
		texts[i] = c.text
	}
	return s.rows.Write(texts)
}

// Close writes what is left. It does not close the sheet's writer.
func (s *Sheet) Close() error {
	s.rows.Flush()
	if err := s.rows.Error(); err != nil {
		return err
	}
	return s.encoder.Close()
}
