package club

import (
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/host"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// wholeRound stands in place of a game's number, for the counts of all the round.
const wholeRound = -1

// resultScreen takes a table's result from its slip: that of the round, or of one of its games.
type resultScreen struct {
	*services.App
	tournament *tournamentScreen
	slipCounts
	round, table, game int
	typing             typing
}

// openResult asks for a table's result in the way in which this tournament's are being entered.
func (s *tournamentScreen) openResult(round, table int) {
	t := s.desk.Rounds[round].Tables[table]
	switch {
	case !s.enteredByGame(t):
		s.openKeypad(round, table, wholeRound)
	case t.Counts == nil && len(t.Matches) == 0:
		s.openKeypad(round, table, len(t.Games))
	default:
		s.openGames(round, table)
	}
}

func (s *tournamentScreen) enteredByGame(t tournament.Table) bool {
	typedByGame := func(t tournament.Table) bool { return len(t.Games) > 0 && len(t.Matches) == 0 }
	return s.desk.RankBy == tournament.GamesWon || typedByGame(t) ||
		!t.Begun() && slices.ContainsFunc(s.desk.Rounds, func(r tournament.Round) bool { return slices.ContainsFunc(r.Tables, typedByGame) })
}

func (s *tournamentScreen) openKeypad(round, table, game int) {
	screen, t := &resultScreen{App: s.App, tournament: s, round: round, table: table, game: game}, s.desk.Rounds[round].Tables[table]
	var counts *[2]int
	if game == wholeRound {
		counts = t.Counts
	} else if game < len(t.Games) {
		counts = &t.Games[game].Left
	}
	if counts != nil {
		screen.slipCounts = slipCounts{typed: [2]string{strconv.Itoa(counts[0]), strconv.Itoa(counts[1])}, replaceNext: true}
	}
	s.pushQuestion(screen.view)
}

// next is the button that goes on to the other count, and from the second to saving both.
func (s *resultScreen) next() kit.Button {
	a, first := s.count(0)
	b, second := s.count(1)
	button := kit.Button{ID: "next", Label: s.Say.T("evening.next-count"), Size: kit.Heading, Primary: true, Key: host.KeyEnter}
	switch {
	case s.side == 0 && first:
		button.Tap = func() { s.choose(1) }
	case s.side == 1 && second && !first:
		button.Tap = func() { s.choose(0) }
	case s.side == 1:
		button.ID, button.Label, button.Ink = "save", s.Say.T("deal.save"), chalk.Green
		if second {
			button.Tap = func() { s.recordOrQuery([2]int{a, b}) }
		}
	}
	return button
}

// games is the number of games that the counts are of, and 0 in a round of deals.
func (s *resultScreen) games() int {
	if s.game == wholeRound {
		return s.tournament.desk.Games
	}
	return 1
}

func (s *resultScreen) record(counts [2]int) {
	if s.game == wholeRound {
		s.tournament.changeAndClose(func(e *tournament.Evening) error { return e.Record(s.round, s.table, counts) })
	} else {
		s.tournament.recordGame(s.round, s.table, s.game, counts)
	}
}

// doubtAbout says why some counts may be wrong, or is empty.
func (s *resultScreen) doubtAbout(counts [2]int) string {
	e := &s.tournament.desk.Evening
	figures := []string{"A", board.Figure(counts[0]), "B", board.Figure(counts[1]), "Start", strconv.Itoa(e.Rules.Lines)}
	switch doubt := organiser.DoubtOf(e, s.games(), counts); {
	case doubt == organiser.NoDoubt:
		return ""
	case doubt == organiser.LikeGamesWon:
		return s.Say.T("evening.like-games-won", figures...)
	case doubt == organiser.TooHigh:
		return s.Say.N("evening.too-high", s.games(), "High", board.Figure(max(counts[0], counts[1])), "Start", strconv.Itoa(e.Rules.Lines))
	case e.Rules.Deals > 0:
		return s.Say.N("evening.impossible-deals", e.Rules.Deals, figures...)
	}
	return s.Say.N("evening.impossible-games", s.games(), figures...)
}

// recordOrQuery records a result, but asks first if it is in doubt.
func (s *resultScreen) recordOrQuery(counts [2]int) {
	if s.doubtAbout(counts) == "" {
		s.record(counts)
		return
	}
	s.tournament.pushQuestion(func(*kit.Frame) kit.View {
		mend := kit.NextStep("mend", s.Say.T("evening.mend"), func() { s.Pop(); s.choose(0) })
		mend.Key = host.KeyEnter
		return kit.Page{
			Title: s.Say.T("evening.is-that-right"), Centred: true, MaxWidth: 760, Body: kit.Text{Text: s.doubtAbout(counts), Size: kit.Heading},
			Foot: kit.Row{kit.Button{ID: "keep", Label: s.Say.T("evening.keep"), Tap: func() { s.Pop(); s.record(counts) }}, mend},
		}
	})
}

// sideNames is a side's names, one to a line.
func (s *tournamentScreen) sideNames(t tournament.Table, side int) string {
	return strings.Join(organiser.Sides(s.Say, &s.desk.Evening, t)[side], "\n&\u00a0")
}

func (s *resultScreen) sideButton(side int) kit.View {
	ink := picture.SideInk(scoring.SideAt(side))
	names := kit.Text{Text: s.tournament.sideNames(s.tournament.desk.Rounds[s.round].Tables[s.table], side), Size: 32, Ink: ink}
	figure := kit.Text{Text: strings.ReplaceAll(s.typed[side], "-", "−"), Size: 150, Ink: ink}
	if figure.Text == "" {
		figure.Text, figure.Ink = "?", chalk.Grey
	}
	body := kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		names.Draw(f, r.CutTop(r.H*f.ByDevice(0.45, 0.62), 0).Inset(f.ByDevice(22, 14), 0))
		figure.Draw(f, r)
	}}
	return kit.Button{ID: kit.IndexedID("side", side), Body: body, Ink: ink, Selected: s.side == side, Quiet: true, Tap: func() { s.choose(side) }}
}

// whatToType says which counts are wanted, because a slip of games can be read in two ways.
func (s *resultScreen) whatToType() string {
	e := s.tournament.desk
	switch {
	case e.Games == 0:
		return s.Say.T("evening.type-deals")
	case s.game == wholeRound && e.Games > 1:
		return s.Say.T("evening.type-sum", "N", strconv.Itoa(e.Games))
	case e.Variant.Cows > 0:
		return s.Say.T("evening.type-cows")
	}
	return s.Say.T("evening.type-game")
}

func (s *tournamentScreen) scoreHereButton(round, table int) kit.Button {
	return kit.Button{
		ID: "board", Label: s.Say.T("evening.use-board"), Primary: len(s.desk.Rounds[round].Tables[table].Matches) > 0,
		Tap: s.closeThen(func() { s.openMatch(round, table) }),
	}
}

// otherActions is the buttons that score the table on the board, that change between a sum and its games, and that take back its result.
func (s *resultScreen) otherActions() kit.View {
	e := s.tournament
	t := e.desk.Rounds[s.round].Tables[s.table]
	onBoard := kit.If(!t.Begun() || len(t.Matches) > 0, e.scoreHereButton(s.round, s.table))
	games := kit.Button{ID: "games", Label: s.Say.T("evening.all-games"), Tap: e.closeThen(func() { e.openGames(s.round, s.table) })}
	if len(t.Games) == 0 {
		games.Label, games.Tap = s.Say.T("evening.by-game"), e.closeThen(func() { e.openKeypad(s.round, s.table, 0) })
	}
	switch {
	case s.game != wholeRound && len(t.Games) > 0:
		return games
	case s.game != wholeRound:
		sum := kit.Button{ID: "sum", Label: s.Say.T("evening.only-sum"), Tap: e.closeThen(func() { e.openKeypad(s.round, s.table, wholeRound) })}
		return kit.Row{onBoard, kit.If(e.desk.RankBy != tournament.GamesWon, sum)}
	}
	erase := kit.Button{ID: "erase", Label: s.Say.T("evening.erase"), Quiet: true, Tap: func() {
		// The screen stays, with the counts still typed, so that a mistake is undone by saving them again.
		if e.change(func(e *tournament.Evening) error { e.Erase(s.round, s.table); return nil }) {
			e.closeThen(func() { e.pushQuestion(s.view) })()
			if s.typed[1] != "" {
				s.choose(1)
			}
		}
	}}
	return kit.Row{onBoard, kit.If(e.desk.Games > 0 && len(t.Matches) == 0, games), kit.If(t.Begun(), erase)}
}

func (s *resultScreen) view(f *kit.Frame) kit.View {
	f.OnRune(s.typeFigure)
	f.OnKey(func(key host.Key) bool {
		side, chooses := map[host.Key]int{host.KeyLeft: 0, host.KeyRight: 1, host.KeyTab: 1 - s.side}[key]
		if chooses {
			s.choose(side)
		}
		return chooses
	})
	title := words.Join(s.Say.Table(s.table), s.Say.Round(s.round))
	if s.game != wholeRound {
		title = words.Join(s.Say.Table(s.table), s.tournament.gameName(s.game))
	}
	return kit.Page{Title: title, Actions: s.tournament.ticketButton(s.round, s.table), NoScroll: true, MaxWidth: 1300, Body: kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		var slip kit.Rect
		if r.W > r.H {
			slip = r.CutLeft(r.W*0.58, 2*f.Gap)
		} else {
			slip = r.CutTop(r.H*0.53, f.Gap)
		}
		hint := kit.Text{Text: s.whatToType(), Ink: chalk.Green}
		hint.Draw(f, slip.CutTop(min(hint.Height(f, slip.W), slip.H/6), f.Gap/2))
		s.otherActions().Draw(f, slip.CutBottom(f.ByDevice(72, 52), f.Gap))
		kit.Row{s.sideButton(0), s.sideButton(1)}.Draw(f, slip)
		s.next().Draw(f, r.CutBottom((r.H-4*f.Gap)/5, f.Gap))
		s.drawKeys(f, r, s.Say)
	}}}
}
