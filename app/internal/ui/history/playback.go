package history

import (
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
)

// playbackPace is how long each deal stays on show: long enough for its marks to be drawn and looked at.
const playbackPace = 1500 * time.Millisecond

// showDeals moves the board by hand, which stops a playback.
func (s *matchScreen) showDeals(count int) { s.dealsShown, s.nextDealAt = count, time.Time{} }

// playFrom shows some deals, and the next after a while if there is one.
func (s *matchScreen) playFrom(count int) {
	s.showDeals(count)
	if count < len(s.live.Score.Steps) {
		s.nextDealAt = s.Host.Now().Add(playbackPace)
	}
}

// playbackButton plays the match back from the deal on show, or at the end from its start.
func (s *matchScreen) playbackButton(f *kit.Frame) kit.View {
	steps := len(s.live.Score.Steps)
	if steps == 0 {
		return nil
	}
	b := kit.Button{ID: "playback", Label: s.Say.T("playback.start"), Ink: chalk.Yellow, IgnoreDoubleTap: true, Tap: func() { s.playFrom(s.dealsShown % steps) }}
	if !s.nextDealAt.IsZero() {
		b.Label, b.Tap = s.Say.T("playback.pause"), func() { s.showDeals(s.dealsShown) }
		f.CallIn(min(max(s.nextDealAt.Sub(f.Now), 0), playbackPace), func() { s.playFrom(s.dealsShown + 1) })
	}
	return kit.Fixed{Width: f.ByDevice(190, 124), View: b}
}
