package store

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/disk"
)

const pageSize = 4096

var holdsOf110 = model.Census{Matches: 110, Tournaments: 1, HouseRules: 1}

// clubOf110 is a closed history of 110 matches, whose only snapshot holds 11, and its backup.
func clubOf110(t *testing.T) (dir, backup string) {
	d := fresh(t)
	d.restore(version1("archive.json")) // with a bin, two versions, renames, house rules and a tournament
	d.WaitForSnapshots()
	d.NoSnapshots = true // no more are taken
	d.restore(decade(99))
	must(d.Rename(d.player("Léon 7"), "Léon VII"))
	d.redate(d.all()[50].ID, lastSummer)
	must(d.Set("language", "nl"))
	backup = d.backup()
	must(d.Close())
	return d.Dir, backup
}

func copyFolder(t *testing.T, dir string) string {
	copied := filepath.Join(newFolder(t), "data")
	copyFiles(dir, copied)
	return copied
}

func copyFiles(from, to string) {
	must(disk.MkdirAll(to))
	for _, file := range get(disk.ReadDir(from)) {
		if source, target := filepath.Join(from, file.Name()), filepath.Join(to, file.Name()); file.IsDir() {
			copyFiles(source, target)
		} else {
			must(disk.WriteFile(target, get(disk.ReadFile(source))))
		}
	}
}

func removeAll(path string) {
	inside, _ := disk.ReadDir(path) // a file has nothing inside
	for _, file := range inside {
		removeAll(filepath.Join(path, file.Name()))
	}
	must(disk.Remove(path))
}

func rewrite(path string, change func([]byte) []byte) {
	must(disk.WriteFile(path, change(get(disk.ReadFile(path)))))
}

func zeroPage(number int) func([]byte) []byte {
	return func(data []byte) []byte {
		clear(data[(number-1)*pageSize : number*pageSize])
		return data
	}
}

func rootPage(dir, table string) (page int) {
	db := database.ConnectUntouched(filepath.Join(dir, database.FileName))
	defer db.Close()
	must(db.QueryRow(`SELECT rootpage FROM sqlite_schema WHERE name = ?`, table).Scan(&page))
	return page
}

// matchesIn is the part of a backup that lists the matches and the bin.
func matchesIn(backup string) string {
	matches, _, _ := strings.Cut(backup, `"records"`)
	return matches
}

func TestSmallDamageLosesNoMatch(t *testing.T) {
	sound, backup := clubOf110(t)
	damages := map[string]func([]byte) []byte{
		"the first page":   zeroPage(1),
		"4 KB off the end": func(data []byte) []byte { return data[:len(data)-pageSize] },
		"an odd end":       func(data []byte) []byte { return data[:len(data)-1234] },
	}
	for _, table := range []string{"people", "mentions", "matches", "boards", "documents", "matches_by_start", "settings", "tournaments"} {
		damages[table] = zeroPage(rootPage(sound, table))
	}
	for name, damage := range damages {
		t.Run(name, func(t *testing.T) {
			dir := copyFolder(t, sound)
			rewrite(filepath.Join(dir, database.FileName), damage)
			repaired := get(Repair(dir, tick()))
			same(t, repaired, Repaired{Replaced: true, SetAside: repaired.SetAside, Holds: holdsOf110, Lost: repaired.Lost, Older: repaired.Older})
			d := openAt(t, dir)
			must(d.verify())
			same(t, d.NewerSnapshot(), database.Snapshot{})
			same(t, matchesIn(d.backup()) == matchesIn(backup), true)
			if name == "the first page" || name == "mentions" || name == "boards" {
				same(t, d.backup(), backup)
				same(t, get(d.Settings())["language"], "nl")
			}
		})
	}
}

func TestWhicheverPageIsLostEveryMatchComesBack(t *testing.T) {
	sound, backup := clubOf110(t)
	random := rand.New(rand.NewPCG(1, 1))
	size := len(get(disk.ReadFile(filepath.Join(sound, database.FileName))))
	for _, page := range random.Perm(size / pageSize)[:15] {
		dir := copyFolder(t, sound)
		rewrite(filepath.Join(dir, database.FileName), zeroPage(page+1))
		repaired := get(Repair(dir, tick()))
		if repaired.Holds.Matches != 110 || repaired.NamesLost != 0 || matchesIn(openAt(t, dir).backup()) != matchesIn(backup) {
			t.Errorf("without page %d: %+v", page+1, repaired)
		}
	}
}

func TestACachedBoardGoesOnFromTheSnapshot(t *testing.T) {
	for steps, want := range map[string]string{"A": "ABA", "<": "A", "<t": "At", "<<": "", "": "AB"} {
		t.Run(steps, func(t *testing.T) {
			d := fresh(t)
			id := d.start("Odile", "Jo", "", "")
			d.play(id, "AB")
			must(d.TakeSnapshot(database.AfterPlay, tick()))
			d.play(id, steps)
			must(d.Rename(d.player("Odile"), "Odile L"))
			get(d.Writer.Exec(`UPDATE documents SET sealed = 'x' WHERE kind = 'match'; VACUUM`))
			must(d.Close())
			same(t, get(Repair(d.Dir, tick())).Holds.Matches, 1)
			d = openAt(t, d.Dir)
			same(t, d.boards(), want)
			same(t, d.people(), "Jo:1 Odile L:1")

			// The damaged file stays, and a later repair must not go back to its board.
			d.play(id, "B")
			must(d.Close())
			get(Repair(d.Dir, tick()))
			same(t, openAt(t, d.Dir).boards(), want+"B")
		})
	}
}

func TestTheRepairOfAFirstReleasesDatabaseKeepsWhoSatWhere(t *testing.T) {
	dir := newFolder(t)
	path := filepath.Join(dir, database.FileName)
	must(disk.WriteFile(path, []byte(version1(database.FileName))))
	// After two renames, only the seats tell who the Marcel of the journals is.
	old := database.ConnectToWrite(path)
	get(old.Exec(`UPDATE players SET (id, name, key, changed) = (?, 'Marcel D', 'marcel d', ?) WHERE name = 'Marcel'`,
		model.DerivedID("player marcle"), tick().UnixMilli()))
	must(old.Close())
	rewrite(path, zeroPage(1))
	get(Repair(dir, tick()))
	same(t, openAt(t, dir).people(), "Jeanne:7 Joséphine:1 Léon:6 Marcel D:6 Odile:8")
}

func TestARepairFindsWhatAnEarlierOneSetAside(t *testing.T) {
	sound, backup := clubOf110(t)
	for name, leave := range map[string]func(dir string){
		"no database": func(string) {},
		"the snapshot in its place": func(dir string) {
			must(disk.WriteFile(filepath.Join(dir, database.FileName), get(disk.ReadFile(GoodSnapshot(dir).Path))))
		},
		"no snapshots either": func(dir string) {
			removeAll(filepath.Join(dir, database.SnapshotFolder))
			_, err := Open(dir)
			fails(t, err, model.ErrDamaged)
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := copyFolder(t, sound)
			rewrite(filepath.Join(dir, database.FileName), zeroPage(1))
			must(database.SetAside(dir, tick()))
			leave(dir)
			repaired := get(Repair(dir, tick()))
			same(t, repaired.Holds, holdsOf110)
			same(t, openAt(t, dir).backup(), backup)
			same(t, len(database.SetAsideFolders(dir)), 1)
		})
	}
}

func TestRepairLeavesASoundHistoryAlone(t *testing.T) {
	dir, backup := clubOf110(t)
	same(t, get(Repair(dir, tick())), Repaired{Holds: holdsOf110})
	same(t, openAt(t, dir).backup(), backup)
	_, err := Repair(newFolder(t), tick())
	fails(t, err, model.ErrNoHistory)
}

func TestAGarbledRowThatTheSnapshotCopiedComesFromAnOlderOne(t *testing.T) {
	d := fresh(t)
	d.restore(clubHistory())
	d.WaitForSnapshots()
	backup := d.backup()
	get(d.Writer.Exec(`UPDATE boards SET board = 'x' WHERE match = 7; UPDATE documents SET sealed = 'x' WHERE n = 7 AND kind = 'match'; VACUUM`))
	d.Snapshot(tick())
	must(d.Close())
	repaired := get(Repair(d.Dir, tick()))
	same(t, *repaired.Lost, model.Census{})
	same(t, repaired.Older, 1)
	same(t, openAt(t, d.Dir).backup(), backup)
}

func TestAnExportNeverPassesOverWhatItCannotRead(t *testing.T) {
	sound, _ := clubOf110(t)
	for _, damage := range []string{
		`DELETE FROM boards WHERE match = (SELECT max(n) FROM matches)`,
		`UPDATE documents SET sealed = substr(sealed, 1, 40) WHERE n = (SELECT max(n) FROM matches)`,
		`UPDATE people SET sealed = replace(sealed, 'Marcel', 'Marcem')`,
		`DELETE FROM people WHERE key = 'marcel'`,
		`UPDATE documents SET sealed = '{}' WHERE kind = 'tournament'`,
		`UPDATE documents SET sealed = '{' WHERE kind = 'rules'`,
		// An index that has lost some rows.
		`DROP INDEX matches_by_start; CREATE INDEX matches_by_start ON matches (started) WHERE n != 100; PRAGMA writable_schema = ON;
			UPDATE sqlite_schema SET sql = 'CREATE INDEX matches_by_start ON matches (started)' WHERE name = 'matches_by_start'`,
	} {
		d := openAt(t, copyFolder(t, sound))
		get(d.Writer.Exec(damage))
		must(d.Close())
		if err := openAt(t, d.Dir).Export(context.Background(), io.Discard, nil); !strings.Contains(fmt.Sprint(err), string(model.ErrDamaged)) {
			t.Errorf("%s: %v", damage, err)
		}
	}
}

// FuzzRescue holds that no bytes in a database make a rescue fail or leave a damaged history.
func FuzzRescue(f *testing.F) {
	sound := []byte(version1(database.FileName))
	random := rand.New(rand.NewPCG(2, 2))
	for range 20 {
		f.Add(random.Uint32(), fmt.Append(nil, random.Uint64()))
	}
	f.Fuzz(func(t *testing.T, at uint32, junk []byte) {
		damaged := bytes.Clone(sound)
		copy(damaged[int(at)%len(sound):], junk)
		path := filepath.Join(newFolder(t), database.FileName)
		must(disk.WriteFile(path, damaged))
		d := inMemory(t)
		get(backup.RescueMissing(d.DB, backup.Restored{}).From(path))
		must(d.verify())
	})
}

func TestWhatIsLostIsCounted(t *testing.T) {
	dir, _ := clubOf110(t)
	d := openAt(t, dir)
	d.NoSnapshots = true
	d.winter()
	get(d.Writer.Exec(`UPDATE boards SET board = 'x' WHERE match IN (100, 101, 102, 110);
		UPDATE documents SET sealed = 'x' WHERE n IN (100, 101, 110, 111) OR kind IN ('tournament', 'season')`))
	must(d.Close())
	repaired := get(Repair(dir, tick()))
	same(t, *repaired.Lost, model.Census{Matches: 3, Tournaments: 1, Seasons: 1})
	same(t, repaired.Holds, model.Census{Matches: 107, Tournaments: 1, HouseRules: 1})
	same(t, repaired.Older, 2) // a board without its journal, and a snapshot's tournament
}

func TestWhereverTheFileIsCutTheRepairSaysOnlyWhatIsTrue(t *testing.T) {
	sound, _ := clubOf110(t)
	known := 0
	for tenths := range 10 {
		dir := copyFolder(t, sound)
		rewrite(filepath.Join(dir, database.FileName), func(data []byte) []byte { return data[:len(data)*tenths/10] })
		repaired := get(Repair(dir, tick()))
		d := openAt(t, dir)
		same(t, repaired.Holds.Matches, len(d.all())+len(get(d.Bin(0, 9))))
		if repaired.Lost != nil {
			known++
			same(t, repaired.Holds.Matches+repaired.Lost.Matches, 110)
		}
		must(d.verify())
	}
	if known < 5 {
		t.Errorf("the loss was known after only %d cuts", known)
	}
}

func TestAFlippedBitIsDamageAndTheSoundCopyIsTaken(t *testing.T) {
	sound, backup := clubOf110(t)
	for _, c := range []struct{ table, column, was, is string }{
		{"documents", "sealed", `"variant":"force"`, `"variant":"forbe"`}, {"documents", "sealed", `"dealer":`, `"dealar":`},
		{"documents", "sealed", `"result":"A"`, `"result":"C"`}, {"documents", "sealed", `"counts":[`, `"counts":[1`},
		{"documents", "sealed", `Jeanne`, `Jeanme`}, {"people", "sealed", `Jeanne`, `Jeanme`},
		{"boards", "board", `"lines":5`, `"lines":7`}, {"matches", "summary", `"winner":"A"`, `"winner":"C"`}, {"matches", "variant", `force`, `forbe`},
	} {
		d := openAt(t, copyFolder(t, sound))
		flipped := get(d.Writer.Exec(fmt.Sprintf(`UPDATE %s SET %s = replace(%[2]s, ?1, ?2) WHERE instr(%[2]s, ?1)`, c.table, c.column), c.was, c.is))
		if get(flipped.RowsAffected()) == 0 {
			t.Errorf("%+v changes nothing", c)
		}
		must(d.Close())
		repaired := get(Repair(d.Dir, tick()))
		if !repaired.Replaced || matchesIn(openAt(t, d.Dir).backup()) != matchesIn(backup) || resultsOf(openAt(t, d.Dir).evening(), 0) != resultsOf(openAt(t, sound).evening(), 0) {
			t.Errorf("%+v: %+v", c, repaired)
		}
	}
}

func TestAFlippedKeyInAnEarlierDatabaseIsDamageToo(t *testing.T) {
	dir := newFolder(t)
	path := filepath.Join(dir, database.FileName)
	must(disk.WriteFile(path, []byte(version1(database.FileName))))
	old := database.ConnectToWrite(path)
	get(old.Exec(`UPDATE journal SET entry = replace(entry, '"result"', '"rasult"') WHERE match = 2`))
	must(old.Close())
	_, err := Open(dir)
	fails(t, err, model.ErrDamaged)
	same(t, get(Repair(dir, tick())).Lost, nil)
	same(t, get(openAt(t, dir).Statistics(t.Context(), model.Filter{}, nil)).Deals, 18)
}

func TestANameThatARepairLostComesWithABackup(t *testing.T) {
	d := fresh(t)
	d.start("Odile", "Jo", "", "")
	backup := d.backup()
	get(d.Writer.Exec(`UPDATE people SET sealed = 'x' WHERE key = 'jo'; UPDATE documents SET sealed = 'x' WHERE instr(sealed, '"Jo"')`))
	must(d.Close())
	same(t, get(Repair(d.Dir, tick())).NamesLost, 1)
	d = openAt(t, d.Dir)
	same(t, d.people(), "?:1 Odile:1")
	d.restore(backup)
	same(t, d.people(), "Jo:1 Odile:1")
}
