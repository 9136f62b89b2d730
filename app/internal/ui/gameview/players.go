package gameview

import (
	"couillon/app/internal/host"
	"couillon/scoring"
)

// SideKey is one of three keys: for the left side, the middle one of three, or the right.
func SideKey(m scoring.Match, side scoring.Side, left, middle, right host.Key) host.Key {
	switch side.Index() {
	case 0:
		return left
	case m.Variant.Sides - 1:
		return right
	}
	return middle
}

// AnswerOf is the side that an answer names: a side, nobody, or a tie.
func AnswerOf(q scoring.Question, d scoring.Deal) scoring.Side {
	return map[scoring.Question]scoring.Side{scoring.WhoWon: scoring.Side(d.Result), scoring.WhoTook: d.Maker, scoring.WhoCalled: d.MitBy}[q]
}
