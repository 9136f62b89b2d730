package finder

import (
	"cmp"
	"testing"

	"couillon/scoring"
)

func TestEachGamesOwnAnswersLeadToIt(t *testing.T) {
	for _, game := range Games() {
		if found := Find(AnswersOf(game)); found.Variant.Key != game.Variant.Key || found.Rules != game.Rules || found.Board != "" {
			t.Errorf("%s under %+v leads to %s under %+v", game.Variant.Key, game.Rules, found.Variant.Key, found.Rules)
		}
	}
}

func TestVillagesThatDifferFindTheRulesThatScoreThem(t *testing.T) {
	for want, a := range map[string]Answers{
		"couillon paper":  {4, Turned, PlainQueen, 7, scoring.Paper},
		"force ladder":    {6, Named, PlainQueen, 7, scoring.Ladder},
		"troeven numbers": {8, Named, PlainQueen, 10, scoring.Numbers}, // Kwaojónge with 32 cards
		"tongres tree":    {6, ThrownIn, PlainQueen, 7, scoring.Tree},  // Troeven with 24
		"eifel numbers":   {6, Named, Called, 13, scoring.Numbers},     // Kujong from 13
		"eifel cow":       {6, Named, Doubled, 9, scoring.Cow},
		"konter strokes":  {Queen: ThreeQueens, Start: 11},
		"malmedy numbers": {4, Named, Raised, 15, ""},
	} {
		m := Find(a)
		if got := cmp.Or(m.Variant.LocalGame(m.Rules), m.Variant.Key) + " " + string(m.ShownOn()); got != want || m.Rules.Lines != a.Start {
			t.Errorf("%+v leads to %s from %d, want %s", a, got, m.Rules.Lines, want)
		}
	}
}

func TestAnyAnswersGiveAGameThatCanBePlayed(t *testing.T) {
	for _, cards := range append(Offered(func(a Answers) int { return a.Cards }), 0) {
		for _, trump := range []Trump{"", Turned, ThrownIn, Named} {
			for _, queen := range append(Queens(), "") {
				for _, board := range append(scoring.Boards(), "") {
					a := Answers{cards, trump, queen, cards * 3, board}
					if err := Find(a).Check(); err != nil {
						t.Fatalf("%+v: %v", a, err)
					}
				}
			}
		}
	}
}
