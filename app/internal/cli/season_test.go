package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// runSeason runs the command on files that hold some texts, and are called a.csv, b.csv and so on.
func runSeason(t *testing.T, flags string, texts ...string) (code int, out, errs string) {
	args, folder := append([]string{"season", "-lang", "en"}, strings.Fields(flags)...), t.TempDir()
	for i, text := range texts {
		path := filepath.Join(folder, string(rune('a'+i))+".csv")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		args = append(args, path)
	}
	var stdout, stderr strings.Builder
	code = Run(args, Env{Out: &stdout, Err: &stderr})
	return code, stdout.String(), strings.ReplaceAll(stderr.String(), folder+string(filepath.Separator), "")
}

var threeEvenings = []string{
	"Place,Name\n1,Odile\n2,Léon\n2,Rita\n4,Jos\n",
	"Nom;Total\nODILE;12,5\nJos;3\nLéon;12\n",
	"Plaats;Naam\n1;Odile & Rita\n2;Léon & Pol\n",
}

func TestSeasonAsJSON(t *testing.T) {
	code, out, errs := runSeason(t, "-json -best 2 -least 2", threeEvenings...)
	want := `{"standings":[{"place":1,"name":"Odile","points":100,"played":3},{"place":2,"name":"Rita","points":99,"played":2},` +
		`{"place":3,"name":"L\u00e9on","points":98,"played":3},{"place":4,"name":"Jos","points":97,"played":2},` +
		`{"place":0,"name":"Pol","points":49,"played":1}]}` + "\n"
	if code != 0 || out != want || errs != "" {
		t.Errorf("exit %d\n%s%s", code, out, errs)
	}
}

func TestSeasonAsText(t *testing.T) {
	_, out, _ := runSeason(t, "-best 2", threeEvenings...)
	want := `Place  Name   Points  Played  1   2     3
1      Odile  100     3       50  (48)  50
2      Rita   99      2       49  -     50
3      Léon   98      3       49  49    (49)
4      Jos    97      2       47  50    -
5      Pol    49      1       -   -     49

1: a.csv
2: b.csv
3: c.csv
Points in brackets do not count.
`
	if out != want {
		t.Errorf("got\n%s", out)
	}
}

func TestSeasonTellsWhatItLeftOutAndAsksWhatIsOpen(t *testing.T) {
	const points, both = "Name;Points\nAnne;30\nLuc;20\n", "Nom;Village;Place\nJos;Amel;1\nJos;Ciney;2\n"
	const first, corrected = "Amel;20/11/2026\nPlace;Nom\n1;Anne\n2;Luc\n", "Amel;20/11/2026\nPlace;Nom\n1;Luc\n2;Anne\n"
	for _, c := range []struct {
		flags  string
		files  []string
		code   int
		leader string
		told   []string // each line of standard error has one, in order
	}{
		{"", []string{points}, 1, "", []string{"a.csv: the headings do not say how", "-figures lowest: Luc wins", "-figures highest: Anne wins"}},
		{"-figures highest", []string{points, "Place;Name\n1;Anne\n2;Els\n"}, 0, `"Anne","points":100`, nil},
		{"", []string{first, corrected}, 1, "", []string{"a.csv: row 1", "b.csv: row 1", `b.csv: an earlier file has “Amel · 2026-11-20” too`, "-repeats replace"}},
		{"-repeats replace", []string{first, corrected}, 0, `"Luc","points":50`, []string{"a.csv: row 1", "b.csv: row 1"}},
		{"-repeats count", []string{first, corrected}, 0, `"Anne","points":99`, []string{"a.csv: row 1", "b.csv: row 1"}},
		{"-results 9", []string{points}, 1, "", []string{`a.csv: the list has no column “9”`}},
		{"-layout evening -figures highest", []string{points}, 0, `"Anne","points":50`, nil},
		{"", []string{"Nom;Village;Place\nJos;Ciney;1\n", both}, 0, `"Jos (Ciney)","points":99`, []string{"a.csv: row 2: column 2 tells", "b.csv: row 2", "b.csv: row 3"}},
		{"", []string{"Nom;Place\nAndré;1\n", "Nom;Place\nAndre;1\nAndré;2"}, 0, `"Andr\u00e9","points":99`, []string{"André and Andre differ only by their accents"}},
		{"", []string{threeEvenings[0], threeEvenings[0]}, 0, `"Odile","points":100`, []string{"b.csv: an evening has just the same places"}},
		{"", []string{threeEvenings[0], "Nom;Place\nJos;1\nLuc;2\nEls;trois\n"}, 1, "", []string{"b.csv: read as", "use -layout", `b.csv: row 4 (Els): “trois” is not a place`}},
		{"", []string{"Anne\nLuc\n"}, 1, "", []string{"a.csv: no places or totals were found"}},
		{"-sheet 2", []string{points}, 1, "", []string{`a.csv: the file has no sheet “2”`}},
	} {
		code, out, errs := runSeason(t, "-json "+c.flags, c.files...)
		leads := c.leader == "" && out == "" || strings.HasPrefix(out, `{"standings":[{"place":1,"name":`+c.leader)
		if code != c.code || !leads || !slices.EqualFunc(slices.Collect(strings.Lines(errs)), c.told, strings.Contains) {
			t.Errorf("%q %s: exit %d\n%s%s", c.files, c.flags, code, out, errs)
		}
	}
	for _, flags := range []string{"-best -1", "-least x", "-layout sideways", "-figures many", "-results 0", "-results x", "-repeats maybe", "a.csv -json"} {
		if code, _, _ := runSeason(t, flags, points); code != 2 {
			t.Errorf("%s: exit %d", flags, code)
		}
	}
	if code, _, _ := runSeason(t, ""); code != 2 {
		t.Errorf("without a file: exit %d", code)
	}
}

func TestEachAnswersFlagsGiveItsWinner(t *testing.T) {
	answer := regexp.MustCompile(`(?m)^  (-.*): (\w+) wins;`)
	for _, text := range []string{
		"Place;Nom;1;2;Total\n1;Anne;49;48;97\n2;Luc;50;50;100\n3;Els;48;49;97\n",
		"Nom;A;B\nAnne;1;9\nLuc;20;3\nEls;7;30\nWim;40;20\n",
		"Nom;9/1/2026;23/1/2026;Noël\nAnne;10;9;70\nLuc;12;30;2\nEls;70;20;3\n",
		"Nom;Points;Score\nAnne;1;9\nLuc;20;3\nEls;7;30\n",
		"N°;Nom;Points\n1;Anne;7\n2;Luc;20\n3;Els;3\n",
	} {
		code, _, errs := runSeason(t, "", text)
		answers := answer.FindAllStringSubmatch(errs, -1)
		if code != 1 || len(answers) < 2 {
			t.Errorf("%q: exit %d\n%s", text, code, errs)
		}
		for _, a := range answers {
			if _, out, errs := runSeason(t, "-json "+a[1], text); !strings.HasPrefix(out, `{"standings":[{"place":1,"name":"`+a[2]) {
				t.Errorf("%q with %s: %s%s", text, a[1], out, errs)
			}
		}
	}
}
