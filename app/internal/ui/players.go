package ui

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"couillon/app/internal/chalk"
	"couillon/app/internal/fold"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// playersScreen lists the players by name, for one to be chosen.
type playersScreen struct {
	*app
	title   string
	first   kit.View // above the list; may be nil
	without string   // a player to leave out
	choose  func(store.Player)
	players []store.Player
	err     error
}

func (a *app) newPlayers() *playersScreen {
	s := &playersScreen{app: a, title: a.Say.T("players.title"), first: kit.Note(a.Say.T("players.hint"))}
	s.choose = func(p store.Player) { a.Push(a.newPlayer(p)) }
	return s
}

func byName(a, b store.Player) int { return strings.Compare(fold.Text(a.Name), fold.Text(b.Name)) }

func (s *playersScreen) Enter() {
	s.players, s.err = s.db.Players()
	s.players = slices.DeleteFunc(s.players, func(p store.Player) bool { return p.ID == s.without })
	slices.SortStableFunc(s.players, byName)
}

func (s *playersScreen) View(f *kit.Frame) kit.View {
	body := kit.Column{s.first, kit.Tiles{Count: len(s.players), Least: f.Pick(330, 280), High: f.TextSize(1)*64 + 18, Tile: func(i int) kit.View {
		p := s.players[i]
		return kit.Button{ID: "player " + p.Name, Label: p.Name, Note: s.Say.N("players.matches", p.Matches), Tap: func() { s.choose(p) }}
	}}}
	if len(s.players) == 0 {
		body = kit.Column{s.fault(s.err), s.empty(f, s.Say.T("players.empty"))}
	}
	return kit.Page{Title: s.title, Widest: 1400, Body: body}
}

// playerScreen renames a player, or merges them with another.
type playerScreen struct {
	*app
	player store.Player
	name   *kit.Field
	depth  int // of the list
}

func (a *app) newPlayer(p store.Player) *playerScreen {
	return &playerScreen{app: a, player: p, depth: a.Depth(), name: a.NewField("name", p.Name, 1, scoring.MaxNameLength, func(string) {})}
}

func (s *playerScreen) View(f *kit.Frame) kit.View {
	p := s.player
	rename := kit.Button{ID: "rename", Label: s.Say.T("players.rename"), Ink: chalk.Green, Main: true}
	if s.name.Value() != p.Name {
		rename.Tap = s.rename
	}
	theirs := filter{Filter: store.Filter{Player: p.ID}, player: p.Name}
	return kit.Page{Title: words.Short(p.Name), Body: kit.Column{
		kit.Text{S: words.Join(s.Say.N("players.matches", p.Matches), s.Say.T("table.last-played", "When", s.Say.Briefly(p.Last, f.Now))), Ink: chalk.Grey},
		kit.Row{
			kit.Button{ID: "matches", Label: s.Say.T("history.title"), Tap: func() { s.Push(s.newHistory(theirs)) }},
			kit.Button{ID: "statistics", Label: s.Say.T("stats.title"), Tap: func() { s.Push(s.newStatistics(theirs)) }},
		},
		kit.Section(s.Say.T("players.name")), kit.Note(s.Say.T("players.rename-hint")), kit.Row{s.name, rename.Snug(f)},
		kit.Section(s.Say.T("players.twice")),
		kit.Button{ID: "merge", Label: s.Say.T("players.merge"), Note: s.Say.T("players.merge-note"), Tap: func() {
			s.Push(&playersScreen{app: s.app, title: s.Say.T("players.merge-with"), without: p.ID, choose: s.offerMerge})
		}},
	}}
}

func (s *playerScreen) rename() {
	name := s.name.Value()
	err := s.db.Rename(s.player.ID, name, s.World.Now())
	if errors.Is(err, store.ErrNameTaken) {
		players, _ := s.db.Players() // without them, the refusal is told as it is
		if at := slices.IndexFunc(players, func(p store.Player) bool { return scoring.NameKey(p.Name) == scoring.NameKey(name) }); at >= 0 {
			s.offerMerge(players[at])
			return
		}
	}
	s.changed(err, s.player.Name, name)
}

func (s *playerScreen) changed(err error, was, is string) {
	if err == nil {
		s.followRenames(map[string]string{scoring.NameKey(was): is})
		s.Keep(s.depth)
	} else if !s.offerRepair(err) {
		s.Tell(s.Say.T("app.not-saved"), sentence(s.Say.Error(err)))
	}
}

// offerMerge asks first, because a merge cannot be undone.
func (s *playerScreen) offerMerge(other store.Player) {
	together, err := s.db.SatTogether(s.player.ID, other.ID)
	if !s.loaded(err) {
		return
	}
	keep := func(stays, goes store.Player) kit.View {
		return kit.Button{ID: "keep " + stays.Name, Label: stays.Name, Note: s.Say.N("players.matches", stays.Matches), Size: kit.Heading, Main: true, Tap: func() {
			s.changed(s.db.MergePlayers(goes.ID, stays.ID, s.World.Now()), goes.Name, stays.Name)
		}}
	}
	s.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Title: s.Say.T("players.same-person"), Middle: true, Body: kit.Column{
			kit.Text{S: s.Say.T("players.which-name")},
			kit.If(together, kit.Text{S: s.Say.T("players.sat-together"), Ink: chalk.Red}),
			keep(s.player, other), keep(other, s.player),
		}, Foot: kit.Button{ID: "cancel", Label: s.Say.T("players.two-people"), Tap: func() { s.Keep(s.depth + 1) }}}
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

// followRenames keeps the remembered set-ups from seating an old name, which would make a new player of it.
func (a *app) followRenames(renamed map[string]string) {
	const mostSeats = 8
	for seats := range mostSeats {
		m := scoring.Match{Seats: seats + 1}
		if json.Unmarshal([]byte(a.settings[namesKey(m)]), &m.Labels) == nil {
			for seat, name := range m.Players {
				m.Players[seat] = cmp.Or(renamed[scoring.NameKey(name)], name)
			}
			a.rememberNames(m)
		}
	}
}
