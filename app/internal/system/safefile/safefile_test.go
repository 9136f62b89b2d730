package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func writes(text string) func(*os.File) error {
	return func(f *os.File) error {
		_, err := f.WriteString(text)
		return err
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func oldFile(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte("old"), 0o600))
	return path
}

// holds checks a file's content, and that it is alone in its folder.
func holds(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	must(t, err)
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	if string(got) != want || len(entries) != 1 {
		t.Errorf("the file holds %q, want %q; the folder holds %v", got, want, entries)
	}
}

func TestTheTargetChangesOnlyOnceAllIsWritten(t *testing.T) {
	for _, name := range []string{"backup.json", "x" + strings.Repeat("é", 127)} {
		path := oldFile(t, name)
		must(t, Replace(path, func(f *os.File) error {
			err := writes("new")(f)
			meanwhile, _ := os.ReadFile(path)
			if string(meanwhile) != "old" || filepath.Ext(f.Name()) != ".part" || filepath.Dir(f.Name()) != filepath.Dir(path) {
				t.Errorf("the target holds %q while %s is written", meanwhile, f.Name())
			}
			return err
		}))
		holds(t, path, "new")
	}
}

func TestANameWithoutAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Replace("backup.json", writes("new")))
	holds(t, "backup.json", "new")
}

func TestAFailureLeavesTheTargetAndNoPart(t *testing.T) {
	path := oldFile(t, "backup.json")
	fails := func(f *os.File) error { return errors.Join(writes("half")(f), syscall.ENOSPC) }
	for _, target := range []string{path, path + ".new"} {
		if err := Replace(target, fails); !errors.Is(err, syscall.ENOSPC) {
			t.Errorf("got %v", err)
		}
		holds(t, path, "old")
	}
	defer func() {
		if recover() == nil {
			t.Error("the panic was swallowed")
		}
		holds(t, path, "old")
	}()
	_ = Replace(path, func(*os.File) error { panic("while writing") })
}

func TestTargetsThatAreRefused(t *testing.T) {
	path := oldFile(t, "backup.json")
	must(t, os.Chmod(path, 0o444))
	if err := Replace(path, writes("new")); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("a read-only file: %v", err)
	}
	if err := Replace(filepath.Dir(path), writes("new")); err == nil {
		t.Error("a folder was replaced")
	}
	missing := filepath.Join(filepath.Dir(path), "missing", "backup.json")
	if err := Replace(missing, writes("new")); !errors.Is(err, fs.ErrNotExist) || strings.Contains(err.Error(), ".part") {
		t.Errorf("a missing folder: %v", err)
	}
	holds(t, path, "old")
}
