package play

import (
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// trumpScreen sets the trump suit of the deal in hand.
func (s *tableScreen) trumpScreen() kit.Screen {
	choose := func(suit scoring.Suit) {
		hand := s.live.Hand
		hand.Trump = suit
		s.returnToTable()
		s.checkChange("mark the trump suit", s.live.SetHand(hand))
	}
	return kit.ScreenFunc(func(f *kit.Frame) kit.View {
		var suits []kit.View
		for _, suit := range scoring.Suits() {
			ink := picture.SuitInk(suit)
			body := kit.Column{kit.Space(0), kit.Sized(f.ByDevice(130, 80), gameview.Suit(suit)), kit.Text{Text: s.Say.Suit(suit), Size: kit.Heading, Ink: ink}}
			suits = append(suits, kit.Button{ID: string(suit), Body: body, Ink: ink, Selected: suit == s.live.Hand.Trump, Tap: func() { choose(suit) }})
		}
		return kit.Page{
			Title: s.Say.T("trump.title"), Centred: true, Body: kit.Grid{MinWidth: f.ByDevice(190, 140), Views: suits},
			Foot: kit.Button{ID: "no trump", Label: s.Say.T("trump.none"), Tap: func() { choose("") }},
		}
	})
}
