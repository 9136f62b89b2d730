package cards_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"couillon/scoring"
	"couillon/scoring/cards"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

const (
	rankLetters = "789TJQKA"
	suitSigns   = "♠♥♦♣"
)

// read takes cards written as "A♥ T♠".
func read(text string) []cards.Card {
	pile := []cards.Card{}
	for _, word := range strings.Fields(text) {
		rank := cards.Seven + cards.Rank(strings.IndexByte(rankLetters, word[0]))
		pile = append(pile, cards.Card{Rank: rank, Suit: scoring.Suits()[strings.Index(suitSigns, word[1:])/len("♠")]})
	}
	return pile
}

func write(pile []cards.Card) string {
	var words []string
	for _, c := range pile {
		words = append(words, string(rankLetters[c.Rank-cards.Seven])+string([]rune(suitSigns)[slices.Index(scoring.Suits(), c.Suit)]))
	}
	return strings.Join(words, " ")
}

// game is a variant with one of its ways of dealing.
type game struct {
	scoring.Variant
	scoring.Dealing
}

// games lists the ways to deal a variant, over all its seatings.
func games(t *testing.T, key string) []game {
	t.Helper()
	v, err := scoring.Lookup(key)
	if err != nil {
		t.Fatal(err)
	}
	var all []game
	for _, seating := range v.Seatings() {
		for _, d := range v.Dealings(seating) {
			all = append(all, game{v, d})
		}
	}
	return all
}

func TestEachVariantIsDealtAsItsRulesSay(t *testing.T) {
	type dealt struct{ players, pack, hand, tricks, unplayed, least int }
	want := map[string][]dealt{
		"couillon":     {{4, 24, 4, 4, 8, 12}},
		"tongres":      {{4, 24, 6, 6, 0, 40}},
		"force":        {{4, 24, 6, 6, 0, 40}},
		"malmedy":      {{4, 24, 5, 5, 4, 24}, {6, 24, 4, 4, 0, 40}, {6, 32, 5, 5, 2, 32}, {8, 32, 4, 4, 0, 40}},
		"kwajongen":    {{4, 24, 4, 4, 8, 12}},
		"kujong":       {{4, 24, 6, 6, 0, 40}},
		"troeven":      {{4, 32, 8, 8, 0, 40}, {3, 32, 8, 8, 0, 40}, {2, 32, 16, 16, 0, 40}, {2, 32, 8, 16, 0, 40}},
		"troeven-solo": {{3, 30, 10, 10, 0, 40}},
		"konter":       {{4, 24, 6, 6, 0, 40}},
		"stvith":       {{4, 24, 6, 6, 0, 40}},
	}
	for _, v := range scoring.Variants() {
		if want[v.Key] == nil {
			t.Errorf("%s: this test needs to be told how it is dealt", v.Key)
		}
	}
	for key, want := range want {
		var got []dealt
		for _, g := range games(t, key) {
			pack := cards.Pack(g.Dealing)
			least, most := cards.InPlay(g.Dealing)
			got = append(got, dealt{g.Players(), len(pack), g.Hand(), g.Tricks(), g.Unplayed(), least})
			if cards.Points(pack) != 40 || most != 40 {
				t.Errorf("%s: %d points in the pack, at most %d in play; want 40", key, cards.Points(pack), most)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", key, got, want)
		}
	}
}

func TestPacks(t *testing.T) {
	for key, want := range map[string]string{
		"couillon":     "A♠ K♠ Q♠ J♠ T♠ 9♠ A♥ K♥ Q♥ J♥ T♥ 9♥ A♦ K♦ Q♦ J♦ T♦ 9♦ A♣ K♣ Q♣ J♣ T♣ 9♣",
		"troeven":      "A♠ K♠ Q♠ J♠ T♠ 9♠ 8♠ 7♠ A♥ K♥ Q♥ J♥ T♥ 9♥ 8♥ 7♥ A♦ K♦ Q♦ J♦ T♦ 9♦ 8♦ 7♦ A♣ K♣ Q♣ J♣ T♣ 9♣ 8♣ 7♣",
		"troeven-solo": "A♠ K♠ Q♠ J♠ T♠ 9♠ 8♠ A♥ K♥ Q♥ J♥ T♥ 9♥ 8♥ 7♥ A♦ K♦ Q♦ J♦ T♦ 9♦ 8♦ 7♦ A♣ K♣ Q♣ J♣ T♣ 9♣ 8♣",
	} {
		if got := write(cards.Pack(games(t, key)[0].Dealing)); got != want {
			t.Errorf("%s: got %s", key, got)
		}
	}
}

func TestAceFourKingThreeQueenTwoJackOneOthersNothing(t *testing.T) {
	for card, want := range map[string]int{"A♣": 4, "K♣": 3, "Q♣": 2, "Q♠": 2, "J♣": 1, "T♣": 0, "9♣": 0, "8♣": 0, "7♣": 0} {
		if got := cards.Points(read(card)); got != want {
			t.Errorf("%s counts %d, want %d", card, got, want)
		}
	}
}

var (
	hearts     = cards.Order{Trump: scoring.Hearts}
	mit        = cards.Order{Trump: scoring.Hearts, Mit: true}
	dameDeMake = cards.Order{Trump: scoring.Hearts, Queens: scoring.QueensClub}
	allQueens  = cards.Order{Trump: scoring.Spades, Queens: scoring.QueensAll}
)

func called(o cards.Order) cards.Order {
	o.Mit = true
	return o
}

func TestRanking(t *testing.T) {
	for _, c := range []struct {
		rule  string
		order cards.Order
		suit  scoring.Suit
		want  string
	}{
		{"suits rank from the ace down", hearts, scoring.Clubs, "A♣ K♣ Q♣ J♣ T♣ 9♣ 8♣ 7♣"},
		{"trumps rank as any suit", hearts, scoring.Hearts, "A♥ K♥ Q♥ J♥ T♥ 9♥ 8♥ 7♥"},
		{"an uncalled Mit' is a plain queen", hearts, scoring.Spades, "A♠ K♠ Q♠ J♠ T♠ 9♠ 8♠ 7♠"},
		{"a called Mit' is below the ace and above the king", mit, scoring.Hearts, "A♥ Q♠ K♥ Q♥ J♥ T♥ 9♥ 8♥ 7♥"},
		{"a called Mit' is no spade", mit, scoring.Spades, "A♠ K♠ J♠ T♠ 9♠ 8♠ 7♠"},
		{"a called Mit' passes the king of her own suit", cards.Order{Trump: scoring.Spades, Mit: true}, scoring.Spades, "A♠ Q♠ K♠ J♠ T♠ 9♠ 8♠ 7♠"},
		{"the Dame de Make needs no call", dameDeMake, scoring.Hearts, "A♥ Q♣ K♥ Q♥ J♥ T♥ 9♥ 8♥ 7♥"},
		{"the Dame de Make is no club", dameDeMake, scoring.Clubs, "A♣ K♣ J♣ T♣ 9♣ 8♣ 7♣"},
		{"the Dame de Make is below the Mit'", called(dameDeMake), scoring.Hearts, "A♥ Q♠ Q♣ K♥ Q♥ J♥ T♥ 9♥ 8♥ 7♥"},
		{"all queens, called", called(allQueens), scoring.Spades, "A♠ Q♠ Q♣ Q♥ Q♦ K♠ J♠ T♠ 9♠ 8♠ 7♠"},
		{"all queens, uncalled with spades trump", allQueens, scoring.Spades, "A♠ Q♣ Q♥ Q♦ K♠ Q♠ J♠ T♠ 9♠ 8♠ 7♠"},
		{"all queens, uncalled with another trump", cards.Order{Trump: scoring.Diamonds, Queens: scoring.QueensAll}, scoring.Diamonds, "A♦ Q♣ Q♥ Q♦ K♦ J♦ T♦ 9♦ 8♦ 7♦"},
		{"a raised red queen leaves her suit", allQueens, scoring.Hearts, "A♥ K♥ J♥ T♥ 9♥ 8♥ 7♥"},
		{"the Matt and the Konter need no call", cards.Order{Trump: scoring.Clubs, Konter: true}, scoring.Clubs, "A♣ Q♠ Q♥ Q♦ K♣ Q♣ J♣ T♣ 9♣ 8♣ 7♣"},
		{"a call does not move them", cards.Order{Trump: scoring.Diamonds, Konter: true, Mit: true}, scoring.Diamonds, "A♦ Q♠ Q♥ Q♦ K♦ J♦ T♦ 9♦ 8♦ 7♦"},
		{"an uncalled Matt is no spade", cards.Order{Trump: scoring.Hearts, Konter: true}, scoring.Spades, "A♠ K♠ J♠ T♠ 9♠ 8♠ 7♠"},
		{"no queens rule raises none", cards.Order{Trump: scoring.Hearts, Queens: scoring.QueensNone}, scoring.Hearts, "A♥ K♥ Q♥ J♥ T♥ 9♥ 8♥ 7♥"},
	} {
		pack := cards.Pack(games(t, "troeven")[0].Dealing)
		slices.Reverse(pack)
		if got := write(c.order.Ranked(pack, c.suit)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.rule, got, c.want)
		}
	}
}

func TestWhoTakesTheTrick(t *testing.T) {
	for _, c := range []struct {
		rule   string
		order  cards.Order
		trick  string
		winner int
		why    cards.Reason
	}{
		{"the highest card of the suit led", hearts, "J♣ K♣ A♦ T♣", 1, cards.HighestOfSuit},
		{"the ten is below the jack", hearts, "T♣ J♣ 9♣ 8♣", 1, cards.HighestOfSuit},
		{"another plain suit never wins", hearts, "9♣ A♦ A♠ K♠", 0, cards.Unanswered},
		{"the lowest trump beats an ace", hearts, "A♣ K♣ 7♥ Q♣", 2, cards.OnlyTrump},
		{"the highest trump", hearts, "A♣ 9♥ K♣ J♥", 3, cards.HighestTrump},
		{"an uncalled Mit' is a spade", hearts, "Q♠ K♠ 9♠ J♠", 1, cards.HighestOfSuit},
		{"a called Mit' trumps the ace of spades", mit, "A♠ Q♠ K♠ 9♠", 1, cards.OnlyTrump},
		{"a called Mit' beats the king of trumps", mit, "K♥ Q♥ Q♠ 9♥", 2, cards.HighestTrump},
		{"the ace of trumps beats a called Mit'", mit, "Q♠ A♥ A♠ K♥", 1, cards.HighestTrump},
		{"the Dame de Make beats the king of trumps", dameDeMake, "A♣ K♥ Q♣ Q♠", 2, cards.HighestTrump},
		{"a called Mit' beats the Dame de Make", called(dameDeMake), "Q♣ Q♠", 1, cards.HighestTrump},
		{"the queen of hearts beats that of diamonds", allQueens, "Q♦ K♠ Q♥ Q♠", 2, cards.HighestTrump},
		{"an empty trick has no winner", hearts, "", -1, ""},
	} {
		if winner, why := c.order.Winner(read(c.trick)); winner != c.winner || why != c.why {
			t.Errorf("%s: got %d (%s), want %d (%s)", c.rule, winner, why, c.winner, c.why)
		}
	}
}

func TestWhatMayBePlayed(t *testing.T) {
	for _, c := range []struct {
		rule, variant   string
		order           cards.Order
		stock           bool
		led, hand, want string
		duty            cards.Duty
	}{
		{"who holds the suit follows or trumps", "couillon", hearts, false, "A♣", "9♣ J♥ K♦ A♠", "9♣ J♥", cards.FollowOrTrump},
		{"who does not plays anything", "couillon", hearts, false, "A♣", "J♥ K♦ A♠", "J♥ K♦ A♠", cards.CannotFollow},
		{"trump led is followed, high or low", "couillon", hearts, false, "K♥", "9♥ A♥ K♦", "9♥ A♥", cards.FollowTrump},
		{"trump led to a hand with none", "couillon", hearts, false, "K♥", "9♣ K♦", "9♣ K♦", cards.CannotFollow},
		{"Kwajongen: must follow, may not trump", "kwajongen", hearts, false, "A♣", "9♣ J♥ K♦", "9♣", cards.Follow},
		{"Kwajongen: else must trump", "kwajongen", hearts, false, "A♣", "J♥ K♦ A♠", "J♥", cards.Trump},
		{"Kwajongen: else anything", "kwajongen", hearts, false, "A♣", "K♦ A♠", "K♦ A♠", cards.CannotFollow},
		{"an uncalled Mit' follows spades", "malmedy", hearts, false, "A♠", "Q♠ K♦", "Q♠", cards.FollowOrTrump},
		{"a called Mit' need not follow spades", "malmedy", mit, false, "A♠", "Q♠ K♦", "Q♠ K♦", cards.CannotFollow},
		{"a called Mit' may trump", "kujong", mit, false, "A♦", "Q♠ K♦ 9♠", "Q♠ K♦", cards.FollowOrTrump},
		{"a called Mit' must follow trump", "malmedy", mit, false, "A♥", "Q♠ K♦", "Q♠", cards.FollowTrump},
		{"a called Mit' led asks for trump", "malmedy", mit, false, "Q♠", "A♠ 9♥", "9♥", cards.FollowTrump},
		{"the Dame de Make need not follow clubs", "malmedy", dameDeMake, false, "A♣", "Q♣ K♦", "Q♣ K♦", cards.CannotFollow},
		{"the Dame de Make led asks for trump", "malmedy", dameDeMake, false, "Q♣", "A♣ 9♥", "9♥", cards.FollowTrump},
		{"red queens must follow trump", "malmedy", allQueens, false, "9♠", "Q♥ Q♦ A♥", "Q♥ Q♦", cards.FollowTrump},
		{"no duty while the stock lasts", "troeven", hearts, true, "A♣", "9♣ J♥ K♦", "9♣ J♥ K♦", cards.Free},
		{"the duty returns when it is gone", "troeven", hearts, false, "A♣", "9♣ J♥ K♦", "9♣ J♥", cards.FollowOrTrump},
	} {
		got, duty := c.order.Playable(games(t, c.variant)[0].Variant, read(c.hand), read(c.led)[0], c.stock)
		if write(got) != c.want || duty != c.duty {
			t.Errorf("%s: got %s (%s), want %s (%s)", c.rule, write(got), duty, c.want, c.duty)
		}
	}
}
