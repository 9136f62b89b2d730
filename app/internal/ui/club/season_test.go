package club_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/uitest"
)

// Those who are in the workbooks. The second has André without his accent.
var (
	clubCouples = [][2]string{{"Joseph Hennes", "Anne Hennes"}, {"Luc Jacobs", "Els Curtz"}, {"Norbert Lecoq", "Mia Lecoq"}}
	clubSingles = []string{
		"Odile Lejoly", "Léon Müller", "Marcel Marichal", "Gertrud Gabriel", "Émile Dethier", "Annemie Peeters", "Jos Solheid", "Rita Bodarwé",
		"Willy Schröder", "Agnès Piette", "Fernand Thunus", "Irène Wansart", "Désiré Noël", "Zoé Maes", "Hubert Claes",
	}
)

const andre, misspeltAndre = "André Blaise", "Andre Blaise"

func clubMembers(spelling string) []string {
	members := append(slices.Clone(clubSingles), spelling)
	for _, couple := range clubCouples {
		members = append(members, couple[:]...)
	}
	return members
}

// scoreElsewhere has tables 2 and 3 scored on phones. One result is pasted, and a scanner types the other. It returns their slips.
func scoreElsewhere(t *testing.T, laptop *uitest.Rig) map[int][2]int {
	laptop.Options.WebAddress = webAddress
	slips, results := map[int][2]int{}, map[int]string{}
	for table, winners := range map[int]string{1: "BBABABBB", 2: "AABABBAA"} {
		phone := newPhone(t, ticketOf(laptop, table))
		phone.Tap("seat 0")
		deal(phone, winners)
		slips[table] = [2]int(phone.LiveMatch().Score.Now.Left[:])
		phone.Tap("hand in")
		results[table] = codeOn(phone)
	}
	pasteResult(laptop, results[1])
	scan(laptop, results[2])
	return slips
}

// playTournament plays the three rounds of the evening on show, and is each member's place by the secretary's own reckoning.
func playTournament(t *testing.T, r *uitest.Rig, nth int, members []string, tableCount int, withPhones bool) map[string]int {
	book := newLedger(members)
	for round := range 3 {
		r.Tap("next", "announce")
		tables := tablesOnShow(r, tableCount)
		var elsewhere map[int][2]int
		if withPhones && round == 1 {
			elsewhere = scoreElsewhere(t, r)
		}
		var slips [][2]int
		for i, table := range tables {
			for _, side := range table {
				for _, couple := range clubCouples {
					if slices.Contains(side, couple[0]) != slices.Contains(side, couple[1]) {
						t.Fatalf("%v are parted at %v", couple, table)
					}
				}
			}
			slip, scored := elsewhere[i]
			if !scored {
				slip = [2]int{(5*i+3*round+nth)%11 - 4, 9 - (3*i+round+2*nth)%5}
				r.Tap(kit.IndexedID("table", i))
				keyIn(r, slip[0], slip[1])
			}
			slips = append(slips, slip)
		}
		r.Tap("close")
		book.addRound(tables, slips, members)
	}
	places := map[string]int{}
	for _, name := range members {
		places[strings.Replace(name, misspeltAndre, andre, 1)], _ = book.place(name)
	}
	r.Tap("back")
	r.Wait(7 * 24 * time.Hour)
	return places
}

// bestTwo is a season's lines by the rules as they are written, for members who all came to three evenings.
func bestTwo(evenings ...map[string]int) (rows []string) {
	type line struct{ sum, best int }
	lines := map[string]line{}
	for name := range evenings[0] {
		var points []int
		for _, places := range evenings {
			points = append(points, 51-places[name])
		}
		slices.Sort(points)
		lines[name] = line{points[1] + points[2], points[2]}
	}
	for name, own := range lines {
		place, shared := 1, false
		for otherName, other := range lines {
			order := cmp.Or(own.sum-other.sum, own.best-other.best)
			if order < 0 {
				place++
			}
			shared = shared || order == 0 && otherName != name
		}
		rows = append(rows, fmt.Sprintf("%s | %s | %d | 3/3 | %d | %d | %d",
			placeText(place, shared), name, own.sum, 51-evenings[0][name], 51-evenings[1][name], 51-evenings[2][name]))
	}
	return rows
}

func TestThreeEveningsMakeASeason(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Tap("tournaments", "new tournament", "rounds less", "done")
	r.OpenFileBy("file", r.ReadFile("testdata/first-evening.xlsx"))
	r.Tap("add these")
	r.Sees("22 players")
	r.Tap("done")
	first := playTournament(t, r, 0, clubMembers(andre), 5, false)

	r.Tap("new tournament", "details", "leftover 2", "done", "done")
	r.OpenFileBy("file", r.ReadFile("testdata/second-evening.xlsx"))
	r.Tap("add these", "done")
	second := playTournament(t, r, 1, clubMembers(misspeltAndre), 5, true)

	r.Tap("new tournament", "details", "leftover 1", "done", "done", "remembered", "last time", "add these", "done")
	third := playTournament(t, r, 2, clubMembers(misspeltAndre), 6, false)
	if all, err := r.Store.Tournaments(model.Filter{}, 10); len(all) != 3 || err != nil {
		t.Fatalf("%d tournaments, %v", len(all), err)
	}

	r.Tap("seasons", "new season", "best more", "best more", "start season")
	if rows := standingsOnShow(r, append(clubMembers(andre), misspeltAndre)); len(rows) != 23 {
		t.Fatalf("before the merge the season has\n%s", strings.Join(rows, "\n"))
	}
	r.Tap("lookalikes "+andre, "keep "+andre)
	r.Restart()
	r.LayoutOnly = true
	seasons, err := r.Store.Seasons()
	r.Must(err)
	r.Tap("tournaments", "seasons", "season "+seasons[0].ID)
	got, want := standingsOnShow(r, append(clubMembers(andre), misspeltAndre)), bestTwo(first, second, third)
	place := func(row string) (n int) { _, _ = fmt.Sscanf(row, "%d", &n); return n }
	if !slices.IsSortedFunc(got, func(a, b string) int { return place(a) - place(b) }) {
		t.Errorf("out of order:\n%s", strings.Join(got, "\n"))
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("the screen says\n%s\nbut the secretary\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	r.Audit("three evenings")
}
