package history

import (
	"slices"

	"couillon/app/internal/model"
	"couillon/app/internal/names/namematch"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// searchFrom is the number of players from which the list has a search and a choice of order.
const searchFrom = 9

// playersScreen lists the players by name, for one to be chosen.
type playersScreen struct {
	*services.App
	title        string
	first        kit.View // above the list; may be nil
	without      string   // a player to leave out
	offersMerges bool
	choose       func(model.Player)

	search     *kit.Field
	sorted     map[nameorder.Order][]model.Player
	lookalikes [][2]model.Player
	err        error
}

func newPlayersScreen(a *services.App) *playersScreen {
	s := &playersScreen{App: a, title: a.Say.T("players.title"), first: kit.Note(a.Say.T("players.hint")), offersMerges: true}
	s.choose = func(p model.Player) { a.Push(newMemberScreen(a, p)) }
	return s
}

func playerName(p model.Player) string { return p.Name }

func (s *playersScreen) Enter() {
	if s.search == nil {
		s.search = s.NewField("search", "", 1, scoring.MaxNameLength, nil)
		s.search.Placeholder = s.Say.T("history.search")
	}
	players, err := s.Store.Players()
	players = slices.DeleteFunc(players, func(p model.Player) bool { return p.ID == s.without })
	s.sorted = map[nameorder.Order][]model.Player{}
	for _, order := range []nameorder.Order{nameorder.AsWritten, nameorder.BySurname} {
		s.sorted[order] = slices.Clone(players)
		nameorder.Sort(s.sorted[order], order, playerName)
	}
	if err == nil && s.offersMerges {
		s.lookalikes, err = likelyOnePerson(s.App, namematch.Lookalikes(s.sorted[nameorder.AsWritten], playerName))
	}
	s.err = err
	s.Log.Error("list the players", err)
}

func (s *playersScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.title, MaxWidth: 1400, Centred: true}
	all := s.sorted[s.NameOrder()]
	if len(all) == 0 {
		page.Body = kit.Column{s.ErrorView(s.err), gameview.EmptyNote(f, s.Say.T("players.empty"))}
		return page
	}
	searchable := len(all) >= searchFrom || s.search.Text != ""
	found := slices.DeleteFunc(slices.Clone(all), func(p model.Player) bool { return !gameview.NameMatches(p.Name, s.search.Value()) })
	body := kit.Column{s.ErrorView(s.err), s.first, kit.If(searchable, gameview.NameSearch(s.App, f, s.search))}
	for _, pair := range s.lookalikes {
		body = append(body, gameview.LookalikeButton(s.Say, pair[0].Name, pair[1].Name, func() { offerMerge(s.App, pair[0], pair[1], nil) }))
	}
	body = append(body, kit.Tiles{Count: len(found), MinWidth: f.ByDevice(270, 280), TileHeight: twoLineHeight(f), Tile: func(i int) kit.View {
		p := found[i]
		return kit.Button{ID: "player " + p.Name, Label: p.Name, Note: played(s.Say, p), Tap: func() { s.choose(p) }}
	}}, kit.If(len(found) == 0, kit.Note(s.Say.T("players.none-found"))))
	page.Body = body
	if searchable { // or the field would move and grow as the list shrinks
		page.Centred, page.Body = false, kit.Fill{View: body}
	}
	return page
}

// twoLineHeight is that of a button with a label and a note.
func twoLineHeight(f *kit.Frame) float32 { return f.TextSize(1)*64 + 18 }

// played counts a player's matches and club evenings, leaving out the one that they have none of.
func played(say *words.Words, p model.Player) string {
	matches, evenings := say.N("players.matches", p.Matches), say.N("season.evenings", p.Evenings)
	switch {
	case p.Evenings == 0:
		return matches
	case p.Matches == 0:
		return evenings
	}
	return words.Join(evenings, matches)
}
