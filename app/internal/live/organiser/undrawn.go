package organiser

import (
	"slices"

	"couillon/scoring/tournament"
)

// JoinWithoutDraw is [tournament.Evening.Join] without the draw, which is slow and
// is wasted while more names follow. It leaves the drafts empty.
func JoinWithoutDraw(e *tournament.Evening, entrants ...tournament.Entrant) error {
	all, announced := e.Rounds, e.Announced()
	e.Rounds = slices.Clip(all[:announced])
	if err := e.Join(entrants...); err != nil {
		e.Rounds = all
		return err
	}
	e.Rounds = append(e.Rounds, slices.Repeat([]tournament.Round{{Stage: tournament.Draft}}, len(all)-announced)...)
	return nil
}

// DrawIsDue reports whether a draft is empty although enough are there to fill a table.
func DrawIsDue(e *tournament.Evening) bool {
	players := 0
	for _, n := range e.Entrants {
		if !n.Left {
			players += len(n.Names())
		}
	}
	return players >= tournament.MinPlayers && slices.ContainsFunc(e.Rounds, func(r tournament.Round) bool { return len(r.Tables) == 0 })
}
