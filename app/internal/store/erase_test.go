package store

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/disk"
	"couillon/scoring"
)

// onDisk reports whether any file of a folder holds some text, in any case.
func onDisk(dir, text string) bool {
	return slices.ContainsFunc(get(disk.ReadDir(dir)), func(file fs.DirEntry) bool {
		path := filepath.Join(dir, file.Name())
		if file.IsDir() {
			return onDisk(path, text)
		}
		return bytes.Contains(bytes.ToLower(get(disk.ReadFile(path))), []byte(strings.ToLower(text)))
	})
}

func TestAnOldNameAndARubbedOutNoteAreInNoLaterBackup(t *testing.T) {
	d := inMemory(t)
	d.restore(restoring("family-backup"))
	id := d.start("Gastno", "", "", "")
	d.label(id, func(l *scoring.Labels) { l.Note, l.Place, l.Sides = "cheated", "Chez Lulu", []string{"Crooks", ""} })
	old := d.matchFile(id)
	d.label(id, func(l *scoring.Labels) { *l = scoring.Labels{Players: []string{"Gaston", "", "", ""}} })
	must(d.Rename(d.player("Zoé"), "Zo"))
	for _, text := range []string{"Jean", "Gastno", "cheated", "Lulu", "Crooks", "Zoé"} {
		if strings.Contains(d.backup(), text) {
			t.Errorf("%s is still there", text)
		}
	}
	same(t, d.restore(old), onlyMatches(backup.Changes{Known: 1}))
}

func TestWhatIsErasedLeavesEveryCopy(t *testing.T) {
	dir := newFolder(t)
	must(disk.WriteFile(filepath.Join(dir, database.FileName), []byte(version1(database.FileName))))
	rewrite(filepath.Join(dir, database.FileName), zeroPage(1))
	get(Repair(dir, tick())) // which sets a copy aside
	d := openAt(t, dir)
	d.restore(restoring("family-backup"))
	binned := d.start("Gaston", "Marcel", "", "")
	d.label(binned, func(l *scoring.Labels) { l.Note, l.Sides = "cheated", []string{"Crooks", ""} })
	must(d.RememberNames(d.journal(binned).Match))
	evening, winter := d.hold("Barnabé"), d.winter()
	d.WaitForSnapshots()
	must(d.TakeSnapshot(database.BeforeMigration, tick()))
	evening.Removed, winter.Removed = true, true
	get(d.SaveTournament(evening, tick()))
	get(d.SaveSeason(winter, tick()))
	must(d.Delete(binned, tick()))
	figures := get(d.Statistics(t.Context(), model.Filter{}, nil))
	erased := []string{"Gaston", "cheated", "Crooks", "Barnab", "Winter", "Marco", `"Marc"`, "Joséphine"}
	for _, text := range erased {
		same(t, onDisk(dir, text), true)
	}

	must(d.EmptyBin(tick()))
	must(errors.Join(d.Forget(d.player("Marco"), "Anonymous", tick()), d.Forget(d.player("Joséphine"), "Anonymous", tick())))
	d.WaitForSnapshots()
	for _, text := range erased {
		if onDisk(dir, text) || strings.Contains(d.backup(), text) {
			t.Errorf("%s is still there", text)
		}
	}
	same(t, len(get(d.Bin(0, 9)))+len(get(d.RemovedTournaments(9)))+len(get(d.RemovedSeasons())), 0)
	same(t, strings.HasPrefix(d.people(), "Anonymous (2):1 Anonymous:3 "), true)
	same(t, get(d.Statistics(t.Context(), model.Filter{}, nil)).Deals, figures.Deals)
	same(t, GoodSnapshot(dir).Matches, len(d.all()))
	must(d.verify())

	d.restore(restoring("family-backup"))
	same(t, strings.Contains(d.backup(), "Marc\""), false)
	same(t, strings.Contains(d.backup(), "Marco"), false)
}

func TestAnErasureThatWasCutShortEndsAtTheNextLaunch(t *testing.T) {
	d := fresh(t)
	must(d.Delete(d.start("Gaston", "", "", ""), tick()))
	must(d.TakeSnapshot(database.AfterPlay, tick()))
	must(d.Write("test", func(tx *database.Tx) error {
		return errors.Join(tx.Erase(`TRUE`), tx.SaveSetting(database.ErasingKey, "on"))
	}))
	must(d.Close())
	same(t, onDisk(d.Dir, "Gaston"), true)
	must(openAt(t, d.Dir).Close())
	same(t, onDisk(d.Dir, "Gaston"), false)
}

func TestNothingIsErasedFromADamagedHistory(t *testing.T) {
	for _, kind := range []string{"match", "season"} {
		d := inMemory(t)
		d.start()
		d.winter()
		get(d.Writer.Exec(`UPDATE documents SET removed = 1 WHERE kind = ?`, kind))
		fails(t, d.EmptyBin(tick()), model.ErrDamaged)
		same(t, len(d.all()), 1)
	}
}
