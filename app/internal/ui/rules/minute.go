package rules

import (
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring"
	"couillon/scoring/cards"
)

// minute is the game in four parts. It fills the page's first screen, whatever the size of that.
func (s *rulesScreen) minute(f *kit.Frame) kit.View {
	minute := rulebook.InAMinute(s.Say, s.match)
	worth := s.cardRow(func(c cards.Card) string { return strconv.Itoa(c.Rank.Points()) },
		cards.Card{Rank: cards.Ace, Suit: scoring.Hearts}, cards.Card{Rank: cards.King, Suit: scoring.Hearts},
		cards.Card{Rank: cards.Queen, Suit: scoring.Hearts}, cards.Card{Rank: cards.Jack, Suit: scoring.Hearts}, cards.Card{Rank: cards.Ten, Suit: scoring.Hearts})
	trump := cards.Card{Rank: cards.Nine, Suit: scoring.Hearts}
	trick := s.cardRow(func(c cards.Card) string {
		if c == trump {
			return s.Say.T("order.trump")
		}
		return ""
	}, cards.Card{Rank: cards.King, Suit: scoring.Clubs}, cards.Card{Rank: cards.Ace, Suit: scoring.Clubs}, trump)
	parts := []kit.View{
		minutePart(s.Say.T("book.minute.aim-title"), minute.Aim, nil),
		minutePart(s.Say.T("book.minute.worth-title"), minute.Worth, worth),
		minutePart(s.Say.T("book.minute.trick-title"), minute.Trick, trick),
		minutePart(s.Say.T("book.minute.marking-title"), minute.Marking, gameview.Thumbnail(sample.MidwayLike(s.match), 0)),
	}
	return kit.Custom{FixedHeight: f.H - f.ByDevice(140, 84), Layout: func(f *kit.Frame, r kit.Rect) {
		if f.Narrow {
			r.CutBottom(kit.ControlHeight+f.Gap, 0) // where the page is turned
			for i, share := range []float32{0.17, 0.3, 0.5, 1} {
				parts[i].Draw(f, r.CutTop(r.H*share, f.Gap))
			}
			return
		}
		for i, row := range r.Rows(2, f.Gap) {
			kit.Row{parts[2*i], parts[2*i+1]}.Draw(f, row)
		}
	}}
}

// minutePart has its picture, which may be nil, only if there is room beside its words.
func minutePart(title, text string, picture kit.View) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		const lowestPicture = 56
		r = r.Inset(f.Gap/2, 0)
		lines := kit.Lines{kit.Section(title), kit.Text{Text: text, Size: f.ByDevice(kit.Body, kit.Small), Align: chalk.Left}}
		lines.Draw(f, r.CutTop(min(lines.Height(f, r.W), r.H), 4))
		if picture != nil && r.H >= lowestPicture {
			picture.Draw(f, r.Centred(min(r.W, r.H*3.4), min(r.H, 200)))
		}
	}}
}

// cardRow is some cards as large as their place allows, each over a word.
func (s *rulesScreen) cardRow(under func(cards.Card) string, row ...cards.Card) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		strip := f.ByDevice(34, 20)
		width := min((r.H-strip)/cardShape, r.W/float32(len(row))-f.Gap)
		r = r.Centred((width+f.Gap)*float32(len(row))-f.Gap, width*cardShape+strip)
		for i, place := range r.Columns(len(row), f.Gap) {
			kit.Text{Text: under(row[i]), Ink: chalk.Yellow, OneLine: true}.Draw(f, place.CutBottom(strip, 0).Inset(-f.Gap/2, 0))
			s.card(row[i]).Draw(f, place)
		}
	}}
}
