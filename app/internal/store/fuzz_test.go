package store

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/words"
	"couillon/scoring"
)

func FuzzImport(f *testing.F) {
	base := version1("archive.json")
	f.Add(base)
	f.Add(`{"variant": "malmedy", "players": ["Odile", "Leon", "", ""], "deals": [{"result": "A", "call": "re"}]}`)
	f.Add(`{"variant": "troeven", "players": ["a\u0000b", " ", "A", "a"], "dummy": 2, "started": "0000-01-01T00:00:00Z"}`)
	// Found by changing each value in turn: a time that JSON reads but cannot write.
	for _, key := range []string{`"kind":"undo","at":"`, `"changed":"`, `"shelved":"`} {
		f.Add(regexp.MustCompile(key+`[^"]*`).ReplaceAllString(base, key+"2026-01-01T00:00:00+24:00"))
	}
	f.Fuzz(func(t *testing.T, file string) { importsSoundly(t, base, file) })
}

// importsSoundly holds that a file is refused for a named cause and changes
// nothing, or is taken in once and gives a backup that can be restored.
func importsSoundly(t *testing.T, base, file string) {
	for _, base := range []string{base, `{"matches": []}`} {
		d := inMemory(t)
		d.restore(base)
		before := d.backup()
		if _, err := d.Import(context.Background(), strings.NewReader(file), tick(), nil); err != nil {
			_, refused := errors.AsType[*scoring.Error](err)
			if _, explained := errors.AsType[words.Keyed](err); !refused && !explained || errors.Is(err, model.ErrDamaged) {
				t.Errorf("no cause named: %v", err)
			}
			same(t, d.backup(), before)
			continue
		}
		count := func(d device) int { return len(d.all()) + len(get(d.Bin(0, 1000))) }
		once := count(d)
		d.restore(file)
		same(t, count(d), once)
		for _, l := range d.all() {
			d.journal(l.ID)
		}
		get(d.Statistics(context.Background(), model.Filter{}, nil))
		other := inMemory(t)
		same(t, other.restore(d.backup()).WithoutJournal, 0)
		same(t, len(other.all()) > 0, len(d.all()) > 0)
	}
}

// inMemory is a store that is quick enough to fuzz, and takes no snapshots.
func inMemory(t interface{ Cleanup(func()) }) device {
	s := get(Empty())
	t.Cleanup(func() { _ = s.Close() })
	get(s.Writer.Exec(`PRAGMA foreign_keys = ON`))
	return device{s}
}
