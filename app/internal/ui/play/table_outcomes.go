package play

import (
	"couillon/app/internal/host"
	"couillon/app/internal/picture"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// outcomes is the buttons that mark a deal.
type outcomes struct {
	sides  [][]kit.Button
	middle []kit.Button // a tie, a pass and others that no side wins
}

func (o *outcomes) add(side scoring.Side, b kit.Button) {
	if i := side.Index(); i >= 0 {
		b.Ink, b.Size = picture.SideInk(side), 43
		o.sides[i] = append(o.sides[i], b)
	} else {
		b.Size = kit.Heading
		o.middle = append(o.middle, b)
	}
}

// outcomeKey uses letters that lie in the same place on Belgian, Dutch and German keyboards.
func outcomeKey(m scoring.Match, d scoring.Deal) host.Key {
	switch winner := d.Result.Winner(); {
	case d.Result == scoring.Tie:
		return host.KeyDown
	case winner == "":
		return host.KeyUp
	case d.Sweep:
		return gameview.SideKey(m, winner, "E", "U", "I")
	case d.Maker != "" && d.Maker != winner:
		return gameview.SideKey(m, winner, "D", "", "K")
	default:
		return gameview.SideKey(m, winner, host.KeyLeft, host.KeyUp, host.KeyRight)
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

// outcomeButton is a button that marks a deal, and says what that will do.
func (s *tableScreen) outcomeButton(id, label string, key host.Key, d scoring.Deal) kit.Button {
	m, inHand := s.table.Match, s.table.InHand(d)
	b := kit.Button{ID: id, Label: label, Key: key, Tap: func() { s.checkChange("mark a deal", s.table.Mark(d)) }}
	effect := s.Say.Effect
	if asking := s.table.Hand.Asking; asking != nil && asking.Result.Winner() != "" {
		effect = s.Say.EffectNamingWinners // an answer names one side, and the winners may be the other
	}
	question, answers := m.Open(inHand)
	if question == "" {
		b.Note = effect(m, s.table.Score, inHand)
		return b
	}
	b.Note = s.Say.T("then."+string(question), "Mit", s.Say.Mit(m.Variant))
	if d.Result.Winner() != "" {
		// What the winners take off does not depend on the answer.
		m.Rules.Penalty = scoring.PenaltyNone
		b.Note = words.Join(effect(m, s.table.Score, answers[0]), b.Note)
	}
	return b
}

func (s *tableScreen) outcomes() outcomes {
	m := s.table.Match
	o := outcomes{sides: make([][]kit.Button, m.Variant.Sides)}
	for _, d := range m.Outcomes() {
		b, winner := s.outcomeButton(outcomeID(d), s.Say.Outcome(d), outcomeKey(m, d), d), d.Result.Winner()
		label, detail := s.Say.OutcomeParts(d)
		b.Body = kit.Face{Label: label, Detail: detail}
		if winner != "" { // only its place and its colour say whose it is
			b.Name = func() string { return s.Say.ShortSide(m, winner) }
		}
		o.add(winner, b)
	}
	return o
}

// answers stand in for the outcomes while a second tap is awaited.
func (s *tableScreen) answers() (outcomes, string) {
	m, asking := s.table.Match, *s.table.Hand.Asking
	o := outcomes{sides: make([][]kit.Button, m.Variant.Sides)}
	question, answers := m.Open(asking)
	for _, d := range answers {
		side := gameview.AnswerOf(question, d)
		label, key := s.Say.ShortSide(m, side), gameview.SideKey(m, side, host.KeyLeft, host.KeyUp, host.KeyRight)
		if side == scoring.Side(scoring.Tie) {
			label, key = s.Say.Outcome(d), host.KeyDown
		}
		b := s.outcomeButton("answer "+string(side), label, key, d)
		b.Primary = true
		o.add(side, b)
	}
	o.add("", kit.Button{ID: "cancel", Label: s.Say.T("app.cancel"), Tap: s.cancelQuestion})
	return o, s.Say.T("table.asking", "What", words.Capital(s.Say.Deal(m, asking)), "Question", s.Say.Question(m.Variant, question))
}

func (s *tableScreen) cancelQuestion() {
	hand := s.table.Hand
	hand.Asking = nil
	s.checkChange("cancel a question", s.table.SetHand(hand))
}

// CallButtons are switches: a tap on the one that is on takes it back.
func (s *tableScreen) CallButtons() []kit.Button {
	return gameview.CallButtons(s.Say, s.table.Match.Variant, s.table.Hand.CallSet, func(calls scoring.CallSet) {
		hand := s.table.Hand
		hand.CallSet, hand.Asking = calls, nil
		s.checkChange("mark a call", s.table.SetHand(hand))
	})
}
