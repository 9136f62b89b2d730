package ui

import (
	"strconv"

	"couillon/app/internal/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/picture"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// outcomes is the buttons that mark a deal.
type outcomes struct {
	sides  [][]kit.Button
	middle []kit.Button // those of no side
}

func (o *outcomes) add(side scoring.Side, b kit.Button) {
	if i := side.Index(); i >= 0 {
		b.Ink, b.Size = picture.SideInk(side), 40
		o.sides[i] = append(o.sides[i], b)
	} else {
		b.Size = kit.Heading
		o.middle = append(o.middle, b)
	}
}

// sideKey is one of three keys: for the left side, the middle one of three, or the right.
func sideKey(m scoring.Match, side scoring.Side, left, middle, right host.Key) host.Key {
	switch side.Index() {
	case 0:
		return left
	case m.Variant.Sides - 1:
		return right
	}
	return middle
}

// outcomeKey uses letters that lie in the same place on Belgian, Dutch and German keyboards.
func outcomeKey(m scoring.Match, d scoring.Deal) host.Key {
	switch winner := d.Result.Winner(); {
	case d.Result == scoring.Tie:
		return host.KeyDown
	case winner == "":
		return host.KeyUp
	case d.Sweep:
		return sideKey(m, winner, "E", "U", "I")
	case d.Maker != "" && d.Maker != winner:
		return sideKey(m, winner, "D", "", "K")
	default:
		return sideKey(m, winner, host.KeyLeft, host.KeyUp, host.KeyRight)
	}
}

// outcomeID is the outcome in the match file's words, such as "A by B" or "A sweep".
func outcomeID(d scoring.Deal) string {
	switch {
	case d.Result == "":
		return "nobody took"
	case d.Sweep:
		return string(d.Result) + " sweep"
	case d.Maker != "":
		return string(d.Result) + " by " + string(d.Maker)
	}
	return string(d.Result)
}

func (a *app) prompt(q scoring.Question) string { return a.Say.T("question." + string(q)) }

// marking is a button that marks a deal, and says what that will do.
func (s *tableScreen) marking(id, label string, key host.Key, d scoring.Deal) kit.Button {
	m, inHand := s.t.Match, s.t.InHand(d)
	b := kit.Button{ID: id, Label: label, Key: key, Tap: func() { s.saved(s.t.Mark(d)) }}
	question, answers := m.Open(inHand)
	if question == "" {
		b.Note = s.Say.Effect(m, s.t.Score, inHand)
		return b
	}
	b.Note = s.Say.T("then." + string(question))
	if d.Result.Winner() != "" {
		// What the winners take off does not depend on the answer.
		m.Rules.Penalty = scoring.PenaltyNone
		b.Note = s.Say.Effect(m, s.t.Score, answers[0]) + "; " + b.Note
	}
	return b
}

func (s *tableScreen) outcomes() outcomes {
	m := s.t.Match
	o := outcomes{sides: make([][]kit.Button, m.Variant.Sides)}
	for _, d := range m.Outcomes() {
		o.add(d.Result.Winner(), s.marking(outcomeID(d), s.Say.Outcome(d), outcomeKey(m, d), d))
	}
	return o
}

// answerOf is the side that an answer names: a side, nobody, or a tie.
func answerOf(q scoring.Question, d scoring.Deal) scoring.Side {
	return map[scoring.Question]scoring.Side{scoring.WhoWon: scoring.Side(d.Result), scoring.WhoTook: d.Maker, scoring.WhoCalled: d.MitBy}[q]
}

// answers stand in for the outcomes while a second tap is awaited.
func (s *tableScreen) answers() (outcomes, string) {
	m, asking := s.t.Match, *s.t.Hand.Asking
	o := outcomes{sides: make([][]kit.Button, m.Variant.Sides)}
	question, answers := m.Open(asking)
	for _, d := range answers {
		side := answerOf(question, d)
		label, key := s.Say.ShortSide(m, side), sideKey(m, side, host.KeyLeft, host.KeyUp, host.KeyRight)
		if side == scoring.Side(scoring.Tie) {
			label, key = s.Say.Outcome(d), host.KeyDown
		}
		b := s.marking("answer "+string(side), label, key, d)
		if b.Main = true; asking.Result.Winner() != "" { // the button names one side, and the winners may be the other
			b.Note = s.Say.T("told.side", "Side", s.Say.ShortSide(m, asking.Result.Winner()), "What", b.Note)
		}
		o.add(side, b)
	}
	o.add("", kit.Button{ID: "cancel", Label: s.Say.T("app.cancel"), Tap: s.cancelQuestion})
	what := s.Say.Outcome(asking)
	if winner := asking.Result.Winner(); winner != "" {
		what = s.Say.T("told.side", "Side", s.Say.ShortSide(m, winner), "What", what)
	}
	return o, s.Say.T("table.asking", "What", what, "Question", s.prompt(question))
}

func (s *tableScreen) cancelQuestion() {
	hand := s.t.Hand
	hand.Asking = nil
	s.saved(s.t.SetHand(hand))
}

var callKeys = map[scoring.Call]host.Key{scoring.Mit: "M", scoring.Contra: "C", scoring.Re: "R"}

// calls are switches: a tap on the one that is on takes it back.
func (s *tableScreen) calls() []kit.Button {
	var buttons []kit.Button
	for _, call := range s.t.Match.Variant.Calls() {
		hand := s.t.Hand
		on := hand.Call == call
		if hand.Call, hand.Asking = call, nil; on {
			hand.Call = ""
		}
		buttons = append(buttons, kit.Button{
			ID: string(call), Label: s.Say.Call(call), Note: "+" + strconv.Itoa(call.Worth()), Size: 30, Ink: chalk.Green,
			On: on, Once: true, Key: callKeys[call], Tap: func() { s.saved(s.t.SetHand(hand)) },
		})
	}
	return buttons
}

// afterwards is what can be done with a match that is over or abandoned.
func (s *tableScreen) afterwards() kit.Button {
	if !s.t.Score.Over() {
		return kit.Button{ID: "pick up", Label: s.Say.T("table.pick-up"), Size: kit.Heading, Main: true, Key: host.KeyEnter, Tap: func() { s.setAbandoned(false) }}
	}
	if s.tournament != nil {
		return s.tournament.onward(s)
	}
	next := table.Rematch(s.t.Match)
	return kit.Button{
		ID: "rematch", Label: s.Say.T("table.rematch"), Note: s.Say.T("table.dealer", "Name", s.Say.ShortSeat(next, next.Dealer)),
		Size: 40, Main: true, Key: host.KeyEnter, Tap: func() {
			if s.t.Bounced() {
				return
			}
			s.settleNamesThen(next, func(m scoring.Match) {
				if at := s.startMatch(m); at != nil {
					at.rematchOf = s.t.Match.ID
				}
			})
		},
	}
}

func (s *tableScreen) setAbandoned(abandoned bool) bool {
	labels := s.t.Match.Labels
	labels.Abandoned = abandoned
	return s.saved(s.t.Label(labels))
}

// verdict stands where the sides' buttons were once play has stopped.
func (s *tableScreen) verdict() kit.View {
	m, score := s.t.Match, s.t.Score
	if !score.Over() {
		return kit.Text{S: s.Say.T("table.abandoned"), Size: kit.Heading, Ink: chalk.Grey}
	}
	cheer := s.Say.T("table.well-played")
	if score.Winner == scoring.Draw {
		cheer = s.Say.Winner(m, score)
	}
	return kit.Lines{
		kit.Text{S: cheer, Size: 56, Ink: picture.SideInk(score.Winner)},
		s.tonight(),
	}
}
