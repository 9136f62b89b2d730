package hall

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

const (
	tableEms     = 2.2
	partnerScale = 0.8
)

// seatColumn is one column of "find your name".
type seatColumn struct {
	seats         []organiser.Seat
	name, partner float32 // their widths
}

// seatColumns makes each column as wide as its own names need. Where room is short, the widest give way first.
func seatColumns(f *kit.Frame, lists [][]organiser.Seat, room float32) []seatColumn {
	em := f.TextSize(TextSize)
	columns := make([]seatColumn, len(lists))
	for i, seats := range lists {
		c := seatColumn{seats, 7 * em, 6 * em}
		for _, seat := range seats {
			c.name = max(c.name, chalk.Width(seat.Name, em)+2)
			c.partner = max(c.partner, chalk.Width(seat.Partner, em*partnerScale)+2)
		}
		columns[i] = c
	}
	// People look for their own name, so it keeps more room than the partner's.
	for most := room; widthOf(columns, em) > room && most > em; most *= 0.98 {
		for i, c := range columns {
			columns[i].name, columns[i].partner = min(c.name, most), min(c.partner, most*0.7)
		}
	}
	return columns
}

func (c seatColumn) width(em float32) float32 { return c.name + tableEms*em + c.partner }

func widthOf(columns []seatColumn, em float32) float32 {
	width := -em
	for _, c := range columns {
		width += c.width(em) + em
	}
	return width
}

func (c seatColumn) row(name, table, partner kit.Text) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		name.Align, partner.Align = chalk.Left, chalk.Left
		name.Draw(f, r.CutLeft(c.name, 0))
		partner.Draw(f, r.CutRight(c.partner, 0))
		table.Draw(f, r)
	}}
}

func (c seatColumn) heading(say *words.Words) kit.View {
	head := func(text string) kit.Text { return kit.Text{Text: text, Size: TextSize * 0.65, Ink: chalk.Grey} }
	return c.row(head(say.T("evening.column.name")), head(say.T("evening.column.table")), head(say.T("evening.column.partner")))
}

func (c seatColumn) seat(index int) kit.View {
	seat := c.seats[index]
	return c.row(kit.Text{Text: seat.Name, Size: TextSize}, kit.Text{Text: seat.Table, Size: TextSize * 1.1, Ink: chalk.Yellow},
		kit.Text{Text: seat.Partner, Size: TextSize * partnerScale, Ink: chalk.Blue})
}
