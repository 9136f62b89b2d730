package rules

import "couillon/app/internal/ui/kit"

// TickedCards is the cards of the hand that the trick screen says may be played.
func TickedCards(s kit.Screen, f *kit.Frame) (ids []string) {
	hand := s.(*trickScreen).playable(f).(kit.Column)[0].(cardSpread)
	for i, c := range hand.cards {
		if hand.under[i] == kit.Tick {
			ids = append(ids, cardID(c.Card))
		}
	}
	return ids
}
