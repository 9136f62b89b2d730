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
func readWorkbook(data []byte) (*Sheet, error) {
	sheets, err := workbook.Read(data)
	if err != nil {
		return nil, &Error{Cause: workbookCauses[err]}
	}
	book := &Sheet{workbook: slices.DeleteFunc(sheets, func(s workbook.Sheet) bool {
		return !slices.ContainsFunc(s.Rows, func(r workbook.Row) bool { return slices.ContainsFunc(r.Cells, hasLetter) })
	})}
	if len(book.workbook) == 0 {
		return nil, &Error{Cause: NoNames}
	}
	best, bestScore := 0, -1
	for i, stored := range book.workbook {
		sheet, err := book.SheetAt(i)
		if err != nil {
			continue
		}
		score := 0
		if len(book.workbook) > 1 && sheet.listsPeople() {
			score = 1
			if stored.Active {
				score = 2
			}
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	sheet, err := book.SheetAt(best)
	if err == nil && len(book.workbook) > 1 {
		sheet.doubts = append(sheet.doubts, Doubt{Kind: GuessedSheet, Text: book.workbook[best].Name, Result: strings.Join(book.SheetNames(), ", ")})
	}
	return sheet, err
}

func (s *Sheet) listsPeople() bool {
	c := s.FindNames(false)
	if c.candidates != nil {
		c = c.withLayout(c.candidates[0])
	}
	names := s.Pick(c).Names()
	return len(names) >= tournament.MinPlayers && mostly(names, func(n Name) bool { return !n.LooksOdd })
}

// SheetNames names the sheets of a workbook that hold words and are not hidden. A text has none.
func (s *Sheet) SheetNames() (names []string) {
	for _, sheet := range s.workbook {
		names = append(names, sheet.Name)
	}
	return names
}

// SheetAt is one of the [Sheet.SheetNames]. It gives an [*Error] if that is too large.
func (s *Sheet) SheetAt(index int) (*Sheet, error) {
	sheet := s.workbook[index]
	other := &Sheet{Index: index, workbook: s.workbook}
	for _, r := range sheet.Rows {
		cells := make([]string, len(r.Cells))
		for i, cell := range r.Cells {
			cells[i] = lineEndsAndInvisibles.Replace(cell)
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

// SheetCalled is [Sheet.SheetAt] for a sheet's name, or else for its number from 1.
func (s *Sheet) SheetCalled(name string) (*Sheet, error) {
	index := slices.IndexFunc(s.SheetNames(), func(sheet string) bool { return fold.Text(sheet) == fold.Text(name) })
	if number, err := strconv.Atoi(name); index < 0 && err == nil {
		index = number - 1
	}
	if index < 0 || index >= len(s.workbook) {
		return nil, &Error{Cause: NoSheet, Name: name}
	}
	return s.SheetAt(index)
}
