//go:build !browser

package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/words"
)

// namesIn lists what lies in a folder.
func namesIn(dir string) (names []string) {
	for _, entry := range get(os.ReadDir(dir)) {
		names = append(names, entry.Name())
	}
	return names
}

// SQLite and Go both open a file without letting others rename it, so a second
// handle in this process stands in the way just as another window's does.
func TestARepairAsksForTheOtherWindowToBeClosed(t *testing.T) {
	dir, backup := clubOf110(t)
	path := filepath.Join(dir, database.FileName)
	rewrite(path, zeroPage(rootPage(dir, "boards")))
	otherWindow := connectToWrite(path)
	defer otherWindow.Close()
	get(otherWindow.Exec(`CREATE TABLE only_in_the_log (n)`))
	before := namesIn(dir)

	_, err := Repair(dir, tick())
	fails(t, err, model.ErrInUse)
	if said := words.In("en").Error(err); !strings.Contains(said, "close that window") {
		t.Errorf("it says %q", said)
	}
	if after := namesIn(dir); !slices.Equal(after, before) || !slices.Contains(after, database.FileName+"-wal") {
		t.Errorf("the folder held %q, and now holds %q", before, after)
	}
	get(otherWindow.Exec(`INSERT INTO only_in_the_log VALUES (1)`))

	must(otherWindow.Close())
	same(t, get(Repair(dir, tick())).Replaced, true)
	same(t, matchesIn(openAt(t, dir).backup()), matchesIn(backup))
}

func TestWhicheverFileIsHeldTheOthersStayWithIt(t *testing.T) {
	for _, held := range databaseFiles {
		dir := t.TempDir()
		path := filepath.Join(dir, database.FileName)
		for _, end := range databaseFiles {
			must(os.WriteFile(path+end, []byte("the file"+end), 0o600))
		}
		before := namesIn(dir)
		holder := get(os.Open(path + held))
		err := database.SetAside(dir, tick())
		must(holder.Close())
		if after := namesIn(dir); !errors.Is(err, model.ErrInUse) || !slices.Equal(after, before) {
			t.Fatalf("with %s held: %v, and the folder holds %q", database.FileName+held, err, after)
		}
		for _, end := range databaseFiles {
			same(t, string(get(os.ReadFile(path+end))), "the file"+end)
		}
	}
}
