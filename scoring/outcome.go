package scoring

import (
	"errors"
	"slices"
)

// Outcomes lists the ways a deal of the match can end, as a scorer would offer
// them: each side's wins, then those that are no side's. They carry no dealer
// or call, and some lack a fact that [Match.Open] asks for.
func (m Match) Outcomes() []Deal {
	v := m.Variant
	var outcomes []Deal
	for i, side := range v.playingSides() {
		win := Win(side)
		if v.ChosenMakers {
			outcomes = append(outcomes, Deal{Result: win, Maker: side}, Deal{Result: win, Maker: SideAt(1 - i)})
		} else {
			outcomes = append(outcomes, Deal{Result: win})
		}
		if m.NotesSweep() {
			outcomes = append(outcomes, Deal{Result: win, Sweep: true})
		}
	}
	outcomes = append(outcomes, Deal{Result: Tie})
	if v.NobodyTakes {
		outcomes = append(outcomes, Deal{Maker: Nobody})
	}
	if v.ThrowsIn {
		outcomes = append(outcomes, Deal{Result: Pass})
	}
	return outcomes
}

// NotesSweep reports whether taking every trick makes a difference, and so is an outcome of its own.
func (m Match) NotesSweep() bool {
	return m.Rules.Sweep || m.Rules.Penalty == PenaltyNoTrick || m.Variant.Borguemesse
}

// Question is a fact that a deal lacks.
type Question string

// The questions.
const (
	WhoWon    Question = "won"
	WhoTook   Question = "took"
	WhoCalled Question = "called"
)

// Open is the next fact that a deal lacks, with the deal as each possible
// answer would leave it. The question is empty if nothing is lacking.
func (m Match) Open(d Deal) (Question, []Deal) {
	var fault *Error
	if d.Result == Adjust || !errors.As(m.CheckDeal(d), &fault) {
		return "", nil
	}
	choices := slices.Clone(m.Variant.playingSides())
	var question Question
	var answer func(*Deal, Side)
	switch fault.Cause {
	case Missing:
		question, answer = WhoWon, func(d *Deal, s Side) { d.Result = Result(s) }
		choices = append(choices, Side(Tie))
	case MakerNeeded:
		question, answer = WhoTook, func(d *Deal, s Side) { d.Maker = s }
		if m.Variant.NobodyTakes {
			choices = append(choices, Nobody)
		}
	case MitByNeeded:
		question, answer = WhoCalled, func(d *Deal, s Side) { d.MitBy = s }
	default:
		return "", nil
	}
	answers := make([]Deal, len(choices))
	for i, s := range choices {
		answers[i] = d
		answer(&answers[i], s)
	}
	return question, answers
}
