package play

import (
	"time"

	"couillon/app/internal/board"
	"couillon/app/internal/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/journal"
	"couillon/app/internal/picture"
	"couillon/app/internal/rulebook"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

const (
	// offerNewMatchAfter is how long a match must have been left alone for a new one to be offered.
	offerNewMatchAfter = 2 * time.Hour
	// wonCowTime is how long a won cow stays up before the next is drawn.
	wonCowTime = 4 * time.Second
)

// tableScreen is a match in play.
type tableScreen struct {
	*services.App
	table      *table.Table
	tournament services.TournamentTable // nil unless the match was opened from one
	rematchOf  string                   // the match that Undo goes back to while nothing has been done in this one
	wins       winsToday

	cardCount        *rulebook.Count
	cardCountEntries int // the length of the match's journal when that count began
}

func (s *tableScreen) Enter() {
	// A tournament's match is returned to through its tournament, or not at all.
	if s.tournament != nil {
		s.tournament.MatchShown(s.table.Match.ID)
	} else {
		s.Remember(keyLastMatch, s.table.Match.ID)
	}
	s.loadWins()
}

func (s *tableScreen) KeepsAwake() bool { return s.Playing() }

// returnToTable closes the screens opened from the table.
func (s *tableScreen) returnToTable() { s.ReturnTo(s) }

// checkChange must be called with the result of every change to the match. It
// reports whether the change was saved, and otherwise tells the user why not.
func (s *tableScreen) checkChange(operation string, err error) bool {
	s.loadWins()
	return s.CheckWrite(operation, err)
}

func (s *tableScreen) undo() { s.checkChange("undo", s.table.Undo()) }

func (s *tableScreen) openDeals() { s.Push(&dealsScreen{App: s.App, parent: s}) }

func (s *tableScreen) Table() *table.Table { return s.table }

func (s *tableScreen) CardCount() *rulebook.Count {
	if s.cardCount == nil || s.cardCountEntries != len(s.table.Entries) {
		s.cardCount, s.cardCountEntries = &rulebook.Count{Match: s.table.Match}, len(s.table.Entries)
		s.cardCount.Clear()
	}
	return s.cardCount
}

func (s *tableScreen) MarkAndReturn(d scoring.Deal) {
	if s.checkChange("mark a counted deal", s.table.Mark(d)) {
		s.returnToTable()
	}
}

func (s *tableScreen) View(f *kit.Frame) kit.View {
	if s.table.Hand.Asking != nil {
		f.OnBack(s.cancelQuestion)
	}
	f.NameScreen(s.Say.Variant(s.table.Match.Variant))
	f.Announce(func() host.Status { return s.spokenStatus(f) })
	return kit.Custom{Layout: s.layOut}
}

func (s *tableScreen) Playing() bool { return !s.table.Score.Over() && !s.table.Match.Abandoned }

func (s *tableScreen) boardsButton() kit.Button {
	if s.tournament != nil {
		return s.tournament.BackButton()
	}
	return kit.Button{ID: "boards", Label: s.Say.T("boards.title"), Tap: func() { s.ReturnToFirst() }}
}

func (s *tableScreen) toolButtons() []kit.Button {
	undo := kit.Button{ID: "undo", Label: s.Say.T("table.undo"), Key: host.KeyUndo, IgnoreDoubleTap: true}
	redo := kit.Button{ID: "redo", Label: s.Say.T("table.redo"), Key: host.KeyRedo, IgnoreDoubleTap: true}
	if s.table.CanUndo() {
		undo.Tap = s.undo
	} else if s.rematchOf != "" && len(s.table.Entries) == 1 {
		undo.Tap = func() {
			if s.CheckWrite("undo a rematch", s.Store.Delete(s.table.Match.ID, s.Host.Now())) {
				showTable(s.App, s.rematchOf)
			}
		}
	}
	if s.table.CanRedo() {
		redo.Tap = func() { s.checkChange("redo", s.table.Redo()) }
	}
	return []kit.Button{undo, redo, {ID: "more", Label: s.Say.T("table.more"), Tap: func() { s.Push(&moreScreen{App: s.App, parent: s}) }}}
}

func (s *tableScreen) title() kit.View {
	deal := s.Say.DealNumber(len(s.table.Match.Deals))
	if s.table.Score.Over() {
		deal = s.Say.N("match.deals", len(s.table.Score.Steps))
	} else if fixed := s.table.Match.Rules.Deals; fixed > 0 {
		deal = s.Say.DealNumber(s.table.Score.Played) + " / " + board.Figure(fixed)
	}
	return kit.Lines{kit.Text{Text: s.Say.Variant(s.table.Match.Variant), OneLine: true}, kit.Text{Text: deal, Size: kit.Small, Ink: chalk.Grey, OneLine: true}}
}

func (s *tableScreen) dealerButton() kit.View {
	m := s.table.Match
	seat := table.NextDealer(m)
	dealer := kit.Text{Text: s.Say.Dealer(m, seat), Ink: seatInk(m, seat)}
	maker := kit.Text{Text: s.Say.Maker(m, m.After(seat)), Ink: seatInk(m, m.After(seat))}
	body := kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		if !m.Variant.ChosenMakers { // each gets room by its length, so that they shrink alike
			maker.Draw(f, r.CutRight((r.W-f.Gap)*maker.Width(f)/(dealer.Width(f)+maker.Width(f)), f.Gap))
		}
		dealer.Draw(f, r)
	}}
	return kit.Button{ID: "dealer", Body: body, Quiet: true, Tap: func() { s.Push(s.dealerScreen()) }}
}

func (s *tableScreen) trumpButton() kit.Button {
	b := kit.Button{ID: "trump", Label: s.Say.T("table.trump"), Ink: chalk.Grey, Quiet: true, Key: "T"}
	if suit := s.table.Hand.Trump; suit != "" {
		b.Body, b.Quiet, b.Ink = gameview.Suit(suit), false, picture.SuitInk(suit)
		b.Name = func() string { return words.Join(s.Say.T("table.trump"), s.Say.Suit(suit)) }
	}
	if s.Playing() {
		b.Tap = func() { s.Push(s.trumpScreen()) }
	}
	return b
}

func (s *tableScreen) boardView(f *kit.Frame) kit.View {
	return gameview.Board{Say: s.Say, ID: s.table.Match.ID, Match: s.table.Match, Score: s.table.Score, WonCow: s.cowOnShow(f)}
}

func (s *tableScreen) cowOnShow(f *kit.Frame) bool {
	last := s.table.Last()
	left := wonCowTime - f.Now.Sub(last.At)
	if board.MomentOf(s.table.Score) != board.CowWon || last.Kind != journal.Deal || left <= 0 || left > wonCowTime {
		return false
	}
	f.RedrawIn(left)
	return true
}

// countText is a side's count, in figures as large as their place.
func (s *tableScreen) countText(f *kit.Frame, side scoring.Side) kit.Text {
	left := board.Left(s.table.Score, s.cowOnShow(f))
	return kit.Text{Text: board.Figure(left[side.Index()]), Size: 230, Ink: picture.SideInk(side)}
}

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

// statusView is the last deal in words, which opens the list of deals, and beside it any doubt or offer.
func (s *tableScreen) statusView(f *kit.Frame) kit.View {
	m := s.table.Match
	last := kit.Button{ID: "deals", Label: s.Say.T("table.no-deal"), Size: 25, Quiet: true, Tap: s.openDeals}
	if n := len(m.Deals); n > 0 {
		last.Label = words.Join(s.Say.DealNumber(n-1), s.Say.Deal(m, m.Deals[n-1]))
		if at := m.Deals[n-1].At; !at.IsZero() {
			last.Note = s.Say.Ago(at, f.Now)
			f.RedrawIn(30*time.Second - f.Now.Sub(at)%(30*time.Second))
		}
		if s.table.Score.Uncounted > 0 {
			last.Note = words.Join(s.Say.T("effect.uncounted"), last.Note)
		}
	}
	if n := s.table.Undone(); n > 0 && !f.Short {
		last.Note = words.Join(last.Note, s.Say.N("table.undone", n))
	}
	var offer kit.Button
	switch played := s.lastPlayed(); {
	case s.table.MarkedTwice():
		offer = kit.Button{ID: "marked twice", Label: s.Say.T("table.twice"), Note: s.Say.T("table.twice-undo"), Ink: chalk.Red, Tap: s.undo}
	case f.Now.Sub(played) >= offerNewMatchAfter:
		last.Note = s.Say.T("table.last-played", "When", s.Say.Briefly(played, f.Now))
		if f.Short && len(m.Deals) > 0 && len([]rune(last.Label)) > 36 {
			last.Label = s.Say.DealNumber(len(m.Deals) - 1) // there is no room for both, and now the time matters more
		}
		offer = kit.Button{ID: "new match", Label: s.Say.T("boards.new"), Primary: true, Tap: func() { OpenNewMatch(s.App, m) }}
	default:
		return last
	}
	offer.Size = 25
	return kit.Row{last, kit.Fixed{Width: min(offer.Width(f), f.ByDevice(230, 124)), View: offer}}
}
