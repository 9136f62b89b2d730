//go:build unix && !browser

package store

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
)

func limitFileSize(bytes uint64) {
	signal.Ignore(syscall.SIGXFSZ)
	must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: bytes, Max: bytes}))
}

func printExport(dir string) error {
	s, err := OpenToExport(dir)
	if err != nil {
		return err
	}
	defer s.Close()
	return s.Export(context.Background(), os.Stdout, nil)
}

func init() {
	errands["export from a full disk"] = func(dir string) error {
		limitFileSize(0)
		return printExport(dir)
	}
	errands["export from a read-only disk"] = func(dir string) error {
		hardships["guest"](false)
		return printExport(dir)
	}
	errands["repair on a full disk"] = func(dir string) error {
		limitFileSize(150_000)
		_, err := Repair(dir, tick())
		return err
	}
}

func setModes(dir string, folders, files fs.FileMode) {
	must(filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		must(err)
		if entry.IsDir() {
			return os.Chmod(path, folders)
		}
		return os.Chmod(path, files)
	}))
}

func TestAnExportWorksFromAFullOrReadOnlyDisk(t *testing.T) {
	old := t.TempDir()
	must(os.WriteFile(filepath.Join(old, database.FileName), []byte(version1(database.FileName)), 0o600))
	d := fresh(t)
	d.play(d.start("Odile", "", "", ""), "AB")
	killed, withoutIndex, backup := copyFolder(t, d.Dir), copyFolder(t, d.Dir), d.backup()
	must(os.Remove(filepath.Join(withoutIndex, database.FileName+"-shm")))
	must(d.Close())
	must(os.Chmod(filepath.Dir(d.Dir), 0o755))
	for name, c := range map[string]struct{ dir, want string }{
		"closed": {d.Dir, backup}, "with its log": {killed, backup}, "with its log alone": {withoutIndex, backup},
		"of the first release": {old, openAt(t, copyFolder(t, old)).backup()},
	} {
		for _, errand := range []string{"export from a full disk", "export from a read-only disk"} {
			dir := copyFolder(t, c.dir)
			must(os.Chmod(filepath.Dir(dir), 0o755))
			if strings.Contains(errand, "read-only") {
				setModes(dir, 0o555, 0o444)
			}
			out, err := spawn(errand, dir).Output()
			setModes(dir, 0o755, 0o644)
			if name == "of the first release" { // each update gives its people IDs of their own
				out, c.want = withoutIDs(out), string(withoutIDs([]byte(c.want)))
			}
			if err != nil || string(out) != c.want {
				t.Errorf("%s, %s: %v: %.200s", errand, name, err, out)
			}
		}
	}
}

func TestASecondRepairAfterAFullDiskRecoversEverything(t *testing.T) {
	dir, backup := clubOf110(t)
	rewrite(filepath.Join(dir, database.FileName), zeroPage(rootPage(dir, "mentions")))
	out, _ := spawn("repair on a full disk", dir).Output() // it ends with the fault
	same(t, string(out), fmt.Sprintln("the disk is full"))
	_, err := Open(dir)
	fails(t, err, model.ErrDamaged)
	repaired := get(Repair(dir, tick()))
	same(t, repaired, Repaired{Replaced: true, SetAside: repaired.SetAside, Holds: holdsOf110, Lost: repaired.Lost})
	same(t, repaired.IsWhole(), true)
	same(t, openAt(t, dir).backup(), backup)
}

func withoutIDs(backup []byte) []byte {
	return regexp.MustCompile(`[0-9a-f-]{36}`).ReplaceAll(backup, nil)
}
