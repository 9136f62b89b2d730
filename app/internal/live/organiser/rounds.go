package organiser

import (
	"slices"

	"couillon/scoring/tournament"
)

// AnnounceAll fixes the seating of every round that is left, so that the whole tournament can be printed.
func AnnounceAll(e *tournament.Evening) error {
	for round := e.Announced(); round < len(e.Rounds); round++ {
		if err := e.Announce(round); err != nil {
			return err
		}
	}
	return nil
}

// CanWithdraw reports whether a round has been announced, and neither it nor a later one has begun.
func CanWithdraw(e *tournament.Evening, round int) bool {
	return round < e.Announced() && !slices.ContainsFunc(e.Rounds[round:], tournament.Round.Begun)
}

// WithdrawFrom makes drafts again of a round and of those after it.
func WithdrawFrom(e *tournament.Evening, round int) error {
	for last := e.Announced() - 1; last >= round; last-- {
		if err := e.Withdraw(last); err != nil {
			return err
		}
	}
	return nil
}

// WithdrawingRedraws reports whether [WithdrawFrom] would change a seating.
func WithdrawingRedraws(e *tournament.Evening, round int) bool {
	for ; round < e.Announced(); round++ {
		if e.PeopleChanged(round) {
			return true
		}
	}
	return false
}

// RoundInPlay is the first announced round that lacks a result, or else the last announced one. It is -1 before the first.
func RoundInPlay(e *tournament.Evening) int {
	announced := e.Rounds[:e.Announced()]
	if round := slices.IndexFunc(announced, func(r tournament.Round) bool { return r.Missing() != nil }); round >= 0 {
		return round
	}
	return len(announced) - 1
}

// HasAResult reports whether any table of a round has finished.
func HasAResult(r tournament.Round) bool { return len(r.Missing()) < len(r.Tables) }

// RoundToSeat is the round whose seating the room looks for, or -1. Those who have finished
// need their next table, so it moves on with the first result, if the next round is fixed.
func RoundToSeat(e *tournament.Evening) int {
	announced := e.Rounds[:e.Announced()]
	if round := slices.IndexFunc(announced, func(r tournament.Round) bool { return !HasAResult(r) }); round >= 0 {
		return round
	}
	if last := len(announced) - 1; last >= 0 && announced[last].Stage == tournament.Announced {
		return last
	}
	return -1
}
