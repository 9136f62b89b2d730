package roster

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"

	"couillon/internal/pattern"
	"couillon/scoring"
)

// wholeLine is a separator that no text holds.
const wholeLine = '\x1F'

const separators = "\t;,|"

var (
	sepLine    = pattern.Lazy(`(?i)^"?sep=([\t ,;|:])[",;\t ]*\n`)
	quotedLine = pattern.Lazy(`(?m)^"(.*)"$`)
	decimal    = pattern.Lazy(`[ :]-?\d+,\d+`)
)

// Either may stand between the columns of a typed list.
var dash, spaces = pattern.Lazy(` +[-–—] +`), pattern.Lazy(` {2,}`)

// split cuts text into cells. A spreadsheet that opened a CSV as one column saves each row in quotes, and those are dropped.
func split(text string) ([]Row, rune) {
	rows, separator := splitAtLikeliest(text)
	if !strings.ContainsRune(separators, separator) && quotedLine().MatchString(text) {
		inner, innerSeparator := splitAtLikeliest(strings.ReplaceAll(quotedLine().ReplaceAllString(text, "$1"), `""`, `"`))
		if hasWideHeader(inner) {
			return inner, innerSeparator
		}
	}
	return rows, separator
}

// splitAtLikeliest cuts text at the separator that Excel's first line names,
// or that gives a header, or that most rows have.
func splitAtLikeliest(text string) ([]Row, rune) {
	if m := sepLine().FindStringSubmatch(text); m != nil {
		return splitAt(text[len(m[0])-1:], rune(m[1][0])), rune(m[1][0])
	}
	lines := splitAt(text, wholeLine)
	best, bestSeparator, bestScore := lines, wholeLine, 0
	for _, separator := range separators {
		if !strings.ContainsRune(text, separator) || separator == ',' && hasOnlyDecimalCommas(text) {
			continue
		}
		rows := splitAt(text, separator)
		if score := splitScore(rows, separator); score > bestScore {
			best, bestSeparator, bestScore = rows, separator, score
		}
	}
	if bestScore == 0 {
		if rows := splitTyped(text, dash()); rows != nil {
			return rows, '-'
		}
		if rows := splitTyped(text, spaces()); rows != nil {
			return rows, ' '
		}
	}
	return best, bestSeparator
}

// splitScore is how well a separator suits a text, and 0 if it is none.
func splitScore(rows []Row, separator rune) int {
	var counted, cut, several, many int
	for _, r := range rows {
		if comment().MatchString(r.Text()) {
			continue
		}
		counted++
		if len(r.cells) > 1 {
			cut++
		}
		if len(r.Filled()) > 1 {
			several++
		}
		if len(r.Filled()) > 2 {
			many++
		}
	}
	if hasWideHeader(rows) {
		return cut + len(rows)
	}
	// A comma may be part of one name, as in "Dupont, Jean". The others never are.
	if 2*(cut+many) > counted || separator != ',' && several > 0 {
		return cut
	}
	return 0
}

// hasOnlyDecimalCommas is true of typed lines such as "Anne 12,5".
func hasOnlyDecimalCommas(text string) bool {
	for line := range strings.Lines(text) {
		if commas := strings.Count(line, ","); commas > 1 || commas == 1 && !decimal().MatchString(line) {
			return false
		}
	}
	return true
}

func hasWideHeader(rows []Row) bool {
	h := findHeader(rows, false)
	return h != nil && len(h.row.cells) > 1
}

// splitTyped returns nil if the gaps do not make columns.
func splitTyped(text string, gap *regexp.Regexp) []Row {
	var separated strings.Builder
	for line := range strings.Lines(text) {
		separated.WriteString(gap.ReplaceAllString(strings.TrimSpace(line), string(wholeLine)) + "\n")
	}
	rows := splitAt(separated.String(), wholeLine)
	usual := usualWidth(rows)
	if usual == 0 {
		return nil
	}
	// An empty cell leaves no trace among gaps, so the cells of other rows may have slipped.
	for i, r := range rows {
		for column := 1; column < len(r.cells) && len(r.cells) != usual; column++ {
			rows[i].unclear = append(rows[i].unclear, column)
		}
	}
	return rows
}

// usualWidth is the number of cells that most rows have, if they have several, and otherwise 0.
func usualWidth(rows []Row) int {
	rowsWith, usual := map[int]int{}, 0
	for _, r := range rows {
		if width := len(r.cells); width > 1 {
			rowsWith[width]++
			if rowsWith[width] > rowsWith[usual] {
				usual = width
			}
		}
	}
	if rowsWith[usual] < 2 || 2*rowsWith[usual] <= len(rows) {
		return 0
	}
	return usual
}

func splitAt(text string, separator rune) []Row {
	rows, err := readCSV(text, separator)
	if err == nil {
		return rows
	}
	// A stray quote, as in a nickname, must not swallow the rows after it.
	rows = nil
	for i, line := range strings.Split(text, "\n") {
		cells := strings.Split(line, string(separator))
		if strings.Contains(line, `"`) {
			if one, err := readCSV(line, separator); err == nil && len(one) == 1 {
				cells = one[0].cells
			}
		}
		rows = appendRow(rows, i+1, cells)
	}
	return rows
}

func readCSV(text string, separator rune) ([]Row, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	var rows []Row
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

// innerBreak is a sign that a cell holds two things.
var innerBreak = pattern.Lazy(`\S\s*\n\s*\S|\pL *(?:\t| {3})\s*\pL`)

// behindApostrophe is text behind the apostrophe that keeps a spreadsheet from taking it for a formula, a number or a date. That of 't Hooft stays.
var behindApostrophe = pattern.Lazy(`^'(?:[-=+@＝＋－＠]|\PL*\d|\pL{2}.*\d)`)

func appendRow(rows []Row, number int, cells []string) []Row {
	r := Row{Number: number, cells: cells}
	for i, cell := range cells {
		if cell == "" {
			continue
		}
		if innerBreak().MatchString(cell) {
			r.unclear = append(r.unclear, i)
		}
		cell = strings.Trim(scoring.TidyName(strings.Join(strings.Fields(cell), " ")), ",; ")
		if strings.Count(cell, `"`) == 2 && cell[0] == '"' && cell[len(cell)-1] == '"' {
			cell = strings.TrimSpace(cell[1 : len(cell)-1])
		}
		if strings.HasPrefix(cell, "'") && behindApostrophe().MatchString(cell) {
			cell = cell[1:]
		}
		cells[i] = cell
	}
	if r.Width() == 0 {
		return rows
	}
	return append(rows, r)
}
