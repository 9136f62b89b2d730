package board

import (
	"unicode/utf8"

	"couillon/scoring"
)

// foot fills the strip under the board, which is always kept free so that
// nothing moves when it is needed.
func (d *drawing) foot(m scoring.Match, s scoring.Score, b box) {
	width := clamp(b.h*0.1, 2.5, 11)
	if m.Variant.Cows > 0 && m.ShownOn() != scoring.Cow {
		b = d.cornerTails(b, width)
	}
	moment := MomentOf(s)
	sign, ink, size := Craie, Plain, b.h*0.36
	switch moment {
	case Quiet:
		if d.slate.Caption != "" {
			d.add(writing(Plain, d.slate.Caption, clamp(b.h*0.6, 19, 30), b), "caption", int(moment))
		}
		return
	case Carrying:
	case Borguemesse:
		sign, ink, size = Hat, Penalty, b.h*0.46
	case CowWon:
		sign, ink, size = Crown, inkOf(s.Steps[len(s.Steps)-1].Won.Index()), b.h*0.52
	case MatchOver:
		sign, size = Crown, b.h*0.66
		if s.Winner != scoring.Draw {
			ink = inkOf(s.Winner.Index())
		}
	}
	size = max(size, clamp(b.h*0.66, 19, 34))
	side := min(b.h, b.w*0.22) // of the sign
	// The sign and its caption are centred together, by a guess at the caption's width.
	caption := min(float32(utf8.RuneCountInString(d.slate.Caption))*size*0.42, b.w-side*1.1)
	left := b.x + (b.w-side*1.1-caption)/2
	if s.Winner != scoring.Draw {
		d.add(markAround(sign, ink, min(width, side*0.1), left+side/2, b.y+b.h/2, side*0.4), "sign", int(moment))
	}
	if d.slate.Caption != "" {
		d.add(writing(ink, d.slate.Caption, size, box{left + side*1.1, b.y, caption, b.h}), "caption", int(moment))
	}
}

// cornerTails shows who has won a cow on a board that has no cow to hang them on, and
// returns the room between them.
func (d *drawing) cornerTails(b box, width float32) box {
	each := min(b.h*0.5, b.w/18)
	for side := range 2 {
		if d.Cows[side] > 0 {
			x := b.x + b.w/2 + directionOf(side)*(b.w/2-each*1.2)
			tail := Mark{Kind: Tail, Ink: inkOf(side), Width: width * 0.8}
			tail.From, tail.To = Point{x, b.y + b.h*0.12}, Point{x + directionOf(side)*each*0.7, b.y + b.h*0.66}
			d.add(tail, "tail", side, 0)
		}
	}
	return box{b.x + each*1.4, b.y, b.w - each*2.8, b.h}
}
