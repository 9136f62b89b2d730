package scoring_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"couillon/scoring"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func read(t *testing.T, text string) scoring.Match {
	t.Helper()
	file, err := scoring.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return file.Matches[0]
}

func TestCases(t *testing.T) {
	paths, _ := filepath.Glob("testdata/cases/*.json")
	if len(paths) < len(scoring.Variants()) {
		t.Fatalf("only %d cases", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			match, _ := os.ReadFile(path)
			expected, _ := os.ReadFile(strings.TrimSuffix(path, ".json") + ".score")
			var want struct {
				Steps     []scoring.Standing
				Winner    scoring.Side
				Uncounted int
			}
			if err := json.Unmarshal(expected, &want); err != nil {
				t.Fatal(err)
			}
			got := read(t, string(match)).Score()
			if got.Winner != want.Winner || got.Uncounted != want.Uncounted || len(got.Steps) != len(want.Steps) {
				t.Fatalf("got %+v, want %+v", got, want)
			}
			for i, step := range got.Steps {
				step.Lines = 0
				if step.Standing != want.Steps[i] {
					t.Errorf("deal %d: got %+v, want %+v", i+1, step.Standing, want.Steps[i])
				}
			}
		})
	}
}

// In every row seat 0 deals first, so where the dealer decides, B makes trump first.
func TestHouseRules(t *testing.T) {
	for _, c := range []struct {
		name, variant, rules, deals string
		left                        scoring.Counts
		carry                       int
		winner                      scoring.Side
	}{
		{"seven lines", "force", `"lines":7`, `{"result":"B"}`, scoring.Counts{7, 6}, 0, ""},
		{"all tricks score nothing more by default", "force", ``, `{"result":"B","sweep":true}`, scoring.Counts{5, 4}, 0, ""},
		{"all tricks switched on", "force", `"sweep":true`, `{"result":"B","sweep":true}`, scoring.Counts{5, 3}, 0, ""},
		{"all tricks switched off", "malmedy", `"sweep":false`, `{"result":"B","sweep":true}`, scoring.Counts{13, 12}, 0, ""},
		{"a tie does nothing", "force", `"tie":"nothing"`, `{"result":"tie"}`, scoring.Counts{5, 5}, 0, ""},
		{"makers add whatever the penalty", "force", `"tie":"makers-add","penalty":"none"`, `{"result":"tie"}`, scoring.Counts{5, 6}, 0, ""},
		{"makers lose with the calls", "malmedy", `"tie":"makers-lose"`, `{"result":"tie","call":"contra"}`, scoring.Counts{10, 14}, 0, ""},
		{"makers lose with the carry", "kwajongen", `"tie":"makers-lose"`, `{"result":"pass"},{"result":"tie","maker":"A"}`, scoring.Counts{11, 8}, 0, ""},
		{"a tie can end the match", "force", `"tie":"makers-lose","lines":1`, `{"result":"tie"}`, scoring.Counts{0, 2}, 0, "A"},
		{"nobody took, so nobody adds", "couillon", `"tie":"makers-add"`, `{"result":"tie","maker":"none"}`, scoring.Counts{5, 5}, 0, ""},
		{"nobody took, so nobody loses", "couillon", `"tie":"makers-lose"`, `{"result":"tie","maker":"none"}`, scoring.Counts{5, 5}, 0, ""},
		{"both win and the carry stays", "kwajongen", `"tie":"both-win","deals":2`, `{"result":"pass"},{"result":"tie"}`, scoring.Counts{9, 9}, 1, ""},
		{"the carry stacks", "force", `"carry_stacks":true`, `{"result":"tie"},{"result":"tie"},{"result":"B"}`, scoring.Counts{5, 2}, 0, ""},
		{"passes stack", "kwajongen", `"carry_stacks":true`, `{"result":"pass"},{"result":"pass"}`, scoring.Counts{10, 10}, 2, ""},
		{"a Tongres pass never stacks", "tongres", `"carry_stacks":true`, `{"result":"tie"},{"result":"pass"}`, scoring.Counts{5, 5}, 1, ""},
		{"no penalty", "force", `"penalty":"none"`, `{"result":"A"}`, scoring.Counts{4, 5}, 0, ""},
		{"own Mit', raised", "malmedy", `"penalty":"own-mit"`, `{"result":"A","call":"re","mit_by":"B"}`, scoring.Counts{9, 15}, 0, ""},
		{"own-mit without a call", "kujong", `"penalty":"own-mit"`, `{"result":"A"}`, scoring.Counts{8, 10}, 0, ""},
		{"the stake, even if fewer were needed", "malmedy", `"penalty":"stake","lines":2`, `{"result":"A","call":"re","sweep":true}`, scoring.Counts{0, 7}, 0, "A"},
		{"the stake includes the carry", "force", `"penalty":"stake"`, `{"result":"tie"},{"result":"B"}`, scoring.Counts{7, 3}, 0, ""},
		{"alone, the beaten maker adds", "troeven-solo", `"penalty":"one"`, `{"result":"C"}`, scoring.Counts{5, 6, 4}, 0, ""},
		{"fixed deals end level", "malmedy", `"deals":2`, `{"result":"B"},{"result":"A"}`, scoring.Counts{12, 12}, 0, scoring.Draw},
		{"fixed deals skip passes", "kwajongen", `"deals":1`, `{"result":"pass"},{"result":"A","maker":"A"}`, scoring.Counts{8, 10}, 0, "A"},
		{"fixed deals do not stop at 0", "malmedy", `"deals":3,"lines":1`, `{"result":"B"}`, scoring.Counts{1, 0}, 0, ""},
		{"a won cow starts the next", "kujong", `"lines":1`, `{"result":"A"}`, scoring.Counts{1, 1}, 0, ""},
		{"the short cow", "kujong", `"lines":1,"short_lines":3`, `{"result":"B"},{"result":"A"}`, scoring.Counts{3, 3}, 0, ""},
		{"queens change no score", "malmedy", `"queens":"all"`, `{"result":"B"}`, scoring.Counts{13, 12}, 0, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := read(t, `{"variant":"`+c.variant+`","rules":{`+c.rules+`},"deals":[`+c.deals+`]}`).Score()
			if s.Now.Left != c.left || s.Now.Carry != c.carry || s.Winner != c.winner {
				t.Errorf("got %v carry %d winner %q", s.Now.Left, s.Now.Carry, s.Winner)
			}
		})
	}
}

func TestBorguemesseIsAMalmedyMakerWithoutATrick(t *testing.T) {
	const deals = `"deals":[{"result":"A","sweep":true},{"result":"A","sweep":true},{"result":"A"}]}`
	for variant, want := range map[string][]bool{"malmedy": {true, false, false}, "kujong": {false, false, false}} {
		for i, step := range read(t, `{"variant":"`+variant+`",`+deals).Score().Steps {
			if step.Borguemesse != want[i] {
				t.Errorf("%s deal %d: %v", variant, i+1, step.Borguemesse)
			}
		}
	}
}

func TestTheDealGoesRoundEverySeat(t *testing.T) {
	for text, want := range map[string][]int{
		`{"variant":"troeven","seats":2,`:                     {1, 0, 1},
		`{"variant":"malmedy","players":["","","","","",""],`: {1, 2, 3},
		`{"variant":"troeven-solo",`:                          {1, 2, 0},
	} {
		var got []int
		for _, d := range read(t, text+`"deals":[{"result":"A","dealer":1},{"result":"A"},{"result":"A"}]}`).Deals {
			got = append(got, d.Dealer)
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: dealers %v, want %v", text, got, want)
		}
	}
}

func TestAWinThatNamesNoMakersPenalisesNobody(t *testing.T) {
	m := read(t, `{"variant":"couillon"}`).With(scoring.Deal{Result: "A"})
	if left := m.Score().Now.Left; left != (scoring.Counts{4, 5}) {
		t.Errorf("got %v", left)
	}
}

func TestBoardsThatCanShowAMatch(t *testing.T) {
	for text, want := range map[string]scoring.Board{
		`{"variant":"kujong"}`:                                    scoring.Cow,
		`{"variant":"kujong","board":"tree"}`:                     scoring.Tree,
		`{"variant":"malmedy","board":"cow","rules":{"deals":4}}`: scoring.Numbers,
		`{"variant":"troeven-solo","board":"ladder"}`:             scoring.Tree,
	} {
		if got := read(t, text).ShownOn(); got != want {
			t.Errorf("%s: %s, want %s", text, got, want)
		}
	}
}

func TestTheDummyIsNoPlayer(t *testing.T) {
	m := read(t, `{"variant":"troeven","dummy":2,"players":["Mia","Sjef","blinde","Wiel"]}`)
	if m.Player(1) != "Sjef" || m.Player(2) != "" || m.Seating().Players() != 3 {
		t.Errorf("got %q, %q, %d players", m.Player(1), m.Player(2), m.Seating().Players())
	}
}
