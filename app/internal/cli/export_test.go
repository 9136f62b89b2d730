package cli

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func textOf(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	check(t, err)
	return string(text)
}

func clubHistory(t *testing.T) (dir, backup string) {
	dir = t.TempDir()
	onData(dir, "import", `{"variant": "force", "players": ["Zoë 🂡", "李明", "", ""]}`, clubFile, "-")
	_, backup, _ = onData(dir, "export", "")
	return dir, backup
}

func changeDatabase(t *testing.T, dir string, change func([]byte) []byte) {
	path := filepath.Join(dir, "couillon.db")
	check(t, os.WriteFile(path, change([]byte(textOf(t, path))), 0o600))
}

// asPowerShellSavesIt is what "> file" makes of a program's output in Windows PowerShell 5.
func asPowerShellSavesIt(t *testing.T, output string) string {
	text, err := charmap.CodePage850.NewDecoder().String(output)
	check(t, err)
	saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	check(t, err)
	return saved
}

func TestPrintedJSONSurvivesPowerShell(t *testing.T) {
	_, backup := clubHistory(t)
	other := t.TempDir()
	onData(other, "import", asPowerShellSavesIt(t, backup), "-")
	if _, csv, _ := onData(other, "export", "", "-csv"); !strings.Contains(csv, "Léon") {
		t.Error(csv)
	}
	if _, again, _ := onData(other, "export", ""); again != backup || !strings.Contains(again, `"Zo\u00eb \ud83c\udca1"`) {
		t.Errorf("%s\ncame back as\n%s", backup, again)
	}
	var drawn strings.Builder
	Run([]string{"draw", "-json", "-"}, Env{In: strings.NewReader("Léon\nOdile\nJos\nMia\n"), Out: &drawn, Err: io.Discard})
	if !strings.Contains(drawn.String(), `"L\u00e9on"`) {
		t.Error(drawn.String())
	}
}

func TestACharacterMayComeInTwoWrites(t *testing.T) {
	var out strings.Builder
	w := &asciiJSON{to: &out}
	for _, c := range []byte("é🂡") {
		_, err := w.Write([]byte{c})
		check(t, err)
	}
	if out.String() != `\u00e9\ud83c\udca1` {
		t.Error(out.String())
	}
}

func TestExportReplacesAFileOnlyWithAWholeBackup(t *testing.T) {
	dir, backup := clubHistory(t)
	target := filepath.Join(t.TempDir(), "backup.json")
	if code, out, errs := onData(dir, "export", "", "-o", target); code != 0 || out+errs != "" || textOf(t, target) != backup {
		t.Fatalf("exit %d, %s%s", code, out, errs)
	}
	if code, _, errs := onData(dir, "export", "", "-o", filepath.Join(dir, "couillon.db")); code != 1 || !strings.Contains(errs, "the history itself") {
		t.Errorf("exit %d, %s", code, errs)
	}
	missing := filepath.Join(dir, "misspelt")
	changeDatabase(t, dir, func(data []byte) []byte { return bytes.ReplaceAll(data, []byte(`"kujong"`), []byte(`"kuj@ng"`)) })
	for data, says := range map[string]string{dir: "not everything could be exported", missing: "there is no history"} {
		for _, flags := range [][]string{{"-o", target}, {"-csv", "-o", target}} {
			code, _, errs := onData(data, "export", "", flags...)
			if files, _ := os.ReadDir(filepath.Dir(target)); code != 1 || !strings.Contains(errs, says) || textOf(t, target) != backup || len(files) != 1 {
				t.Errorf("%v: exit %d, %s", flags, code, errs)
			}
		}
	}
	if code, _, errs := onData(dir, "export", ""); code != 1 || !strings.Contains(errs, "damaged: run couillon repair") {
		t.Errorf("exit %d, %s", code, errs)
	}
	code, out, errs := onData(missing, "export", "")
	if _, err := os.Stat(missing); code != 0 || !strings.Contains(out, `"matches": [`) || !strings.Contains(errs, "this export is empty") || err == nil {
		t.Errorf("exit %d, %s%s", code, out, errs)
	}
}

func TestRepairSaysHowManyWereRecoveredAndLost(t *testing.T) {
	dir, backup := clubHistory(t)
	if code, out, _ := onData(dir, "repair", ""); code != 0 || out != "The history is not damaged.\nThe history now holds 8 matches.\n" {
		t.Errorf("exit %d, %s", code, out)
	}
	check(t, os.RemoveAll(filepath.Join(dir, "snapshots")))
	changeDatabase(t, dir, func(data []byte) []byte { return append(make([]byte, 4096), data[4096:]...) })
	code, out, _ := onData(dir, "repair", "")
	if _, after, _ := onData(dir, "export", ""); code != 0 || !strings.HasPrefix(out, "The history now holds 8 matches.\nNo match, tournament or season is missing.\nThe damaged file is kept") || after != backup {
		t.Errorf("exit %d, %s", code, out)
	}
	if code, _, errs := onData(t.TempDir(), "repair", ""); code != 1 || !strings.Contains(errs, "there is no history") {
		t.Errorf("exit %d, %s", code, errs)
	}
	if code, _, _ := onData(dir, "repair", "", "couillon.db"); code != 2 {
		t.Errorf("exit %d", code)
	}
}

func TestCommandsNoticeAHistoryThatWentBack(t *testing.T) {
	dir, _ := clubHistory(t)
	earlier := textOf(t, filepath.Join(dir, "couillon.db"))
	onData(dir, "import", `{"variant": "tongres"}`, "-")
	_, backup, _ := onData(dir, "export", "")
	changeDatabase(t, dir, func([]byte) []byte { return []byte(earlier) })
	if code, _, errs := onData(dir, "export", ""); code != 1 || !strings.Contains(errs, "gone back in time") {
		t.Errorf("exit %d, %s", code, errs)
	}
	if code, _, errs := onData(dir, "import", `{"matches": []}`, "-"); code != 0 || !strings.Contains(errs, "gone back in time") {
		t.Errorf("exit %d, %s", code, errs)
	}
	if code, out, _ := onData(dir, "repair", ""); code != 0 || !strings.HasPrefix(out, "New: 1 match.\nHere already: 8 matches.\nThe history now holds 9 matches.") {
		t.Errorf("exit %d, %s", code, out)
	}
	if code, after, errs := onData(dir, "export", ""); code != 0 || after != backup {
		t.Errorf("exit %d, %s", code, errs)
	}
}

func TestASnapshotCanBeUsedByHandAsTheDocsSay(t *testing.T) {
	dir, backup := clubHistory(t)
	snapshots, _ := filepath.Glob(filepath.Join(dir, "snapshots", "*.db"))
	folder, other := t.TempDir(), t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, "couillon.db"), []byte(textOf(t, snapshots[len(snapshots)-1])), 0o600))
	file := filepath.Join(folder, "snapshot.json")
	onData(folder, "export", "", "-o", file)
	onData(other, "import", "", file)
	if _, after, _ := onData(other, "export", ""); after != backup {
		t.Error(after)
	}
}
