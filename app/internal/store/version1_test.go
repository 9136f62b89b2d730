package store

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// version1 is a file as the first release wrote it. These are never edited or made again.
func version1(name string) string {
	return string(get(os.ReadFile(filepath.Join("testdata/version1", name))))
}

// holdsAll checks that some JSON says all that other JSON does. A later release may say more.
func holdsAll(t *testing.T, path string, got, want any) {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for key, value := range want {
			if key != "format" {
				holdsAll(t, path+"."+key, fields[key], value)
			}
		}
	case []any:
		items, _ := got.([]any)
		if len(items) != len(want) {
			t.Fatalf("%s has %d items, want %d", path, len(items), len(want))
		}
		for i, value := range want {
			holdsAll(t, fmt.Sprint(path, ".", i), items[i], value)
		}
	default:
		if got != want {
			t.Errorf("%s is %v, want %v", path, got, want)
		}
	}
}

func isVersion1(t *testing.T, d device) {
	var got, want any
	must(json.Unmarshal([]byte(d.backup()), &got))
	must(json.Unmarshal([]byte(version1("archive.json")), &want))
	holdsAll(t, "archive", got, want)
	for _, l := range d.all() {
		same(t, l.Score().Now, d.journal(l.ID).Match.Score().Now)
	}
	same(t, d.people(), "Jeanne:7 Joséphine:1 Léon:6 Marcel:6 Odile:8")
	same(t, get(d.Statistics(t.Context(), Filter{}, nil)).Deals, 18)
	noted := get(d.History(Filter{Search: "josephine hamois"}, 0, 9))
	same(t, len(noted) == 1 && d.journal(noted[0].ID).CanRedo(), true)
	same(t, d.restore(version1("archive.json")), Merged{Known: 11})
	same(t, d.restore(club()), Merged{Known: 7}) // matches without an ID still get the same
}

func TestAVersion1DatabaseOpensWhole(t *testing.T) {
	dir := t.TempDir()
	must(os.WriteFile(filepath.Join(dir, FileName), []byte(version1(FileName)), 0o600))
	d := openAt(t, dir)
	isVersion1(t, d)
	same(t, get(d.Settings())["language"], "fr")
}

func TestAVersion1ArchiveRestoresWhole(t *testing.T) {
	d := fresh(t)
	d.restore(version1("archive.json"))
	isVersion1(t, d)
}
