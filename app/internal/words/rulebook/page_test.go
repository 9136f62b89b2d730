package rulebook_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/model/board"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/words"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring"
)

var english = words.In("en")

func matchOf(t *testing.T, variant string) scoring.Match {
	t.Helper()
	v, err := scoring.Lookup(variant)
	if err != nil {
		t.Fatal(err)
	}
	return scoring.NewMatch(v)
}

func usual(m scoring.Match) scoring.Dealing { return m.Variant.Dealings(m.Seating())[0] }

func seated(m scoring.Match, s scoring.Seating) scoring.Match {
	m.Seats = s.Seats
	if s.Dummy {
		m.Dummy = new(2)
	}
	return m
}

// text is a page with a point to a line, and its note in brackets.
func text(page []rulebook.Section) string {
	var b strings.Builder
	for _, s := range page {
		fmt.Fprintln(&b, s.Title)
		for _, p := range s.Points {
			fmt.Fprintf(&b, "%s [%s]\n", p.Text, p.Note)
		}
	}
	return b.String()
}

func TestEveryPageIsWholeInEveryLanguage(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, language := range words.Languages {
		say := words.In(language.Code)
		for _, v := range scoring.Variants() {
			for _, seating := range v.Seatings() {
				m := seated(scoring.NewMatch(v), seating)
				for _, d := range slices.Repeat(v.Dealings(seating), 8) {
					page := rulebook.Page(say, m, d)
					empty := slices.ContainsFunc(page, func(s rulebook.Section) bool { return len(s.Points) == 0 })
					if all := text(page) + rulebook.Way(say, d); len(page) < 8 || empty || strings.Contains(all, words.Unsaid) {
						t.Fatalf("%s in %s under %+v:\n%s", v.Key, language.Code, m.Rules, all)
					}
					m.Rules, m.Board = sample.Rules(r, v), m.Boards()[r.IntN(len(m.Boards()))]
					if queens := v.QueensRules(); queens != nil {
						m.Rules.Queens = queens[r.IntN(len(queens))]
					}
				}
			}
		}
	}
}

// withChoicesInPlace notes each choice of the last section on the point that it repeats.
func withChoicesInPlace(t *testing.T, page []rulebook.Section) []rulebook.Section {
	last := page[len(page)-1]
	if last.Title != "Our choices" {
		t.Fatalf("the page ends with %q", last.Title)
	}
	for _, s := range page[:len(page)-1] {
		for i, p := range s.Points {
			if at := slices.IndexFunc(last.Points, func(c rulebook.Point) bool { return c.Text == s.Title+": "+p.Text }); at >= 0 {
				s.Points[i].Note = strings.TrimSpace("Our choice. " + last.Points[at].Note)
			}
		}
	}
	return page[:len(page)-1]
}

func TestThePageSaysTheRulesOfTheMatch(t *testing.T) {
	const choice = "[Our choice."
	for _, c := range []struct {
		variant    string
		house      func(*scoring.Rules)
		has, lacks []string
	}{
		{"couillon", nil, []string{
			"two highest play together", "There are 24 cards", "4 cards, 2 at a time", "other 8 cards are put aside", "you may not need 21",
			"starts at 5 and must get down to 0. " + choice + " The house rule “", "nobody adds anything. " + choice + "]",
			"beaten add 1. []", "adds nothing to the first. " + choice, "A boule", "craie dans le trou", "pagat.com",
		}, []string{"Mit’", "thrown in", "cow"}},
		{"couillon", func(r *scoring.Rules) { r.Lines, r.CarryStacks, r.Penalty = 7, true, scoring.PenaltyNone }, []string{
			"starts at 7 and must get down to 0. [Your house rule", "two in a row are worth 2", "beaten add nothing. [Your house rule",
		}, []string{"A boule", "do not pile up"}},
		{"couillon", func(r *scoring.Rules) { r.Tie = scoring.TieMakersLose }, []string{"lost by the takers", "A tie where nobody took scores nothing"}, []string{"carry"}},
		{"tongres", nil, []string{"dealer’s fourth card", "21 to win the deal", "thrown in changes nothing"}, []string{"put aside"}},
		{"malmedy", nil, []string{
			"first jack", "5 cards: first 3, then 2", "first 3 cards", "2 with Mit’, 3 with Contra, 4 with Re", "take off 1 more", "worth 5 at most",
			"A tie scores nothing. []", "borguemêsse", "No queen is always a trump", "At a tournament",
		}, []string{"carry"}},
		{"malmedy", func(r *scoring.Rules) {
			r.Sweep, r.Penalty, r.Queens, r.Deals, r.Tie = false, scoring.PenaltyOwnMit, scoring.QueensClub, 8, scoring.TieBothWin
		}, []string{
			"earns nothing more. [Your house rule", "worth 4 at most", "add 1, or 2 if they called", "Dame de Make, is always a trump",
			"their call was raised. " + choice, "a knock on the table does for either",
			"after 8 played deals", "a draw. " + choice, "both sides take off 1. [Your",
		}, []string{"first side to reach 0"}},
		{"kwajongen", nil, []string{
			"gets 4 cards. []", "you must trump if you can", "takers add 1, and nobody takes anything off. " + choice, "thrown in leaves a carry", "adds nothing to the first. []",
		}, []string{"either follow it or"}},
		{"kujong", nil, []string{"6 cards, 3 at a time", "no Contra or Re", "It takes 2 cows", "starts at 5. " + choice, "A tie scores nothing. " + choice}, []string{"with Contra"}},
		{"kujong", nil, []string{
			"must win a normal and a short cow. " + choice + " The house rule “The short cow”", "first cow gets a tail. []", "ends in a tuft. " + choice,
			"cow’s back. " + choice, "is a penalty. " + choice, "“boule” is our word",
		}, []string{"after the first"}},
		{"kujong", func(r *scoring.Rules) { r.ShortAfterFirst, r.Penalty = true, scoring.PenaltyOwnMit }, []string{
			"after the first is a short one. [Your house rule “The short cow”",
		}, []string{"decider", "was raised"}},
		{"konter", nil, []string{
			"always trumps, called or not", "2 with Matt, 2 with Konter, 3 with Matt and Konter", "worth 4 at most", "add all that the deal is worth",
			"After a tie the takers add 1", "in threes. " + choice, "the Lee", "Stänner or Rampo", "rests on one source only, a tutorial",
		}, []string{"Mit’", "Contra", "pagat.com", "knock"}},
		{"konter", func(r *scoring.Rules) { r.Penalty = scoring.PenaltyOwnMit }, []string{"if they called the Matt themselves"}, []string{"Mit’"}},
		{"stvith", nil, []string{
			"2 with Mit’, 3 with Contra, 4 with Re.", "Each knock after that makes it 1 more", "go on knocking", "Dame de Make, is always a trump",
			"lost by the takers", "rest on one source only, an open-source program",
		}, []string{"at most", "borguemêsse", "Your house rule"}},
		{"malmedy", func(r *scoring.Rules) { *r = matchOf(t, "malmedy").Variant.LocalGames()[0].Rules }, []string{
			"2 with Mit’, 4 with Contra, 8 with Re. [Your house rule", "worth 9 at most", "add 1, or 2 if they took no trick at all. [Your", "mullemail967-oss/KUJONG",
		}, []string{"adpoker"}},
		{"force", func(r *scoring.Rules) { r.Direction = scoring.Anticlockwise }, []string{
			"goes anticlockwise. The player on the dealer’s left cuts", "dealer’s right must make trump", "dealer’s right leads", "beaten add 1", "adpoker.fr",
		}, []string{"goes clockwise", "KUJONG"}},
		{"troeven", nil, []string{"There are 32 cards", "8 cards, 4 at a time", "do not hold", "starts at 7 and must get down to 0. []", "bare branch"}, []string{"dummy", "stock"}},
		{"troeven-solo", nil, []string{"black sevens are taken out. []", "10 cards, 5 at a time. " + choice, "the deal is a tie. " + choice, "add nothing. " + choice}, []string{"with a plus"}},
	} {
		m := matchOf(t, c.variant)
		if c.house != nil {
			c.house(&m.Rules)
		}
		page := text(withChoicesInPlace(t, rulebook.Page(english, m, usual(m))))
		for _, want := range c.has {
			if !strings.Contains(page, want) {
				t.Errorf("%s under %+v does not say %q", c.variant, m.Rules, want)
			}
		}
		for _, unwanted := range c.lacks {
			if strings.Contains(page, unwanted) {
				t.Errorf("%s under %+v says %q", c.variant, m.Rules, unwanted)
			}
		}
	}
}

func TestEachPlayerCountHasItsOwnPage(t *testing.T) {
	for _, c := range []struct {
		variant string
		seating scoring.Seating
		way     int
		has     []string
	}{
		{"malmedy", scoring.Seating{Seats: 6}, 0, []string{"3 against 3", "24 cards", "4 cards, 2 at a time", "first 2 cards", "21 to win"}},
		{"malmedy", scoring.Seating{Seats: 6}, 1, []string{"32 cards", "first 3, then 2", "other 2 cards are put aside"}},
		{"malmedy", scoring.Seating{Seats: 8}, 0, []string{"4 against 4", "32 cards", "There are 4 tricks"}},
		{"troeven", scoring.Seating{Seats: 4, Dummy: true}, 0, []string{"Three play", "4 face down", "before looking at their own hand"}},
		{"troeven", scoring.Seating{Seats: 2}, 0, []string{"8 cards face down", "first four face-up", "turned up after the trick", "16 tricks"}},
		{"troeven", scoring.Seating{Seats: 2}, 1, []string{"other 16 cards lie face down as the stock", "While the stock lasts", "16 tricks"}},
	} {
		m := seated(matchOf(t, c.variant), c.seating)
		page := text(rulebook.Page(english, m, m.Variant.Dealings(c.seating)[c.way]))
		for _, want := range c.has {
			if !strings.Contains(page, want) {
				t.Errorf("%s for %+v, way %d, does not say %q", c.variant, c.seating, c.way, want)
			}
		}
	}
}

// signs is the kinds of mark among some, leaving out plain lines and writing.
func signs(marks []board.Mark) []board.Kind {
	var kinds []board.Kind
	for _, m := range marks {
		if m.Kind != board.Line && m.Kind != board.Writing && !slices.Contains(kinds, m.Kind) {
			kinds = append(kinds, m.Kind)
		}
	}
	return kinds
}

func explained(m scoring.Match) []board.Kind {
	var marks []board.Mark
	for _, s := range rulebook.Page(english, m, usual(m)) {
		for _, p := range s.Points {
			marks = append(marks, p.Sign...)
		}
	}
	return signs(marks)
}

func onBoard(m scoring.Match) []board.Kind {
	return signs(board.Marks(m, m.Score(), board.Slate{Width: 600, Height: 500}))
}

func TestEveryMarkThatAMatchCanMakeIsExplained(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for _, v := range slices.Repeat(scoring.Variants(), 20) {
		m := scoring.NewMatch(v)
		m.Rules = sample.Rules(r, v)
		m.Board = m.Boards()[r.IntN(len(m.Boards()))]
		if example := rulebook.Example(m); example.Check() != nil || example.Score().Over() || example.Rules != m.Rules {
			t.Fatalf("%s under %+v: a bad example: %v", v.Key, m.Rules, example.Check())
		}
		legend := explained(m)
		for range 12 {
			m = sample.Played(r, m, 2)
			for _, kind := range onBoard(m) {
				if !slices.Contains(legend, kind) {
					t.Fatalf("%s on the %s under %+v: mark %d is not explained", v.Key, m.ShownOn(), m.Rules, kind)
				}
			}
		}
	}
}

func TestTheExampleShowsTheMarksOfAMatchInPlay(t *testing.T) {
	for _, v := range scoring.Variants() {
		m := scoring.NewMatch(v)
		shown := onBoard(rulebook.Example(m))
		for _, kind := range explained(m) {
			if kind != board.Crown && kind != board.Hat && !slices.Contains(shown, kind) {
				t.Errorf("%s: the example lacks mark %d", v.Key, kind)
			}
		}
	}
}

func TestThePageSaysHowToMarkARevokeAndAMisdeal(t *testing.T) {
	m := matchOf(t, "kujong")
	page := text(withChoicesInPlace(t, rulebook.Page(english, m, usual(m))))
	for _, want := range []string{"The sources give no rule for a revoke", "then “Add a stroke” for the side at fault", "After a misdeal", "never takes a score below 1"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	m = matchOf(t, "malmedy")
	m.Rules.Deals = 8
	if strings.Contains(text(rulebook.Page(english, m, usual(m))), "below 1") {
		t.Error("a match of fixed deals is said to have a floor")
	}
}
