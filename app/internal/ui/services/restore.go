package services

import (
	"context"
	"io"

	"couillon/app/internal/store"
	"couillon/scoring"
)

// Restore asks for a backup or any part of one, merges it into the history and calls done. If that fails it says why.
func (a *App) Restore(title string, done func(store.Merged)) {
	var merged store.Merged
	var renamed map[string]string
	db, now := a.Store, a.Host.Now()
	a.OpenFile(title, func(ctx context.Context, r io.Reader, progress store.Progress) error {
		before, err := db.Players()
		if err == nil {
			merged, err = db.Import(ctx, r, now, progress)
		}
		if merged.Players > 0 {
			after, err := db.Players()
			a.Log.Error("list the restored players", err) // without them, the next set-up offers an old name
			renamed = Renames(before, after)
		}
		return err
	}, func() {
		a.FollowRenames(renamed)
		a.NoteHistory()
		done(merged)
	})
}

// Renames gives the new name of each player who has another one afterwards, by the key of the old name.
func Renames(before, after []store.Player) map[string]string {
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
