package board_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/model/board"
	"couillon/app/internal/model/sample"
	"couillon/scoring"
)

var (
	onTablet = board.Slate{Width: 610, Height: 520, Names: []string{"Us", "Them", "Third"}}
	onPhone  = board.Slate{Width: 348, Height: 200, Names: []string{"Us", "Them", "Third"}}
)

func read(t *testing.T, text string) scoring.Match {
	t.Helper()
	file, err := scoring.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return file.Matches[0]
}

func marksOf(m scoring.Match, slate board.Slate) []board.Mark {
	return board.Marks(m, m.Score(), slate)
}

// named is the numbers of a side's marks of one name that are not wiped, such as "1 0" for a boule.
func named(marks []board.Mark, what string, side int) (found []string) {
	for _, m := range marks {
		name, numbers, _ := strings.Cut(strings.TrimSuffix(m.ID, "]"), "[")
		if rest, ok := strings.CutPrefix(numbers, fmt.Sprint(side, " ")); ok && strings.TrimRight(name, "0123456789 ") == what && !m.Wiped {
			found = append(found, rest)
		}
	}
	return found
}

func count(marks []board.Mark, kind board.Kind) (n int) {
	for _, m := range marks {
		if m.Kind == kind {
			n++
		}
	}
	return n
}

func TestTheLadderWipesTheTopLineAndItsBouleFirst(t *testing.T) {
	const start = `{"variant":"couillon","deals":[{"result":"B","maker":"B"},{"result":"A","maker":"B"},{"result":"A","maker":"B"},{"result":"tie"}`
	for _, c := range []struct {
		more, lines, boules string
		craies              int
	}{
		{``, "1,2,3,4", "1 0,2 0", 1},
		{`,{"result":"B","maker":"B"}`, "2,3,4", "2 0", 0},
		{`,{"result":"A","maker":"B"}`, "1,2,3,4", "1 0,2 0,3 0", 0},
	} {
		marks := marksOf(read(t, start+c.more+`]}`), onTablet)
		lines, boules := strings.Join(named(marks, "line", 1), ","), strings.Join(named(marks, "boule", 1), ",")
		if lines != c.lines || boules != c.boules || count(marks, board.Craie) != c.craies {
			t.Errorf("after %q: lines %s, boules %s, %d craies", c.more, lines, boules, count(marks, board.Craie))
		}
	}
}

func TestOnPaperNothingIsWipedAndAPenaltyIsALineWithACurl(t *testing.T) {
	marks := marksOf(read(t, `{"variant":"couillon","board":"paper","deals":[{"result":"B","maker":"B"},{"result":"A","maker":"B"},{"result":"A","maker":"B"}]}`), onTablet)
	lines, crosses := strings.Join(named(marks, "line", 1), ","), strings.Join(named(marks, "cross", 1), ",")
	if lines != "0,1,2,3,4,5,6" || crosses != "0" || count(marks, board.Crole) != 2 || len(named(marks, "cross", 0)) != 2 {
		t.Errorf("lines %s, crosses %s, %d curls", lines, crosses, count(marks, board.Crole))
	}
}

func TestStrokesStandInThrees(t *testing.T) {
	var across []float32
	for _, m := range marksOf(read(t, `{"variant":"force","board":"strokes","rules":{"lines":9}}`), onTablet) {
		if strings.HasPrefix(m.ID, "stroke0 [0 ") {
			across = append(across, m.From.X)
		}
	}
	var wideGapsAfter []int
	for n := 1; n < len(across); n++ {
		if across[n]-across[n-1] > 1.5*(across[1]-across[0]) {
			wideGapsAfter = append(wideGapsAfter, n)
		}
	}
	if !slices.Equal(wideGapsAfter, []int{3, 6}) {
		t.Errorf("the strokes stand at %v", across)
	}
}

func TestAWonCowLeavesItsTailOnTheNext(t *testing.T) {
	m := read(t, `{"variant":"kujong","rules":{"lines":1,"short_lines":3},"deals":[{"result":"B"},{"result":"A"}]}`)
	for wonCow, strokes := range map[bool]int{true: 1, false: 3} {
		slate := onTablet
		slate.WonCow = wonCow
		marks := marksOf(m, slate)
		if len(named(marks, "stroke", 0)) != strokes || len(named(marks, "tail", 0)) != 1 || len(named(marks, "tail", 1)) != 1 {
			t.Errorf("showing the won cow %v: %+v", wonCow, marks)
		}
	}
	m.Board = scoring.Numbers
	if count(marksOf(m, onTablet), board.Tail) != 2 {
		t.Error("another board hides the cows won")
	}
}

func TestOnlyASidesFirstCowGetsATail(t *testing.T) {
	m := read(t, `{"variant":"kujong","rules":{"lines":1},"deals":[{"result":"B"},{"result":"B"}]}`)
	for _, m.Board = range m.Boards() {
		if tails := count(marksOf(m, onTablet), board.Tail); tails != 1 || m.Score().Now.Cows[1] != 2 {
			t.Errorf("%s: %d tails for the cows %v", m.Board, tails, m.Score().Now.Cows)
		}
	}
}

// shown reads a side's count off the marks, as a player would.
func shown(b scoring.Board, marks []board.Mark, side int) string {
	n := func(what string) int { return len(named(marks, what, side)) }
	switch b {
	case scoring.Ladder:
		left := n("line") + n("boule")
		for _, m := range marks {
			var times int
			if _, err := fmt.Sscanf(m.Text, "×%d", &times); err == nil && strings.Contains(m.ID, fmt.Sprint("[", side, " ")) {
				left += times - 1
			}
		}
		return board.Figure(left)
	case scoring.Paper:
		return board.Figure(n("line") - n("cross"))
	case scoring.Cow, scoring.Strokes:
		return board.Figure(n("stroke") - n("cross"))
	case scoring.Tree:
		return board.Figure(n("branch") - n("dot"))
	}
	return marks[slices.IndexFunc(marks, func(m board.Mark) bool {
		return strings.HasPrefix(m.ID, "number") && m.Ink == board.SideA+board.Ink(side)
	})].Text
}

func TestEveryBoardShowsTheTrueCountsWithinItsSheet(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, v := range scoring.Variants() {
		for n := range 60 {
			m := scoring.NewMatch(v)
			m.Rules = sample.Rules(random, v)
			adjustments := n % 4
			for range adjustments {
				m = sample.Played(random, m, random.IntN(10))
				m = m.With(sample.Adjustment(random, m))
			}
			m = sample.Played(random, m, random.IntN(100>>(2*adjustments)))
			for _, m.Board = range m.Boards() {
				for _, slate := range []board.Slate{onTablet, onPhone} {
					marks, ids := marksOf(m, slate), map[string]bool{}
					for side := range v.Sides {
						left := m.Score().Now.Left[side]
						if got := shown(m.Board, marks, side); got != board.Figure(left) {
							t.Fatalf("%s on the %s shows %s for %d", v.Key, m.Board, got, left)
						}
					}
					for _, mark := range marks {
						left, right := min(mark.From.X, mark.To.X), max(mark.From.X, mark.To.X)
						top, bottom := min(mark.From.Y, mark.To.Y), max(mark.From.Y, mark.To.Y)
						if ids[mark.ID] || left < -1 || right > slate.Width+1 || top < -6 || bottom > slate.Height+1 {
							t.Fatalf("%s on the %s: %+v is a twin or off the sheet", v.Key, m.Board, mark)
						}
						ids[mark.ID] = true
					}
				}
			}
		}
	}
}

func TestInAnOrdinaryMatchNoMarkMovesWhenAnotherIsAdded(t *testing.T) {
	for _, b := range scoring.Boards() {
		m := read(t, `{"variant":"troeven","board":"`+string(b)+`"}`)
		for _, winner := range []scoring.Result{"A", "B", "tie", "A", "A"} {
			before := marksOf(m, onTablet)
			m = m.With(scoring.Deal{Result: winner, Dealer: m.Dealer})
			for _, is := range marksOf(m, onTablet) {
				for _, was := range before {
					if was.ID == is.ID && was.Kind == is.Kind && is.Kind != board.Boule && (was.From != is.From || was.To != is.To) {
						t.Errorf("%s: %+v became %+v", b, was, is)
					}
				}
			}
		}
	}
}

func TestAnAdjustmentIsDrawnWithTheMarksThatDealsWouldMake(t *testing.T) {
	for _, b := range scoring.Boards() {
		start := `{"variant":"force","board":"` + string(b) + `","deals":[{"result":"B"},`
		played, adjusted := read(t, start+`{"result":"A","dealer":0}]}`), read(t, start+`{"result":"adjust","add":[-1,1]}]}`)
		if !slices.Equal(marksOf(adjusted, onTablet), marksOf(played, onTablet)) {
			t.Errorf("%s: %+v\nwant %+v", b, marksOf(adjusted, onTablet), marksOf(played, onTablet))
		}
	}
}

func TestABadMatchStaysLegible(t *testing.T) {
	penalties := `{"variant":"force","rules":{"lines":%d,"tie":"makers-add"},"deals":[` + strings.Repeat(`{"result":"tie","dealer":0},`, 14) + `{"result":"tie","dealer":0}]}`
	hundred := `{"variant":"malmedy","rules":{"deals":100},"deals":[` + strings.Repeat(`{"result":"A"},{"result":"B"},`, 49) + `{"result":"A"},{"result":"B"}]}`
	for _, text := range []string{fmt.Sprintf(penalties, 30), fmt.Sprintf(penalties, 1), hundred} {
		m := read(t, text)
		for _, m.Board = range m.Boards() {
			marks := marksOf(m, onPhone)
			for i, a := range marks {
				isText := a.Kind == board.Writing || a.Kind == board.Struck
				if isText && a.Width < 11 || a.Kind == board.Dot && a.To.X-a.From.X < 5 {
					t.Errorf("%s: %+v is too small", m.Board, a)
				}
				for _, b := range marks[:i] {
					alike := a.Kind == board.Line && b.Kind == a.Kind && a.ID[:4] == b.ID[:4] && (a.To.X-a.From.X)*(b.To.X-b.From.X)+(a.To.Y-a.From.Y)*(b.To.Y-b.From.Y) > 0
					if apart := max(a.From.X-b.From.X, b.From.X-a.From.X, a.From.Y-b.From.Y, b.From.Y-a.From.Y); alike && apart < max(3*a.Width, 8) {
						t.Errorf("%s: %s and %s are %.1f apart", m.Board, a.ID, b.ID, apart)
					}
				}
			}
		}
	}
}

func TestEachSidesMarksLieInItsOwnHalves(t *testing.T) {
	for _, key := range []string{"couillon", "troeven-solo"} {
		v, _ := scoring.Lookup(key)
		m := scoring.NewMatch(v)
		for _, m.Board = range m.Boards() {
			for _, m.Rules.Lines = range []int{5, 13, 30} {
				for _, slate := range []board.Slate{{Width: 800, Height: 500}, {Width: 340, Height: 200}, {Width: 700, Height: 120}} {
					slate.Foot, slate.Names = &board.Place{}, []string{"Us", "Them", "Others"}
					marks, halves := board.MarksAndHalves(m, m.Score(), slate)
					checked := 0
					for _, mark := range marks {
						what, numbers, _ := strings.Cut(mark.ID, "0 [")
						if !slices.Contains([]string{"line", "stroke", "branch", "number"}, what) {
							continue
						}
						x, y := (mark.From.X+mark.To.X)/2, (mark.From.Y+mark.To.Y)/2
						at := slices.IndexFunc(halves, func(h board.Half) bool { return x >= h.X && x < h.X+h.W && y >= h.Y && y < h.Y+h.H })
						if checked++; at < 0 || halves[at].Side.Index() != int(numbers[0]-'0') {
							t.Errorf("%s with %d lines on %v: %s is not in its side's half", m.Board, m.Rules.Lines, slate, mark.ID)
						}
					}
					if checked < v.Sides {
						t.Fatalf("%s has no marks to check", m.Board)
					}
				}
			}
		}
	}
}

func TestAnEffectDrawsWhatItsDealDoes(t *testing.T) {
	v, _ := scoring.Lookup("malmedy") // seat 0 deals, so side B takes
	for _, c := range []struct {
		on    scoring.Board
		lines int
		deal  scoring.Deal
		kinds []board.Kind
		texts string
	}{
		{scoring.Ladder, 5, scoring.Deal{Result: "B"}, []board.Kind{board.Line}, ""},
		{scoring.Ladder, 5, scoring.Deal{Result: "A"}, []board.Kind{board.Line, board.Boule}, ""},
		{scoring.Tree, 5, scoring.Deal{Result: "B", Call: scoring.Contra}, []board.Kind{board.Line, board.Dot, board.Writing}, "×3"},
		{scoring.Numbers, 5, scoring.Deal{Result: "A", Sweep: true}, []board.Kind{board.Writing, board.Boule}, "−2"},
		{scoring.Paper, 1, scoring.Deal{Result: "A"}, []board.Kind{board.Crown, board.Crole}, ""},
		{scoring.Cow, 5, scoring.Deal{Result: scoring.Tie}, nil, ""},
	} {
		m := scoring.NewMatch(v)
		m.Board, m.Rules.Lines = c.on, c.lines
		var kinds []board.Kind
		var texts string
		for _, mark := range board.EffectOf(m, m.Score(), c.deal).Marks(120, 40) {
			kinds, texts = append(kinds, mark.Kind), texts+mark.Text
		}
		if !slices.Equal(slices.Compact(kinds), c.kinds) || texts != c.texts {
			t.Errorf("%+v on the %s draws %v and %q", c.deal, c.on, kinds, texts)
		}
	}
}
