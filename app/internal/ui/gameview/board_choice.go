package gameview

import (
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// LadderChoice offers the chalk ladder and the paper one, for a game that is kept on a ladder, and is
// otherwise nil. It hands choose an empty board for the game's own.
func LadderChoice(f *kit.Frame, say *words.Words, m scoring.Match, choose func(scoring.Board)) kit.View {
	if m.Variant.Board != scoring.Ladder {
		return nil
	}
	var row kit.Row
	for _, label := range []scoring.Board{"", scoring.Paper} {
		example := sample.Midway(m.Variant, m.Variant.Rules)
		example.Board = label
		b, height := example.ShownOn(), f.ByDevice(66, 38)
		name := kit.Text{Text: say.Board(b), Size: f.ByDevice(kit.Body, kit.Small)}
		body := kit.Custom{FixedHeight: height, Layout: func(f *kit.Frame, r kit.Rect) {
			r.CutRight(f.ByDevice(20, 12), 0) // for the tick
			r = r.Centred(min(r.W, height*1.4+f.Gap+name.Width(f)), r.H)
			Thumbnail(example, 0).Draw(f, r.CutLeft(height*1.4, f.Gap/2))
			name.Draw(f, r)
		}}
		row = append(row, kit.Button{ID: string(b), Body: body, Quiet: true, Selected: b == m.ShownOn(), Tap: func() { choose(label) }})
	}
	return row
}
