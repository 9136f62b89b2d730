package play

import (
	"cmp"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model/board"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/correct"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring"
)

// wonCowTime is how long a won cow stays up before the next is drawn.
const wonCowTime = 4 * time.Second

// tableScreen is a match in play.
type tableScreen struct {
	*services.App
	live        *table.LiveMatch
	tournament  services.TournamentTable // nil unless the match was opened from one
	rematchOf   string                   // the match that Undo goes back to while nothing has been done in this one
	fromHistory bool                     // it was opened to be corrected, so no next match is offered
	endsAt      time.Time                // when the evening ends by itself, if the match is over
	tonight     company.Tonight
	touched     touchedHalf
	entriesSaid int // the length of the match's journal when it was last spoken of

	cardCount        *rulebook.Count
	cardCountEntries int // the length of the match's journal when that count began
}

func (s *tableScreen) Enter() {
	s.Log.Error("reload a match", s.live.Reload()) // for the names; the next deal tells the user of a fault
	// A tournament's match is returned to through its tournament, or not at all.
	if s.tournament != nil {
		s.tournament.MatchShown(s.live.Match.ID)
	} else if s.isAtTable() {
		s.Remember(keyLastMatch, s.live.Match.ID)
		s.Log.Error("forget who went home", s.live.ForgetEarlierLeavers())
	}
	s.loadTonight()
	if day := s.tonight.Day; s.isAtTable() && s.tonight.IsToday(s.Host.Now()) && hasEnded(s.App, day) { // it goes on after all
		noteEnded(s.App, day.AddDate(0, 0, -1))
	}
	s.forgetTouch()
	s.entriesSaid = len(s.live.Entries)
	if s.Playing() {
		s.TellOfAutoLock()
	}
}

// isAtTable reports a match of an evening, as against one of a tournament or one that is only being corrected.
func (s *tableScreen) isAtTable() bool { return s.tournament == nil && !s.fromHistory }

func (s *tableScreen) KeepsAwake() bool { return s.Playing() }

// returnToTable closes the screens opened from the table.
func (s *tableScreen) returnToTable() { s.ReturnTo(s) }

// checkChange must be called with the result of every change to the match. It
// reports whether the change was saved, and otherwise tells the user why not.
func (s *tableScreen) checkChange(operation string, err error) bool {
	if before := s.tonight.Match; s.isAtTable() && before.Rules != s.live.Match.Rules {
		s.FollowRules(before, s.live.Match.Rules)
	}
	if s.changesTonight() {
		s.loadTonight()
	}
	s.forgetTouch()
	if err == nil {
		s.sayChange()
	}
	return s.CheckWrite(operation, err)
}

func (s *tableScreen) corrector() *correct.Corrector {
	return &correct.Corrector{App: s.App, Live: s.live, TableScreen: s, CheckChange: s.checkChange}
}

func (s *tableScreen) openDeals() { s.corrector().OpenDeals() }

func (s *tableScreen) LiveMatch() *table.LiveMatch { return s.live }

func (s *tableScreen) CardCount() *rulebook.Count {
	if s.cardCount == nil || s.cardCountEntries != len(s.live.Entries) {
		s.cardCount, s.cardCountEntries = &rulebook.Count{Match: s.live.Match}, len(s.live.Entries)
		s.cardCount.Clear()
	}
	return s.cardCount
}

func (s *tableScreen) RecordAndReturn(d scoring.Deal) {
	if s.checkChange("mark a counted deal", s.live.Record(d)) {
		s.returnToTable()
	}
}

func (s *tableScreen) View(f *kit.Frame) kit.View {
	if s.live.Hand.Asking != nil {
		f.OnBack(s.cancelQuestion)
	}
	if s.live.Score.Over() && s.isAtTable() {
		f.AllowRestart()
		f.CallIn(max(s.endsAt.Sub(f.Now), time.Millisecond), func() { s.ReturnToFirst() })
	}
	f.NameScreen(s.Say.Game(s.live.Match))
	f.Announce(func() host.Status { return s.spokenStatus(f) })
	return kit.Custom{Layout: s.layOut}
}

func (s *tableScreen) Playing() bool { return !s.live.Score.Over() && !s.live.Match.Abandoned }

func (s *tableScreen) backButton() kit.Button {
	if s.tournament != nil {
		return s.tournament.BackButton()
	}
	if s.fromHistory {
		return kit.Button{ID: "back", Sign: kit.ArrowLeft, Label: s.BackLabel(), Tap: func() { s.Close(s) }}
	}
	return kit.Button{ID: "boards", Sign: kit.ArrowLeft, Label: s.Say.T("boards.title"), Tap: func() { s.ReturnToFirst() }}
}

func (s *tableScreen) undoButton() kit.Button {
	undo := kit.Button{ID: "undo", Label: s.Say.T("table.undo"), Key: host.KeyUndo, IgnoreDoubleTap: true}
	if s.live.CanUndo() {
		undo.Tap = func() { s.checkChange("undo", s.live.Undo()) }
	} else if s.rematchOf != "" && len(s.live.Entries) == 1 {
		undo.Tap = func() {
			if s.CheckWrite("undo a rematch", s.Store.DropEmptyBoard(s.rematchOf)) {
				showTable(s.App, s.rematchOf)
			}
		}
	}
	return undo
}

func (s *tableScreen) redoButton() kit.Button {
	redo := kit.Button{ID: "redo", Label: s.Say.T("table.redo"), Key: host.KeyRedo, IgnoreDoubleTap: true}
	if s.live.CanRedo() {
		redo.Tap = func() { s.checkChange("redo", s.live.Redo()) }
	}
	return redo
}

// whereabouts is the match's place in its tournament, if it has one.
func (s *tableScreen) whereabouts() string {
	if s.tournament == nil {
		return ""
	}
	return s.tournament.Whereabouts(s.live.Match.ID)
}

// drawTitle writes the game, or the tournament's table, and the number of the deal.
func (s *tableScreen) drawTitle(f *kit.Frame, r kit.Rect, align chalk.Align) {
	game := kit.Text{Text: cmp.Or(s.whereabouts(), s.Say.Game(s.live.Match)), Size: 25, Align: align, OneLine: true}
	deal := kit.Text{Text: s.Say.DealNumber(scoring.CountDeals(s.live.Match.Deals)), Size: 22, Ink: chalk.Grey, Align: align, OneLine: true}
	if s.live.Score.Over() {
		deal.Text = s.Say.DealsCounted(s.live.Match, s.live.Score)
	} else if fixed := s.live.Match.Rules.Deals; fixed > 0 {
		deal.Text = s.Say.DealNumber(s.live.Score.Played) + " / " + board.Figure(fixed)
	}
	if r.H < kit.ControlHeight {
		deal.Text = words.Join(game.Text, deal.Text)
		deal.Draw(f, r)
		return
	}
	kit.Lines{game, deal}.Draw(f, r)
}

func (s *tableScreen) trumpButton() kit.Button {
	b := kit.Button{ID: "trump", Label: s.Say.T("table.trump"), Ink: chalk.Grey, Key: "T"}
	if suit := s.live.Hand.Trump; suit != "" {
		b.Body = kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) { gameview.Suit(suit).Draw(f, r.Inset(0, r.H*0.12)) }}
		b.Name = func() string { return words.Join(s.Say.T("table.trump"), s.Say.Suit(suit)) }
	}
	if s.Playing() {
		b.Tap = func() { s.Push(s.trumpScreen()) }
	}
	return b
}

func (s *tableScreen) cowOnShow(f *kit.Frame) bool {
	last := s.live.Last()
	left := wonCowTime - f.Now.Sub(last.At)
	if board.MomentOf(s.live.Score) != board.CowWon || last.Kind != journal.Deal || left <= 0 || left > wonCowTime {
		return false
	}
	f.RedrawIn(left)
	return true
}
