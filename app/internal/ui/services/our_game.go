package services

import (
	"cmp"
	"slices"

	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/model/link"
	"couillon/scoring"
)

// keyOurGame is the setting that holds the game that was last kept, dated when that was.
const keyOurGame = "our game"

// OurGame is the game that was kept, or the one that has been played most since. There is none until either has happened.
func (a *App) OurGame() (game link.Game, found bool, err error) {
	const latest = 60 // about ten evenings
	kept, wasKept := a.matchSetting(keyOurGame)
	listed, err := a.Store.Recent(model.Filter{From: kept.Started}, latest)
	saved, savedErr := a.Store.HouseRules()
	var recent []scoring.Match
	for _, l := range listed {
		recent = append(recent, l.Match)
	}
	switch {
	case wasKept:
		recent = append(recent, kept)
	case recent == nil: // the game was kept on another device, and came in its backup
		for _, h := range saved {
			if h.Ours {
				recent = append(recent, h.NewMatch())
			}
		}
	}
	if recent == nil {
		return game, false, cmp.Or(err, savedErr)
	}
	game.Match = SetUpOf(evening.UsualGame(recent, a.Host.Now().Location()))
	if at := slices.IndexFunc(saved, func(h model.HouseRules) bool { return h.AreThoseOf(game.Match) }); at >= 0 {
		game.Name = saved[at].Name
	}
	return game, true, cmp.Or(err, savedErr)
}

// KeepGame makes a game this table's, and saves its rules under its name so that they travel in a backup.
// It takes the place of the one that was kept before, and never of rules that the user saved.
func (a *App) KeepGame(game link.Game) error {
	saved, err := a.Store.HouseRules()
	now := a.Host.Now()
	ours := model.HouseRules{Name: cmp.Or(game.Name, a.Say.T("ours.name")), Variant: game.Variant, Rules: game.Rules, Board: game.Board, Ours: true}
	for _, h := range saved {
		switch {
		case h.Ours:
			h.Removed = true
			err = cmp.Or(err, a.Store.SaveHouseRules(h, now))
		case h.Name == ours.Name:
			ours.Name += " 2"
		}
	}
	if err = cmp.Or(err, a.Store.SaveHouseRules(ours, now)); err == nil {
		kept := SetUpOf(game.Match)
		kept.Started = now
		a.rememberMatch(keyOurGame, kept)
		a.RememberSetUp(kept)
	}
	return err
}
