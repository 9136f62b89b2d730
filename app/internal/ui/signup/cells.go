package signup

import (
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
)

// cellsView is the list as it stands in the file, with a button over each column and beside each row.
func (p *previewedFile) cellsView(f *kit.Frame) kit.View {
	say := p.Say
	across := min(max(int(f.W/f.ByDevice(230, 175)), 2), p.sheet.Width)
	first := max(min(p.firstColumn, p.sheet.Width-across), 0)
	numberWidth := f.ByDevice(104, 66)

	heads := kit.Row{kit.Fixed{Width: numberWidth, View: kit.Space(0)}}
	for column := first; column < first+across; column++ {
		heads = append(heads, kit.Button{ID: kit.IndexedID("column", column+1), Label: say.T("preview.column", "N", strconv.Itoa(column+1)), Size: kit.Small,
			Selected: slices.Contains(p.choice.Columns(), column), IgnoreDoubleTap: true, Tap: func() { p.toggleColumn(column) }})
	}
	rows := kit.List{Count: len(p.sheet.Rows), RowHeight: kit.ControlHeight, Row: func(i int) kit.View {
		r := p.sheet.Rows[i]
		taken := !p.choice.LeftOut[r.Number]
		row := kit.Row{kit.Fixed{Width: numberWidth, View: kit.Button{ID: kit.IndexedID("row", r.Number), Label: strconv.Itoa(r.Number), Size: kit.Small,
			Selected: taken, Quiet: !taken, IgnoreDoubleTap: true, Tap: func() { p.toggleRow(r.Number) }}}}
		for column := first; column < first+across; column++ {
			row = append(row, cellView(r.Cell(column), taken && slices.Contains(p.choice.Columns(), column)))
		}
		return row
	}}
	return kit.Column{p.outcome(f), p.groupings(f), p.columnPager(f, first, across), heads, rows}
}

func cellView(text string, used bool) kit.View {
	ink := chalk.Grey
	if used {
		ink = chalk.Yellow
	}
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		r = r.Inset(f.ByDevice(10, 2), 0)
		// Text shrinks by a little before it is shortened.
		kit.Text{Text: shortened(f, text, kit.Small, r.W), Ink: ink, OneLine: true}.Draw(f, r)
	}}
}

// outcome says what to do, and shows the first names that the choice gives.
func (p *previewedFile) outcome(f *kit.Frame) kit.View {
	const shown = 6
	say := p.Say
	result := kit.Text{Text: say.T("preview.no-names"), Size: kit.Small, Ink: chalk.Red, Align: chalk.Left}
	if len(p.list.Entries) > 0 {
		var names []string
		for _, e := range p.list.Entries[:min(len(p.list.Entries), shown)] {
			names = append(names, e.Entrant().String())
		}
		if len(p.list.Entries) > shown {
			names = append(names, "…")
		}
		result.Ink = chalk.Yellow
		result.Text = shortened(f, say.T("preview.result", "Names", strings.Join(names, ", ")), kit.Small, 0.8*min(f.W, 1300))
	}
	return kit.Lines{kit.Note(say.T("preview.table-hint")), result}
}

// groupings asks how several chosen columns belong together. While fewer are chosen a hint
// keeps its place, so that the sheet does not move under the finger.
func (p *previewedFile) groupings(f *kit.Frame) kit.View {
	say, columns := p.Say, p.choice.Columns()
	if p.sheet.Width < 2 {
		return nil
	}
	height := max(2*chalk.Leading*f.TextSize(kit.Small)+f.ByDevice(8, 12), kit.ControlHeight)
	if len(columns) < 2 {
		return kit.Sized(height, kit.Note(say.T("preview.second-column")))
	}
	option := func(id, label string, perName int) kit.View {
		return kit.Button{ID: id, Label: label, Size: kit.Small, Selected: p.choice.ColumnsPerName() == perName, Tap: func() { p.useColumns(columns, perName) }}
	}
	return kit.Sized(height, kit.Row{
		option("together", say.T("preview.one-person"), len(columns)),
		option("apart", say.T("preview.each-a-person"), 1),
		kit.If(len(columns) > 2 && (len(columns)%2 == 0 || p.choice.ColumnsPerName() == 2), option("two by two", say.T("preview.two-by-two"), 2)),
	})
}

// columnPager leads to the columns for which the screen is too narrow.
func (p *previewedFile) columnPager(f *kit.Frame, first, across int) kit.View {
	if across == p.sheet.Width {
		return nil
	}
	turn := func(id string, sign kit.Sign, useful bool, to int) kit.View {
		button := kit.If(useful, kit.Button{ID: id, Sign: sign, Tap: func() { p.firstColumn = max(to, 0) }})
		return kit.Fixed{Width: f.ByDevice(104, 66), View: kit.Column{button}}
	}
	shown := p.Say.T("preview.columns-shown", "From", strconv.Itoa(first+1), "To", strconv.Itoa(first+across), "N", strconv.Itoa(p.sheet.Width))
	return kit.Row{
		turn("earlier columns", kit.ArrowLeft, first > 0, first-across),
		kit.Text{Text: shown, Size: kit.Small},
		turn("later columns", kit.ArrowRight, first+across < p.sheet.Width, first+across),
	}
}

// toggleColumn takes a column or drops it. The parts of a name are joined in the order in which they were ticked.
func (p *previewedFile) toggleColumn(column int) {
	columns, perName := p.choice.Columns(), p.choice.ColumnsPerName()
	together := perName == len(columns)
	if i := slices.Index(columns, column); i >= 0 {
		columns = slices.Delete(columns, i, i+1)
	} else {
		columns = append(columns, column)
	}
	if together {
		perName = len(columns)
	}
	p.useColumns(columns, perName)
}

func (p *previewedFile) useColumns(columns []int, perName int) {
	p.choice, p.chosen = p.choice.WithColumns(columns, perName), true
	p.pick(false)
}

func (p *previewedFile) toggleRow(number int) {
	p.choice.LeftOut[number], p.chosen = !p.choice.LeftOut[number], true
	p.pick(true)
}
