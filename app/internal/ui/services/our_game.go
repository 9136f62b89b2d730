package services

import (
	"cmp"
	"slices"
	"time"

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
	saved, savedErr := a.Store.HouseRules()
	kept, since := a.keptGame(saved), time.Time{}
	if kept != nil {
		since = kept.Started
	}
	listed, err := a.Store.Recent(model.Filter{From: since}, latest)
	var recent []scoring.Match
	for _, l := range listed {
		recent = append(recent, l.Match)
	}
	if recent == nil && kept == nil {
		return game, false, cmp.Or(err, savedErr)
	}
	game.Match = SetUpOf(evening.UsualGame(recent, kept, a.Host.Now().Location()))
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

// keptGame is nil if none was kept. A device that has never started a match takes over the one that
// came in a backup, so that a new tablet has it and a friend's backup changes nothing.
func (a *App) keptGame(saved []model.HouseRules) *scoring.Match {
	if kept, found := a.matchSetting(keyOurGame); found {
		return &kept
	}
	at := slices.IndexFunc(saved, func(h model.HouseRules) bool { return h.Ours })
	if at < 0 || slices.ContainsFunc(scoring.Variants(), func(v scoring.Variant) bool { return a.IsOn(setUpKey(v)) }) {
		return nil
	}
	kept := saved[at].NewMatch()
	kept.Started = saved[at].Changed
	a.rememberMatch(keyOurGame, kept)
	return &kept
}

// FollowRules makes a change to the rules of the table's own game last. Turning to rules that are saved under a name does not.
func (a *App) FollowRules(before scoring.Match, rules scoring.Rules) {
	ours, found, err := a.OurGame()
	saved, savedErr := a.Store.HouseRules()
	if err = cmp.Or(err, savedErr); err == nil && found && rules != before.Rules && ours.Variant.Key == before.Variant.Key && ours.Rules == before.Rules {
		ours.Rules, ours.Name = rules, ""
		if !slices.ContainsFunc(saved, func(h model.HouseRules) bool { return h.AreThoseOf(ours.Match) }) {
			err = a.KeepGame(ours)
		}
	}
	a.Log.Error("follow a change of the rules", err)
}
