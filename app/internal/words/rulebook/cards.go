package rulebook

import (
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/cards"
)

// Faces is the letters on the ace, king, queen and jack of a country's cards.
type Faces struct {
	Code    string // of the language that goes with them
	Letters string
}

// AllFaces lists the faces that cards can be drawn with.
var AllFaces = []Faces{{"fr", "1 R D V"}, {"nl", "A H V B"}, {"de", "A K D B"}, {"en", "A K Q J"}}

// FacesOf is the faces that go with a language; the first for any other.
func FacesOf(code string) Faces {
	return AllFaces[max(slices.IndexFunc(AllFaces, func(f Faces) bool { return f.Code == code }), 0)]
}

// Index is what stands in the corner of a card of a rank.
func (f Faces) Index(r cards.Rank) string {
	if r < cards.Jack {
		return strconv.Itoa(int(r))
	}
	return strings.Fields(f.Letters)[cards.Ace-r]
}

// Card names a card, such as "queen of spades".
func Card(say *words.Words, c cards.Card) string {
	return say.T("card.of."+string(c.Suit), "Rank", say.T("card.rank."+strconv.Itoa(int(c.Rank))))
}

// Title is what a raised queen is called, if she has a name.
func Title(say *words.Words, o cards.Order, c cards.Card) string {
	switch {
	case !slices.Contains(o.Raised(), c):
	case o.Konter && c.Suit == scoring.Spades:
		return say.T("call.matt")
	case o.Konter && c.Suit == scoring.Hearts:
		return say.T("card.big-konter")
	case o.Konter:
		return say.T("card.small-konter")
	case c.Suit == scoring.Spades:
		return say.T("call.mit")
	case c.Suit == scoring.Clubs:
		return say.T("card.dame-de-make")
	}
	return ""
}

// Trick says which card takes a trick, or leads it until all the seats have played, and why.
func Trick(say *words.Words, o cards.Order, trick []cards.Card, seats int) (verdict, why string) {
	winner, reason := o.Winner(trick)
	verdict = say.T("trick.winner", "N", strconv.Itoa(winner+1), "Card", Card(say, trick[winner]))
	if len(trick) < seats {
		verdict = say.T("trick.so-far", "Card", Card(say, trick[winner]))
	}
	return verdict, say.T("trick.why."+string(reason)) + raisedQueenNotes(say, o, trick)
}

// Duty says what a hand owes to the card led.
func Duty(say *words.Words, o cards.Order, duty cards.Duty, hand []cards.Card, led cards.Card) string {
	text := say.T("trick.duty." + string(duty))
	if duty == cards.Free {
		return text
	}
	return text + raisedQueenNotes(say, o, append([]cards.Card{led}, hand...))
}

// raisedQueenNotes is a sentence for each raised queen among some cards, as most arguments are about them.
func raisedQueenNotes(say *words.Words, o cards.Order, among []cards.Card) (text string) {
	for _, queen := range o.Raised() {
		switch {
		case !slices.Contains(among, queen):
		case queen.Suit == scoring.Spades && !o.Konter:
			text += " " + say.T("trick.raised.mit")
		default:
			text += " " + say.T("trick.raised.queen", "Card", Card(say, queen))
		}
	}
	return text
}
