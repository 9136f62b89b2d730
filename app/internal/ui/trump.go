package ui

import (
	"couillon/app/internal/picture"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// trumpScreen marks the trump suit of the deal in hand.
func (s *tableScreen) trumpScreen() kit.Screen {
	choose := func(suit scoring.Suit) {
		hand := s.t.Hand
		hand.Trump = suit
		s.home()
		s.saved(s.t.SetHand(hand))
	}
	return kit.ScreenFunc(func(f *kit.Frame) kit.View {
		var suits []kit.View
		for _, suit := range scoring.Suits() {
			ink := picture.SuitInk(suit)
			body := kit.Column{kit.Space(0), kit.Sized(f.Pick(130, 80), gameview.Suit(suit)), kit.Text{S: s.Say.Suit(suit), Size: kit.Heading, Ink: ink}}
			suits = append(suits, kit.Button{ID: string(suit), Body: body, Ink: ink, On: suit == s.t.Hand.Trump, Tap: func() { choose(suit) }})
		}
		return kit.Page{
			Title: s.Say.T("trump.title"), Middle: true, Body: kit.Grid{Least: f.Pick(190, 140), Views: suits},
			Foot: kit.Button{ID: "no trump", Label: s.Say.T("trump.none"), Tap: func() { choose("") }},
		}
	})
}
