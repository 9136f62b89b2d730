package play

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// gameCard is a variant on the first screen: its board, its name, and one line.
func (s *firstScreen) gameCard(f *kit.Frame, v scoring.Variant) kit.View {
	// The card tells of the rules and the board that a tap on it brings.
	setUp := s.LastSetUp(v)
	rules, example := setUp.Rules, sample.Midway(v, setUp.Rules)
	example.Board = setUp.Board
	line := kit.Text{Text: s.Say.Region(v), Size: kit.Small, Ink: chalk.Grey}
	if rules != v.Rules {
		line.Text, line.Ink = s.Say.Labelled(s.Say.T("house.title"), s.Say.HouseRules(v, rules)), chalk.Green
	}
	var inPlay kit.Text
	if open := s.openByVariant[v.Key]; open > 0 {
		inPlay = kit.Text{Text: s.Say.N("boards.in-play", open), Size: kit.Small, Ink: chalk.Yellow}
	}
	name, board := kit.Text{Text: s.Say.Variant(v), Size: 36, OneLine: true}, gameview.GamePicture(example)
	body := kit.View(kit.Column{kit.Fill{View: kit.Sized(72, board)}, kit.Lines{name, line, inPlay}})
	if f.Compact() {
		name.Size, name.Align, line.Align, inPlay.Align = 32, chalk.Left, chalk.Left, chalk.Left
		body = kit.Row{kit.Fixed{Width: 112, View: kit.Lines{kit.Sized(64, board)}}, kit.Lines{name, line, inPlay}}
	}
	return kit.Button{ID: v.Key, Body: body, Quiet: true, Tap: func() { s.Push(newStartScreen(s.App, v)) }}
}
