package season_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"couillon/scoring/season"
)

// evening is names in the order of their places. Those joined by = share one.
func evening(names ...string) (e season.Evening) {
	for _, shared := range names {
		place := len(e.Placings) + 1
		for name := range strings.SplitSeq(shared, "=") {
			e.Placings = append(e.Placings, season.Placing{Name: name, Place: place})
		}
	}
	return e
}

func placed(name string, place int) season.Evening {
	return season.Evening{Placings: []season.Placing{{Name: name, Place: place}}}
}

// table is each line's place, name, points and then evenings, a dropped one in brackets.
func table(s season.Season) string {
	var lines []string
	for _, person := range s.Standings() {
		line := fmt.Sprintf("%d %s %d:", person.Place, person.Name, person.Points)
		for _, result := range person.Results {
			if result.Dropped {
				line += fmt.Sprintf(" (%d)", result.Points)
			} else {
				line += fmt.Sprintf(" %d", result.Points)
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func TestPoints(t *testing.T) {
	for place, want := range map[int]int{1: 50, 2: 49, 49: 2, 50: 1, 51: 1, math.MaxInt: 1, 0: 0, math.MinInt: 0} {
		if got := season.Points(place); got != want {
			t.Errorf("place %d gives %d, want %d", place, got, want)
		}
	}
}

func TestWorkedSeasons(t *testing.T) {
	type evenings = []season.Evening
	for name, c := range map[string]struct {
		season season.Season
		want   string
	}{
		"no evenings": {season.Season{}, ""},
		"a shared place skips the next": {
			season.Season{Evenings: evenings{evening("Bea=Al", "Cy")}},
			"1 Al 50: 50; 1 Bea 50: 50; 3 Cy 48: 48",
		},
		"the worst is dropped, and of two alike the later": {
			season.Season{Best: 2, Evenings: evenings{placed("Al", 2), placed("Al", 9), placed("Al", 1), placed("Al", 2)}},
			"1 Al 99: 49 (42) 50 (49)",
		},
		"more evenings come before the best evening": {
			season.Season{Best: 2, Evenings: evenings{evening("Al", "Bea"), evening("x", "Bea", "Al"), placed("Bea", 30)}, Guests: []string{"x"}},
			"1 Bea 98: 49 49 (21); 2 Al 98: 50 48 0",
		},
		"then the best evening": {
			season.Season{Evenings: evenings{evening("Bea", "Al"), evening("x", "Al", "Bea")}, Guests: []string{"X"}},
			"1 Bea 98: 50 48; 2 Al 98: 49 49",
		},
		"too few evenings give no place, and take none": {
			season.Season{Best: 1, Least: 2, Evenings: evenings{evening("Al", "Bea"), placed("Bea", 5)}},
			"1 Bea 49: 49 (46); 0 Al 50: 50 0",
		},
		"spellings of one name, and an accent that makes another": {
			season.Season{Evenings: evenings{evening(" Léon  D’Or", "Leon D'Or"), evening("LE\u0301ON D'OR")}},
			"1 Léon D’Or 100: 50 50; 2 Leon D'Or 49: 49 0",
		},
		"a name twice in an evening has the better place, once": {
			season.Season{Evenings: evenings{{Placings: []season.Placing{{Name: "Al", Place: 7}, {Name: "al", Place: 2}, {Name: "AL", Place: 4}}}}},
			"1 Al 49: 49",
		},
		"no name or no place": {season.Season{Evenings: evenings{placed(" ", 1), placed("Al", 0), placed("Al", -3)}}, ""},
	} {
		if got := table(c.season); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestTheKeysOfItsJSONStay(t *testing.T) {
	const text = `{"name":"Winter","best":3,"least":2,"guests":["Luc"],"evenings":[{"name":"Oudler","date":"2026-12-25","placings":[{"name":"Al","place":1}]}]}`
	want := season.Season{Name: "Winter", Best: 3, Least: 2, Guests: []string{"Luc"}, Evenings: []season.Evening{
		{Name: "Oudler", Date: "2026-12-25", Placings: evening("Al").Placings},
	}}
	var got season.Season
	if err := json.Unmarshal([]byte(text), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}
