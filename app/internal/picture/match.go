package picture

import (
	"image"

	"couillon/app/internal/board"
	"couillon/app/internal/chalk"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// Sheet is a sheet of some size with the match's names and its caption.
func Sheet(say *words.Words, m scoring.Match, s scoring.Score, width, height float32) board.Sheet {
	sheet := board.Sheet{Width: width, Height: height}
	for side := range m.Variant.Sides {
		sheet.Names = append(sheet.Names, say.ShortSide(m, scoring.SideAt(side)))
	}
	switch last := len(s.Steps) - 1; board.MomentOf(s) {
	case board.Quiet:
		if won := s.Now.Cows[0] + s.Now.Cows[1]; won > 0 && won == 2*(m.Variant.Cows-1) {
			sheet.Caption = say.T("board.short-cow")
		} else if won > 0 {
			sheet.Caption = say.T("board.next-cow")
		}
	case board.Carrying:
		sheet.Caption = say.Carry(s.Now.Carry)
	case board.Borguemesse:
		sheet.Caption = say.AboutSeat("board.borguemesse", m, m.After(m.Deals[last].Dealer))
	case board.CowWon:
		sheet.Caption = say.About("board.cow-won", m, s.Steps[last].Won)
	case board.MatchOver:
		sheet.Caption = say.Winner(m, s)
	}
	return sheet
}

// Marks draws marks as one sprite.
func Marks(marks []board.Mark, scale float32) *chalk.Sprite {
	sprites := make([]*chalk.Sprite, len(marks))
	for i, m := range marks {
		sprites[i] = Mark(m, scale)
	}
	return chalk.Join(sprites...)
}

// Match is the whole slate of a match, with its title, names and counts.
func Match(say *words.Words, m scoring.Match, size image.Point) *image.RGBA {
	// The layout is made for a tablet, then magnified or reduced.
	scale := min(float32(max(size.X, size.Y))/1100, float32(min(size.X, size.Y))/700)
	w, h := float32(size.X)/scale, float32(size.Y)/scale
	s := m.Score()
	left := board.Left(s, true)

	var heading []board.Mark
	write := func(ink board.Ink, text string, size, x, y, w, h float32) {
		from, to := board.Point{X: x, Y: y}, board.Point{X: x + w, Y: y + h}
		heading = append(heading, board.Mark{Kind: board.Writing, Ink: ink, Text: text, Width: size, From: from, To: to})
	}
	write(board.Plain, say.Variant(m.Variant)+"  ·  "+say.N("match.deals", len(s.Steps)), 30, 20, 14, w-40, 44)
	beside := w > h && m.Variant.Sides == 2
	corner := image.Pt(20, 290)
	if beside {
		corner = image.Pt(230, 76)
	}
	for i := range m.Variant.Sides {
		side, ink := scoring.SideAt(i), board.SideA+board.Ink(i)
		each := (w - 40) / float32(m.Variant.Sides)
		x, y, figure := 20+each*float32(i), float32(60), float32(115)
		if beside {
			x, y, each, figure = 20+(w-240)*float32(i), h/2-200, 200, 190
		}
		write(ink, say.Side(m, side), 54, x, y, each, 66)
		write(ink, say.Partners(m, side), 24, x, y+66, each, 34)
		write(ink, board.Figure(left[i]), figure, x, y+96, each, figure*1.15)
	}

	sheet := Sheet(say, m, s, w-2*float32(corner.X), h-float32(corner.Y)-20)
	sheet.WonCow = true
	slate := chalk.Slate(size.X, size.Y)
	for _, mark := range heading {
		Mark(mark, scale).DrawOn(slate, image.Point{})
	}
	for _, mark := range board.Marks(m, s, sheet) {
		Mark(mark, scale).DrawOn(slate, image.Pt(int(float32(corner.X)*scale), int(float32(corner.Y)*scale)))
	}
	return slate
}
