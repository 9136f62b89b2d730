package cli_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/cli"
)

const cases = "../../../scoring/testdata/cases/"

type outcome struct {
	code     int
	out, err string
	window   *cli.Window
}

func command(input string, args ...string) (o outcome) {
	var out, errs strings.Builder
	o.code = cli.Run(args, cli.Env{
		Version: "1.2.3", In: strings.NewReader(input), Out: &out, Err: &errs, Now: time.Now,
		Open: func(w cli.Window) error { o.window = &w; return nil },
	})
	o.out, o.err = out.String(), errs.String()
	return o
}

func TestScoreJSONIsExactlyAsExpected(t *testing.T) {
	paths, _ := filepath.Glob(cases + "*.json")
	var matches []string
	var all string
	for _, path := range paths {
		want, _ := os.ReadFile(strings.TrimSuffix(path, ".json") + ".score")
		if got := command("", "score", "-json", path); got.out != string(want) || got.code != 0 {
			t.Errorf("%s: %+v", path, got)
		}
		match, _ := os.ReadFile(path)
		matches, all = append(matches, string(match)), all+string(want)
	}
	if got := command(`{"format":1,"matches":[`+strings.Join(matches, ",")+`]}`, "score", "-json", "-"); got.out != all || len(paths) == 0 {
		t.Errorf("as one archive on standard input: %+v", got)
	}
	if got := command(`{"variant":"force"}`, "score", "-json", "-"); got.out != `{"steps":[],"winner":null,"uncounted":0}`+"\n" {
		t.Errorf("without deals: %+v", got)
	}
}

func TestScoreInWords(t *testing.T) {
	got := command(`{"variant":"force","rules":{"lines":1},"sides":["Nous\u001b",""],"deals":[{"result":"tie"},{"result":"B"},{"result":"A"}]}`, "score", "-lang", "en", "-")
	want := `Forcé
  1  a tie      Nous  1 · Them 1 · next win counts 2
  2  they won   Nous  2 · Them 0
  3  Nous  won  not counted
Nous  2 · Them 0 · They win!
`
	if got.out != want {
		t.Errorf("got\n%s", got.out)
	}
}

func TestScoreAlignsNamesHoweverTheirAccentsAreWritten(t *testing.T) {
	score := func(name string) string {
		return command(`{"variant":"force","sides":["`+name+`",""],"deals":[{"result":"A"},{"result":"B"}]}`, "score", "-lang", "en", "-").out
	}
	if got, want := score("Le\u0301on"), score("Léon"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestScoreGivesAnAdjustmentNoNumber(t *testing.T) {
	got := command("", "score", "-lang", "en", cases+"force-adjustments-keep-dealer-and-carry.json")
	want := `Forcé
  1  a tie                                       Us 5 · Them 5 · next win counts 2
  ±  adjustment: a boule for us, 9 off for them  Us 6 · Them 1 · next win counts 2
  2  they won                                    Us 7 · Them 0
Us 7 · Them 0 · They win!
`
	if got.out != want {
		t.Errorf("got\n%s", got.out)
	}
}

func TestScoreNamesThoseWhoPlayedEachDeal(t *testing.T) {
	got := command(`{"variant":"troeven","players":["Mia","Wiel"],"substitutions":[{"seat":1,"replaced":"Sjef","after":1}],
		"deals":[{"result":"B"},{"result":"B"}]}`, "score", "-lang", "en", "-")
	lines := strings.Split(got.out, "\n")
	if len(lines) < 3 || strings.Count(lines[1], "Sjef") != 2 || strings.Count(lines[2], "Wiel") != 2 {
		t.Errorf("got\n%s", got.out)
	}
}

func TestExitCodesAndMessages(t *testing.T) {
	t.Setenv("LANGUAGE", "")
	t.Setenv("LC_ALL", "en_GB.UTF-8")
	const bad = `{"variant":"force","deals":[{"result":"A"},{"result":"pass"}]}`
	for _, c := range []struct {
		args, input string
		code        int
		says        string
	}{
		{"-h", "", 0, "couillon render [-size WxH]"},
		{"-h", "", 0, "[-lang en|fr|nl|de"},
		{"score -h", "", 0, "couillon score [-json] FILE"},
		{"-version", "", 0, "couillon 1.2.3"},
		{"score -", bad, 1, "match 1, deal 2: this variant has no pass"},
		{"score -lang nl -", bad, 1, "partij 1, spel 2"},
		{"score -", `{"format":3}`, 1, "made by a newer version"},
		{"score nowhere.json", "", 1, "nowhere.json: no such file"},
		{"score .", "", 1, "a folder"},
		{"render -o x.png -", `{"matches":[]}`, 1, "no match"},
		{"render -o nowhere/x.png -", `{"variant":"force"}`, 1, "nowhere/x.png: no such file"},
		{"score", "", 2, "one file"},
		{"score - -json", "", 2, "after the flags"},
		{"score -xml -", "", 2, "-xml"},
		{"render -", "", 2, "-o"},
		{"render -size 0x9 -o x.png -", "", 2, "0x9"},
		{"scor", "", 2, "“scor”"},
		{"-lang wa", "", 2, "“wa”"},
		{"-size big", "", 2, "WxH"},
	} {
		got := command(c.input, strings.Fields(c.args)...)
		said, silent := got.err, got.out
		if c.code == 0 {
			said, silent = silent, said
		}
		if got.code != c.code || !strings.Contains(said, c.says) || silent != "" || got.window != nil {
			t.Errorf("%s: %+v", c.args, got)
		}
	}
}

func TestTheWindowsFlags(t *testing.T) {
	got := command("", "-data", "club", "-lang", "de", "-size", "360x740")
	if got.window == nil || *got.window != (cli.Window{Data: "club", Language: "de", Size: image.Pt(360, 740)}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheSerialNumberThatMacOSPassesIsIgnored(t *testing.T) {
	if got := command("", "-psn_0_1234567"); got.code != 0 || got.window == nil || *got.window != (cli.Window{}) {
		t.Errorf("alone: %+v", got)
	}
	if got := command("", "-psn_0_1234567", "-data", "-psn_0_1"); got.window == nil || got.window.Data != "-psn_0_1" {
		t.Errorf("before a folder of such a name: %+v", got)
	}
}

func TestRenderDrawsEachMatchTheSameEveryTime(t *testing.T) {
	paths, _ := filepath.Glob(cases + "*.json")
	seen := map[string]bool{}
	for i, path := range paths {
		size := []image.Point{{640, 400}, {300, 700}, {16, 900}}[i%3]
		out := filepath.Join(t.TempDir(), "board.png")
		sized := []string{"render", "-size", strings.NewReplacer("(", "", ")", "", ",", "x").Replace(size.String())}
		if got := command("", append(sized, "-o", out, path)...); got.code != 0 {
			t.Fatalf("%s: %+v", path, got)
		}
		data, _ := os.ReadFile(out)
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil || picture.Bounds().Size() != size || seen[string(data)] {
			t.Errorf("%s: the wrong size, or like another match's: %v", path, err)
		}
		if seen[string(data)] = true; command("", append(sized, "-o", "-", path)...).out != string(data) {
			t.Errorf("%s is drawn differently a second time", path)
		}
	}
}
