package gameview

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// EmptyNote says what will appear on a screen, under a board. In a [kit.Column] it takes the room that is left.
func EmptyNote(f *kit.Frame, text string) kit.View {
	v := scoring.Variants()[0]
	height := min(f.H*0.3, f.W*0.45)
	board := kit.Custom{FixedHeight: height, Layout: func(f *kit.Frame, r kit.Rect) {
		Thumbnail(sample.Midway(v, v.Rules), 0).Draw(f, r.Centred(height*1.6, r.H))
	}}
	return kit.Fill{View: kit.Lines{kit.If(!f.Short, board), kit.Space(2 * f.Gap), kit.Text{Text: text, Size: f.ByDevice(kit.Heading+2, kit.Heading-2), Ink: chalk.Grey}}}
}
