package play

import (
	"image"

	"couillon/app/internal/chalk"
	"couillon/app/internal/picture"
	"couillon/app/internal/sample"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// gameCard is a variant on the first screen: its board, its name, and one line.
func (s *boardsScreen) gameCard(f *kit.Frame, v scoring.Variant) kit.View {
	// The card tells of the rules that a tap on it brings.
	rules := s.LastSetUp(v).Rules
	line := kit.Text{Text: s.Say.Region(v), Size: kit.Small, Ink: chalk.Grey}
	if rules != v.Rules {
		line.Text, line.Ink = s.Say.Labelled(s.Say.T("house.title"), s.Say.HouseRules(v, rules)), chalk.Green
	}
	var inPlay kit.Text
	if open := s.openByVariant[v.Key]; open > 0 {
		inPlay = kit.Text{Text: s.Say.N("boards.in-play", open), Size: kit.Small, Ink: chalk.Yellow}
	}
	name, board := kit.Text{Text: s.Say.Variant(v), Size: 36, OneLine: true}, gamePicture(sample.Midway(v, rules))
	body := kit.View(kit.Column{kit.Fill{View: kit.Sized(72, board)}, kit.Lines{name, line, inPlay}})
	if f.Compact() {
		name.Size, name.Align, line.Align, inPlay.Align = 32, chalk.Left, chalk.Left, chalk.Left
		body = kit.Row{kit.Fixed{Width: 112, View: kit.Lines{kit.Sized(64, board)}}, kit.Lines{name, line, inPlay}}
	}
	return kit.Button{ID: v.Key, Body: body, Quiet: true, Tap: func() { s.Push(newStartScreen(s.App, v)) }}
}

// gamePicture is a variant's board. Several share the ladder, so beside it lie cards that show how each finds its trump.
func gamePicture(m scoring.Match) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		r = r.Centred(min(r.W, r.H*2.2), min(r.H, r.W*0.7))
		if m.Variant.Board == scoring.Ladder {
			place := r.CutRight(r.W*0.4, 0)
			side := min(place.W, place.H)
			trumpCards(m.Variant).Draw(f, place.Centred(side, side))
		}
		gameview.Thumbnail(m, 0).Draw(f, r)
	}}
}

// trumpCards draws in a square: two cards that are turned in turn, a hand thrown in, or one card that must be taken.
func trumpCards(v scoring.Variant) kit.View {
	return kit.Art{Name: "trump cards " + v.Key, Paint: func(size image.Point, _ float32) *chalk.Sprite {
		side := float32(size.X)
		at := func(x, y float32) chalk.Point { return chalk.Pt(x*side, y*side) }
		pen := func(ink chalk.Ink, width float32) chalk.Pen {
			return chalk.Pen{Ink: ink, Width: width * side, Seed: chalk.Seed(v.Key), Steady: true}
		}
		card := func(ink chalk.Ink, from, to chalk.Point) *chalk.Sprite {
			return pen(ink, 0.035).Stroke(chalk.Box(from, to, 0.07*side))
		}
		switch {
		case v.NobodyTakes:
			return chalk.Join(
				card(chalk.Red, at(0.03, 0.05), at(0.47, 0.69)), picture.Suit(scoring.Hearts, at(0.1, 0.22), at(0.4, 0.52)),
				card(chalk.White, at(0.53, 0.31), at(0.97, 0.95)), picture.Suit(scoring.Clubs, at(0.6, 0.48), at(0.9, 0.78)))
		case v.ThrowsIn:
			behind := []chalk.Path{{at(0.26, 0.18), at(0.26, 0.11), at(0.78, 0.11), at(0.78, 0.84), at(0.71, 0.84)}, {at(0.4, 0.08), at(0.4, 0.02), at(0.9, 0.02), at(0.9, 0.74), at(0.83, 0.74)}}
			cross := []chalk.Path{{at(0.24, 0.4), at(0.54, 0.78)}, {at(0.54, 0.4), at(0.24, 0.78)}}
			return chalk.Join(pen(chalk.Blue, 0.03).Stroke(behind...), card(chalk.Blue, at(0.12, 0.21), at(0.66, 0.97)), pen(chalk.Blue, 0.06).Stroke(cross...))
		}
		exclamation := []chalk.Path{{at(0.5, 0.2), at(0.5, 0.6)}, {at(0.5, 0.76), at(0.5, 0.79)}}
		return chalk.Join(card(chalk.Yellow, at(0.18, 0.04), at(0.82, 0.96)), pen(chalk.Yellow, 0.11).Stroke(exclamation...))
	}}
}
