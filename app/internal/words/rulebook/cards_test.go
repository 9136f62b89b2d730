package rulebook_test

import (
	"slices"
	"testing"

	"couillon/app/internal/words"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring"
	"couillon/scoring/cards"
)

func TestTheDutchVIsTheQueenAndTheFrenchVTheJack(t *testing.T) {
	for code, want := range map[string][]string{
		"fr": {"1", "R", "D", "V", "10"}, "nl": {"A", "H", "V", "B", "10"}, "de": {"A", "K", "D", "B", "10"}, "en": {"A", "K", "Q", "J", "10"},
	} {
		var got []string
		for rank := cards.Ace; rank >= cards.Ten; rank-- {
			got = append(got, rulebook.FacesOf(code).Index(rank))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", code, got, want)
		}
	}
}

var (
	mit         = cards.Card{Rank: cards.Queen, Suit: scoring.Spades}
	dameDeMake  = cards.Card{Rank: cards.Queen, Suit: scoring.Clubs}
	aceOfSpades = cards.Card{Rank: cards.Ace, Suit: scoring.Spades}
)

func TestCardsAreNamedInEachLanguage(t *testing.T) {
	for code, want := range map[string]string{"en": "queen of spades", "fr": "dame de pique", "nl": "schoppenvrouw", "de": "Pik-Dame"} {
		if got := rulebook.Card(words.In(code), mit); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAVerdictNamesTheRaisedQueensThatItTurnsOn(t *testing.T) {
	order := cards.Order{Trump: scoring.Hearts, Queens: scoring.QueensClub}
	trick := []cards.Card{aceOfSpades, mit, dameDeMake}
	verdict, why := rulebook.Trick(english, order, trick, 4)
	if verdict != "Best so far: queen of clubs" || why != "It is the only trump in the trick. The queen of clubs is always a trump, above the king." {
		t.Errorf("uncalled: %q, %q", verdict, why)
	}
	if got := rulebook.Title(english, order, mit) + "/" + rulebook.Title(english, order, dameDeMake); got != "/Dame de Make" {
		t.Errorf("titles: %q", got)
	}
	order.Mit = true
	if verdict, _ := rulebook.Trick(english, order, trick, 3); verdict != "Card 2 takes it: queen of spades" {
		t.Errorf("called: %q", verdict)
	}
	want := "You cannot follow, so you may play any card. The called Mit’ is a trump, just below the ace."
	if got := rulebook.Duty(english, order, cards.CannotFollow, []cards.Card{mit}, aceOfSpades); got != want {
		t.Errorf("duty: %q", got)
	}
}
