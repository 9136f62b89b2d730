package scoring_test

import (
	"slices"
	"testing"

	"couillon/scoring"
)

func TestEverySeatingIsListedOnceAndCanBeDealt(t *testing.T) {
	for _, v := range scoring.Variants() {
		seatings := v.Seatings()
		for i, s := range seatings {
			if slices.Index(seatings, s) != i || len(v.Dealings(s)) == 0 {
				t.Errorf("%s: %+v in %+v", v.Key, s, seatings)
			}
			for _, d := range v.Dealings(s) {
				if d.Seating != s || d.Unplayed() < 0 || d.Tricks() < d.Hand() || d.Stock && d.Unplayed() > 0 {
					t.Errorf("%s cannot be dealt as %+v", v.Key, d)
				}
			}
		}
		if got := v.Dealings(scoring.Seating{Seats: 5}); got != nil {
			t.Errorf("%s for five: %+v", v.Key, got)
		}
	}
}

func TestACallerCannotChangeTheRegistryThroughADealing(t *testing.T) {
	v := scoring.Variants()[0]
	v.Dealings(v.Seatings()[0])[0].Packets[0] = 9
	if got := v.Dealings(v.Seatings()[0])[0].Hand(); got != 4 {
		t.Errorf("a hand of %d, want 4", got)
	}
}

func TestChoicesAreThoseThatTheDescriptionLeavesOpen(t *testing.T) {
	for rule, want := range map[string][]string{
		"lines":             {"couillon", "tongres", "force"},
		"short_lines":       {"kujong"},
		"short_after_first": {"kujong"},
		"tie":               {"kwajongen", "kujong", "troeven-solo"},
		"penalty":           {"troeven-solo"},
		"carry_stacks":      {"couillon", "tongres", "force", "malmedy", "kujong", "troeven-solo", "konter", "stvith"},
		"sweep":             nil,
	} {
		var got []string
		for _, v := range scoring.Variants() {
			if v.IsChoice(rule) {
				got = append(got, v.Key)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", rule, got, want)
		}
	}
}
