package play

import (
	"fmt"
	"image"
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// drawKeys draws all that records a deal: each side's outcomes under its names, the calls, and the rest.
func (s *tableScreen) drawKeys(f *kit.Frame, p tablePlan, o outcomes) {
	if p.prompt.H > 0 {
		questionText(s.Say.Question(s.live.Match.Variant, scoring.WhoWon)).Draw(f, p.prompt)
	}
	for i, buttons := range o.sides {
		s.drawSideKeys(f, p, scoring.SideAt(i), buttons)
	}
	drawInRows(f, s.CallButtons(), p.calls, 1)
	drawInRows(f, o.middle, p.others, int((p.others.H+f.Gap+0.5)/(kit.OutcomeHeight+f.Gap)))
}

func questionText(text string) kit.Text { return kit.Text{Text: text, Size: 48, Ink: chalk.Green} }

// drawSideKeys heads a side's outcomes with its names. A tap on those asks whether it won.
func (s *tableScreen) drawSideKeys(f *kit.Frame, p tablePlan, side scoring.Side, buttons []kit.Button) {
	r := p.sides[side.Index()]
	head := r.CutTop(p.namesHeight-f.Gap/2, f.Gap/2)
	s.addTouchPlace(f, "winners "+string(side), side, head)

	names := kit.Text{Text: s.Say.WholeSide(s.live.Match, side), Size: 50, Ink: picture.SideInk(side)}
	room := head.Inset(f.Gap/2, 0)
	if chalk.Fit(names.Text, kit.MinTextSize, kit.MinTextSize, room.W, room.H).Cut {
		names.Text = s.Say.ShortSide(s.live.Match, side)
	}
	// Neighbouring sides must differ by more than colour and names, to an eye that makes out neither.
	if side.Index()%2 == 0 {
		patch(names.Ink).Draw(f, head)
		names.Ink = chalk.Dark
	}
	names.Draw(f, room)
	drawInRows(f, buttons, r, p.sideRows)
}

// patch is a place that is chalked in, to be written on.
func patch(ink chalk.Ink) kit.View {
	return kit.Art{Name: fmt.Sprint("patch ", ink), Paint: func(size image.Point, scale float32) *chalk.Sprite {
		return chalk.Pen{Ink: ink, Width: 3 * scale}.Fill(chalk.Box(chalk.Pt(scale, 0), chalk.Pt(float32(size.X)-scale, float32(size.Y)), 7*scale))
	}}
}

// drawQuestion takes the place of the keys while a deal awaits an answer.
func (s *tableScreen) drawQuestion(f *kit.Frame, r kit.Rect) {
	known, asked := s.question()
	o := s.answers()
	if f.W > f.H {
		text := questionText(s.Say.T("table.asking", "What", known, "Question", asked))
		text.Draw(f, r.CutTop(min(r.H*0.36, r.H-kit.OutcomeHeight-2), 2))
		first, last := o.sides[0], slices.Concat(o.sides[1:]...)
		width := r.W * 0.56 / float32(len(o.sides))
		drawInRows(f, first, r.CutLeft(width, f.Gap), 1)
		drawInRows(f, last, r.CutRight(width*float32(len(last)), f.Gap), 1)
		drawInRows(f, o.middle, r, 1)
		return
	}
	kit.Lines{kit.Text{Text: known}, questionText(asked)}.Draw(f, r.CutTop(r.H*0.33, f.Gap))
	drawInRows(f, o.middle, r.CutBottom(max(r.H*0.32, kit.ControlHeight), f.Gap), 1)
	drawInRows(f, slices.Concat(o.sides...), r, 1)
}

// drawInRows shares a place out among buttons, in at most some number of rows. The lower rows are the fuller.
func drawInRows(f *kit.Frame, buttons []kit.Button, r kit.Rect, rows int) {
	rows = min(rows, len(buttons))
	for i, row := range r.Rows(rows, f.Gap) {
		across := len(buttons) / (rows - i)
		for n, place := range row.Columns(across, f.Gap) {
			withFace(buttons[n]).Draw(f, place)
		}
		buttons = buttons[across:]
	}
}

// withFace writes a button's label and note as large as its box allows.
func withFace(b kit.Button) kit.Button {
	face, _ := b.Body.(kit.ButtonFace)
	face.Label, face.Note, face.Size, face.Ink = b.Label, b.Note, b.Size, b.Ink
	b.Body = face
	return b
}
