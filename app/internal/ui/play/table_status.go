package play

import (
	"time"

	"couillon/app/internal/chalk"
	"couillon/app/internal/journal"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// offerNewMatchAfter is how long a match must have been left alone for a new one to be offered.
const offerNewMatchAfter = 2 * time.Hour

// lastPlayed is when the match was last touched. For one just imported, that is what its file says.
func (s *tableScreen) lastPlayed() time.Time {
	m := s.table.Match
	if last := s.table.Last(); last.Kind != journal.Start {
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

// offerButton undoes a deal that may have been marked twice, or starts a new match after an old one, if either is the case.
func (s *tableScreen) offerButton(f *kit.Frame) (offer kit.Button, found bool) {
	switch {
	case s.table.MarkedTwice():
		return kit.Button{ID: "marked twice", Label: s.Say.T("table.twice"), Note: s.Say.T("table.twice-undo"), Ink: chalk.Red, Tap: s.undo}, true
	case s.leftLongAgo(f):
		return kit.Button{ID: "new match", Label: s.Say.T("boards.new"), Ink: chalk.Green, Tap: func() { OpenNewMatch(s.App, s.table.Match) }}, true
	}
	return kit.Button{}, false
}

// drawLastDeal tells the last deal and its time. A tap opens the list of deals.
func (s *tableScreen) drawLastDeal(f *kit.Frame, r kit.Rect, hasTitle bool) {
	m := s.table.Match
	last := kit.Button{ID: "deals", Label: s.Say.T("table.no-deal"), Size: 25, Bare: true, Align: chalk.Left, Tap: s.openDeals}
	n := len(m.Deals)
	if n > 0 {
		last.Label = s.Say.Entry(m, n-1)
		if at := m.Deals[n-1].At; !at.IsZero() {
			last.Note = s.Say.Ago(at, f.Now)
			f.RedrawIn(30*time.Second - f.Now.Sub(at)%(30*time.Second))
		}
		if s.table.Score.Uncounted > 0 {
			last.Note = words.Join(s.Say.T("effect.uncounted"), last.Note)
		}
	}
	if undone := s.table.Undone(); undone > 0 && !f.Compact() {
		last.Note = words.Join(last.Note, s.Say.N("table.undone", undone))
	}
	if at := s.whereabouts(); at != "" && !hasTitle {
		last.Note = at
	}
	if s.leftLongAgo(f) {
		last.Note = s.Say.T("table.last-played", "When", s.Say.Briefly(s.lastPlayed(), f.Now))
	}
	if n > 0 && chalk.Fit(last.Label+"\n"+last.Note, kit.MinTextSize, kit.MinTextSize, r.W-2*f.Gap, r.H-2).Cut {
		last.Label = s.Say.EntryTitle(m, n-1) // the rest is a tap away
	}
	last.Draw(f, r)
}
