package ui

import (
	"time"

	"couillon/app/internal/board"
	"couillon/app/internal/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/journal"
	"couillon/app/internal/picture"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

const (
	// longAgo is how long a match must have lain for a new one to be offered.
	longAgo = 2 * time.Hour
	// cowMoment is how long a won cow stays up before the next is drawn.
	cowMoment = 4 * time.Second
)

// tableScreen is a match in play.
type tableScreen struct {
	*app
	t     *table.Table
	depth int // its place on the stack

	rematchOf  string        // the match that Undo goes back to while nothing has been done in this one
	counting   *countScreen  // the last count of cards
	tournament *eveningBoard // if the match was opened from a tournament's table
}

func (s *tableScreen) Enter() {
	if s.depth == 0 {
		s.depth = s.Depth()
	}
	// A tournament's match is returned to through its tournament, or not at all.
	key := keyViewed
	if s.tournament != nil {
		key = keyEveningBoard
	}
	_ = s.remember(key, s.t.Match.ID) // if this fails, so will the next deal, which says why
}

// home closes the screens opened from the table.
func (s *tableScreen) home() { s.Keep(s.depth) }

func (s *tableScreen) View(f *kit.Frame) kit.View {
	s.keepAwake(s.playing())
	if s.t.Hand.Asking != nil {
		f.OnBack(s.cancelQuestion)
	}
	return kit.Custom{Place: s.layOut}
}

func (s *tableScreen) playing() bool { return !s.t.Score.Over() && !s.t.Match.Abandoned }

func (s *tableScreen) boardsButton() kit.Button {
	if s.tournament != nil {
		return s.tournament.back()
	}
	return kit.Button{ID: "boards", Label: s.Say.T("boards.title"), Tap: func() { s.Keep(1) }}
}

func (s *tableScreen) tools() []kit.Button {
	undo := kit.Button{ID: "undo", Label: s.Say.T("table.undo"), Key: host.KeyUndo, Once: true}
	redo := kit.Button{ID: "redo", Label: s.Say.T("table.redo"), Key: host.KeyRedo, Once: true}
	if s.t.CanUndo() {
		undo.Tap = func() { s.saved(s.t.Undo()) }
	} else if s.rematchOf != "" && len(s.t.Entries) == 1 {
		undo.Tap = func() {
			if s.saved(s.db.Delete(s.t.Match.ID, s.World.Now())) {
				s.openTable(1, s.rematchOf)
			}
		}
	}
	if s.t.CanRedo() {
		redo.Tap = func() { s.saved(s.t.Redo()) }
	}
	return []kit.Button{undo, redo, {ID: "more", Label: s.Say.T("table.more"), Tap: func() { s.Push(&moreScreen{s}) }}}
}

func (s *tableScreen) title() kit.View {
	deal := s.dealNumber(len(s.t.Match.Deals))
	if s.t.Score.Over() {
		deal = s.Say.N("match.deals", len(s.t.Score.Steps))
	} else if fixed := s.t.Match.Rules.Deals; fixed > 0 {
		deal = s.dealNumber(s.t.Score.Played) + " / " + board.Figure(fixed)
	}
	return kit.Lines{kit.Text{S: s.Say.Variant(s.t.Match.Variant), Single: true}, kit.Text{S: deal, Size: kit.Small, Ink: chalk.Grey, Single: true}}
}

func (s *tableScreen) dealer() kit.View {
	m := s.t.Match
	role := func(key string, seat int) kit.Text {
		return kit.Text{S: s.Say.T(key, "Name", s.Say.ShortSeat(m, seat)), Ink: seatInk(m, seat)}
	}
	seat := table.NextDealer(m)
	dealer, maker := role("table.dealer", seat), role("table.maker", m.After(seat))
	body := kit.Custom{Place: func(f *kit.Frame, r kit.Rect) {
		if !m.Variant.ChosenMakers { // each gets room by its length, so that they shrink alike
			maker.Draw(f, r.CutRight((r.W-f.Gap)*maker.Width(f)/(dealer.Width(f)+maker.Width(f)), f.Gap))
		}
		dealer.Draw(f, r)
	}}
	return kit.Button{ID: "dealer", Body: body, Quiet: true, Tap: func() { s.Push(s.dealerScreen()) }}
}

func (s *tableScreen) trump() kit.Button {
	b := kit.Button{ID: "trump", Label: s.Say.T("table.trump"), Ink: chalk.Grey, Quiet: true, Key: "T"}
	if suit := s.t.Hand.Trump; suit != "" {
		b.Body, b.Quiet, b.Ink = gameview.Suit(suit), false, picture.SuitInk(suit)
	}
	if s.playing() {
		b.Tap = func() { s.Push(s.trumpScreen()) }
	}
	return b
}

func (s *tableScreen) board(f *kit.Frame) kit.View {
	return gameview.Board{Say: s.Say, ID: s.t.Match.ID, Match: s.t.Match, Score: s.t.Score, WonCow: s.cowOnShow(f)}
}

func (s *tableScreen) cowOnShow(f *kit.Frame) bool {
	last := s.t.Last()
	left := cowMoment - f.Now.Sub(last.At)
	if board.MomentOf(s.t.Score) != board.CowWon || last.Kind != journal.Deal || left <= 0 || left > cowMoment {
		return false
	}
	f.RedrawIn(left)
	return true
}

// count is a side's count, in figures as large as their place.
func (s *tableScreen) count(f *kit.Frame, side scoring.Side) kit.Text {
	left := board.Left(s.t.Score, s.cowOnShow(f))
	return kit.Text{S: board.Figure(left[side.Index()]), Size: 230, Ink: picture.SideInk(side)}
}

// lastPlayed is when the match was last touched. For one just imported, that is what its file says.
func (s *tableScreen) lastPlayed() time.Time {
	m := s.t.Match
	if last := s.t.Last(); last.Kind != journal.Start {
		return last.At
	}
	if n := len(m.Deals); n > 0 && !m.Deals[n-1].At.IsZero() {
		return m.Deals[n-1].At
	}
	return m.Started
}

// status is the last deal in words, which opens the list of deals, and beside it any doubt or offer.
func (s *tableScreen) status(f *kit.Frame) kit.View {
	m := s.t.Match
	last := kit.Button{ID: "deals", Label: s.Say.T("table.no-deal"), Size: 25, Quiet: true, Tap: func() { s.Push(&dealsScreen{s}) }}
	if n := len(m.Deals); n > 0 {
		last.Label = words.Join(s.dealNumber(n-1), s.Say.Deal(m, m.Deals[n-1]))
		if at := m.Deals[n-1].At; !at.IsZero() {
			last.Note = s.Say.Ago(at, f.Now)
			f.RedrawIn(30*time.Second - f.Now.Sub(at)%(30*time.Second))
		}
		if s.t.Score.Uncounted > 0 {
			last.Note = words.Join(s.Say.T("effect.uncounted"), last.Note)
		}
	}
	if n := s.t.Undone(); n > 0 && !f.Short {
		last.Note = words.Join(last.Note, s.Say.N("table.undone", n))
	}
	var offer kit.Button
	switch played := s.lastPlayed(); {
	case s.t.MarkedTwice():
		offer = kit.Button{ID: "marked twice", Label: s.Say.T("table.twice"), Note: s.Say.T("table.twice-undo"), Ink: chalk.Red, Tap: func() { s.saved(s.t.Undo()) }}
	case f.Now.Sub(played) >= longAgo:
		last.Note = s.Say.T("table.last-played", "When", s.Say.Briefly(played, f.Now))
		if f.Short && len(m.Deals) > 0 && len([]rune(last.Label)) > 36 {
			last.Label = s.dealNumber(len(m.Deals) - 1) // there is no room for both, and now the time matters more
		}
		offer = kit.Button{ID: "new match", Label: s.Say.T("boards.new"), Main: true, Tap: s.askNewMatch}
	default:
		return last
	}
	offer.Size = 25
	return kit.Row{last, kit.Fixed{Width: min(offer.Width(f), f.Pick(230, 124)), View: offer}}
}

func (s *tableScreen) askNewMatch() {
	s.Push(&startScreen{app: s.app, match: table.Rematch(s.t.Match), house: true})
}
