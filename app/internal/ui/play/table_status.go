package play

import (
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// offerNewMatchAfter is how long a match must have been left alone for a new one to be offered.
const offerNewMatchAfter = 2 * time.Hour

// lastPlayed is when the match was last touched. For one just imported, that is what its file says.
func (s *tableScreen) lastPlayed() time.Time {
	m := s.live.Match
	if last := s.live.Last(); last.Kind != journal.Start {
		return last.At
	}
	if n := len(m.Deals); n > 0 && !m.Deals[n-1].At.IsZero() {
		return m.Deals[n-1].At
	}
	return m.Started
}

func (s *tableScreen) leftLongAgo(f *kit.Frame) bool {
	return f.Now.Sub(s.lastPlayed()) >= offerNewMatchAfter
}

// drawLastDeal tells the last deal and its time. A tap opens the list of deals.
func (s *tableScreen) drawLastDeal(f *kit.Frame, r kit.Rect) {
	m := s.live.Match
	last := kit.Button{ID: "deals", Label: s.Say.T("table.no-deal"), Size: 25, Bare: true, Align: chalk.Left, Tap: s.openDeals}
	n := len(m.Deals)
	if n > 0 {
		last.Label = s.Say.Entry(m, n-1)
		if at := m.Deals[n-1].At; !at.IsZero() {
			last.Note = s.Say.Ago(at, f.Now)
			f.RedrawIn(30*time.Second - f.Now.Sub(at)%(30*time.Second))
		}
		if s.live.Score.Uncounted > 0 {
			last.Note = words.Join(s.Say.T("effect.uncounted"), last.Note)
		}
	}
	if undone := s.live.Undone(); undone > 0 && !f.Compact() {
		last.Note = words.Join(last.Note, s.Say.N("table.undone", undone))
	}
	if n > 0 && s.leftLongAgo(f) {
		last.Note = s.Say.T("table.last-played", "When", s.Say.Briefly(s.lastPlayed(), f.Now))
	}
	if n > 0 && chalk.Fit(last.Label+"\n"+last.Note, kit.MinTextSize, kit.MinTextSize, r.W-2*f.Gap, r.H-2).Cut {
		last.Label = s.Say.EntryTitle(m, n-1) // the rest is a tap away
	}
	last.Draw(f, r)
}
