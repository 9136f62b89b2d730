package club_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/uitest"
)

func paste(r *uitest.Rig, text string) {
	r.Device.Clipboard = text
	r.Tap("paste")
}

// keyIn enters the result on show with the keypad.
func keyIn(r *uitest.Rig, a, b int) {
	for _, key := range fmt.Sprint(a, "/", b) {
		if key == '/' {
			r.Tap("next")
		} else {
			r.Tap("key " + string(key))
		}
	}
	r.Tap("save")
}

// textsIn is what is written inside a control.
func textsIn(r *uitest.Rig, id string) (texts []string) {
	r.Find(id)
	c, _ := r.Control(id)
	for _, w := range r.Frame().Texts {
		if w.Rect.Overlaps(c.Rect) && w.Clip == c.Clip {
			texts = append(texts, w.Text)
		}
	}
	return texts
}

// tablesOnShow reads a round's screen as the room would: the two sides of each table.
func tablesOnShow(r *uitest.Rig, count int) (tables [][2][]string) {
	for i := range count {
		sides := slices.DeleteFunc(textsIn(r, kit.IndexedID("table", i)), func(text string) bool { return !strings.Contains(text, "\n") })
		tables = append(tables, [2][]string{strings.Split(sides[0], "\n"), strings.Split(sides[1], "\n")})
	}
	return tables
}

// standingsOnShow reads the standings from top to bottom, a line of words for each row.
func standingsOnShow(r *uitest.Rig, names []string) (rows []string) {
	for {
		texts := r.Frame().Texts
		for _, name := range texts {
			if !slices.Contains(names, name.Text) {
				continue
			}
			middle := kit.Rect{X: 0, Y: name.Rect.Y + name.Rect.H/2, W: r.Frame().W, H: 1}
			cells := slices.DeleteFunc(slices.Clone(texts), func(w kit.DrawnText) bool { return w.Clip != name.Clip || !w.Rect.Overlaps(middle) })
			slices.SortFunc(cells, func(a, b kit.DrawnText) int { return cmp.Compare(a.Rect.X, b.Rect.X) })
			var row []string
			for _, cell := range cells {
				row = append(row, strings.Trim(cell.Text, "[]"))
			}
			if line := strings.Join(row, " | "); !slices.Contains(rows, line) {
				rows = append(rows, line)
			}
		}
		if !r.Has("scroll down") {
			return rows
		}
		r.Tap("scroll down")
	}
}

func TestATournamentOf35Players(t *testing.T) {
	r := uitest.New(t)
	r.LayoutOnly = true
	everyone := sample.Names(36)
	present, late, leaver := slices.Clone(everyone[:35]), everyone[35], everyone[7]
	book := newLedger(everyone)

	r.Tap("tournaments", "new tournament")
	r.Write("name", "Oudler")
	r.Tap("done")
	paste(r, "Concours 2026\nNom\n"+strings.Join(present, "\n"))
	r.Sees("Row 1 is not taken as a name: Concours 2026", "Add 35 players")
	r.Tap("add these", "done")

	met := map[[2]string]bool{}
	var seatings [][][2][]string
	var slips [][][2]int
	var attendance [][]string
	for round := range 4 {
		r.Tap("next", "announce")
		tables := tablesOnShow(r, len(present)/4)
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
				r.Tap(kit.IndexedID("table", i))
				keyIn(r, slip[0], slip[1])
			} else {
				for _, typed := range []int{i + 1, slip[0], slip[1]} {
					r.Device.Type(strconv.Itoa(typed))
					r.Key(host.KeyEnter)
				}
			}
			switch {
			case round == 0 && i == 2:
				r.Tap("back", "players")
				r.Write("name", late)
				r.Tap("add")
				r.Sees("In the draw from round 2")
				r.Tap("done", "next")
			case round == 2 && i == 4:
				r.Restart()
				r.LayoutOnly = true
				r.Sees("Oudler", "3 results missing")
				r.Tap("next")
				r.Sees("Still missing: tables 6, 7 and 8")
			}
		}
		r.Tap("close")
		switch round {
		case 0:
			present = append(present, late)
		case 1:
			r.Tap("players", "entrant "+leaver, "leave", "done")
			present = slices.DeleteFunc(present, func(name string) bool { return name == leaver })
		case 2:
			slips[0][3] = [2]int{-9, 14}
			r.Tap("round 0", "table 3")
			keyIn(r, -9, 14)
			r.Tap("back")
		}
	}

	for round, tables := range seatings {
		book.addRound(tables, slips[round], attendance[round])
	}
	for _, name := range slices.Concat(seatings[0][3][0], seatings[0][3][1]) {
		book[name].rounds[0] += "°"
	}
	marked := leaver + " (has left)"
	book[marked] = book[leaver]
	delete(book, leaver)
	r.Tap("next")
	r.Sees("Final standings")
	got, want := standingsOnShow(r, append(everyone, marked)), book.standings()
	place := func(row string) (n int) { _, _ = fmt.Sscanf(row, "%d", &n); return n }
	if !slices.IsSortedFunc(got, func(a, b string) int { return place(a) - place(b) }) {
		t.Errorf("out of order:\n%s", strings.Join(got, "\n"))
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("the screen says\n%s\nbut the ledger\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
