package roster

import (
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/lists/workbook"
	"couillon/app/internal/names/fold"
	"couillon/scoring/tournament"
)

var workbookCauses = map[error]Cause{
	workbook.ErrTooLarge: LargeWorkbook, workbook.ErrDamaged: DamagedWorkbook, workbook.ErrPassword: Password,
	workbook.ErrOldExcel: OldExcel, workbook.ErrOpenDocument: OpenDocument, workbook.ErrOtherKind: Document,
}

// readWorkbook gives the sheet that was on show if it looks like a list of
// people, or else the first that does, or else the first that has any words.
func readWorkbook(data []byte) (*Table, error) {
	sheets, err := workbook.Read(data)
	if err != nil {
		return nil, &Error{Cause: workbookCauses[err]}
	}
	book := &Table{sheets: slices.DeleteFunc(sheets, func(s workbook.Sheet) bool {
		return !slices.ContainsFunc(s.Rows, func(r workbook.Row) bool { return slices.ContainsFunc(r.Cells, hasLetter) })
	})}
	if len(book.sheets) == 0 {
		return nil, &Error{Cause: NoNames}
	}
	best, bestScore := 0, -1
	for i, sheet := range book.sheets {
		table, err := book.OnSheet(i)
		if err != nil {
			continue
		}
		score := 0
		if len(book.sheets) > 1 && table.listsPeople() {
			score = 1
			if sheet.Active {
				score = 2
			}
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	table, err := book.OnSheet(best)
	if err == nil && len(book.sheets) > 1 {
		table.doubts = append(table.doubts, Doubt{Kind: GuessedSheet, Text: book.sheets[best].Name, Result: strings.Join(book.Sheets(), ", ")})
	}
	return table, err
}

func (t *Table) listsPeople() bool {
	c := t.FindNames(false)
	if c.open != nil {
		c = c.withLayout(c.open[0])
	}
	names := t.Pick(c).Names()
	return len(names) >= tournament.MinPlayers && mostly(names, func(n Name) bool { return !n.Doubtful })
}

// Sheets names the sheets of a workbook that hold words and are not hidden. A text has none.
func (t *Table) Sheets() (names []string) {
	for _, sheet := range t.sheets {
		names = append(names, sheet.Name)
	}
	return names
}

// OnSheet is the table of one of the [Table.Sheets]. It gives an [*Error] if that is too large.
func (t *Table) OnSheet(index int) (*Table, error) {
	sheet := t.sheets[index]
	other := &Table{Sheet: index, sheets: t.sheets}
	for _, r := range sheet.Rows {
		cells := make([]string, len(r.Cells))
		for i, cell := range r.Cells {
			cells[i] = lineEndsAndMarks.Replace(cell)
		}
		other.Rows = appendRow(other.Rows, r.Number, cells)
	}
	other.measure()
	if len(other.Rows) > maxRows || other.Width > maxColumns {
		return nil, &Error{Cause: TooLarge}
	}
	if sheet.HiddenRows > 0 {
		other.doubts = append(other.doubts, Doubt{Kind: HiddenRows, Text: strconv.Itoa(sheet.HiddenRows)})
	}
	if sheet.Uncalculated > 0 {
		other.doubts = append(other.doubts, Doubt{Kind: Uncalculated, Text: strconv.Itoa(sheet.Uncalculated)})
	}
	return other, nil
}

// OnSheetCalled is [Table.OnSheet] for a sheet's name, or else for its number from 1.
func (t *Table) OnSheetCalled(name string) (*Table, error) {
	index := slices.IndexFunc(t.Sheets(), func(sheet string) bool { return fold.Text(sheet) == fold.Text(name) })
	if number, err := strconv.Atoi(name); index < 0 && err == nil {
		index = number - 1
	}
	if index < 0 || index >= len(t.sheets) {
		return nil, &Error{Cause: NoSheet, Name: name}
	}
	return t.OnSheet(index)
}
