package ui

import (
	"strconv"

	"couillon/app/internal/host"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// eveningBoard ties a match on the table to the tournament whose table it scores.
type eveningBoard struct {
	evening      *eveningScreen
	round, table int
}

// openBoard puts a table's match on the board, over its round.
func (s *eveningScreen) openBoard(round, table int) {
	first := len(s.desk.Rounds[round].Tables[table].Matches) == 0
	t, err := s.desk.Board(round, table, words.Join(s.desk.Name, s.Say.Round(round), s.Say.Table(table)))
	if !s.saved(err) {
		return
	}
	if at := s.showBoard(round, table, t); first {
		s.Push(at.dealerScreen())
	}
}

func (s *eveningScreen) showBoard(round, number int, t *table.Table) *tableScreen {
	at := &tableScreen{app: s.app, t: t, tournament: &eveningBoard{s, round, number}}
	s.Push(at)
	return at
}

// back takes the place of the way to the boards.
func (b *eveningBoard) back() kit.Button {
	return kit.Button{ID: "boards", Label: b.evening.Say.Round(b.round), Tap: b.evening.Pop}
}

// onward takes the place of the rematch: to the next game, or back with the result.
func (b *eveningBoard) onward(at *tableScreen) kit.Button {
	s := b.evening
	played := len(s.desk.Rounds[b.round].Tables[b.table].Matches)
	button := kit.Button{ID: "onward", Label: s.Say.T("evening.hand-in"), Size: 40, Main: true, Key: host.KeyEnter}
	next := s.Pop // which brings the result in
	if played < s.desk.Games {
		next = s.popThen(func() { s.openBoard(b.round, b.table) })
		button.Label = s.Say.T("evening.next-game", "N", strconv.Itoa(played+1), "Of", strconv.Itoa(s.desk.Games))
	}
	button.Tap = func() {
		if !at.t.Bounced() {
			next()
		}
	}
	return button
}
