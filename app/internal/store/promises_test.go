package store

import (
	"encoding/json"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
)

// These are statements of docs/files-and-commands.md that no other test holds.

func TestTheDataFolderOnLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems have their own")
	}
	t.Setenv("HOME", "/home/odile")
	for data, want := range map[string]string{"/data": "/data/be.couillon.scoreboard", "": "/home/odile/.local/share/be.couillon.scoreboard"} {
		t.Setenv("XDG_DATA_HOME", data)
		same(t, get(database.Folder("")), want)
	}
}

func TestSettingsStayOnTheDevice(t *testing.T) {
	d := inMemory(t)
	before := d.backup()
	must(d.Set("language", "nl"))
	same(t, d.backup(), before)
}

func TestOnlyABackupThatWasSavedCounts(t *testing.T) {
	d := inMemory(t)
	id := d.start()
	d.play(id, "A")
	d.play(d.start(), "A")
	since := func() int {
		_, since, err := d.LastBackup()
		must(err)
		return since.Matches
	}
	d.backup()
	same(t, since(), 2)
	must(d.BackedUp(tick()))
	same(t, since(), 0)
	d.play(id, "A")
	same(t, since(), 1)
}

func TestSectionsMayComeInAnyOrderAndUnknownOnesAreIgnored(t *testing.T) {
	var sections map[string]json.RawMessage
	must(json.Unmarshal([]byte(version1("archive.json")), &sections))
	text := `{"evenings": [{"id": 1}]`
	for _, key := range slices.Backward(slices.Sorted(maps.Keys(sections))) {
		text += fmt.Sprintf(",%q: %s", key, sections[key])
	}
	d := inMemory(t)
	d.restore(text + "}")
	isVersion1(t, d)
}

func TestAMatchFileMayHaveKeysThatAnArchiveHas(t *testing.T) {
	d := inMemory(t)
	same(t, d.restore(`{"bin": [7], "records": "none", "players": ["Odile", "", "", ""], "variant": "force"}`), onlyMatches(backup.Changes{Added: 1}))
	same(t, d.people(), "Odile:1")
}

func TestAnIDInCapitalsFindsItsRecord(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start()
	here.play(id, "AB<")
	there.restore(strings.Replace(here.backup(), `"id":"`+id, `"ID":"`+strings.ToUpper(id), 1))
	same(t, there.journal(id).CanRedo(), true)
}

func TestAJournalOfTooManyEntriesIsLeftOut(t *testing.T) {
	d := inMemory(t)
	d.play(d.start(), "A")
	for pairs, want := range map[int]int{9_999: 0, 10_000: 1} {
		more := strings.Repeat(`,{"kind":"undo","at":"2026-03-20T00:00:00Z"},{"kind":"redo","at":"2026-03-20T00:00:00Z"}`, pairs)
		other := inMemory(t)
		same(t, other.restore(strings.Replace(d.backup(), `}}]}`, `}}`+more+`]}`, 1)), backup.Restored{Matches: backup.Changes{Added: 1}, WithoutJournal: want})
		same(t, other.boards(), "A")
	}
}
