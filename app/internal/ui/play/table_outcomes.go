package play

import (
	"slices"

	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/host"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// outcomes is the buttons that record a deal.
type outcomes struct {
	sides  [][]kit.Button
	middle []kit.Button // a tie, a pass and others that no side wins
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

// withoutTakers is a match's outcomes with those left out that differ only in who took, which is then asked.
func withoutTakers(m scoring.Match) (outcomes []scoring.Deal) {
	for _, d := range m.Outcomes() {
		d.Maker = ""
		if d.Result != "" && !slices.Contains(outcomes, d) {
			outcomes = append(outcomes, d)
		}
	}
	return outcomes
}

// effectInWords is [words.Words.Effect] or one like it.
type effectInWords func(scoring.Match, scoring.Score, scoring.Deal) string

// outcomeButton is a button that records a deal. What that will do is drawn on it, and told to a screen reader.
func (s *tableScreen) outcomeButton(id, label string, key host.Key, d scoring.Deal, inWords effectInWords) kit.Button {
	m, whole := s.live.Match, s.live.InHand(d)
	b := kit.Button{ID: id, Label: label, Key: key, Tap: func() { s.checkChange("mark a deal", s.live.Record(d)) }}
	var then string
	if question, answers := m.Open(whole); question != "" {
		then = s.Say.T("then."+string(question), "Mit", s.Say.Mit(m.Variant))
		if d.Result.Winner() == "" {
			b.Detail = func() string { return then }
			return b
		}
		// What the winners take off does not depend on the answer.
		m.Rules.Penalty, whole = scoring.PenaltyNone, answers[0]
	}
	b.Body = kit.ButtonFace{Drawing: gameview.Effect(board.EffectOf(m, s.live.Score, whole))}
	b.Detail = func() string { return words.Join(inWords(m, s.live.Score, whole), then) }
	return b
}

func (s *tableScreen) outcomes(deals []scoring.Deal) outcomes {
	m := s.live.Match
	o := outcomes{sides: make([][]kit.Button, m.Variant.Sides)}
	for _, d := range deals {
		b, winner := s.outcomeButton(outcomeID(d), s.Say.Outcome(d), outcomeKey(m, d), d, s.Say.Effect), d.Result.Winner()
		if winner != "" { // a screen reader cannot see the names over it
			b.Name = func() string { return s.Say.WholeSide(m, winner) }
		}
		o.add(winner, b)
	}
	return o
}

// answers stand in for the outcomes while a second tap is awaited.
func (s *tableScreen) answers() outcomes {
	m, asking := s.live.Match, *s.live.Hand.Asking
	o := outcomes{sides: make([][]kit.Button, m.Variant.Sides)}
	question, answers := m.Open(asking)
	inWords := s.Say.Effect
	if asking.Result.Winner() != "" {
		inWords = s.Say.EffectNamingWinners // an answer names one side, and the winners may be the other
	}
	for _, d := range answers {
		side := gameview.AnswerOf(question, d)
		label, key := s.Say.WholeSide(m, side), gameview.SideKey(m, side, host.KeyLeft, host.KeyUp, host.KeyRight)
		if side == scoring.Side(scoring.Tie) {
			label, key = s.Say.Outcome(d), host.KeyDown
		}
		b := s.outcomeButton("answer "+string(side), label, key, d, inWords)
		b.Primary = true
		o.add(side, b)
	}
	o.add("", kit.Button{ID: "cancel", Label: s.Say.T("app.cancel"), Tap: s.cancelQuestion})
	return o
}

// question is what is known of the deal that awaits an answer, and what is asked of it.
func (s *tableScreen) question() (known, asked string) {
	m, asking := s.live.Match, *s.live.Hand.Asking
	question, _ := m.Open(asking)
	return words.Capital(s.Say.Deal(m, asking)), s.Say.Question(m.Variant, question)
}

func (s *tableScreen) cancelQuestion() {
	hand := s.live.Hand
	hand.Asking = nil
	s.checkChange("cancel a question", s.live.SetHand(hand))
}

// CallButtons are switches: a tap on the one that is on takes it back.
func (s *tableScreen) CallButtons() []kit.Button {
	return gameview.CallButtons(s.Say, s.live.Match, s.live.Hand.CallSet, func(calls scoring.CallSet) {
		hand := s.live.Hand
		hand.CallSet, hand.Asking = calls, nil
		s.checkChange("mark a call", s.live.SetHand(hand))
	})
}
