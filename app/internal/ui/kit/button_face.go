package kit

import "couillon/app/internal/drawing/chalk"

// ButtonFace is the body of a button that is tapped at every deal: a label as large as
// the button allows, and with it either a drawing or a short note.
type ButtonFace struct {
	Label   string
	Size    float32 // the most for the label
	Ink     chalk.Ink
	Drawing View // may be nil
	Note    string
}

// Height is [OutcomeHeight].
func (ButtonFace) Height(*Frame, float32) float32 { return OutcomeHeight }

// Draw puts the drawing under the label or beside it, whichever leaves the label larger.
func (face ButtonFace) Draw(f *Frame, r Rect) {
	label := Text{Text: face.Label, Size: face.Size, Ink: face.Ink}
	r = r.Inset(1, 2)
	if face.Drawing == nil {
		drawLabelAndNote(f, r, label, Text{Text: face.Note, Size: face.Size * 0.8, Ink: chalk.Grey})
		return
	}
	over, beside := r, r
	under := over.CutBottom(max(r.H*0.34, 22), 1).Inset(0, 1)
	right := beside.CutRight(min(r.W*0.32, r.H*2), f.Gap/2).Inset(0, 2)
	size := func(r Rect) float32 { return chalk.Fit(face.Label, f.TextSize(face.Size), 1, r.W, r.H).Size }
	if r.W > 140 && (size(beside) > size(over) || size(beside) == size(over) && r.W > 2*r.H) {
		// The two keep together on a wide button.
		spare := max(beside.W-label.Width(f)-f.Gap, 0) / 2
		beside.X, beside.W, right.X = beside.X+spare, beside.W-2*spare, right.X-spare
		over, under = beside, right
	}
	label.Draw(f, over)
	face.Drawing.Draw(f, under)
}
