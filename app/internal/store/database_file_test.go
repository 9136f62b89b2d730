//go:build !js && !browser

package store_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store"
	"couillon/app/internal/store/database"
)

func importInto(t *testing.T, file []byte) (backup string, err error) {
	t.Helper()
	s, openErr := store.Open(t.TempDir())
	if openErr != nil {
		t.Fatal(openErr)
	}
	defer s.Close()
	_, err = s.Import(context.Background(), bytes.NewReader(file), time.Date(2026, 3, 5, 20, 0, 0, 0, time.UTC), nil)
	var out bytes.Buffer
	if _, left := os.Stat(filepath.Join(s.Dir, "importing")); s.Export(context.Background(), &out, nil) != nil || left == nil {
		t.Fatal("the history cannot be exported, or the copy was left in its folder")
	}
	// Each update of an earlier database gives its people IDs of their own.
	return regexp.MustCompile(`[0-9a-f-]{36}|\.[0-9a-f]{8}`).ReplaceAllString(out.String(), ""), err
}

func TestADatabaseOfEveryVersionImportsAsItsBackupDoes(t *testing.T) {
	databases, _ := filepath.Glob("testdata/*/*.db") // the pattern is sound
	if len(databases) < 3 {
		t.Fatalf("found only %q", databases)
	}
	for _, path := range databases {
		file, err := os.ReadFile(path)
		dir := t.TempDir()
		if err = errors.Join(err, os.WriteFile(filepath.Join(dir, database.FileName), file, 0o600)); err != nil {
			t.Fatal(err)
		}
		var backup bytes.Buffer
		s, err := store.Open(dir)
		if err != nil || errors.Join(s.Export(context.Background(), &backup, nil), s.Close()) != nil {
			t.Fatal(path, err)
		}
		want, wantErr := importInto(t, backup.Bytes())
		if got, err := importInto(t, file); err != nil || wantErr != nil || got != want {
			t.Errorf("%s: %v, %v; it gives %d bytes of backup, and its own backup %d", path, err, wantErr, len(got), len(want))
		}
	}
}

func TestABadDatabaseIsRefusedAndIsNoDamageToTheHistory(t *testing.T) {
	databases, _ := filepath.Glob("testdata/*/*.db") // the pattern is sound
	sound, err := os.ReadFile(databases[len(databases)-1])
	if err != nil {
		t.Fatal(err)
	}
	changed := func(statement string) []byte {
		path := filepath.Join(t.TempDir(), "changed.db")
		err := os.WriteFile(path, sound, 0o600)
		db, openErr := sql.Open("sqlite3", path)
		_, execErr := db.Exec(statement)
		err = errors.Join(err, openErr, execErr, db.Close())
		file, readErr := os.ReadFile(path)
		if err := errors.Join(err, readErr); err != nil {
			t.Fatal(err)
		}
		return file
	}
	empty, _ := importInto(t, nil)
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"cut short":         {sound[:len(sound)/2], model.ErrBadDatabase},
		"only its start":    {sound[:20], model.ErrBadDatabase},
		"another program's": {changed(`DROP TABLE boards`), model.ErrBadDatabase},
		"with a view":       {changed(`CREATE VIEW endless AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n`), model.ErrBadDatabase},
		"newer":             {changed(`PRAGMA user_version = 999`), model.ErrNewer},
	} {
		if after, err := importInto(t, c.file); !errors.Is(err, c.want) || errors.Is(err, model.ErrDamaged) || after != empty {
			t.Errorf("%s: %v", name, err)
		}
	}
}
