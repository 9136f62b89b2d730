package rules

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring"
	"couillon/scoring/cards"
)

// verdictScreen says who has won a count, and records that deal. It never scrolls, so no outcome can be overlooked.
type verdictScreen struct {
	*book
	tally cards.Tally
}

func (s *verdictScreen) View(f *kit.Frame) kit.View {
	verdict := kit.Text{Text: rulebook.Verdict(s.Say, s.match, s.tally), Size: kit.Title, Ink: picture.SideInk(s.tally.Result.Winner())}
	points := kit.Text{Text: s.Say.Counts(s.match, s.tally.Points), Size: kit.Heading}
	page := kit.Page{Title: s.Say.T("count.title"), MaxWidth: 1100}
	if s.table == nil || !s.table.Playing() {
		page.Centred, page.Body = true, kit.Column{verdict, points}
		return page
	}
	result := kit.Lines{verdict, points, kit.If(!f.Short, kit.Text{Text: s.Say.T("count.mark"), Size: kit.Small, Ink: chalk.Grey})}
	buttons := s.recordButtons()
	page.NoScroll, page.Body = true, kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		top := kit.Column{kit.Sized(min(result.Height(f, r.W), r.H*0.26), result), s.callButtons()}
		top.Draw(f, r.CutTop(top.Height(f, r.W), f.Gap))
		r.H = min(r.H, float32(len(buttons))*f.ByDevice(160, 110))
		kit.Spread{Views: buttons, AspectRatio: 4}.Draw(f, r)
	}}
	return page
}

// callButtons are the table's own switches, so that a call forgotten there is not lost from the deal.
func (s *verdictScreen) callButtons() kit.View {
	var row kit.Row
	for _, call := range s.table.CallButtons() {
		call.Note = ""
		row = append(row, call)
	}
	return kit.If(row != nil, kit.Sized(kit.ControlHeight+8, row))
}

// recordButtons is a button for each deal that the count can mean. A tap records that deal.
func (s *verdictScreen) recordButtons() (buttons []kit.View) {
	t := s.table.LiveMatch()
	for i, d := range rulebook.Deals(t.Match, t.InHand(scoring.Deal{}), s.tally) {
		label, ink := words.Capital(s.Say.Deal(t.Match, d)), picture.SideInk(d.Result.Winner())
		if d.MitBy != "" {
			label = words.Join(label, s.Say.CalledBy(t.Match, d.MitBy))
		}
		buttons = append(buttons, kit.Button{
			ID: kit.IndexedID("mark", i), Ink: ink, Primary: true,
			Body:   kit.ButtonFace{Label: label, Size: kit.Heading, Ink: ink, Drawing: gameview.Effect(board.EffectOf(t.Match, t.Score, d))},
			Detail: func() string { return s.Say.Effect(t.Match, t.Score, d) },
			Tap:    func() { s.table.RecordAndReturn(d) }, // if it cannot be saved the count stays, to be tried again
		})
	}
	return buttons
}
