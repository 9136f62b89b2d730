package table_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"couillon/app/internal/live/table"
	"couillon/app/internal/model"
	"couillon/app/internal/store"
	"couillon/app/internal/store/database"
	"couillon/scoring"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func seated(t *testing.T, db *store.Store, now func() time.Time, players ...string) *table.LiveMatch {
	v, _ := scoring.Lookup("malmedy")
	m := scoring.NewMatch(v)
	m.Players = players
	at, err := table.Start(db, now, m)
	must(t, err)
	must(t, at.Record(scoring.Deal{Result: "A"}))
	return at
}

func rename(db *store.Store, from, to string, now time.Time) error {
	players, err := db.Players()
	if err != nil {
		return err
	}
	return db.Rename(players[slices.IndexFunc(players, func(p model.Player) bool { return p.Name == from })].ID, to)
}

func TestAMatchThatWentOnElsewhereUpdatesDespiteARename(t *testing.T) {
	now, here, there := ticking(), open(t, t.TempDir()), open(t, t.TempDir())
	m := seated(t, here, now, "Odile", "Léon", "Mia", "Jos").Match
	var file bytes.Buffer
	must(t, scoring.Write(&file, m))
	_, err := there.Import(t.Context(), &file, now(), nil)
	must(t, err)
	away, err := table.Open(there, now, m.ID)
	must(t, err)
	must(t, away.Record(scoring.Deal{Result: "B"}))
	must(t, rename(here, "Odile", "Odile D.", now()))

	must(t, there.Export(t.Context(), &file, nil))
	merged, err := here.Import(t.Context(), &file, now(), nil)
	must(t, err)
	back, err := table.Open(here, now, m.ID)
	if must(t, err); merged.Matches.Forward != 1 || len(back.Match.Deals) != 2 || back.Match.Players[0] != "Odile D." {
		t.Errorf("%+v gave %+v", merged, back.Match)
	}
}

func TestARenameMergesNobodyWhoSatAtTheSameTable(t *testing.T) {
	now, db := ticking(), open(t, t.TempDir())
	must(t, db.Delete(seated(t, db, now, "Odile", "Léon", "", "").Match.ID, now()))
	seated(t, db, now, "Odile", "Mia", "", "")
	if err := rename(db, "Odile", "Léon", now()); !errors.Is(err, model.ErrNameTaken) {
		t.Errorf("got %v", err)
	}
}

func TestNoDealIsRecordedIntoAFileThatWasSetAside(t *testing.T) {
	now, db := ticking(), open(t, t.TempDir())
	at := seated(t, db, now)
	must(t, os.Remove(filepath.Join(db.Dir, database.FileName+"-wal")))
	must(t, os.WriteFile(filepath.Join(db.Dir, database.FileName), bytes.Repeat([]byte("junk"), 999), 0o600))
	_, err := store.Repair(db.Dir, now())
	must(t, err)
	if err := at.Record(scoring.Deal{Result: "A"}); !errors.Is(err, model.ErrReplaced) || len(at.Match.Deals) != 1 {
		t.Errorf("got %v, and %d deals", err, len(at.Match.Deals))
	}
}
