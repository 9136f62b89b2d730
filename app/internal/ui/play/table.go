package play

import (
	"cmp"
	"reflect"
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
	table       *table.LiveMatch
	tournament  services.TournamentTable // nil unless the match was opened from one
	rematchOf   string                   // the match that Undo goes back to while nothing has been done in this one
	toCorrect   bool                     // it was opened from the history, and no next match is in mind
	wins        winsToday
	tonight     company.Tonight
	touch       touch
	entriesSaid int // the length of the match's journal when it was last spoken of

	cardCount        *rulebook.Count
	cardCountEntries int // the length of the match's journal when that count began
}

func (s *tableScreen) Enter() {
	s.Log.Error("reload a match", s.table.Reload()) // for the names; the next deal tells the user of a fault
	// A tournament's match is returned to through its tournament, or not at all.
	if s.tournament != nil {
		s.tournament.MatchShown(s.table.Match.ID)
	} else {
		s.Remember(keyLastMatch, s.table.Match.ID)
	}
	s.loadWins()
	s.forgetTouch()
	s.entriesSaid = len(s.table.Entries)
	if s.Playing() {
		s.TellOfAutoLock()
	}
}

func (s *tableScreen) KeepsAwake() bool { return s.Playing() }

// returnToTable closes the screens opened from the table.
func (s *tableScreen) returnToTable() { s.ReturnTo(s) }

// checkChange must be called with the result of every change to the match. It
// reports whether the change was saved, and otherwise tells the user why not.
func (s *tableScreen) checkChange(operation string, err error) bool {
	if s.table.Score.Over() || s.wins.withThisMatch || !reflect.DeepEqual(s.table.Match.Labels, s.wins.labels) { // no other deal changes them
		s.loadWins()
	}
	s.forgetTouch()
	if err == nil {
		s.sayChange()
	}
	return s.CheckWrite(operation, err)
}

func (s *tableScreen) corrector() *correct.Corrector {
	return &correct.Corrector{App: s.App, Table: s.table, TableScreen: s, CheckChange: s.checkChange}
}

func (s *tableScreen) openDeals() { s.corrector().OpenDeals() }

func (s *tableScreen) LiveMatch() *table.LiveMatch { return s.table }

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
	if s.table.Score.Over() && s.tournament == nil && !s.toCorrect {
		f.AllowRestart()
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
	return kit.Button{ID: "boards", Sign: kit.ArrowLeft, Label: s.Say.T("boards.title"), Tap: func() { s.ReturnToFirst() }}
}

func (s *tableScreen) undoButton() kit.Button {
	undo := kit.Button{ID: "undo", Label: s.Say.T("table.undo"), Key: host.KeyUndo, IgnoreDoubleTap: true}
	if s.table.CanUndo() {
		undo.Tap = func() { s.checkChange("undo", s.table.Undo()) }
	} else if s.rematchOf != "" && len(s.table.Entries) == 1 {
		undo.Tap = func() {
			if s.CheckWrite("undo a rematch", s.Store.Delete(s.table.Match.ID, s.Host.Now())) {
				showTable(s.App, s.rematchOf)
			}
		}
	}
	return undo
}

func (s *tableScreen) redoButton() kit.Button {
	redo := kit.Button{ID: "redo", Label: s.Say.T("table.redo"), Key: host.KeyRedo, IgnoreDoubleTap: true}
	if s.table.CanRedo() {
		redo.Tap = func() { s.checkChange("redo", s.table.Redo()) }
	}
	return redo
}

// whereabouts is the match's place in its tournament, if it has one.
func (s *tableScreen) whereabouts() string {
	if s.tournament == nil {
		return ""
	}
	return s.tournament.Whereabouts(s.table.Match.ID)
}

// drawTitle writes the game, or the tournament's table, and the number of the deal. Between two matches it says who buys the round.
func (s *tableScreen) drawTitle(f *kit.Frame, r kit.Rect, align chalk.Align) {
	game := kit.Text{Text: cmp.Or(s.whereabouts(), s.Say.Variant(s.table.Match.Variant)), Size: 25, Align: align, OneLine: true}
	deal := kit.Text{Text: s.Say.DealNumber(scoring.CountDeals(s.table.Match.Deals)), Size: 22, Ink: chalk.Grey, Align: align, OneLine: true}
	if s.table.Score.Over() {
		deal.Text = s.Say.DealsCounted(s.table.Match, s.table.Score)
	} else if fixed := s.table.Match.Rules.Deals; fixed > 0 {
		deal.Text = s.Say.DealNumber(s.table.Score.Played) + " / " + board.Figure(fixed)
	}
	switch round := s.tonight.Round(f, s.Say); {
	case s.table.Score.Over() && round != "":
		game.Text = round
		game.Draw(f, r)
	case r.H < kit.ControlHeight:
		deal.Text = words.Join(game.Text, deal.Text)
		deal.Draw(f, r)
	default:
		kit.Lines{game, deal}.Draw(f, r)
	}
}

func (s *tableScreen) trumpButton() kit.Button {
	b := kit.Button{ID: "trump", Label: s.Say.T("table.trump"), Ink: chalk.Grey, Key: "T"}
	if suit := s.table.Hand.Trump; suit != "" {
		b.Body = kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) { gameview.Suit(suit).Draw(f, r.Inset(0, r.H*0.12)) }}
		b.Name = func() string { return words.Join(s.Say.T("table.trump"), s.Say.Suit(suit)) }
	}
	if s.Playing() {
		b.Tap = func() { s.Push(s.trumpScreen()) }
	}
	return b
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
