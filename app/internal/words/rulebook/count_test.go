package rulebook_test

import (
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/words"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring"
	"couillon/scoring/cards"
)

func countOf(m scoring.Match) *rulebook.Count {
	c := &rulebook.Count{Match: m, Dealing: usual(m)}
	c.Clear()
	return c
}

// typed is a count after some keys: digits, a side's letter to count that side, and < to erase.
func typed(m scoring.Match, keys string) *rulebook.Count {
	c := countOf(m)
	c.ByPoints = true
	for _, key := range keys {
		switch {
		case key == '<':
			c.Erase()
		case key >= 'A':
			c.Side = scoring.Side(key)
		default:
			c.Type(int(key - '0'))
		}
	}
	return c
}

func TestWhatACountSays(t *testing.T) {
	french := words.In("fr")
	for _, c := range []struct {
		variant, keys, want string
		refused             bool
	}{
		{"tongres", "", "How many points do we have?\nAll 40 points are in play, so it is enough to count one side.", false},
		{"tongres", "19", "The deal is theirs", false},
		{"tongres", "20", "Tie", false},
		{"tongres", "1923", "The deal is ours", false},
		{"tongres", "45", "That makes 45 points, but the pack holds only 40.", true},
		{"tongres", "45<", "The deal is theirs", false},
		{"tongres", "45<<<", "How many points do we have?", false},
		{"tongres", "19B20", "1 point of the 40 is still missing.", false},
		{"couillon", "19", "Next, tap “Them” and count that side too.\n8 cards are not played", false},
		{"couillon", "19B", "How many points do they have?", false},
		{"couillon", "19B0", "The deal is ours", false},
		{"couillon", "4B4", "The cards played hold at least 12 points, and the count so far is 8.", false},
		{"couillon", "39B1", "Whole tricks cannot give these counts.", true},
		{"troeven-solo", "15", "Next, tap “Player B” and count that side too.\nAll 40 points are in play, so it is enough to count two", false},
		{"troeven-solo", "15C9", "The deal goes to Player B", false},
	} {
		count := typed(matchOf(t, c.variant), c.keys)
		says := func(say *words.Words) (string, bool) {
			advice, refused := count.Advice(say)
			if tally, err := count.Tally(); err == nil && strings.Contains(advice, say.T("count.done")) {
				return rulebook.Verdict(say, count.Match, tally), refused
			}
			return advice, refused
		}
		if got, refused := says(english); !strings.HasPrefix(got, c.want) || refused != c.refused {
			t.Errorf("%s, %q: got %q, refused %v; want %q", c.variant, c.keys, got, refused, c.want)
		}
		if got, _ := says(french); strings.Contains(got, words.Unsaid) {
			t.Errorf("%s, %q: %s", c.variant, c.keys, got)
		}
	}
}

func TestACardBelongsToOneSideAtATime(t *testing.T) {
	c, ace := countOf(matchOf(t, "tongres")), cards.Card{Rank: cards.Ace, Suit: scoring.Hearts}
	expect := func(holder scoring.Side, want scoring.Counts) {
		t.Helper()
		if tally, _ := c.Tally(); tally.Points != want || c.Holder(ace) != holder {
			t.Errorf("got %v with the ace at %q, want %v at %q", tally.Points, c.Holder(ace), want, holder)
		}
	}
	c.Tap(ace)
	expect(scoring.A, scoring.Counts{4, 36})
	c.Side = scoring.B
	c.Tap(ace)
	expect(scoring.B, scoring.Counts{36, 4})
	c.Tap(ace)
	expect("", scoring.Counts{})
	c.TookNothing()
	expect("", scoring.Counts{40, 0})
	c.Clear()
	expect("", scoring.Counts{})
}

func TestATallyMeansEveryWholeDealThatFitsIt(t *testing.T) {
	for _, c := range []struct {
		variant, keys string
		call          scoring.Call
		want          []string
	}{
		{"force", "21", "", []string{"we won"}},
		{"force", "40", "", []string{"we won"}},
		{"kujong", "0", scoring.Mit, []string{"they won, Mit’, with all tricks", "they won, Mit’"}},
		{"couillon", "15B12", "", []string{"we took and won", "they took, and we won", "we won, nobody took"}},
		{"couillon", "15B15", "", []string{"a tie"}},
		{"kwajongen", "15B15", "", []string{"a tie, we took", "a tie, they took"}},
		{"kwajongen", "40B0", "", []string{"we took and won, with all tricks", "they took, and we won, with all tricks"}},
	} {
		m := matchOf(t, c.variant)
		tally, err := typed(m, c.keys).Tally()
		var got []string
		for _, d := range rulebook.Deals(m, scoring.Deal{Call: c.call}, tally) {
			got = append(got, english.Deal(m, d))
			if err := m.CheckDeal(d); err != nil {
				t.Errorf("%s: %+v: %v", c.variant, d, err)
			}
		}
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s, %q: got %q, %v; want %q", c.variant, c.keys, got, err, c.want)
		}
	}
}
