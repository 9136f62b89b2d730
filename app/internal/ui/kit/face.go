package kit

import (
	"strings"

	"couillon/app/internal/chalk"
)

// Face is the writing on a button that is tapped all evening: a large label, a
// smaller detail that completes it, and a note. Label and detail follow from the
// button's size, so that neighbours look alike and stay so when a note changes.
type Face struct {
	Label, Detail, Note string
	Size                float32 // the most for the label
	Ink                 chalk.Ink
}

// Height is that of an outcome.
func (Face) Height(*Frame, float32) float32 { return OutcomeHeight }

// Draw writes the parts one under another. The label shrinks only if the note cannot be written otherwise.
func (face Face) Draw(f *Frame, r Rect) {
	const lowestForThreeLines, smallestInOneLine = 84, 18
	share := float32(0.39) // of the height, for the label
	switch joined := face.joined(); {
	case face.Detail == "" && face.Size <= Heading: // a lesser button, whose note is short
		share = 0.46
	case face.Detail == "":
	case (r.H < lowestForThreeLines || r.W > 3*r.H) && chalk.Width(joined.Label, smallestInOneLine) <= r.W:
		face = joined
	default:
		share = 0.31
	}
	room := r.Inset(2, 2)
	for size := min(f.TextSize(face.Size), r.H*share); size > MinTextSize; size *= 0.94 {
		if lines, fits := face.lines(f, room, size); fits {
			lines.Draw(f, room)
			return
		}
	}
	lines, fits := face.joined().lines(f, r, MinTextSize)
	if last := strings.LastIndex(face.Note, " · "); !fits && last > 0 { // a note reads better without its last part than broken off in it
		face.Note = face.Note[:last] + " …"
		face.Draw(f, r)
		return
	}
	lines.Draw(f, r)
}

// joined is the face with its detail in the label's line.
func (face Face) joined() Face {
	face.Label, face.Detail = strings.TrimSpace(face.Label+" "+face.Detail), ""
	return face
}

// lines is the face with its label at some size, and whether it then fits.
func (face Face) lines(f *Frame, r Rect, size float32) (lines Lines, fits bool) {
	left, fits := r.H, true
	add := func(text string, block chalk.Block, ink chalk.Ink, least float32) {
		if text != "" {
			_, height := block.Extent()
			left, fits = left-height, fits && !block.Cut
			lines = append(lines, Sized(max(height, least), Text{Text: text, Size: block.Size / f.TextSize(1), Ink: ink}))
		}
	}
	small := max(min(size*0.74, f.TextSize(Body)), MinTextSize)
	add(face.Label, fitInALine(face.Label, size, r.W), face.Ink, 0)
	add(face.Detail, fitInALine(face.Detail, small, r.W), face.Ink, 0)
	small = min(small, f.TextSize(Small+1))
	note, block := fitNote(face.Note, small, r.W, left)
	// A short note takes more room than it needs, so that the labels of neighbours are about level.
	add(note, block, chalk.Grey, min(left, 1.6*small*chalk.Leading))
	return lines, fits && left > -1
}

// fitNote keeps a note in one line if that costs little, and otherwise breaks it between its two parts if it can.
func fitNote(note string, size, width, height float32) (string, chalk.Block) {
	if inOneLine := chalk.Fit(note, size, max(size*0.82, MinTextSize), width, min(height, size*chalk.Leading)); !inOneLine.Cut {
		return note, inOneLine
	}
	wrapped, broken := chalk.Fit(note, size, MinTextSize, width, height), strings.Replace(note, " · ", ",\n", 1)
	if tidy := chalk.Fit(broken, size, MinTextSize, width, height); !tidy.Cut && tidy.Size >= wrapped.Size*0.85 {
		return broken, tidy
	}
	return note, wrapped
}

// fitInALine shrinks a text by up to a third to keep it in one line, and otherwise wraps it.
func fitInALine(text string, size, width float32) chalk.Block {
	inOneLine := min(size, width/max(chalk.Width(text, 1), 0.01)*0.999)
	if inOneLine >= max(size*0.66, MinTextSize) {
		return chalk.Block{Text: text, Size: inOneLine}
	}
	return chalk.Fit(text, max(size*0.8, MinTextSize), MinTextSize, width, 3*size)
}
