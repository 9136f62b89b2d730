package roster

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"

	"couillon/scoring"
)

// wholeLine is a separator that no text holds.
const wholeLine = '\x1F'

var sepLine = regexp.MustCompile(`(?i)^"?sep=([\t ,;|:])[",;\t ]*\n`)

// typedGaps is what stands between the columns of a typed list: a dash, or several spaces.
var typedGaps = []*regexp.Regexp{regexp.MustCompile(` +[-–—] +`), regexp.MustCompile(` {2,}`)}

// split cuts text into cells: at the separator that Excel's first line names,
// or that gives a header, or that most rows have.
func split(text string) ([]Row, rune) {
	if m := sepLine.FindStringSubmatch(text); m != nil {
		return splitAt(text[len(m[0])-1:], rune(m[1][0])), rune(m[1][0])
	}
	lines := splitAt(text, wholeLine)
	best, bestSeparator, bestScore := lines, wholeLine, 0
	for _, separator := range "\t;,|" {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		rows := splitAt(text, separator)
		if score := splitScore(rows, separator); score > bestScore {
			best, bestSeparator, bestScore = rows, separator, score
		}
	}
	if bestScore == 0 {
		for _, gap := range typedGaps {
			if rows := splitTyped(text, gap); evenlyCut(rows) {
				return rows, wholeLine
			}
		}
	}
	return best, bestSeparator
}

// splitScore is how well a separator suits a text, and 0 if it is none.
func splitScore(rows []Row, separator rune) int {
	var counted, cut, several, many int
	for _, r := range rows {
		if comment.MatchString(r.text()) {
			continue
		}
		counted++
		if len(r.cells) > 1 {
			cut++
		}
		if len(r.filled()) > 1 {
			several++
		}
		if len(r.filled()) > 2 {
			many++
		}
	}
	if h := findHeader(rows, false); h != nil && len(h.row.cells) > 1 {
		return cut + len(rows)
	}
	// A comma may be part of one name, as in "Dupont, Jean". The others never are.
	if 2*(cut+many) > counted || separator != ',' && several > 0 {
		return cut
	}
	return 0
}

func splitTyped(text string, gap *regexp.Regexp) []Row {
	var marked strings.Builder
	for line := range strings.Lines(text) {
		marked.WriteString(gap.ReplaceAllString(strings.TrimSpace(line), string(wholeLine)) + "\n")
	}
	return splitAt(marked.String(), wholeLine)
}

// evenlyCut reports whether the rows with several cells are many, and all have as many as each other.
func evenlyCut(rows []Row) bool {
	width, cut := 0, 0
	for _, r := range rows {
		if len(r.cells) == 1 {
			continue
		}
		if width > 0 && len(r.cells) != width {
			return false
		}
		width, cut = len(r.cells), cut+1
	}
	return cut > 1 && 3*cut >= 2*len(rows)
}

func splitAt(text string, separator rune) []Row {
	rows, err := readCSV(text, separator)
	if err == nil {
		return rows
	}
	// A stray quote, as in a nickname, must not swallow the rows after it.
	rows = nil
	for i, line := range strings.Split(text, "\n") {
		one, err := readCSV(line, separator)
		if err != nil {
			rows = appendRow(rows, i+1, strings.Split(line, string(separator)))
		} else if len(one) == 1 {
			rows = appendRow(rows, i+1, one[0].cells)
		}
	}
	return rows
}

func readCSV(text string, separator rune) ([]Row, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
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

func appendRow(rows []Row, number int, cells []string) []Row {
	r := Row{Number: number, cells: cells}
	for i, cell := range cells {
		if strings.Contains(strings.TrimSpace(cell), "\n") {
			r.broken = append(r.broken, i)
		}
		cell = strings.Trim(scoring.TidyName(strings.Join(strings.Fields(cell), " ")), ",; ")
		if strings.Count(cell, `"`) == 2 && cell[0] == '"' && cell[len(cell)-1] == '"' {
			cell = strings.TrimSpace(cell[1 : len(cell)-1])
		}
		cells[i] = cell
	}
	if r.width() == 0 {
		return rows
	}
	return append(rows, r)
}
