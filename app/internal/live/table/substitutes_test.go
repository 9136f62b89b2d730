package table_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/live/table"
	"couillon/app/internal/model/journal"
	"couillon/scoring"
)

// labelsOf is some labels from names with spaces between them, in which "-" is unnamed.
func labelsOf(names string) scoring.Labels {
	return scoring.Labels{Players: strings.Split(strings.ReplaceAll(names, "-", ""), " ")}
}

// longMatch is a match of Forcé that will not end.
func longMatch(names string) scoring.Match {
	v, _ := scoring.Lookup("force")
	m := scoring.NewMatch(v)
	m.Rules.Lines, m.Labels = scoring.MaxLines, labelsOf(names)
	return m
}

// lineUps is the players of each deal, and then those who sit there now.
func lineUps(m scoring.Match) string {
	var all []string
	for deal := range len(m.Deals) + 1 {
		all = append(all, strings.Join(m.SeatedAt(deal).Players, ""))
	}
	return strings.Join(all, " ")
}

func TestWhatAChangeOfNamesDoes(t *testing.T) {
	// A step is a deal, an adjustment, names that take over or are mended, or a handover taken back.
	for steps, want := range map[string]string{
		"deal, sub a x c d, deal":                                   "abcd axcd axcd",
		"deal, mend a x c d":                                        "axcd axcd",
		"chalk, sub a x c d":                                        "axcd axcd",
		"deal, sub a x c d, sub a y c d":                            "abcd aycd",
		"deal, sub a x c d, sub a b c d, none":                      "abcd abcd",
		"deal, sub a x c d, deal, mend a y c d":                     "abcd aycd aycd",
		"deal, sub a x c d, deal, mend a b c d, none":               "abcd abcd abcd",
		"deal, sub a x c d, deal, sub a b c d, deal, mend a B c d":  "aBcd axcd aBcd aBcd",
		"deal, sub a x c d, deal, mend x a c d":                     "bacd xacd xacd",
		"deal, sub A x c d":                                         "Abcd Axcd",
		"deal, sub b a c d":                                         "abcd bacd",
		"mend a b c -, deal, sub a x c d":                           "abcd axcd",
		"mend a b c -, deal, sub a x c -, deal, sub a x c b":        "abc axc axcb",
		"deal, sub b a c d, deal, back 0, none":                     "abcd abcd abcd",
		"deal, sub a x c d, deal, sub a y c d, deal, back 0":        "abcd abcd aycd aycd",
		"deal, sub a x c d, deal, sub a b c d, deal, back 0, none":  "abcd abcd abcd abcd",
		"deal, sub a x c d, deal, sub a x b d, deal, back 0, twice": "abcd abcd abbd abbd",
		"deal, sub a x c d, deal, mend a x b d, twice":              "abbd axbd axbd",
	} {
		m := longMatch("a b c d")
		for step := range strings.SplitSeq(steps, ", ") {
			switch verb, names, _ := strings.Cut(step, " "); verb {
			case "deal":
				m = m.With(scoring.Deal{Result: "A", Dealer: m.Dealer})
			case "chalk":
				m = m.With(m.Adjustment(scoring.Counts{1}))
			case "sub":
				m.Labels = table.Substituted(m, labelsOf(names))
			case "mend":
				m.Labels = table.NamesCorrected(m, labelsOf(names))
			case "back":
				m.Labels = table.Handovers(m.Labels)[0].TakenBack(m)
			}
		}
		_, _, twice := table.NameInTwoSeats(m.Labels)
		if got := lineUps(m); got != want || m.Check() != nil || twice != strings.HasSuffix(steps, "twice") || strings.HasSuffix(steps, "none") && m.Substitutions != nil {
			t.Errorf("%s: got %s, want %s; %+v, seated twice: %t, %v", steps, got, want, m.Substitutions, twice, m.Check())
		}
		if next := table.Rematch(m); next.Substitutions != nil || !slices.Equal(next.Players, m.Players) {
			t.Errorf("%s: the rematch has %+v", steps, next.Labels)
		}
	}
}

func TestWhoWasReplacedMovesWithTheDummy(t *testing.T) {
	m := longMatch("a b c -")
	m.Dummy = new(3)
	m = m.With(scoring.Deal{Result: "A"})
	typed := labelsOf("a x c -")
	typed.Dummy = m.Dummy
	m.Labels = table.Substituted(m, typed)
	typed.Players, typed.Dummy = labelsOf("a - c x").Players, new(1)
	if replaced := table.Replacements(m, typed); replaced != nil {
		t.Errorf("moving the dummy replaces %v", replaced)
	}
	m.Labels = table.NamesCorrected(m, typed)
	if got := lineUps(m); got != "acb acx" || !m.IsDummy(1) {
		t.Errorf("got %s", got)
	}
}

func TestWhoGetsUpForTheBenchGoesToItsBack(t *testing.T) {
	for names, want := range map[string]string{
		"a x c d": "[y b] [3]",
		"y x c d": "[a b] [3]",
		"a z c d": "[x y] [3]", // b made way for a newcomer, and nothing says that b waits
		"a b c x": "[y] []",    // d was going home
		"x a c d": "[y b] [3]",
		"a b d c": "[x y] [2]",
		"a b c D": "[x y] [3]",
	} {
		m := longMatch("a b c d").With(scoring.Deal{Result: "A"})
		m.Bench = scoring.Bench{Waiting: []string{"x", "y"}, Leaving: []int{3}}
		for _, l := range []scoring.Labels{table.Substituted(m, labelsOf(names)), table.NamesCorrected(m, labelsOf(names))} {
			if got := fmt.Sprint(l.Bench.Waiting, l.Bench.Leaving); got != want {
				t.Errorf("%s: the bench is %s, want %s", names, got, want)
			}
		}
	}
}

func TestAHandoverMovesByDealsAndNotPastAnother(t *testing.T) {
	m := longMatch("a b c d")
	for _, step := range "DDCDxDDyD" {
		switch step {
		case 'D':
			m = m.With(scoring.Deal{Result: "A", Dealer: m.Dealer})
		case 'C':
			m = m.With(m.Adjustment(scoring.Counts{1}))
		default:
			m.Labels = table.Substituted(m, labelsOf("a "+string(step)+" c d"))
		}
	}
	handovers := table.Handovers(m.Labels)
	if got := fmt.Sprint(handovers[0].Places(m), handovers[1].Places(m)); got != "[1 2 4 5] [5 6 7]" {
		t.Errorf("the places are %s", got)
	}
}

// The model knows each deal by its time, and notes who played it.
func TestEveryDealKeepsItsPlayersWhateverIsDoneToTheOthers(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 14))
		first := longMatch("a b c d")
		j, _ := journal.Replay([]journal.Entry{{Kind: journal.Start, Match: &first}})
		playedBy := map[time.Time]string{}
		var story []string
		for step := range 40 {
			m, at := j.Match, random.IntN(len(j.Match.Deals)+1)
			d := scoring.Deal{Result: scoring.Tie, Dealer: m.Dealer, At: time.Unix(int64(step+1), 0).UTC()}
			correct := func(to scoring.Match) journal.Entry {
				return journal.Entry{Kind: journal.Correct, Change: journal.ChangeBetween(m, table.DealersShifted(to, at, random.IntN(2)))}
			}
			var e journal.Entry
			switch roll := random.IntN(11); {
			case roll < 2 && j.CanUndo():
				e.Kind = journal.Undo
			case roll < 4 && j.CanRedo():
				e.Kind = journal.Redo
			case roll == 4 && at < len(m.Deals):
				e = correct(table.Deleted(m, at))
			case roll == 5:
				e, playedBy[d.At] = correct(table.Inserted(m, at, d)), fmt.Sprint(m.SeatedAt(at).Players)
			case roll == 6 || roll == 7:
				typed, seat := scoring.Labels{Players: slices.Clone(m.Players)}, random.IntN(2)
				typed.Players[seat] = fmt.Sprint("p", step)
				if !table.HasPlayed(m, table.Replacements(m, typed)) {
					continue // that would mend a name
				}
				e = journal.Entry{Kind: journal.Label, Labels: new(table.Substituted(m, typed))}
			default:
				e, playedBy[d.At] = journal.Entry{Kind: journal.Deal, Deal: &d}, fmt.Sprint(m.Players)
			}
			story = append(story, fmt.Sprint(e.Kind, at))
			var err error
			if j, err = j.With(e); err != nil {
				t.Fatalf("seed %d, %v: %v", seed, story, err)
			}
			boards := map[string]scoring.Match{"the board": j.Match, "as written": j.AsWritten()}
			for i, earlier := range j.EarlierBoards() {
				restored, err := j.With(journal.Entry{Kind: journal.Correct, Change: journal.ChangeBetween(j.Match, earlier.Match)})
				if err != nil {
					t.Fatalf("seed %d, %v: %v", seed, story, err)
				}
				boards[fmt.Sprint("earlier board ", i)] = restored.Match
			}
			for _, name := range slices.Sorted(maps.Keys(boards)) {
				for i, d := range boards[name].Deals {
					if got := fmt.Sprint(boards[name].SeatedAt(i).Players); got != playedBy[d.At] {
						t.Fatalf("seed %d, %v: on %s deal %d has %s, want %s", seed, story, name, i+1, got, playedBy[d.At])
					}
				}
			}
		}
	}
}
