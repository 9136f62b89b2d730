package workbook

import (
	"slices"
	"strconv"
	"strings"

	"couillon/internal/pattern"
)

// isCellText is true of a text and of its formatted runs, and not of the phonetic hints beside them.
func isCellText(within []string) bool {
	return within[len(within)-1] == "t" && !slices.Contains(within, "rPh")
}

var escape = pattern.Lazy(`_x[0-9A-Fa-f]{4}_`)

// unescaped reads what stands for a character that XML cannot hold, such as _x000D_.
func unescaped(text string) string {
	return escape().ReplaceAllStringFunc(text, func(escaped string) string {
		code, _ := strconv.ParseUint(escaped[2:6], 16, 16) // the pattern allows nothing else
		return string(rune(code))
	})
}

func (b *book) readSharedTexts(part string) error {
	if part == "" {
		return nil
	}
	var text strings.Builder
	return b.walk(part, visitor{
		start: func(element) error { return nil },
		text: func(within []string, piece []byte) {
			if isCellText(within) {
				text.Write(piece)
			}
		},
		end: func(name string) error {
			if name == "si" {
				b.sharedTexts = append(b.sharedTexts, unescaped(text.String()))
				text.Reset()
			}
			if len(b.sharedTexts) > maxCells {
				return ErrTooLarge
			}
			return nil
		},
	})
}

// storedCell is a cell as the file has it.
type storedCell struct {
	kind      string
	style     int
	value     []byte
	isFormula bool
}

// sheetReader follows the rows and cells of a sheet. One that does not say where it is comes after the last.
type sheetReader struct {
	book   *book
	sheet  *Sheet
	row    Row
	hidden bool
	column int // from 1
	cell   storedCell
}

func (b *book) readSheet(part string, sheet *Sheet) error {
	r := &sheetReader{book: b, sheet: sheet}
	return b.walk(part, visitor{r.start, r.text, r.end})
}

func (r *sheetReader) start(e element) error {
	switch e.Name.Local {
	case "row":
		number := r.row.Number + 1
		if e.attribute("r") != "" {
			number = e.number("r")
		}
		if number <= r.row.Number {
			return ErrDamaged
		}
		r.row, r.hidden, r.column = Row{Number: number}, e.isSet("hidden"), 0
	case "c":
		r.cell, r.column = storedCell{kind: e.attribute("t"), style: e.number("s")}, r.column+1
		if reference := e.attribute("r"); reference != "" {
			r.column = columnOf(reference)
		}
		if r.column <= len(r.row.Cells) {
			return ErrDamaged
		}
	case "is": // the text itself, of which a value before it is only a copy
		r.cell.kind, r.cell.value = "inlineStr", nil
	case "f":
		r.cell.isFormula = true
	}
	return nil
}

// columnOf is 28 for AB7, and 0 for what is no reference.
func columnOf(reference string) (column int) {
	letters := strings.ToUpper(strings.TrimRight(reference, "0123456789"))
	for _, letter := range letters {
		if letter < 'A' || letter > 'Z' || len(letters) > 3 {
			return 0
		}
		column = 26*column + int(letter-'A') + 1
	}
	return column
}

func (r *sheetReader) text(within []string, piece []byte) {
	if within[len(within)-1] == "v" || isCellText(within) {
		r.cell.value = append(r.cell.value, piece...)
	}
}

func (r *sheetReader) end(name string) error {
	switch {
	case name == "c":
		return r.addCell()
	case name == "row" && r.row.Cells != nil:
		r.sheet.Rows = append(r.sheet.Rows, r.row)
		if r.hidden {
			r.sheet.HiddenRows++
		}
	}
	return nil
}

func (r *sheetReader) addCell() error {
	if r.cell.isFormula && len(r.cell.value) == 0 && r.cell.kind != "str" {
		r.sheet.Uncalculated++
	}
	text, err := r.book.textOf(r.cell)
	if err != nil || text == "" {
		return err
	}
	gap := r.column - 1 - len(r.row.Cells)
	r.book.textLeft -= len(text)
	r.book.cellsLeft -= gap + 1
	switch {
	case gap < 0:
		return ErrDamaged
	case r.book.textLeft < 0 || r.book.cellsLeft < 0:
		return ErrTooLarge
	}
	r.row.Cells = append(append(r.row.Cells, make([]string, gap)...), text)
	return nil
}

func (b *book) textOf(cell storedCell) (string, error) {
	value := strings.TrimSpace(string(cell.value))
	switch {
	case value == "":
		return "", nil
	case cell.kind == "s":
		index, err := strconv.Atoi(value)
		if err != nil || index < 0 || index >= len(b.sharedTexts) {
			return "", ErrDamaged
		}
		return b.sharedTexts[index], nil
	case cell.kind == "b" && (value == "1" || value == "true"):
		return "TRUE", nil
	case cell.kind == "b":
		return "FALSE", nil
	case cell.kind == "d":
		day, _, _ := strings.Cut(value, "T")
		return day, nil
	case cell.kind == "" || cell.kind == "n":
		return b.numberText(value, cell.style), nil
	}
	return unescaped(value), nil
}
