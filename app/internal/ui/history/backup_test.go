package history_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/sample"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/uitest"
)

func TestBackingUpAndRestoring(t *testing.T) {
	r, _ := uitest.NewClub(t)
	r.Tap("history", "backup")
	path := r.SaveFileBy("make backup")
	r.Sees("couillon-backup-2026-03-12-2100.json")
	r.Tap("ok")
	r.Sees("Last backup: today at 21:00")
	r.Audit("backup")
	csv := r.ReadFile(r.SaveFileBy("csv"))
	if !strings.HasPrefix(csv, "\xff\xfeM\x00") || strings.Count(csv, "\n") != 21 {
		t.Errorf("%q", csv)
	}

	other := uitest.New(t)
	other.Tap("history", "backup")
	other.OpenFileBy("restore", r.ReadFile(path)[:900])
	other.Sees("Nothing was changed", "The file is cut short")
	other.Tap("ok")
	other.OpenFileBy("restore", r.ReadFile(path))
	other.Sees("7 matches added.")
	other.Tap("ok")
	other.OpenFileBy("restore", r.ReadFile(path))
	other.Sees("7 matches were here already.")
	other.Tap("ok", "back")
	lists(other, "kujong force troeven-solo troeven kwajongen malmedy couillon")
}

func TestChoosingAVersion(t *testing.T) {
	r := uitest.New(t)
	const match = `{"id": "11111111-1111-1111-1111-111111111111", "variant": "force", "rules": {"lines": 1}, "players": ["Odile", "Jeanne", "", ""], "deals": [{"result": "A"}]}`
	r.Import(match)
	r.Tap("history", "backup")
	r.OpenFileBy("restore", strings.Replace(match, `"A"`, `"B"`, 1))
	r.Sees("changed on both sides")
	r.Audit("restored")
	r.Tap("ok", "back")
	lists(r, "force force")
	r.Sees("Two versions")
	r.Tap("match 11111111-1111-1111-1111-111111111111", "versions")
	r.Audit("versions")
	r.Tap("version 1")
	r.Sees("Odile\n1\nThem · Jeanne\n0")
	r.SeesNo("Two versions")
	r.Tap("back")
	lists(r, "force")
}

func TestADamagedHistoryAtLaunch(t *testing.T) {
	r, _ := uitest.NewClub(t)
	r.Stop()
	junk := strings.Repeat("not a database ", 999)
	r.Must(os.WriteFile(filepath.Join(r.Dir, store.FileName), []byte(junk), 0o600))
	r.Start()
	r.WaitForJobs()
	r.Sees("The history is damaged", "a good safety copy with 7 matches, made today at 21:00")
	r.Audit("damaged")
	r.Tap("repair")
	r.WaitForJobs()
	r.Sees("Partly repaired", "7 matches recovered.", "The damaged file gave no match back.")
	r.Audit("repaired")
	r.Tap("ok")
	r.Stands(4, 6)
	aside, _ := filepath.Glob(filepath.Join(r.Dir, "damaged-*", store.FileName))
	if len(aside) != 1 || r.ReadFile(aside[0]) != junk {
		t.Errorf("set aside: %v", aside)
	}
}

func TestDamageThatShowsLater(t *testing.T) {
	r, _ := uitest.NewClub(t)
	r.Stop()
	path := filepath.Join(r.Dir, store.FileName)
	r.Must(os.WriteFile(path, []byte(strings.ReplaceAll(r.ReadFile(path), `"variant":"kujong"`, `"variant":"kuj@ng"`)), 0o600))
	r.Start()
	r.Tap("boards", "history")
	r.Sees("The history file is damaged.")
	r.Tap("repair")
	r.WaitForJobs()
	r.Tap("repair")
	r.WaitForJobs()
	r.Tap("ok", "boards", "history")
	lists(r, "kujong force troeven-solo troeven kwajongen malmedy couillon")
}

func TestAHistoryThatWentBackInTime(t *testing.T) {
	for answer, matches := range map[string]int{"merge": 8, "ignore": 7} {
		r, _ := uitest.NewClub(t)
		r.Stop()
		path := filepath.Join(r.Dir, store.FileName)
		earlier := r.ReadFile(path)
		r.Start()
		r.Import(`{"variant": "tongres"}`)
		r.Stop()
		r.Must(os.WriteFile(path, []byte(earlier), 0o600))
		r.Start()
		r.Sees("Something is missing from the history", "The safety copy made today at 21:00 holds more")
		r.Audit("went back")
		r.Tap(answer)
		r.WaitForJobs()
		if answer == "merge" {
			r.Sees("1 match added.")
		}
		r.Restart()
		r.SeesNo("Something is missing")
		if all, err := r.Store.History(store.Filter{}, 0, 99); len(all) != matches {
			t.Errorf("after %s: %d matches, %v", answer, len(all), err)
		}
	}
}

func TestAHistoryWithANewerVariantIsNotOfferedForRepair(t *testing.T) {
	r, _ := uitest.NewClub(t)
	r.Stop()
	path := filepath.Join(r.Dir, store.FileName)
	r.Must(os.WriteFile(path, []byte(strings.ReplaceAll(r.ReadFile(path), `"variant":"kujong"`, `"variant":"belote"`)), 0o600))
	r.Start()
	r.Tap("boards", "history")
	r.Sees("saved by a newer version")
	r.SeesNo("Repair")
}

func TestTheReminderComesWithTheFifteenthMatch(t *testing.T) {
	r := uitest.New(t)
	r.Import(`{"matches": [` + strings.Repeat(`{"variant": "force"},`, 13) + `{"variant": "force"}]}`)
	r.Tap("history")
	r.SeesNo("not in any backup")
	r.Import(`{"variant": "tongres"}`)
	r.Tap("back", "history")
	r.Sees("15 matches are not in any backup yet")
}

func TestAClubThatOnlyTypesResultsIsRemindedToo(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	play := func() {
		r.OpenEvening(sample.Evening(8, 1, 1))
		r.Tap("back", "back", "history")
	}
	play()
	r.SeesNo("not in any backup")
	play()
	r.Sees("2 tournaments are not in any backup yet")
	r.Audit("reminder of tournaments")
	r.Tap("reminder")
	r.SaveFileBy("make backup")
	r.Tap("ok", "back")
	r.SeesNo("not in any backup")
	play()
	r.Tap("backup")
	r.Sees("1 tournament played or changed since")
}

func TestTheHistorySaysWhenNoSnapshotCanBeMade(t *testing.T) {
	r := uitest.New(t)
	r.Must(os.WriteFile(filepath.Join(r.Dir, "snapshots"), nil, 0o600)) // in the folder's way
	r.Import(`{"variant": "force"}`)
	for r.Store.SnapshotFault() == nil {
		time.Sleep(time.Millisecond)
	}
	r.Tap("history")
	r.Sees("The app could not make its own safety copy.")
}
