package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func draw(roster string, flags ...string) (code int, out, errs string) {
	var stdout, stderr strings.Builder
	code = Run(slices.Concat([]string{"draw", "-lang", "en"}, flags, []string{"-"}), Env{In: strings.NewReader(roster), Out: &stdout, Err: &stderr})
	return code, stdout.String(), stderr.String()
}

func numberedRoster(players int) string {
	var text strings.Builder
	for i := range players {
		fmt.Fprintf(&text, "%d. Name %c%c\n", i+1, 'A'+i/26, 'a'+i%26)
	}
	return text.String()
}

func TestDrawAsJSON(t *testing.T) {
	code, out, errs := draw(numberedRoster(35), "-json", "-rounds", "7", "-seed", "3")
	var got struct {
		Rounds []struct {
			Tables [][]string
			Out    []string
		}
	}
	if err := json.Unmarshal([]byte(out), &got); err != nil || code != 0 || errs != "" || len(got.Rounds) != 7 {
		t.Fatalf("exit %d, %v, %s", code, err, errs)
	}
	partners := map[[2]string]bool{}
	for _, r := range got.Rounds {
		for _, n := range r.Tables {
			partners[[2]string{min(n[0], n[2]), max(n[0], n[2])}] = true
			partners[[2]string{min(n[1], n[3]), max(n[1], n[3])}] = true
		}
		if len(r.Out) != 3 {
			t.Errorf("out: %v", r.Out)
		}
	}
	if len(partners) != 7*16 {
		t.Errorf("%d partnerships", len(partners))
	}
	if _, again, _ := draw(numberedRoster(35), "-json", "-rounds", "7", "-seed", "3"); again != out {
		t.Error("the seed gave another draw")
	}
	if _, out, _ := draw(numberedRoster(4), "-json", "-rounds", "1"); !strings.HasSuffix(out, `"out":[]}]}`+"\n") {
		t.Errorf("with nobody out: %s", out)
	}
}

func TestDrawPrintsTheSeedThatRepeatsIt(t *testing.T) {
	_, out, _ := draw(numberedRoster(21))
	_, seed, _ := strings.Cut(out, "Draw number ")
	if _, again, _ := draw(numberedRoster(21), "-seed", strings.TrimSpace(seed)); again != out || strings.Count(out, "Sitting out: ") != 4 {
		t.Errorf("first\n%sthen\n%s", out, again)
	}
}

func TestDrawMessages(t *testing.T) {
	for _, c := range []struct {
		roster, flag string
		code         int
		want         string
	}{
		{numberedRoster(4), "-rounds=4", 0, "2 repeated partners, 10 repeated opponents"},
		{"Oudler 2026\n" + numberedRoster(20), "-json", 0, "row 1 is not taken as a name: Oudler 2026"},
		{numberedRoster(3), "-json", 1, "at least 4 players"},
		{numberedRoster(401), "-json", 1, "at most 400 players"},
		{numberedRoster(5), "-pairs", 1, "row 5: Name Ae has no partner"},
		{numberedRoster(4) + "5. name ab", "-json", 1, "rows 2 and 5 have the same name, name ab"},
		{"1;2\n3;4\n", "-json", 1, "no names"},
		{numberedRoster(8), "-rounds=0", 2, "from 1 to 50 rounds"},
	} {
		if code, out, errs := draw(c.roster, c.flag); code != c.code || !strings.Contains(errs, c.want) || (out == "") != (code > 0) {
			t.Errorf("exit %d and %q, want %d and %q", code, errs, c.code, c.want)
		}
	}
}

func TestDrawTellsWhatItLeftOutAndAsksWhatIsOpen(t *testing.T) {
	const villages = "Anne;Oudler\nLuc;Ciney\nEls;Hamois\nWim;Wiltz\n"
	const dos = "L\x82on\nH\x82l\x8ane\nM\x81ller\nJos\n"
	for _, c := range []struct {
		roster, flags string
		code          int
		seated        string
		told          []string // each line of standard error has one, in order
	}{
		{"Nom\nAnne\nLuc\nEls\nWim\n", "", 0, "Anne|Els|Luc|Wim", nil},
		{villages, "", 1, "", []string{"no heading says which columns", "-columns 1+2: Anne Oudler, Luc Ciney", "-columns 1: Anne, Luc, Els", "-columns 2: Oudler", "-columns 1,2: Anne, Oudler"}},
		{villages, "-columns 1+2", 0, "Anne Oudler|Els Hamois|Luc Ciney|Wim Wiltz", nil},
		{villages, "-columns 1", 0, "Anne|Els|Luc|Wim", []string{"column 2 (Oudler…) is not used"}},
		{"A;B\nAnne;Luc\n???;\nEls;Wim\n", "-columns a,b", 0, "Anne|Els|Luc|Wim", []string{"row 3 is not taken as a name: ???"}},
		{dos, "", 1, "", []string{"a character that names do not have", "-encoding windows-1252: L‚on", "-encoding cp850: Léon, Hélène, Müller", "-encoding macroman"}},
		{dos, "-encoding CP437", 0, "Hélène|Jos|Léon|Müller", nil},
		{"K\x8athe\nAnne\nLuc\nJos\n", "-encoding mac", 0, "Anne|Jos|Käthe|Luc", nil},
		{"Anne & Luc\nEls\nWim\n", "", 0, "Anne|Els|Luc|Wim", []string{"row 1: “Anne & Luc” are two players who stay partners"}},
		{"Anne & Luc & Els\nWim\n", "", 0, "Anne|Els|Luc|Wim", []string{"are entered as separate players", "use -pairs"}},
		{"Nom;Village\nJos;Amel\nLuc;Amel\nJos;Ciney\nEls;\n", "", 0, "Els|Jos (Amel)|Jos (Ciney)|Luc",
			[]string{"row 2: column 2 tells “Jos (Amel)” from a namesake", "row 4: column 2 tells “Jos (Ciney)”"}},
		{"Nom;Village\nJos;Amel\nLuc;Amel\nJos;Amel\nEls;\n", "", 1, "", []string{"is not used", "use -columns", "rows 2 and 4 have the same name"}},
		{"Nom;Présent\nJos;1\nLuc;1\nWim;0\nEls;\n", "", 0, "Els|Jos|Luc|Wim", []string{"marks 2 of 4 rows as present, but everyone is drawn"}},
		{"Drink,Price\nBeer,2\nTea,3\n", "", 1, "", []string{"no heading says which columns", "-columns 1: Beer, Tea"}},
		{villages, "-columns 3", 1, "", []string{"the list has no column “3”"}},
	} {
		code, out, errs := draw(c.roster, append(strings.Fields(c.flags), "-json", "-rounds=1")...)
		var got seating
		var seated []string
		if json.Unmarshal([]byte(out), &got) == nil {
			seated = slices.Sorted(slices.Values(append(got.Rounds[0].Out, got.Rounds[0].Tables[0]...)))
		}
		if code != c.code || strings.Join(seated, "|") != c.seated || !slices.EqualFunc(slices.Collect(strings.Lines(errs)), c.told, strings.Contains) {
			t.Errorf("%q %s: exit %d, seated %q, and told\n%s", c.roster, c.flags, code, seated, errs)
		}
	}
	for _, flag := range []string{"-columns=0", "-columns=1,,2", "-encoding=ebcdic"} {
		if code, _, errs := draw(villages, flag); code != 2 || !strings.Contains(errs, "does not take") {
			t.Errorf("%s: exit %d, %s", flag, code, errs)
		}
	}
}

func TestDrawFromAWorkbookKeepsItsCoupleTogether(t *testing.T) {
	book, err := os.ReadFile("../lists/workbook/testdata/openpyxl.xlsx")
	if err != nil {
		t.Fatal(err)
	}
	code, out, errs := draw(string(book), "-rounds=3", "-seed=1")
	together := strings.Count(out, "Joseph Lejoly & Anne Lejoly") + strings.Count(out, "Anne Lejoly & Joseph Lejoly")
	if code != 0 || together != 3 || !strings.Contains(out, "Jean Dupont (Ligneuville)") || !strings.Contains(errs, `the sheet “Membres” was read`) {
		t.Errorf("exit %d\n%s%s", code, out, errs)
	}
	if code, _, errs := draw(string(book), "-sheet=Lisez-moi"); code != 1 || strings.Contains(errs, "Dupont") {
		t.Errorf("on another sheet: exit %d\n%s", code, errs)
	}
}
