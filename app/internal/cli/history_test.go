package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const clubFile = "../../../scoring/stats/testdata/history.json"

func onData(dir, command, in string, args ...string) (code int, out, errs string) {
	var stdout, stderr strings.Builder
	code = Run(slices.Concat([]string{command, "-lang", "en", "-data", dir}, args), Env{In: strings.NewReader(in), Out: &stdout, Err: &stderr, Now: time.Now})
	return code, stdout.String(), stderr.String()
}

func TestImportThenExport(t *testing.T) {
	here, there := t.TempDir(), t.TempDir()
	code, out, errs := onData(here, "import", `{"variant": "force", "deals": [{"result": "C"}]}`, "missing.json", clubFile, "-", clubFile)
	if want := clubFile + ": New: 7 matches.\n" + clubFile + ": The file holds nothing new. Here already: 7 matches.\n"; code != 1 || out != want {
		t.Errorf("exit %d, %s", code, out)
	}
	if want := "couillon: missing.json: no such file or folder\ncouillon: -: match 1, deal 1: result: this variant has no side C\n"; errs != want {
		t.Error(errs)
	}
	_, archive, _ := onData(here, "export", "")
	if code, out, errs := onData(there, "import", archive, "-"); code != 0 || out != "-: New: 7 matches.\n" {
		t.Errorf("exit %d, %s%s", code, out, errs)
	}
	if _, again, _ := onData(there, "export", ""); again != archive {
		t.Errorf("%s\ncame back as\n%s", archive, again)
	}
	if code, csv, _ := onData(there, "export", "", "-csv"); code != 0 || strings.Count(csv, "\r\n") != 1+20 {
		t.Errorf("exit %d, %s", code, csv)
	}
	if _, csv, _ := onData(there, "export", "", "-csv", "-utf16"); !strings.HasPrefix(csv, "\xff\xfeM\x00") {
		t.Errorf("%q", csv)
	}
}

func TestImportAndExportRefuseBadUsage(t *testing.T) {
	for _, args := range [][]string{{"import"}, {"import", clubFile, "-data", "elsewhere"}, {"export", "out.json"}, {"export", "-utf16"}} {
		if code, out, _ := onData(t.TempDir(), args[0], "", args[1:]...); code != 2 || out != "" {
			t.Errorf("%v: exit %d, %s", args, code, out)
		}
	}
}

func TestACommandLeavesADamagedHistoryAlone(t *testing.T) {
	dir, junk := t.TempDir(), strings.Repeat("junk", 999)
	path := filepath.Join(dir, "couillon.db")
	if err := os.WriteFile(path, []byte(junk), 0o600); err != nil {
		t.Fatal(err)
	}
	code, _, errs := onData(dir, "import", "", clubFile)
	if after, _ := os.ReadFile(path); code != 1 || errs != "couillon: "+dir+": the history file is damaged: run couillon repair, or open the app\n" || string(after) != junk {
		t.Errorf("exit %d, %s", code, errs)
	}
}

func TestImportSaysWhomItMatchedByName(t *testing.T) {
	dir := t.TempDir()
	onData(dir, "import", "", clubFile)
	code, out, errs := onData(dir, "import", `{"variant": "force", "players": ["odile", "Leon", "Marcel", "Rita"]}`, "-")
	if want := "-: New: 1 match. Taken for the players of that name here: Odile, Marcel.\n"; code != 0 || out != want {
		t.Errorf("exit %d, %s%s", code, out, errs)
	}
}
