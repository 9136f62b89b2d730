package history_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/store/database"
	"couillon/app/internal/ui/uitest"
)

func TestBackingUpAndRestoring(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r, _ := uitest.NewClub(t)
	r.Tap("history", "backup")
	path := r.SaveFileBy("make backup")
	r.Sees("couillon-backup-2026-03-12-2100.json")
	r.Tap("ok")
	r.Sees("Last backup: today at 21:00")
	r.Audit("backup")
	r.Tap("back", "statistics")
	r.WaitForJobs()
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
	other.Sees("New: 7 matches.")
	other.TapAndWait("confirm")
	other.Sees("Restored", "New: 7 matches.")
	other.Tap("ok")
	other.OpenFileBy("restore", r.ReadFile(path))
	other.Sees("Here already: 7 matches.")
	other.Tap("ok", "back")
	lists(other, "kujong force troeven-solo troeven kwajongen malmedy couillon")
}

func TestChoosingAVersion(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := uitest.New(t)
	const match = `{"id": "11111111-1111-1111-1111-111111111111", "variant": "force", "rules": {"lines": 1}, "players": ["Odile", "Jeanne", "", ""], "deals": [{"result": "A"}]}`
	r.Import(match)
	r.Tap("history", "backup")
	r.OpenFileBy("restore", strings.Replace(match, `"A"`, `"B"`, 1))
	r.Sees("Changed on both sides")
	r.TapAndWait("confirm")
	r.Audit("restored")
	r.Tap("ok", "back")
	lists(r, "force force")
	r.Sees("Two versions")
	r.OpenPastMatch("11111111-1111-1111-1111-111111111111", "versions")
	r.Audit("versions")
	r.Tap("version 1")
	r.Sees("Odile\n1\nThem · Jeanne\n0")
	r.SeesNo("Two versions")
	r.Tap("back")
	lists(r, "force")
}

func TestADamagedHistoryAtLaunch(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r, _ := uitest.NewClub(t)
	r.Stop()
	junk := strings.Repeat("not a database ", 999)
	r.Must(os.WriteFile(filepath.Join(r.Dir, database.FileName), []byte(junk), 0o600))
	r.Start()
	r.WaitForJobs()
	r.Sees("The history is damaged", "a good safety copy with 7 matches, made today at 21:00")
	r.Audit("damaged")
	r.Tap("repair")
	r.WaitForJobs()
	r.Sees("Partly repaired", "The history now holds 7 matches.", "Whether anything is lost cannot be told.")
	r.Audit("repaired")
	r.Tap("ok")
	r.HasCounts(4, 6)
	aside, _ := filepath.Glob(filepath.Join(r.Dir, "damaged-*", database.FileName))
	if len(aside) != 1 || r.ReadFile(aside[0]) != junk {
		t.Errorf("set aside: %v", aside)
	}
}

func TestDamageThatShowsLater(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r, _ := uitest.NewClub(t)
	r.Stop()
	path := filepath.Join(r.Dir, database.FileName)
	r.Must(os.WriteFile(path, []byte(strings.ReplaceAll(r.ReadFile(path), `"variant":"kujong"`, `"variant":"kuj@ng"`)), 0o600))
	r.Start()
	r.Tap("boards")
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
		path := filepath.Join(r.Dir, database.FileName)
		earlier := r.ReadFile(path)
		r.Start()
		r.Import(`{"variant": "tongres", "deals": [{"result": "tie"}]}`)
		r.Stop()
		r.Must(os.WriteFile(path, []byte(earlier), 0o600))
		r.Start()
		r.Sees("Something is missing from the history", "The safety copy made today at 21:00 holds more")
		r.Audit("went back")
		r.Tap(answer)
		r.WaitForJobs()
		if answer == "merge" {
			r.Sees("New: 1 match.")
		}
		r.Restart()
		r.SeesNo("Something is missing")
		if all, err := r.Store.History(model.Filter{}, 0, 99); len(all) != matches {
			t.Errorf("after %s: %d matches, %v", answer, len(all), err)
		}
	}
}

func TestAFlippedKeyIsOfferedForRepairAndNotCalledNewer(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r, _ := uitest.NewClub(t)
	r.Stop()
	path := filepath.Join(r.Dir, database.FileName)
	r.Must(os.WriteFile(path, []byte(strings.ReplaceAll(r.ReadFile(path), `"variant":"kujong"`, `"variant":"kujonf"`)), 0o600))
	r.Start()
	r.Tap("boards")
	r.SeesNo("newer")
	r.TapAndWait("repair")
	r.TapAndWait("repair")
	r.Sees("The history now holds 7 matches.", "1 of these was found only in part or in an older copy")
}

func players(r *uitest.Rig) string {
	all, err := r.Store.Players()
	r.Must(err)
	var names []string
	for _, p := range all {
		names = append(names, fmt.Sprint(p.Name, ":", p.Matches))
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func TestARestoreShowsWhoIsTakenForWhomAndCanBeUndone(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r, _ := uitest.NewClub(t)
	before := players(r)
	const file = `{"variant": "force", "players": ["Odile", "Marcel", "Leon", "Rita"], "rules": {"lines": 1}, "deals": [{"result": "A"}]}`
	r.Tap("history", "backup")
	r.OpenFileBy("restore", file)
	r.Sees("New: 1 match.", "is our Odile", "tap if it is Léon")
	r.Audit("restore")
	r.Tap("cancel")
	if players(r) != before {
		t.Errorf("a cancel left %s", players(r))
	}
	r.OpenFileBy("restore", file)
	r.Tap("all the same", "same Marcel 1")
	r.TapAndWait("confirm")
	if got := players(r); got != "Jeanne:6 Léon:5 Marcel (2):1 Marcel:5 Odile:7 Rita:1" {
		t.Error(got)
	}
	r.Tap("ok")
	r.Audit("backup after a restore")
	r.Tap("undo restore")
	r.Audit("undo restore")
	r.TapAndWait("confirm")
	r.Sees("The restore has been undone.")
	if r.Tap("ok"); players(r) != before || r.Has("undo restore") {
		t.Errorf("undoing left %s", players(r))
	}
}

func TestAWrongFileIsExplainedInPlainWords(t *testing.T) {
	r := uitest.New(t)
	r.Tap("history", "backup")
	for _, file := range []string{"Odile;Marcel", "%PDF-1.4", `{"name": "a parcel"}`, `{"matches": [,]}`} {
		r.OpenFileBy("restore", file)
		r.Sees("Nothing was changed")
		r.SeesNo("JSON")
		r.SeesNo("{")
		r.Tap("ok")
	}
}

func TestTheBinIsEmptiedAfterAWarning(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r, _ := uitest.NewClub(t)
	r.Must(r.Store.Delete(r.PastMatches()[0].ID, r.Host.Now()))
	_, err := r.Store.SaveSeason(model.Season{Name: "Winter", Identity: model.Identity{Removed: true}}, r.Host.Now())
	r.Must(err)
	r.Tap("history", "bin")
	r.Sees("Winter")
	r.Audit("bin with a season")
	r.Tap("empty bin")
	r.Audit("empty the bin")
	r.Tap("leave it", "empty bin")
	r.TapAndWait("confirm")
	r.Sees("A match that you delete will wait here")
	if r.Has("empty bin") || len(r.PastMatches()) != 6 {
		t.Errorf("%d matches are left", len(r.PastMatches()))
	}
}

func TestAMergeIsUndoneAndANameErasedOnThePlayersPage(t *testing.T) {
	r, _ := uitest.NewClub(t)
	before := players(r)
	r.Tap("history", "players", "player Odile", "merge", "player Marcel", "keep Odile", "player Odile")
	r.Audit("member after a merge")
	r.Tap("separate 0")
	r.Sees("Odile and Marcel are now two players.")
	if r.Tap("ok"); players(r) != before {
		t.Error(players(r))
	}
	r.Tap("forget")
	r.Audit("erase a name")
	r.TapAndWait("confirm")
	r.SeesNo("Odile")
	if got := players(r); got != "Anonymous:6 Jeanne:6 Léon:4 Marcel:5" || r.Has("forget") {
		t.Error(got)
	}
}

func TestTheBackupScreenSaysWhatIsOnlyHere(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Import(`{"variant": "force", "deals": [{"result": "A"}]}`) // which is in that file
	r.StartMatch(`{"variant": "force"}`)
	r.Routes.Backup()
	r.Sees("Nothing new has been played here")
	r.Tap("back")
	r.Deal("A")
	r.OpenTournament(sample.Tournament(8, 1, 1))
	r.Routes.Backup()
	r.Sees("Only on this device: 1 evening and 1 tournament")
	r.Audit("backup that is due")
	r.SaveFileBy("make backup")
	r.Tap("ok")
	r.Sees("Nothing new since the last backup", "Last backup: today")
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
