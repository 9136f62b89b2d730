package kit

import (
	"cmp"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
)

// Button is a chalk frame that answers a tap. Without Tap it is disabled, and has no frame.
type Button struct {
	ID              string // Label if empty
	Label           string
	Note            string // smaller, under the label
	Sign            Sign   // before the label
	Body            View   // instead of Label, Note and Sign
	Size            float32
	Ink             chalk.Ink
	Align           chalk.Align
	MinHeight       float32 // it is never lower than ControlHeight anyway
	Selected        bool    // a thick frame and a tick
	Primary         bool    // the likely next step: a thicker frame
	Quiet           bool    // a thin frame, for what is read more than tapped
	Bare            bool    // no frame at all, for the words round a board
	IgnoreDoubleTap bool    // see [Control]
	LeadsToTyping   bool    // likewise
	Key             host.Key
	Tap             func()
	Name, Detail    func() string // see Control
}

func (b Button) padding(f *Frame) (x, y float32) {
	if b.Bare {
		return f.ByDevice(8, 3), 1
	}
	if b.hasFace() {
		return f.ByDevice(10, 6), f.ByDevice(3, 2)
	}
	return f.ByDevice(14, 9), f.ByDevice(8, 5)
}

// hasFace reports whether the body is a [ButtonFace], which takes nearly all the button.
func (b Button) hasFace() bool {
	_, is := b.Body.(ButtonFace)
	return is
}

func (b Button) text() (label, note Text) {
	label = Text{Text: b.Label, Size: cmp.Or(b.Size, Body), Ink: b.Ink, Align: b.Align}
	if b.Tap == nil {
		label.Ink = chalk.Grey
	}
	return label, Text{Text: b.Note, Size: min(label.Size*0.8, 24), Ink: chalk.Grey, Align: b.Align}
}

func (b Button) signWidth(f *Frame) float32 {
	if b.Sign == "" {
		return 0
	}
	return b.Sign.Height(f, 0) + 4
}

// Width is the width that shows the label on one line.
func (b Button) Width(f *Frame) float32 {
	x, _ := b.padding(f)
	label, note := b.text()
	return max(max(label.Width(f), note.Width(f))+b.signWidth(f)+2*x+f.ByDevice(16, 4), f.ByDevice(64, ControlHeight))
}

// AtOwnWidth is the button at its own width, for a [Row].
func (b Button) AtOwnWidth(f *Frame) View { return Fixed{b.Width(f), b} }

// Height is that of what it holds, and at least enough for a finger.
func (b Button) Height(f *Frame, width float32) float32 {
	x, y := b.padding(f)
	body := b.Body
	if body == nil {
		label, note := b.text()
		body = Lines{label, note}
	}
	return max(body.Height(f, width-2*x-b.signWidth(f))+2*y+2, b.MinHeight, f.ByDevice(60, ControlHeight))
}

// Draw draws the button and makes it answer.
func (b Button) Draw(f *Frame, r Rect) {
	defer f.KeepWhole(r, r.H)()
	if b.Tap != nil {
		f.AddControl(Control{
			ID: cmp.Or(b.ID, b.Label), Rect: r, Tap: b.Tap, Key: b.Key, IgnoreDoubleTap: b.IgnoreDoubleTap, Selected: b.Selected,
			LeadsToTyping: b.LeadsToTyping, Name: b.Name, Detail: b.Detail, sign: b.Sign,
		})
		b.drawFrame(f, r)
	}
	inside := r.Inset(b.padding(f))
	if b.Body != nil {
		b.Body.Draw(f, inside)
		return
	}
	if b.Selected { // leave room for the tick
		inside.CutRight(f.ByDevice(20, 13), 0)
	}
	label, note := b.text()
	if side := b.Sign.Height(f, 0); b.Sign != "" && b.Label == "" {
		b.Sign.Draw(f, inside.Centred(side, side))
	} else if b.Sign != "" {
		spare := max(inside.W-b.signWidth(f)-max(label.Width(f), note.Width(f)), 0)
		inside.CutLeft(b.Align.Offset(spare), 0)
		b.Sign.Draw(f, inside.CutLeft(side, 4))
		label.Align, note.Align = chalk.Left, chalk.Left
	}
	drawLabelAndNote(f, inside, label, note)
}

// drawLabelAndNote shrinks a label and its note until both fit. The note gives way
// first, so that neighbours with notes of different lengths still look alike.
func drawLabelAndNote(f *Frame, r Rect, label, note Text) {
	smallest, comfortable := MinTextSize/f.TextSize(1), 16/f.TextSize(1)
	for label.Size > smallest && (Lines{label, note}).Height(f, r.W) > r.H {
		if note.Text == "" || note.Size <= comfortable || label.Height(f, r.W) > r.H*0.62 {
			label.Size = max(label.Size*0.95, smallest)
			note.Size = min(note.Size, max(label.Size*0.8, smallest))
		} else {
			note.Size *= 0.95
		}
	}
	Lines{label, note}.Draw(f, r)
}

func (b Button) drawFrame(f *Frame, r Rect) {
	switch {
	case b.Bare:
	case b.Selected:
		Outline(f, r, b.Ink, 2, chalk.StrongestWash)
		side := f.ByDevice(23, 15)
		corner := Rect{r.X + r.W - side - f.ByDevice(9, 6), r.Y + f.ByDevice(8, 6), side, side}
		if b.hasFace() { // its label may fill the top
			corner.Y = r.Y + r.H - side - f.ByDevice(8, 6)
		}
		Tick.Draw(f, corner)
	case b.Primary && r.W*r.H > f.W*f.H/5: // it needs no wash to be seen, and one of that size holds up every frame
		Outline(f, r, b.Ink, 1.5, 0)
	case b.Primary:
		Outline(f, r, b.Ink, 1.5, 0.09)
	case b.Quiet:
		Outline(f, r, chalk.Grey, 0.45, 0)
	case b.Ink == chalk.White: // a white wash would hardly show, and is slow to lay over a page of buttons
		Outline(f, r, b.Ink, 1, 0)
	default:
		Outline(f, r, b.Ink, 1, 0.055)
	}
}

// NextStep is the button at the foot of a page that takes a task on.
func NextStep(id, label string, tap func()) Button {
	return Button{ID: id, Label: label, Size: Heading, Ink: chalk.Yellow, Primary: true, IgnoreDoubleTap: true, Tap: tap}
}

// Choices is a row of buttons, or several, of which one is selected. Their IDs are id and an index, as "lang 2".
func Choices(id string, labels []string, chosen int, minWidth float32, choose func(index int)) View {
	views := make([]View, len(labels))
	for i, label := range labels {
		views[i] = Button{ID: IndexedID(id, i), Label: label, Selected: i == chosen, Tap: func() { choose(i) }}
	}
	return Grid{MinWidth: minWidth, Views: views}
}

// Stepper is a value between a minus and a plus. Their IDs are id+" less" and id+" more".
func Stepper(f *Frame, id, value string, less, more func()) View {
	width := f.ByDevice(110, 72)
	return Row{
		Fixed{width, Button{ID: id + " less", Sign: Minus, Tap: less}},
		Text{Text: value, Size: Heading, OneLine: true},
		Fixed{width, Button{ID: id + " more", Sign: Plus, Tap: more}},
	}
}

// IndexedID is the ID of one of several controls.
func IndexedID(id string, index int) string { return id + " " + strconv.Itoa(index) }
