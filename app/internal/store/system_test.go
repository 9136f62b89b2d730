//go:build !js && !browser

package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"couillon/app/internal/store/database"
)

// What the tests need of the system's files. For a browser's there is browser_test.go.

func beforeTests() {
	if role := os.Getenv(childRole); role != "" {
		os.Exit(child(role, os.Args[1]))
	}
}

func newFolder(t testing.TB) string { return t.TempDir() }

func loseLog(dir string, _ []byte) { must(os.Remove(filepath.Join(dir, database.FileName+"-wal"))) }

func TestWhatIsOnlyInTheLogIsRescued(t *testing.T) {
	d := fresh(t)
	d.play(d.start("Odile", "", "", ""), "ABt")
	dir := copyFolder(t, d.Dir) // as a kill leaves it
	rewrite(filepath.Join(dir, database.FileName), zeroPage(1))
	rewrite(filepath.Join(dir, database.FileName+"-wal"), func(log []byte) []byte {
		return bytes.ReplaceAll(log, []byte("CREATE TABLE"), []byte("CREATE T@BLE"))
	})
	same(t, get(Repair(dir, tick())).Holds.Matches, 1)
	same(t, openAt(t, dir).backup(), d.backup())
}
