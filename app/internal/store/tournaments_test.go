package store_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/store"
	"couillon/app/internal/store/backup"
)

// laptop is one device, with the tournament that it is running.
type laptop struct {
	*store.Store
	t *testing.T
}

var eveningStart = time.Date(2026, 3, 5, 19, 0, 0, 0, time.UTC)

func newLaptop(t *testing.T) laptop {
	db, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return laptop{db, t}
}

func (l laptop) save(t model.Tournament) model.Tournament {
	saved, err := l.SaveTournament(t, eveningStart) // the clock stands still: merging must not need it
	if err != nil {
		l.t.Fatal(err)
	}
	return saved
}

func (l laptop) rename(t model.Tournament, name string) model.Tournament {
	t.Name = name
	return l.save(t)
}

func (l laptop) backup() string {
	var archive bytes.Buffer
	if err := l.Export(l.t.Context(), &archive, nil); err != nil {
		l.t.Fatal(err)
	}
	return archive.String()
}

// restores checks what a restore reports, and the tournaments' names after it.
func (l laptop) restores(archive string, want backup.Changes, names string) []model.Tournament {
	l.t.Helper()
	report, err := l.Import(l.t.Context(), strings.NewReader(archive), eveningStart, nil)
	if err != nil {
		l.t.Fatal(err)
	}
	all, err := l.Tournaments(model.Filter{}, 10)
	var got []string
	for _, t := range all {
		got = append(got, t.Name+map[bool]string{true: " (twin)"}[t.Twin])
	}
	if err != nil || report.Tournaments != want || strings.Join(got, ", ") != names {
		l.t.Fatalf("%+v and %q (%v), want %+v and %s", report, got, err, want, names)
	}
	return all
}

func TestTournamentsTravelInBackups(t *testing.T) {
	hall, home := newLaptop(t), newLaptop(t)
	original := hall.rename(model.Tournament{Evening: sample.Tournament(22, 3, 2)}, "early")
	early := hall.backup()
	if got := home.restores(early, backup.Changes{Added: 1}, "early"); !reflect.DeepEqual(got[0].Evening, original.Evening) || got[0].Lineage != original.Lineage {
		t.Errorf("got %+v, want %+v", got[0], original)
	}
	home.restores(early, backup.Changes{Known: 1}, "early")

	original = hall.rename(original, "late")
	copied := home.restores(hall.backup(), backup.Changes{Forward: 1}, "late")[0]
	home.restores(early, backup.Changes{Known: 1}, "late")

	home.rename(copied, "home")
	original = hall.rename(original, "hall")
	home.restores(hall.backup(), backup.Changes{Parted: 1}, "hall (twin), home")

	beforeDeleting := hall.backup()
	original.Removed = true
	hall.save(original)
	hall.restores(beforeDeleting, backup.Changes{Known: 1}, "")
	home.restores(hall.backup(), backup.Changes{Known: 1}, "hall (twin), home")
}

func TestDeletingACopyDoesNotDeleteOneThatWentOn(t *testing.T) {
	hall, home := newLaptop(t), newLaptop(t)
	original := hall.rename(model.Tournament{Evening: sample.Tournament(8, 2, 1)}, "early")
	copied := home.restores(hall.backup(), backup.Changes{Added: 1}, "early")[0]
	copied.Removed = true
	home.save(copied)
	hall.rename(original, "late")
	deleted := home.backup()
	home.restores(hall.backup(), backup.Changes{Forward: 1}, "late")
	hall.restores(deleted, backup.Changes{Known: 1}, "late")
}

func TestADamagedTournamentRefusesTheWholeBackup(t *testing.T) {
	hall := newLaptop(t)
	hall.rename(model.Tournament{Evening: sample.Tournament(4, 1, 1)}, "sound")
	hall.rename(model.Tournament{Evening: sample.Tournament(5, 1, 1)}, "damaged")
	archive := hall.backup()
	for was, damage := range map[string]string{`"out":[`: `"out":[77,`, `"lineage":"`: `"lineage":"*`, `"closed"`: `3`, `"malmedy"`: `"whist"`,
		`"seed":`: `"disputes":[{"round":0,"table":1,"counts":[1,2]}],"seed":`, `"people":`: `"disputes":[{"counts":[1,2000]}],"people":`} {
		at := strings.LastIndex(archive, was)
		home := newLaptop(t)
		_, err := home.Import(t.Context(), strings.NewReader(archive[:at]+damage+archive[at+len(was):]), eveningStart, nil)
		if kept, _ := home.Tournaments(model.Filter{}, 10); err == nil || !strings.Contains(err.Error(), "tournaments") || len(kept) > 0 {
			t.Errorf("%s: %v, and %d kept", damage, err, len(kept))
		}
	}
}
