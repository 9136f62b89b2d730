package history

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// findPlayer is the player who has a name. If there is none it says so.
func findPlayer(a *services.App, name string) (model.Player, bool) {
	p, err := a.Store.PlayerCalled(name)
	if a.CheckRead("find a player", err) && p.ID == "" {
		a.Tell(name, a.Say.T("member.unknown"))
	}
	return p, p.ID != ""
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
func likelyOnePerson(a *services.App, pairs [][2]model.Player) (likely [][2]model.Player, err error) {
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

// offerMerge asks which name stays. From a member's page, which may be
// nil, a refusal returns to that page and a merge closes it.
func offerMerge(a *services.App, one, other model.Player, from *memberScreen) {
	met, err := a.Store.SatTogether(one.ID, other.ID)
	if !a.CheckRead("compare two players", err) {
		return
	}
	merged, refused := a.Pop, a.Pop
	if from != nil {
		merged, refused = func() { a.Close(from) }, func() { a.ReturnTo(from) }
	}
	keep := func(stays, goes model.Player) kit.View {
		return kit.Button{ID: "keep " + stays.Name, Label: stays.Name, Note: played(a.Say, stays), Size: kit.Heading, Primary: true, Tap: func() {
			if nameChanged(a, a.Store.MergePlayers(goes.ID, stays.ID)) {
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
func nameChanged(a *services.App, err error) bool {
	if err != nil {
		a.TellError("rename or merge a player", a.Say.T("app.not-saved"), err)
	}
	return err == nil
}
