package gameview

import (
	"image"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model/finder"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
	"couillon/scoring/cards"
)

// HandPicture is some cards in two rows, to be counted at a glance.
func HandPicture(count int) kit.View {
	return emblem("hand "+strconv.Itoa(count), func(s square) *chalk.Sprite {
		across := (count + 1) / 2
		width := min(1/float32(across), 0.33)
		var sprites []*chalk.Sprite
		for i := range count {
			row, inRow := i/across, across
			if row > 0 {
				inRow = count - across
			}
			left, top := 0.5+width*(float32(i%across)-float32(inRow)/2), 0.5+width*1.45*float32(row-1)
			box := chalk.Box(chalk.Pt(left+0.025, top+0.025), chalk.Pt(left+width-0.025, top+width*1.45-0.025), width*0.12)
			sprites = append(sprites, s.stroke(chalk.White, 0.02, box))
		}
		return chalk.Join(sprites...)
	})
}

// TrumpPicture is a way to make trump.
func TrumpPicture(trump finder.Trump) kit.View { return emblem(string(trump), trumpEmblem(trump)) }

func trumpEmblem(trump finder.Trump) func(square) *chalk.Sprite {
	switch trump {
	case finder.Turned:
		return square.twoTurnedCards
	case finder.ThrownIn:
		return square.thrownInHand
	}
	return square.cardThatMustBeTaken
}

// QueenPicture is what the queen of spades does: beside her stands what her calls make a deal worth.
func QueenPicture(queen finder.Queen) kit.View {
	switch queen {
	case finder.Knocked:
		return emblem(string(queen), square.knockingFist)
	case finder.ThreeQueens:
		return emblem(string(queen), square.threeQueens)
	}
	worth := map[finder.Queen]string{finder.Called: "2", finder.Raised: "2\n3\n4", finder.Doubled: "2\n4\n8"}[queen]
	return emblem(string(queen), func(s square) *chalk.Sprite {
		left := float32(0.2)
		if worth != "" {
			left = 0.04
		}
		face := picture.CardPicture(cards.Card{Rank: cards.Queen, Suit: scoring.Spades}, s.at(0.46, 0.72))
		face.At = face.At.Add(s.pixel(left+0.07, 0.14))
		sprites := []*chalk.Sprite{s.card(picture.SuitInk(scoring.Spades), left, 0.04, left+0.6, 0.96), face}
		if worth != "" {
			block := chalk.Block{Text: worth, Size: s.side * 0.29}
			_, height := block.Extent()
			figures := chalk.Write(block, 1, chalk.Yellow, chalk.Left, false)
			figures.At = figures.At.Add(s.pixel(0.76, 0.5-height/s.side/2))
			sprites = append(sprites, figures)
		}
		return chalk.Join(sprites...)
	})
}

func (s square) pixel(x, y float32) image.Point { return image.Pt(int(x*s.side), int(y*s.side)) }
