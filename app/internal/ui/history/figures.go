package history

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

func percent(say *words.Words, part, whole int) string {
	if whole == 0 {
		return "–"
	}
	return say.T("stats.percent", "N", strconv.Itoa((200*part+whole)/(2*whole)))
}

// bigFigure is a large number with a label under it.
func bigFigure(value, label string, ink chalk.Ink) kit.View {
	return kit.Column{kit.Lines{kit.Text{Text: value, Size: 66, Ink: ink, OneLine: true}, kit.Text{Text: label, Size: kit.Small, Ink: chalk.Grey}}}
}

func figure(n int, label string) kit.View { return bigFigure(strconv.Itoa(n), label, chalk.White) }

// figureGrid sets figures in one or two rows, or in twos on a phone.
func figureGrid(f *kit.Frame, figures []kit.View) kit.View {
	columns := (len(figures) + 1) / 2
	switch {
	case f.Narrow:
		columns = 2
	case f.W > f.H && len(figures) <= 6:
		columns = len(figures)
	}
	var rows kit.Column
	for row := range slices.Chunk(figures, columns) {
		rows = append(rows, kit.Row(row), kit.Space(f.Gap/2))
	}
	return rows
}

// recordList is a chart of records, a row each.
func recordList(f *kit.Frame, count int, row func(index int) kit.View) kit.View {
	height := f.ByDevice(66, kit.ControlHeight)
	if f.Narrow {
		height = f.TextSize(1)*40 + 30
	}
	return kit.List{Count: count, RowHeight: height, Row: row}
}

// recordRow is a name, a bar and its figures.
func recordRow(f *kit.Frame, name string, part float32, ink chalk.Ink, figures string) kit.View {
	who, bar := kit.Text{Text: name, Size: f.ByDevice(kit.Heading, kit.Body), Align: chalk.Left, OneLine: true}, kit.Bar{Part: part, Ink: ink, FixedHeight: f.ByDevice(28, 18)}
	numbers := kit.Text{Text: figures, Size: f.ByDevice(kit.Body+2, kit.Small+3), Ink: ink, Align: chalk.Right, OneLine: true}
	if f.Narrow {
		return kit.Lines{who, kit.Row{bar, kit.Fixed{Width: f.W * 0.4, View: numbers}}}
	}
	return kit.Row{kit.Fixed{Width: min(f.W*0.27, 300), View: who}, bar, kit.Fixed{Width: f.ByDevice(230, 170), View: numbers}}
}
