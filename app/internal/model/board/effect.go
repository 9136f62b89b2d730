package board

import (
	"slices"
	"strconv"

	"couillon/scoring"
)

// Effect is what one deal would do to a board, to be drawn small on its key. The zero Effect draws nothing.
type Effect struct {
	Board      scoring.Board
	Off, Added scoring.Counts
	Crowned    scoring.Side // wins the match or a cow with it
	Carries    bool
}

// EffectOf is the effect of a whole deal on a match that stands at s.
func EffectOf(m scoring.Match, s scoring.Score, d scoring.Deal) Effect {
	after := m.Next(s, d)
	if after.Uncounted > 0 {
		return Effect{}
	}
	step := after.Steps[len(after.Steps)-1]
	e := Effect{Board: m.ShownOn(), Off: step.Off, Added: step.Added, Carries: step.Carry > s.Now.Carry}
	if step.CowWon || after.Over() && m.Rules.Deals == 0 {
		e.Crowned = step.Won
	}
	return e
}

// IsEmpty reports a deal that changes nothing.
func (e Effect) IsEmpty() bool { return len(e.signs()) == 0 }

// sign is some marks in a box that is 1 high.
type sign struct {
	width float32
	marks []Mark
}

// signs has what the winners take off first, and the penalty after it.
func (e Effect) signs() (signs []sign) {
	for side, n := range e.Off {
		switch ink := inkOf(side); {
		case scoring.SideAt(side) == e.Crowned:
			signs = append(signs, sign{1.1, []Mark{markAround(Crown, ink, 0.1, 0.55, 0.5, 0.42)}})
		case n > 0 && e.Board == scoring.Numbers:
			signs = append(signs, sign{}.withText(ink, Figure(-n)))
		case n > 0:
			signs = append(signs, offSign(e.Board, ink).times(n, ink))
		}
	}
	if n := slices.Max(e.Added[:]); n > 0 {
		signs = append(signs, penaltySign(e.Board).times(n, Penalty))
	}
	if e.Carries {
		signs = append(signs, sign{1, []Mark{markAround(Craie, Plain, 0.1, 0.5, 0.5, 0.42)}})
	}
	return signs
}

const signChalk = 0.13

func offSign(b scoring.Board, ink Ink) sign {
	switch b {
	case scoring.Ladder:
		// A smear alone is too faint for a key, so the thumb has only got halfway.
		smear := line(Plain, signChalk, 0.75, 0.5, 1.7, 0.5)
		smear.Wiped = true
		return sign{1.9, []Mark{line(Plain, signChalk, 0.1, 0.5, 0.85, 0.5), smear, smear}}
	case scoring.Tree:
		return sign{1.5, []Mark{line(Plain, signChalk, 0.1, 0.48, 1.1, 0.52), markAround(Dot, ink, signChalk, 1.14, 0.52, 0.3)}}
	case scoring.Paper:
		return sign{1.5, []Mark{line(Plain, signChalk, 0.1, 0.5, 1.4, 0.5), line(ink, signChalk, 0.45, 0.88, 1.05, 0.12)}}
	}
	return sign{0.9, []Mark{line(Plain, signChalk, 0.45, 0.06, 0.45, 0.94), line(ink, signChalk, 0.1, 0.72, 0.8, 0.28)}}
}

func penaltySign(b scoring.Board) sign {
	switch b {
	case scoring.Tree:
		return sign{1.5, []Mark{line(Penalty, signChalk, 0.1, 0.48, 0.8, 0.52), markAround(Plus, Penalty, 0.09, 1.2, 0.52, 0.22)}}
	case scoring.Paper:
		return sign{1.5, []Mark{{Kind: Crole, Ink: Penalty, Width: 0.1, From: Point{0.1, 0.82}, To: Point{1.4, 0.14}}}}
	case scoring.Cow, scoring.Strokes:
		return sign{0.9, []Mark{line(Penalty, signChalk, 0.2, 0.06, 0.2, 0.94), markAround(Plus, Penalty, 0.09, 0.64, 0.5, 0.2)}}
	}
	return sign{0.9, []Mark{markAround(Boule, Penalty, 0.11, 0.45, 0.5, 0.33)}}
}

func (s sign) times(n int, ink Ink) sign {
	if n == 1 {
		return s
	}
	return s.withText(ink, "×"+strconv.Itoa(n))
}

func (s sign) withText(ink Ink, text string) sign {
	const size = 1.15 // figures fill only part of their line, so that may be higher than the sign
	width := float32(len([]rune(text))) * size * 0.5
	return sign{s.width + width, append(s.marks, writing(ink, text, size, box{s.width, -0.2, width, 1.4}))}
}

// Marks lays the signs out in the middle of a place, side by side or one under another, whichever makes them larger.
func (e Effect) Marks(w, h float32) (marks []Mark) {
	const gap, largest = 0.25, 48
	signs := e.signs()
	across, widest, down := float32(-gap), float32(0), float32(len(signs))*(1+gap)-gap
	for _, s := range signs {
		across, widest = across+s.width+gap, max(widest, s.width)
	}
	inARow, stacked := min(w/across, h, largest), min(w/widest, h/down, largest)
	unit := max(inARow, stacked)
	x, y := (w-across*unit)/2, (h-unit)/2
	if stacked > inARow {
		y = (h - down*unit) / 2
	}
	for _, s := range signs {
		if stacked > inARow {
			x = (w - s.width*unit) / 2
		}
		for _, m := range s.marks {
			m.ID, m.Width = "effect "+strconv.Itoa(len(marks)), m.Width*unit
			m.From, m.To = Point{x + m.From.X*unit, y + m.From.Y*unit}, Point{x + m.To.X*unit, y + m.To.Y*unit}
			marks = append(marks, m)
		}
		x += (s.width + gap) * unit
		if stacked > inARow {
			y += (1 + gap) * unit
		}
	}
	return marks
}
