package picture

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/board"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// SlateFor is a slate of some size with the match's names and its caption.
func SlateFor(say *words.Words, m scoring.Match, s scoring.Score, width, height float32) board.Slate {
	slate := board.Slate{Width: width, Height: height}
	for side := range m.Variant.Sides {
		name, _ := headingTexts(say, m, scoring.SideAt(side), shortened)
		slate.Names = append(slate.Names, name)
	}
	switch last := len(s.Steps) - 1; board.MomentOf(s) {
	case board.Quiet:
		if won := s.Now.Cows[0] + s.Now.Cows[1]; won > 0 && won == 2*(m.Variant.Cows-1) {
			slate.Caption = say.T("board.short-cow")
		} else if won > 0 {
			slate.Caption = say.T("board.next-cow")
		}
	case board.Carrying:
		slate.Caption = say.Carry(s.Now.Carry)
	case board.Borguemesse:
		slate.Caption = say.AboutSeat("board.borguemesse", m.SeatedAt(last), m.After(m.Deals[last].Dealer))
	case board.CowWon:
		slate.Caption = say.About("board.cow-won", m, s.Steps[last].Won)
	case board.MatchOver:
		slate.Caption = say.Winner(m, s)
	}
	return slate
}

// Marks draws marks as one sprite.
func Marks(marks []board.Mark, scale float32) *chalk.Sprite {
	sprites := make([]*chalk.Sprite, len(marks))
	for i, m := range marks {
		sprites[i] = Mark(m, scale)
	}
	return chalk.Join(sprites...)
}
