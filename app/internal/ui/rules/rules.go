package rules

import (
	"fmt"
	"image"
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring/cards"
)

// rulesScreen is the rules page of a variant for a player count.
type rulesScreen struct{ *book }

func (s *rulesScreen) View(f *kit.Frame) kit.View {
	v := s.match.Variant
	page := rulebook.Page(s.Say, s.match, s.dealing())
	body := kit.Column{
		s.minute(f),
		kit.Text{Text: words.Join(s.Say.Region(v), s.Say.Seating(v, s.match.Seating())), Ink: chalk.Grey},
		s.seatingChoice(), s.dealingChoice(nil),
		kit.If(s.table == nil, kit.Grid{MinWidth: f.ByDevice(220, 100), Views: s.RulesButtons(f.ByDevice(kit.Body, kit.Small), 0, s.open)[1:]}),
	}
	tops := make([]float32, len(page))
	var start float32
	body[0] = topRecorder{body[0], &start}
	for i, section := range page {
		body = append(body, topRecorder{s.section(f, section), &tops[i]})
	}
	contents := kit.Button{ID: "contents", Label: s.Say.T("book.contents"), Tap: func() {
		s.Push(s.contents(page, func(i int) { s.ScrollTo(tops[i] - start) }))
	}}
	return kit.Page{Title: s.Say.Game(s.match), Actions: []kit.Button{contents}, MaxWidth: 1040, Body: body}
}

// topRecorder is a view that notes where its top was drawn, to be scrolled to.
type topRecorder struct {
	kit.View
	top *float32
}

func (n topRecorder) Draw(f *kit.Frame, r kit.Rect) {
	*n.top = r.Y
	n.View.Draw(f, r)
}

func (s *rulesScreen) contents(page []rulebook.Section, show func(section int)) kit.Screen {
	return kit.ScreenFunc(func(f *kit.Frame) kit.View {
		var parts []kit.View
		for i, section := range page {
			parts = append(parts, kit.Button{ID: kit.IndexedID("part", i), Label: section.Title, Size: 30, MinHeight: f.ByDevice(84, 56), Tap: func() {
				s.Pop()
				show(i)
			}})
		}
		return kit.Page{Title: s.Say.T("book.contents"), Centred: true, Body: kit.Grid{MinWidth: f.ByDevice(260, 200), Views: parts}}
	})
}

// seatingChoice offers the variant's player counts, unless the rules are those of a match in play.
func (s *rulesScreen) seatingChoice() kit.View {
	seatings := s.match.Variant.Seatings()
	var labels []string
	for _, seating := range seatings {
		labels = append(labels, s.Say.Seating(s.match.Variant, seating))
	}
	return kit.If(s.table == nil && len(seatings) > 1, kit.Choices("seating", labels, slices.Index(seatings, s.match.Seating()), 90, func(i int) {
		s.match = evening.WithSeating(s.match, seatings[i])
	}))
}

func (s *rulesScreen) section(f *kit.Frame, section rulebook.Section) kit.View {
	column := kit.Column{kit.Space(0), kit.Lines{kit.Section(section.Title), kit.Divider()}}
	if section.Pack {
		pack := cards.Pack(s.dealing())
		column = append(column, s.cardsWithPoints(f, cards.Order{}.Ranked(pack, pack[len(pack)/2].Suit), f.ByDevice(110, 60)))
	}
	if section.Board {
		example := rulebook.Example(s.match)
		score := example.Score()
		column = append(column,
			gameview.Board{Say: s.Say, Match: example, Score: score, FixedHeight: min(f.ByDevice(370, 270), f.H-80)},
			kit.Text{Text: s.Say.T("book.example", "Counts", s.Say.Standing(example, score)), Size: kit.Small, Ink: chalk.Grey})
	}
	for _, p := range section.Points {
		column = append(column, pointView(p))
	}
	return column
}

func pointView(p rulebook.Point) kit.View {
	note := kit.Note(p.Note)
	note.Ink = chalk.Blue
	text := kit.Lines{kit.Paragraph(p.Text), note}
	if p.Sign == nil {
		return text
	}
	const side = rulebook.SignSize
	sign := kit.Art{Name: fmt.Sprint("legend ", p.Sign), Paint: func(_ image.Point, scale float32) *chalk.Sprite { return picture.Marks(p.Sign, scale) }}
	centred := kit.Custom{FixedHeight: side, Layout: func(f *kit.Frame, r kit.Rect) { sign.Draw(f, r.Centred(side, side)) }}
	return kit.Row{kit.Fixed{Width: side + 8, View: centred}, text}
}
