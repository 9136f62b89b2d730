package store

import (
	"path/filepath"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/disk"
	"couillon/scoring"
)

// withoutLog is a copy of an open history that has lost its -wal file, some play after a checkpoint.
func withoutLog(t *testing.T, play func(d device, id string)) (dir, id, backup string) {
	d := fresh(t)
	id = d.start("Odile", "", "", "")
	d.play(id, "A")
	get(d.Writer.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`))
	checkpointed := get(disk.ReadFile(filepath.Join(d.Dir, database.FileName)))
	play(d, id)
	d.Snapshot(tick())
	d.WaitForSnapshots()
	dir = copyFolder(t, d.Dir)
	loseLog(dir, checkpointed)
	return dir, id, d.backup()
}

func TestEveryKindOfLossWithTheLogIsNoticedAndMerged(t *testing.T) {
	v := get(scoring.Lookup("force"))
	for name, play := range map[string]func(d device, id string){
		"deals":      func(d device, id string) { d.play(id, "Bt") },
		"matches":    func(d device, _ string) { d.restore(clubHistory()) },
		"a deletion": func(d device, id string) { must(d.Delete(id, tick())) },
		"a rename":   func(d device, _ string) { must(d.Rename(d.player("Odile"), "Odile L")) },
		"house rules": func(d device, _ string) {
			must(d.SaveHouseRules(model.HouseRules{Name: "Ours", Variant: v, Rules: v.Rules}, tick()))
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir, _, backup := withoutLog(t, play)
			d := openAt(t, dir)
			same(t, d.NewerSnapshot().Path != "", true)
			get(d.TakeBackNewerSnapshot(tick()))
			same(t, d.backup(), backup)
			must(d.Close())
			same(t, openAt(t, dir).NewerSnapshot(), database.Snapshot{})
		})
	}
}

func TestALogThatHeldNothingIsNoLoss(t *testing.T) {
	dir, _, _ := withoutLog(t, func(device, string) {})
	same(t, openAt(t, dir).NewerSnapshot(), database.Snapshot{})
}

func TestTheSnapshotThatIsAheadOutlastsMorePlay(t *testing.T) {
	dir, _, _ := withoutLog(t, func(d device, id string) { d.play(id, "B") })
	d := openAt(t, dir)
	d.play(d.start(), "ttt")
	for range 6 { // twice as many as are kept
		must(d.TakeSnapshot(database.AfterPlay, tick()))
	}
	must(d.Close())
	same(t, get(Repair(dir, tick())), Repaired{Holds: model.Census{Matches: 2}, TakenBack: onlyMatches(backup.Changes{Forward: 1})})
	same(t, openAt(t, dir).boards(), "AB ttt")
}

func TestALossThatTheUserAcceptsIsNotAskedAboutAgain(t *testing.T) {
	dir, _, _ := withoutLog(t, func(d device, id string) { d.play(id, "B") })
	d := openAt(t, dir)
	must(d.IgnoreNewerSnapshot())
	must(d.Close())
	d = openAt(t, dir)
	same(t, d.NewerSnapshot(), database.Snapshot{})
	same(t, d.boards(), "A")
}

func TestALossBeforeAnUpdateIsNoticed(t *testing.T) {
	dir := newFolder(t)
	snapshot := database.SnapshotPath(dir, tick(), database.AfterPlay)
	must(disk.MkdirAll(filepath.Dir(snapshot)))
	for _, path := range []string{snapshot, filepath.Join(dir, database.FileName)} {
		must(disk.WriteFile(path, []byte(version1(database.FileName))))
	}
	old := database.ConnectToWrite(filepath.Join(dir, database.FileName))
	get(old.Exec(`DELETE FROM tournaments`))
	must(old.Close())
	d := openAt(t, dir)
	same(t, get(d.TakeBackNewerSnapshot(tick())).Tournaments, backup.Changes{Added: 1})
	isVersion1(t, d)
}
