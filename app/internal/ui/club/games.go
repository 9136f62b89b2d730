package club

import (
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// gameName is "Match 2 of 3" for the game at index 1.
func gameName(say *words.Words, game, games int) string {
	return say.T("evening.next-game", "N", strconv.Itoa(game+1), "Of", strconv.Itoa(games))
}

func (s *tournamentScreen) gameName(game int) string { return gameName(s.Say, game, s.desk.Games) }

// recordGame saves a game from the keypad on show, and goes on to the next if that is still to be entered.
func (s *tournamentScreen) recordGame(round, table, number int, left [2]int) {
	save := func(winner scoring.Side) {
		if !s.change(func(e *tournament.Evening) error {
			return e.RecordGame(round, table, number, tournament.Game{Left: left, Winner: winner})
		}) {
			return
		}
		entered := len(s.desk.Rounds[round].Tables[table].Games)
		s.closeThen(func() {
			if entered == number+1 && entered < s.desk.Games {
				s.openKeypad(round, table, entered)
			}
		})()
	}
	switch {
	case left[0] == 0 && left[1] != 0:
		save(scoring.A)
	case left[1] == 0 && left[0] != 0:
		save(scoring.B)
	default: // both sides can have something left of a match of several cows
		s.askWinner(s.desk.Rounds[round].Tables[table], save)
	}
}

func (s *tournamentScreen) askWinner(t tournament.Table, won func(scoring.Side)) {
	s.pushQuestion(func(*kit.Frame) kit.View {
		var sides kit.Row
		for i := range 2 {
			side := scoring.SideAt(i)
			sides = append(sides, kit.Button{
				ID: "won " + string(side), Label: s.sideNames(t, i), Size: kit.Heading, Ink: picture.SideInk(side), MinHeight: 2 * kit.OutcomeHeight,
				IgnoreDoubleTap: true, Tap: func() { s.Pop(); won(side) },
			})
		}
		return kit.Page{Title: s.Say.T("evening.who-won"), Centred: true, Body: sides}
	})
}

// openGames shows a table's games, each of which can be corrected.
func (s *tournamentScreen) openGames(round, table int) {
	s.pushQuestion(func(f *kit.Frame) kit.View {
		t := s.desk.Rounds[round].Tables[table]
		row := func(label string, size float32, sides [2]string) kit.View {
			return kit.Row{kit.Fixed{Width: f.ByDevice(220, 84), View: kit.Text{Text: label, Align: chalk.Left}}, sideBySide(sides, size)}
		}
		body := kit.Column{row(" ", kit.Small, [2]string{s.sideNames(t, 0), s.sideNames(t, 1)})}
		for game := range min(len(t.Games)+1, s.desk.Games) {
			left := [2]string{"?", "?"}
			if game < len(t.Games) {
				left = figuresOf(t.Games[game].Left)
			}
			body = append(body, kit.Button{
				ID: kit.IndexedID("game", game), Body: row(s.gameName(game), kit.Title, left), Quiet: true,
				Tap: s.closeThen(func() { s.openKeypad(round, table, game) }),
			})
		}
		if t.Counts != nil {
			body = append(body, row(s.Say.T("evening.column.total"), kit.Title, figuresOf(*t.Counts)))
		}
		erase := kit.Button{ID: "erase", Label: s.Say.T("evening.erase"), Quiet: true, Tap: func() { s.askErase(round, table) }}
		return kit.Page{
			Title: words.Join(s.Say.Table(table), s.Say.Round(round)), Body: body, Actions: s.ticketButton(round, table),
			Foot: kit.Row{kit.If(len(t.Matches) > 0, s.scoreHereButton(round, table)), erase},
		}
	})
}

// askErase asks first, since several games are not typed again with one tap.
func (s *tournamentScreen) askErase(round, table int) {
	s.confirm(func() warning {
		return warning{s.Say.T("evening.erase"), s.Say.T("evening.erase-games"), s.Say.T("evening.erase")}
	}, func() {
		s.changeAndClose(func(e *tournament.Evening) error { e.Erase(round, table); return nil })
	})
}

func figuresOf(counts [2]int) [2]string {
	return [2]string{board.Figure(counts[0]), board.Figure(counts[1])}
}

func gameFigures(game tournament.Game) string {
	left := figuresOf(game.Left)
	return left[0] + "–" + left[1]
}
