package history

import (
	"slices"

	"couillon/app/internal/chalk"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// findPlayer is the player who has a name. If there is none it says so.
func findPlayer(a *services.App, name string) (store.Player, bool) {
	players, err := a.Store.Players()
	if !a.CheckRead("find a player", err) {
		return store.Player{}, false
	}
	at := indexOfName(players, name)
	if at < 0 {
		a.Tell(name, a.Say.T("member.unknown"))
		return store.Player{}, false
	}
	return players[at], true
}

// mergedInto is the index of the player of whom a name has become a spelling, or -1.
func mergedInto(db *store.Store, players []store.Player, spelling string) (int, error) {
	var names []string
	for _, p := range players {
		names = append(names, p.Name)
	}
	at, _, found, err := db.OnePerson(append(names, spelling))
	if !found {
		return -1, err
	}
	return at, err
}

func indexOfName(players []store.Player, name string) int {
	key := scoring.NameKey(name)
	return slices.IndexFunc(players, func(p store.Player) bool { return scoring.NameKey(p.Name) == key })
}

// OpenMerge asks whether two names are one person, and which to keep.
func OpenMerge(a *services.App, name, otherName string) {
	if one, found := findPlayer(a, name); found {
		if other, found := findPlayer(a, otherName); found && other.ID != one.ID {
			offerMerge(a, one, other, nil)
		}
	}
}

// likelyOnePerson is the first few of some pairs of like names whose bearers never met.
func likelyOnePerson(a *services.App, pairs [][2]store.Player) (likely [][2]store.Player, err error) {
	for _, pair := range pairs {
		met, err := a.Store.SatTogether(pair[0].ID, pair[1].ID)
		if err != nil || len(likely) == gameview.MostLookalikes {
			return likely, err
		}
		if !met {
			likely = append(likely, pair)
		}
	}
	return likely, nil
}

// offerMerge asks first, because a merge cannot be undone. From a member's page, which may be
// nil, a refusal returns to that page and a merge closes it.
func offerMerge(a *services.App, one, other store.Player, from *memberScreen) {
	met, err := a.Store.SatTogether(one.ID, other.ID)
	if !a.CheckRead("compare two players", err) {
		return
	}
	merged, refused := a.Pop, a.Pop
	if from != nil {
		merged, refused = func() { a.Close(from) }, func() { a.ReturnTo(from) }
	}
	keep := func(stays, goes store.Player) kit.View {
		return kit.Button{ID: "keep " + stays.Name, Label: stays.Name, Note: played(a.Say, stays), Size: kit.Heading, Primary: true, Tap: func() {
			if nameChanged(a, a.Store.MergePlayers(goes.ID, stays.ID, a.Host.Now()), goes.Name, stays.Name) {
				merged()
			}
		}}
	}
	a.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{Title: a.Say.T("players.same-person"), Centred: true, Body: kit.Column{
			kit.Text{Text: a.Say.T("players.which-name")},
			kit.If(met, kit.Text{Text: a.Say.T("players.sat-together"), Ink: chalk.Red}),
			keep(one, other), keep(other, one),
		}, Foot: kit.Button{ID: "cancel", Label: a.Say.T("players.two-people"), Tap: refused}}
	}))
}

// nameChanged reports whether a rename or a merge went through, and otherwise says why not.
func nameChanged(a *services.App, err error, was, is string) bool {
	if err != nil {
		a.TellError("rename or merge a player", a.Say.T("app.not-saved"), err)
		return false
	}
	a.FollowRenames(map[string]string{scoring.NameKey(was): is})
	return true
}
