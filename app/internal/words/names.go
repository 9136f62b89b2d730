package words

import (
	"cmp"

	"couillon/app/internal/model/finder"
	"couillon/scoring"
)

// Variant is a variant's name.
func (w *Words) Variant(v scoring.Variant) string { return w.T("variant." + v.Key + ".name") }

// Region is where a variant is played, after any other name that it has there.
func (w *Words) Region(v scoring.Variant) string { return w.T("variant." + v.Key + ".region") }

// Summary is one line on how a variant scores.
func (w *Words) Summary(v scoring.Variant) string { return w.T("variant." + v.Key + ".summary") }

// Seating is a player count, such as "3 with a dummy".
func (w *Words) Seating(v scoring.Variant, s scoring.Seating) string {
	switch {
	case s.Dummy:
		return w.N("seating.dummy", s.Players())
	case v.Sides > 2:
		return w.N("seating.alone", s.Players())
	}
	return w.N("seating.players", s.Players())
}

// Seatings is every player count that a variant allows.
func (w *Words) Seatings(v scoring.Variant) string {
	var all []string
	for _, s := range v.Seatings() {
		all = append(all, w.Seating(v, s))
	}
	return Join(all...)
}

// Suit is a suit's name.
func (w *Words) Suit(s scoring.Suit) string { return w.T("suit." + string(s)) }

// Board is a board's name.
func (w *Words) Board(b scoring.Board) string { return w.T("board.name." + string(b)) }

// Game is the name of a match's variant, or of the local game that its rules make of that.
func (w *Words) Game(m scoring.Match) string {
	return w.T("variant." + cmp.Or(m.Variant.LocalGame(m.Rules), m.Variant.Key) + ".name")
}

// HowDealt is what a player recognises a variant by, such as "4 cards, trump turned up".
func (w *Words) HowDealt(v scoring.Variant) string {
	own := finder.AnswersOf(scoring.NewMatch(v))
	how := w.T("ours.dealt." + string(own.Trump))
	if own.Queen != finder.PlainQueen {
		how = w.T("ours.dealt." + string(own.Queen))
	}
	return w.N("ours.cards", own.Cards) + ", " + how
}
