package rules

import (
	"cmp"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring"
	"couillon/scoring/cards"
)

// orderScreen shows the cards from the highest trump down.
type orderScreen struct{ *book }

func (b *book) newOrder() kit.Screen {
	b.order.Trump = cmp.Or(b.order.Trump, scoring.Hearts)
	return &orderScreen{b}
}

func (s *orderScreen) View(f *kit.Frame) kit.View {
	pack := cards.Pack(s.dealing())
	var others []kit.View
	for _, suit := range scoring.Suits() {
		if suit != s.order.Trump {
			plain := cardSpread{places: (len(pack) + 3) / 4, minWidth: 30, maxWidth: 54}
			for _, c := range s.order.Ranked(pack, suit) {
				plain.cards = append(plain.cards, s.card(c))
			}
			others = append(others, plain)
		}
	}
	heading := func(key string) kit.View { return kit.Text{Text: s.Say.T(key), Ink: chalk.Yellow} }
	return kit.Page{Title: s.Say.T("order.title"), MaxWidth: 1240, Body: kit.Column{
		s.trumpChoice(f),
		heading("order.trumps"), s.trumps(f, s.order.Ranked(pack, s.order.Trump)),
		heading("order.others"), kit.Grid{MinWidth: 380, Views: others},
		heading("order.faces"), s.facesChoice(), s.packChoice(nil),
	}}
}

func (s *orderScreen) trumps(f *kit.Frame, trumps []cards.Card) kit.View {
	row := s.cardsWithPoints(f, trumps, f.ByDevice(150, 108))
	row.minWidth = f.ByDevice(102, 64)
	for i, c := range trumps {
		if title := rulebook.Title(s.Say, s.order, c); title != "" {
			row.under[i] = kit.Text{Text: title, Size: kit.Small, Ink: chalk.Green}
			row.cards[i].ink, row.cards[i].bold = chalk.Green, true
		}
	}
	return row
}

// cardsWithPoints is some cards in a row, with what each counts under it.
func (b *book) cardsWithPoints(f *kit.Frame, ranked []cards.Card, widest float32) cardSpread {
	row := cardSpread{minWidth: f.ByDevice(70, 50), maxWidth: widest, stripHeight: f.ByDevice(36, 32)}
	for _, c := range ranked {
		row.cards = append(row.cards, b.card(c))
		row.under = append(row.under, kit.Text{Text: b.Say.N("order.points", c.Rank.Points()), Size: kit.Small, Ink: chalk.Grey})
	}
	return row
}

func (s *orderScreen) facesChoice() kit.View {
	var buttons []kit.View
	for _, faces := range rulebook.AllFaces {
		buttons = append(buttons, kit.Button{
			ID: "faces " + faces.Code, Label: faces.Letters, Note: s.Say.T("order.faces." + faces.Code), Selected: faces == s.faces(),
			Tap: func() { s.ChangeSetting(keyFaces, faces.Code) },
		})
	}
	return kit.Grid{MinWidth: 130, Views: buttons}
}
