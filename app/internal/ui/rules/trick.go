package rules

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring"
	"couillon/scoring/cards"
)

// trickScreen says who takes a trick, or what a hand may play.
type trickScreen struct {
	*book
	aboutHand bool
	trick     []cards.Card // in the order played
	led       []cards.Card // the card led to the hand, once it has been tapped
	hand      []cards.Card
	stock     bool // there are still cards to draw
}

func (b *book) newTrick() kit.Screen { return &trickScreen{book: b, stock: b.dealing().Stock} }

func (s *trickScreen) View(f *kit.Frame) kit.View {
	ask := kit.Row{
		kit.Button{ID: "about trick", Label: s.Say.T("trick.ask.trick"), Selected: !s.aboutHand, Tap: func() { s.aboutHand = false }},
		kit.Button{ID: "about hand", Label: s.Say.T("trick.ask.hand"), Selected: s.aboutHand, Tap: func() { s.aboutHand = true }},
	}
	result := s.winner(f)
	if s.aboutHand {
		result = s.playable(f)
	}
	pack, high := s.pack(f)
	return kit.Page{
		Title: s.Say.T("trick.title"), MaxWidth: 1240, NoScroll: true,
		Actions: []kit.Button{{ID: "clear", Label: s.Say.T("book.clear"), Tap: func() { s.trick, s.led, s.hand = nil, nil, nil }}},
		Body:    aidLayout(f, s.trumpChoice(f), pack, high, kit.Sized(f.ByDevice(60, kit.ControlHeight), ask), result),
	}
}

// largestDealing is the seating's dealing with the most cards, which serves for any of them.
func (s *trickScreen) largestDealing() scoring.Dealing {
	return slices.MaxFunc(s.dealings(), func(a, b scoring.Dealing) int { return a.Pack - b.Pack })
}

// pile is the pile that holds a card or else would take it; nil if that one is full.
func (s *trickScreen) pile(c cards.Card) *[]cards.Card {
	pile, most := &s.trick, s.match.Seats
	if s.aboutHand {
		pile, most = &s.hand, s.largestDealing().Hand()
		if slices.Contains(s.led, c) || len(s.led) == 0 && !slices.Contains(s.hand, c) {
			return &s.led
		}
	}
	if len(*pile) >= most && !slices.Contains(*pile, c) {
		return nil
	}
	return pile
}

// cardKey is a card of the pack. A tap plays it, and another takes it back.
func (s *trickScreen) cardKey(c cards.Card) cardView {
	view, pile := s.card(c), s.pile(c)
	if pile == nil {
		view.faint = true
		return view
	}
	at := slices.Index(*pile, c)
	if at < 0 {
		view.tap = func() { *pile = append(*pile, c) }
		return view
	}
	view.bold, view.ink, view.tap = true, chalk.Yellow, func() { *pile = slices.Delete(*pile, at, at+1) }
	switch pile {
	case &s.trick:
		view.tag = strconv.Itoa(at + 1)
	case &s.led:
		view.ink, view.tag = chalk.Blue, "1"
	}
	return view
}

// pack is every card, a suit to a row, and the height that it needs on an upright screen.
func (s *trickScreen) pack(f *kit.Frame) (kit.View, float32) {
	pack := cards.Pack(s.largestDealing())
	ranks := (len(pack) + 3) / 4
	// Eight cards across an upright phone would be too narrow for a finger, so there a suit is a column.
	turned := f.Narrow && float32(ranks)*(kit.ControlHeight+4) > f.W
	keys := make([]kit.View, 4*ranks)
	for _, c := range pack {
		suit, rank := slices.Index(scoring.Suits(), c.Suit), int(cards.Ace-c.Rank)
		if turned {
			keys[rank*4+suit] = s.cardKey(c)
		} else {
			keys[suit*ranks+rank] = s.cardKey(c)
		}
	}
	if turned {
		return keypad(4, keys), float32(ranks) * (kit.ControlHeight + 2)
	}
	return keypad(ranks, keys), f.H * f.ByDevice(0.48, 0.38)
}

func (s *trickScreen) hint(key string) kit.View {
	if s.order.Trump == "" {
		key = "trick.hint.trump"
	}
	return kit.Text{Text: s.Say.T(key), Size: kit.Heading}
}

func (s *trickScreen) emptySpread(f *kit.Frame) cardSpread {
	return cardSpread{minWidth: f.ByDevice(62, 28), maxWidth: f.ByDevice(116, 46), stripHeight: f.ByDevice(34, 20)}
}

func (s *trickScreen) winner(f *kit.Frame) kit.View {
	if s.order.Trump == "" || len(s.trick) == 0 {
		return kit.Column{s.hint("trick.hint.trick")}
	}
	row := s.emptySpread(f)
	best, _ := s.order.Winner(s.trick)
	row.places, row.under = s.match.Seats, make([]kit.View, len(s.trick))
	for i, c := range s.trick {
		row.cards = append(row.cards, s.card(c))
		row.under[i] = kit.Text{Text: strconv.Itoa(i + 1), Size: kit.Small, Ink: chalk.Grey}
	}
	row.cards[best].bold, row.cards[best].ink, row.under[best] = true, chalk.Green, kit.Tick
	verdict, why := rulebook.Trick(s.Say, s.order, s.trick, s.match.Seats)
	return kit.Column{kit.Text{Text: verdict, Size: f.ByDevice(kit.Heading, kit.Body), Ink: chalk.Green}, row, kit.Text{Text: why, Size: f.ByDevice(kit.Body, kit.Small)}}
}

func (s *trickScreen) playable(f *kit.Frame) kit.View {
	stock := kit.If(slices.ContainsFunc(s.dealings(), func(d scoring.Dealing) bool { return d.Stock }),
		kit.Row{
			kit.Button{ID: "stock", Label: s.Say.T("trick.stock.left"), Selected: s.stock, Tap: func() { s.stock = true }},
			kit.Button{ID: "no stock", Label: s.Say.T("trick.stock.none"), Selected: !s.stock, Tap: func() { s.stock = false }},
		})
	switch {
	case len(s.led) == 0:
		return kit.Column{s.hint("trick.hint.led"), stock}
	case len(s.hand) == 0 || s.order.Trump == "":
		return kit.Column{s.hint("trick.hint.hand"), stock}
	}
	legal, duty := s.order.Playable(s.match.Variant, s.hand, s.led[0], s.stock)
	row := s.emptySpread(f)
	for _, c := range s.hand {
		view, may := s.card(c), slices.Contains(legal, c)
		view.faint = !may
		if may {
			view.ink, view.bold = chalk.Green, true
		}
		row.cards, row.under = append(row.cards, view), append(row.under, kit.If(may, kit.Tick))
	}
	return kit.Column{
		row, kit.Text{Text: s.Say.N("trick.may", len(legal), "Card", rulebook.Card(s.Say, s.led[0])), Ink: chalk.Green},
		kit.Text{Text: rulebook.Duty(s.Say, s.order, duty, s.hand, s.led[0]), Size: f.ByDevice(kit.Body, kit.Small)}, stock,
	}
}
