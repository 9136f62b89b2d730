package club

import (
	"slices"

	"couillon/app/internal/host"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// tableMatch ties a match on the table to the tournament whose table it scores. It is a [services.TournamentTable].
type tableMatch struct {
	tournament   *tournamentScreen
	round, table int
}

// openMatch shows a table's match on the table screen, over its round.
func (s *tournamentScreen) openMatch(round, table int) {
	firstGame := len(s.desk.Rounds[round].Tables[table].Matches) == 0
	t, err := s.desk.OpenMatch(round, table, s.matchNote(round, table))
	if s.CheckWrite("put a table on the board", err) {
		s.Routes.TournamentMatch(t, &tableMatch{s, round, table}, firstGame)
	}
}

// matchNote says in the history where a match belongs.
func (s *tournamentScreen) matchNote(round, table int) string {
	return words.Join(s.desk.Name, s.Say.Round(round), s.Say.Table(table))
}

func (b *tableMatch) MatchShown(id string) { b.tournament.Remember(keyTableMatch, id) }

// Whereabouts is the table's number and, in a round of several games, which of them a match is.
func (b *tableMatch) Whereabouts(matchID string) string {
	s := b.tournament
	if s.desk.Games < 2 {
		return s.Say.Table(b.table)
	}
	matches := s.desk.Rounds[b.round].Tables[b.table].Matches
	game := slices.Index(matches, matchID)
	if game < 0 { // the match is another version of the latest
		game = len(matches) - 1
	}
	return words.Join(s.Say.Table(b.table), s.gameName(game))
}

func (b *tableMatch) MatchStore() *store.Store { return b.tournament.Store }

func (b *tableMatch) Seated() []string {
	return b.tournament.desk.Names(b.tournament.desk.Rounds[b.round].Tables[b.table])
}

func (b *tableMatch) BackButton() kit.Button {
	return kit.Button{ID: "boards", Label: b.tournament.Say.Round(b.round), Tap: b.tournament.Pop}
}

// NextButton leads to the next game, or back to the round, which takes the result in as it comes to the top.
func (b *tableMatch) NextButton() kit.Button {
	s := b.tournament
	button := kit.Button{ID: "onward", Label: s.Say.T("evening.hand-in"), Size: 40, Primary: true, Key: host.KeyEnter, Tap: s.Pop}
	if played := len(s.desk.Rounds[b.round].Tables[b.table].Matches); played < s.desk.Games {
		button.Label = s.gameName(played)
		button.Tap = b.nextGame
	}
	return button
}

// nextGame goes through the round, which takes in the game just played, and stops there if another window has changed the table.
func (b *tableMatch) nextGame() {
	s := b.tournament
	played := s.desk.Rounds[b.round].Tables[b.table].Matches
	s.Pop()
	if rounds := s.desk.Rounds; b.round < len(rounds) && b.table < len(rounds[b.round].Tables) && slices.Equal(rounds[b.round].Tables[b.table].Matches, played) {
		s.openMatch(b.round, b.table)
	}
}
