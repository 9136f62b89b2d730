package history

import (
	"errors"
	"slices"

	"couillon/app/internal/chalk"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// playersScreen lists the players by name, for one to be chosen.
type playersScreen struct {
	*services.App
	title   string
	first   kit.View // above the list; may be nil
	without string   // a player to leave out
	choose  func(store.Player)
	players []store.Player
	err     error
}

func newPlayersScreen(a *services.App) *playersScreen {
	s := &playersScreen{App: a, title: a.Say.T("players.title"), first: kit.Note(a.Say.T("players.hint"))}
	s.choose = func(p store.Player) { a.Push(newPlayerScreen(a, p)) }
	return s
}

func (s *playersScreen) Enter() {
	s.players, s.err = s.Store.Players()
	s.Log.Error("list the players", s.err)
	s.players = slices.DeleteFunc(s.players, func(p store.Player) bool { return p.ID == s.without })
	slices.SortStableFunc(s.players, gameview.ByName)
}

func (s *playersScreen) View(f *kit.Frame) kit.View {
	body := kit.Column{s.first, kit.Tiles{Count: len(s.players), MinWidth: f.ByDevice(270, 280), TileHeight: f.TextSize(1)*64 + 18, Tile: func(i int) kit.View {
		p := s.players[i]
		return kit.Button{ID: "player " + p.Name, Label: p.Name, Note: s.Say.N("players.matches", p.Matches), Tap: func() { s.choose(p) }}
	}}}
	if len(s.players) == 0 {
		body = kit.Column{s.ErrorView(s.err), gameview.EmptyNote(f, s.Say.T("players.empty"))}
	}
	return kit.Page{Title: s.title, MaxWidth: 1400, Centred: true, Body: body}
}

// playerScreen renames a player, or merges them with another.
type playerScreen struct {
	*services.App
	player store.Player
	name   *kit.Field
}

func newPlayerScreen(a *services.App, p store.Player) *playerScreen {
	return &playerScreen{App: a, player: p, name: a.NewField("name", p.Name, 1, scoring.MaxNameLength, func(string) {})}
}

func (s *playerScreen) View(f *kit.Frame) kit.View {
	p := s.player
	rename := kit.Button{ID: "rename", Label: s.Say.T("players.rename"), Ink: chalk.Green, Primary: true}
	if s.name.Value() != p.Name {
		rename.Tap = s.rename
	}
	theirs := filter{Filter: store.Filter{Player: p.ID}, playerName: p.Name}
	return kit.Page{Title: words.Short(p.Name), Body: kit.Column{
		kit.Text{Text: words.Join(s.Say.N("players.matches", p.Matches), s.Say.T("table.last-played", "When", s.Say.Briefly(p.Last, f.Now))), Ink: chalk.Grey},
		kit.Row{
			kit.Button{ID: "matches", Label: s.Say.T("history.title"), Tap: func() { s.Push(newHistoryScreen(s.App, theirs)) }},
			kit.Button{ID: "statistics", Label: s.Say.T("stats.title"), Tap: func() { s.Push(newStatisticsScreen(s.App, theirs)) }},
		},
		kit.Section(s.Say.T("players.name")), kit.Note(s.Say.T("players.rename-hint")), kit.Row{s.name, rename.AtOwnWidth(f)},
		kit.Section(s.Say.T("players.twice")),
		kit.Button{ID: "merge", Label: s.Say.T("players.merge"), Note: s.Say.T("players.merge-note"), Tap: func() {
			s.Push(&playersScreen{App: s.App, title: s.Say.T("players.merge-with"), without: p.ID, choose: s.offerMerge})
		}},
	}}
}

func (s *playerScreen) rename() {
	name := s.name.Value()
	err := s.Store.Rename(s.player.ID, name, s.Host.Now())
	if errors.Is(err, store.ErrNameTaken) {
		players, listErr := s.Store.Players()
		s.Log.Error("list the players", listErr) // without them, the refusal is told as it is
		if at := slices.IndexFunc(players, func(p store.Player) bool { return scoring.NameKey(p.Name) == scoring.NameKey(name) }); at >= 0 {
			s.offerMerge(players[at])
			return
		}
	}
	s.changed(err, s.player.Name, name)
}

func (s *playerScreen) changed(err error, was, is string) {
	if err == nil {
		s.FollowRenames(map[string]string{scoring.NameKey(was): is})
		s.Close(s)
	} else {
		s.TellError("rename or merge a player", s.Say.T("app.not-saved"), err)
	}
}

// offerMerge asks first, because a merge cannot be undone.
func (s *playerScreen) offerMerge(other store.Player) {
	together, err := s.Store.SatTogether(s.player.ID, other.ID)
	if !s.CheckRead("compare two players", err) {
		return
	}
	keep := func(stays, goes store.Player) kit.View {
		return kit.Button{ID: "keep " + stays.Name, Label: stays.Name, Note: s.Say.N("players.matches", stays.Matches), Size: kit.Heading, Primary: true, Tap: func() {
			s.changed(s.Store.MergePlayers(goes.ID, stays.ID, s.Host.Now()), goes.Name, stays.Name)
		}}
	}
	s.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Title: s.Say.T("players.same-person"), Centred: true, Body: kit.Column{
			kit.Text{Text: s.Say.T("players.which-name")},
			kit.If(together, kit.Text{Text: s.Say.T("players.sat-together"), Ink: chalk.Red}),
			keep(s.player, other), keep(other, s.player),
		}, Foot: kit.Button{ID: "cancel", Label: s.Say.T("players.two-people"), Tap: func() { s.ReturnTo(s) }}}
	}))
}

// renames is the new names of players, by the [scoring.NameKey] of the old.
func renames(before, after []store.Player) map[string]string {
	was, is := map[string]string{}, map[string]string{}
	for _, p := range before {
		was[p.ID] = p.Name
	}
	for _, p := range after {
		if old := was[p.ID]; old != "" && old != p.Name {
			is[scoring.NameKey(old)] = p.Name
		}
	}
	return is
}
