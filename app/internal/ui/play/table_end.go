package play

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/host"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/seating"
	"couillon/scoring"
)

// drawEnd takes the place of the outcomes once play has stopped. On a wide screen
// the message lies where the winning deal was tapped, so that a second tap there does nothing.
func (s *tableScreen) drawEnd(f *kit.Frame, p tablePlan) {
	r, isOver := p.table, s.live.Score.Over()
	if isOver && s.fromHistory {
		s.endMessage(f).Draw(f, r.Inset(f.Gap, 0))
		return
	}
	offersMore := isOver && s.isAtTable()
	proposes := offersMore && s.tonight.SomeoneGetsUp()
	messageShare, othersShare := float32(0.4), float32(0.5)
	if proposes { // a proposal has more to say than a rematch
		messageShare, othersShare = 0.34, 0.36
	}
	var message kit.Rect
	cutOthers := r.CutLeft
	switch {
	case f.W <= f.H && offersMore:
		message = r.CutBottom(r.H-max(2*kit.ControlHeight+f.Gap, r.H*0.58)-f.Gap, f.Gap)
	case f.W <= f.H:
		message = r.CutBottom(r.H-max(kit.OutcomeHeight, r.H*0.36)-f.Gap, f.Gap)
	case s.live.Score.Winner.Index() > 0:
		message = r.CutRight(r.W*messageShare, f.Gap)
	default:
		message, cutOthers = r.CutLeft(r.W*messageShare, f.Gap), r.CutRight
	}
	s.endMessage(f).Draw(f, message.Inset(f.Gap, 0))
	if !offersMore {
		withFace(s.afterPlayButton()).Draw(f, r)
		return
	}
	others := cutOthers(r.W*othersShare, f.Gap).Rows(2, f.Gap)
	if proposes {
		s.unlessDoubleTap(company.ProposalButton(s.App, s)).Draw(f, r)
	} else {
		withFace(s.afterPlayButton()).Draw(f, r)
	}
	s.unlessDoubleTap(company.ChangeButton(s.App, s)).Draw(f, others[0])
	s.unlessDoubleTap(kit.Button{ID: "end evening", Label: s.Say.T("tonight.end"), Ink: chalk.Green, Tap: s.endEvening}).Draw(f, others[1])
}

// afterPlayButton is what can be done with a match that is over or abandoned.
func (s *tableScreen) afterPlayButton() kit.Button {
	if !s.live.Score.Over() {
		return kit.Button{ID: "pick up", Label: s.Say.T("table.pick-up"), Size: kit.Heading, Primary: true, Key: host.KeyEnter, Tap: func() { s.setAbandoned(false) }}
	}
	if s.tournament != nil {
		return s.unlessDoubleTap(s.tournament.NextButton())
	}
	next := table.Rematch(s.live.Match)
	return s.unlessDoubleTap(kit.Button{
		ID: "rematch", Label: s.Say.T("table.rematch"), Note: s.Say.Dealer(next, next.Dealer),
		Size: 40, Primary: true, Key: host.KeyEnter, Tap: func() { s.StartNext(next) },
	})
}

func (s *tableScreen) StartNext(seatedAs scoring.Match) {
	if s.Host.Now().After(s.endsAt) { // a device that slept has kept the timer waiting
		s.ReturnToFirst()
		return
	}
	next := evening.Reseated(table.Rematch(s.live.Match), seatedAs)
	if !slices.Equal(next.Players, s.live.Match.Players) {
		s.RememberNames(next)
	}
	seating.SettleNamesThen(s.App, next, func(m scoring.Match) { startMatch(s.App, m, s.live.Match.ID) })
}

// unlessDoubleTap makes a button ignore the second half of a double tap on the last deal, whose key it replaces.
func (s *tableScreen) unlessDoubleTap(b kit.Button) kit.Button {
	tap := b.Tap
	b.Tap = func() {
		if !s.live.IsDoubleTap() {
			tap()
		}
	}
	return b
}

func (s *tableScreen) setAbandoned(abandoned bool) {
	labels := s.live.Match.Labels
	labels.Abandoned = abandoned
	s.checkChange("abandon or pick up a match", s.live.Label(labels))
}

// endMessage stands where the sides' buttons were once play has stopped.
func (s *tableScreen) endMessage(f *kit.Frame) kit.View {
	m, score := s.live.Match, s.live.Score
	if !score.Over() {
		return kit.Text{Text: s.Say.T("table.abandoned"), Size: kit.Heading, Ink: chalk.Grey}
	}
	victory, wins := kit.Text{Text: s.Say.Winner(m, score), Size: f.ByDevice(58, 46), Ink: picture.SideInk(score.Winner)}, s.winsView(f)
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		r = r.Centred(r.W, kit.Lines{victory, wins}.Height(f, r.W))
		if wins != nil {
			wins.Draw(f, r.CutBottom(min(wins.Height(f, r.W), max(r.H*0.44, kit.ControlHeight)), 0))
		}
		victory.Draw(f, r)
	}}
}
