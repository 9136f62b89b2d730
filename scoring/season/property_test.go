package season_test

import (
	"flag"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"couillon/scoring/season"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a default, which the command line can override
	m.Run()
}

var people = strings.Fields("Al Bea Cy Di Éd Ed Flo Guy")

// Places lie close together, so that ties are common, and on both sides of the last that gives more than 1.
var seasons = rapid.Custom(func(t *rapid.T) season.Season {
	s := season.Season{Best: rapid.IntRange(0, 4).Draw(t, "best"), Least: rapid.IntRange(0, 3).Draw(t, "least")}
	s.Evenings = make([]season.Evening, rapid.IntRange(0, 6).Draw(t, "evenings"))
	for i := range s.Evenings {
		for _, name := range people {
			if place := rapid.SampledFrom([]int{0, 0, 1, 2, 3, 4, 49, 50, 70}).Draw(t, name); place > 0 {
				s.Evenings[i].Placings = append(s.Evenings[i].Placings, season.Placing{Name: name, Place: place})
			}
		}
	}
	return s
})

// merit is a person's sum, evenings and best evening. The sum is found by trying every choice of evenings.
func merit(s season.Season, name string) []int {
	var points []int
	for _, e := range s.Evenings {
		for _, p := range e.Placings {
			if p.Name == name {
				points = append(points, max(51-p.Place, 1))
			}
		}
	}
	most := 0
	for choice := range 1 << len(points) {
		sum, taken := 0, 0
		for i, p := range points {
			if choice>>i&1 == 1 {
				sum, taken = sum+p, taken+1
			}
		}
		if s.Best == 0 || taken <= s.Best {
			most = max(most, sum)
		}
	}
	return []int{most, len(points), slices.Max(append(points, 0))}
}

func TestAPlaceIsOneMoreThanThoseWhoDidBetter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := seasons.Draw(t, "season")
		want := map[string][3]int{}
		for _, name := range people {
			own, place := merit(s, name), 1
			for _, other := range people {
				if theirs := merit(s, other); theirs[1] >= s.Least && slices.Compare(theirs, own) > 0 {
					place++
				}
			}
			if own[1] < s.Least {
				place = 0
			}
			if own[1] > 0 {
				want[name] = [3]int{place, own[0], own[1]}
			}
		}
		got := map[string][3]int{}
		for _, line := range s.Standings() {
			got[line.Name] = [3]int{line.Place, line.Points, line.Played}
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestLinesAreInOrderAndAddUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := seasons.Draw(t, "season")
		lines := s.Standings()
		for i, line := range lines {
			if i > 0 && line.Place > 0 && (lines[i-1].Place == 0 || lines[i-1].Place > line.Place) {
				t.Fatalf("%s is too low: %s", line.Name, table(s))
			}
			sum, dropped := 0, 0
			for _, result := range line.Results {
				if result.Dropped {
					dropped++
				} else {
					sum += result.Points
				}
			}
			if sum != line.Points || len(line.Results) != len(s.Evenings) || (dropped > 0) != (s.Best > 0 && line.Played > s.Best) {
				t.Fatalf("%s does not add up: %s", line.Name, table(s))
			}
		}
	})
}

// totals is the standings without each evening's points.
func totals(s season.Season) []season.Standing {
	lines := s.Standings()
	for i := range lines {
		lines[i].Results = nil
	}
	return lines
}

func TestTheOrderOfEveningsAndNamesIsNoMatter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := seasons.Draw(t, "season")
		shuffled := s
		shuffled.Evenings = slices.Clone(rapid.Permutation(s.Evenings).Draw(t, "evenings"))
		for i, e := range shuffled.Evenings {
			shuffled.Evenings[i].Placings = rapid.Permutation(e.Placings).Draw(t, "placings")
		}
		if !reflect.DeepEqual(totals(s), totals(shuffled)) {
			t.Fatalf("%s\nbecame %s", table(s), table(shuffled))
		}
	})
}

func TestComingToAnEveningNeverCostsPointsOrPlaces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := seasons.Draw(t, "season")
		for _, before := range s.Standings() {
			more := s
			more.Evenings = append(slices.Clip(s.Evenings), placed(before.Name, rapid.IntRange(1, 400).Draw(t, "place")))
			lines := more.Standings()
			after := lines[slices.IndexFunc(lines, func(line season.Standing) bool { return line.Name == before.Name })]
			if after.Points < before.Points || before.Place > 0 && (after.Place == 0 || after.Place > before.Place) {
				t.Fatalf("%+v became %+v", before, after)
			}
		}
	})
}

func TestAGuestChangesNobodysPoints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, guest := seasons.Draw(t, "season"), rapid.SampledFrom(people).Draw(t, "guest")
		results := func() map[string][]season.Result {
			byName := map[string][]season.Result{}
			for _, line := range s.Standings() {
				byName[line.Name] = line.Results
			}
			return byName
		}
		want := results()
		delete(want, guest)
		s.Guests = []string{strings.ToUpper(guest)}
		if got := results(); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
