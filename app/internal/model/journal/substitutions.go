package journal

import (
	"slices"

	"couillon/scoring"
)

// A substitution is a label, so an undo leaves it standing. But it lies between
// two deals, and must stay between them when the deals round it change.

// Move is where a [Change] puts one substitution, by how many deals come before it.
type Move struct {
	Seat int `json:"seat"`
	From int `json:"from"`
	To   int `json:"to"`
}

// movesBetween pairs off the substitutions of two matches, as far as they are of the same seats.
func movesBetween(from, to []scoring.Substitution) (moves []Move) {
	for i := range min(len(from), len(to)) {
		if from[i].Seat != to[i].Seat {
			break
		}
		moves = append(moves, Move{Seat: from[i].Seat, From: from[i].After, To: to[i].After})
	}
	return moves
}

// substitutionsAfter is a match's substitutions once a change has been made to it.
func substitutionsAfter(m scoring.Match, c Change) []scoring.Substitution {
	moved, moves := slices.Clone(m.Substitutions), slices.Clone(c.Moves)
	deals, earliest := c.Keep+len(c.Deals), 0
	for i, s := range moved {
		switch at := slices.IndexFunc(moves, func(move Move) bool { return move.Seat == s.Seat && move.From == s.After }); {
		case at >= 0:
			s.After = moves[at].To
			moves = slices.Delete(moves, at, at+1)
		// The rest were made, or moved, since the change that this one undoes or redoes.
		case s.After == len(m.Deals):
			s.After = deals
		case s.After > c.Keep:
			s.After = max(s.After+deals-len(m.Deals), c.Keep)
		}
		earliest = min(max(s.After, earliest), deals)
		moved[i].After = earliest
	}
	return moved
}

// substitutionsOn is a match's substitutions, placed among the deals of an earlier board.
func substitutionsOn(board, m scoring.Match) []scoring.Substitution {
	c := Change{Keep: sharedDeals(m, board)}
	c.Deals = board.Deals[c.Keep:]
	known := movesBetween(m.Substitutions, board.Substitutions)
	for i, s := range m.Substitutions {
		move := Move{Seat: s.Seat, From: s.After, To: len(board.Deals)}
		if s.After < c.Keep {
			move.To = s.After
		} else if i < len(known) {
			move = known[i]
		}
		c.Moves = append(c.Moves, move)
	}
	return substitutionsAfter(m, c)
}

// beforeLaterSubstitutions is some labels as they stood with only so many substitutions made.
func beforeLaterSubstitutions(l scoring.Labels, made int) scoring.Labels {
	if made >= len(l.Substitutions) {
		return l
	}
	l.Players = slices.Clone(l.Players)
	for _, s := range slices.Backward(l.Substitutions[made:]) {
		if s.Seat < len(l.Players) {
			l.Players[s.Seat] = s.Replaced
		}
	}
	l.Substitutions = l.Substitutions[:made]
	return l
}
