package ui

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/sample"
	"couillon/app/internal/ui/kit"
)

func (r *rig) paste(text string) {
	r.device.Clipboard = text
	r.tap("paste")
}

// keyIn enters the result on show with the keypad.
func (r *rig) keyIn(a, b int) {
	for _, key := range fmt.Sprint(a, "/", b) {
		if key == '/' {
			r.tap("next")
		} else {
			r.tap("key " + string(key))
		}
	}
	r.tap("save")
}

// textsIn is what is written inside a control.
func (r *rig) textsIn(id string) (texts []string) {
	r.find(id)
	c, _ := r.control(id)
	for _, w := range r.Frame().Texts {
		if w.Rect.Overlaps(c.Rect) && w.Clip == c.Clip {
			texts = append(texts, w.Text)
		}
	}
	return texts
}

// tablesOnShow reads a round's screen as the room would: the two sides of each table.
func (r *rig) tablesOnShow(count int) (tables [][2][]string) {
	for i := range count {
		sides := slices.DeleteFunc(r.textsIn(kit.Nth("table", i)), func(text string) bool { return !strings.Contains(text, "\n") })
		tables = append(tables, [2][]string{strings.Split(sides[0], "\n"), strings.Split(sides[1], "\n")})
	}
	return tables
}

// standingsOnShow reads the standings from top to bottom, a line of words for each row.
func (r *rig) standingsOnShow(names []string) (rows []string) {
	for {
		texts := r.Frame().Texts
		for _, name := range texts {
			if !slices.Contains(names, name.Text) {
				continue
			}
			middle := kit.Rect{X: 0, Y: name.Rect.Y + name.Rect.H/2, W: r.Frame().W, H: 1}
			cells := slices.DeleteFunc(slices.Clone(texts), func(w kit.Written) bool { return w.Clip != name.Clip || !w.Rect.Overlaps(middle) })
			slices.SortFunc(cells, func(a, b kit.Written) int { return cmp.Compare(a.Rect.X, b.Rect.X) })
			var row []string
			for _, cell := range cells {
				row = append(row, strings.Trim(cell.Text, "[]"))
			}
			if line := strings.Join(row, " | "); !slices.Contains(rows, line) {
				rows = append(rows, line)
			}
		}
		if !r.has("scroll down") {
			return rows
		}
		r.tap("scroll down")
	}
}

// ledger is a club secretary's own reckoning, from the names on the screen and
// the figures on the slips. It shares no code with the app, and counts in
// 144ths so that means over 16 or 18 sides are exact.
type ledger map[string]*ledgerLine

type ledgerLine struct {
	rounds           []string
	total, won, best int
}

const ledgerUnit = 144

func ledgerFigure(n int) string {
	return strconv.FormatFloat(math.Round(float64(n)/ledgerUnit*100)/100, 'f', -1, 64)
}

func (l ledger) addRound(tables [][2][]string, slips [][2]int, present []string) {
	sum, worst, counts := 0, math.MinInt, map[string]int{}
	for i, table := range tables {
		for side, names := range table {
			count := slips[i][side]
			sum, worst = sum+count, max(worst, count)
			for _, name := range names {
				counts[name], l[name].best = count, min(l[name].best, count)
				if count < slips[i][1-side] {
					l[name].won++
				}
			}
		}
	}
	for name, line := range l {
		count, mark := worst*ledgerUnit, "**"
		if played, ok := counts[name]; ok {
			count, mark = played*ledgerUnit, ""
		} else if slices.Contains(present, name) {
			count, mark = sum*ledgerUnit/(2*len(tables)), "*"
		}
		line.total, line.rounds = line.total+count, append(line.rounds, ledgerFigure(count)+mark)
	}
}

func (l ledger) standings() (rows []string) {
	for name, line := range l {
		place, shared := 1, ""
		for otherName, other := range l {
			switch order := cmp.Or(other.total-line.total, line.won-other.won, other.best-line.best); {
			case order < 0:
				place++
			case order == 0 && otherName != name:
				shared = "="
			}
		}
		rows = append(rows, fmt.Sprintf("%d%s | %s | %s | %s | %d | %d",
			place, shared, name, strings.Join(line.rounds, " | "), ledgerFigure(line.total), line.won, line.best))
	}
	return rows
}

func TestAnEveningOf35Players(t *testing.T) {
	r := newRig(t)
	r.Blank = true
	everyone := sample.Names(36)
	present, late, leaver := slices.Clone(everyone[:35]), everyone[35], everyone[7]
	book := ledger{}
	for _, name := range everyone {
		book[name] = &ledgerLine{best: 99}
	}

	r.tap("tournaments", "new tournament")
	r.write("name", "Oudler")
	r.tap("done")
	r.paste("Concours 2026\nNom\n" + strings.Join(present, "\n"))
	r.sees("Row 1 is not taken as a name: Concours 2026", "Add 35 players")
	r.tap("add these", "done")

	met := map[[2]string]bool{}
	var seatings [][][2][]string
	var slips [][][2]int
	var attendance [][]string
	for round := range 4 {
		r.tap("next", "announce")
		tables := r.tablesOnShow(len(present) / 4)
		seatings, attendance, slips = append(seatings, tables), append(attendance, slices.Clone(present)), append(slips, nil)
		for i, table := range tables {
			four := slices.Concat(table[0], table[1])
			for _, a := range four {
				for _, b := range four {
					if a < b && met[[2]string{a, b}] || !slices.Contains(present, a) {
						t.Fatalf("round %d seats %s with %s", round+1, a, b)
					}
					met[[2]string{a, b}] = true
				}
			}
			slip := [2]int{(5*i+3*round)%11 - 4, 9 - (3*i+round)%5}
			slips[round] = append(slips[round], slip)
			if i%2 == 0 {
				r.tap(kit.Nth("table", i))
				r.keyIn(slip[0], slip[1])
			} else {
				for _, typed := range []int{i + 1, slip[0], slip[1]} {
					r.device.Type(strconv.Itoa(typed))
					r.key(host.KeyEnter)
				}
			}
			switch {
			case round == 0 && i == 2:
				r.tap("back", "players")
				r.write("name", late)
				r.tap("add")
				r.sees("In the draw from round 2")
				r.tap("done", "next")
			case round == 2 && i == 4:
				r.restart()
				r.Blank = true
				r.sees("Oudler", "3 tables missing")
				r.tap("next")
				r.sees("Still missing: tables 6, 7 & 8")
			}
		}
		r.tap("close")
		switch round {
		case 0:
			present = append(present, late)
		case 1:
			r.tap("players", "entrant "+leaver, "leave", "done")
			present = slices.DeleteFunc(present, func(name string) bool { return name == leaver })
		case 2:
			slips[0][3] = [2]int{-9, 14}
			r.tap("round 0", "table 3")
			r.keyIn(-9, 14)
			r.tap("back")
		}
	}

	for round, tables := range seatings {
		book.addRound(tables, slips[round], attendance[round])
	}
	r.tap("next")
	r.sees("Final ranking")
	got, want := r.standingsOnShow(everyone), book.standings()
	place := func(row string) (n int) { _, _ = fmt.Sscanf(row, "%d", &n); return n }
	if !slices.IsSortedFunc(got, func(a, b string) int { return place(a) - place(b) }) {
		t.Errorf("out of order:\n%s", strings.Join(got, "\n"))
	}
	slices.Sort(got)
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("the screen says\n%s\nbut the ledger\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
