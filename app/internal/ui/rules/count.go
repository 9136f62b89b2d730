package rules

import (
	"strconv"

	"couillon/app/internal/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/picture"
	"couillon/app/internal/rulebook"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/cards"
)

// countScreen adds up card points, and marks the deal that they decide.
type countScreen struct {
	*book
	count *rulebook.Count
}

func (b *book) newCount() kit.Screen {
	s := &countScreen{book: b}
	if b.table != nil {
		s.count = b.table.CardCount()
	} else {
		s.count = &rulebook.Count{Match: b.match}
		s.count.Clear()
	}
	s.followDealing()
	return s
}

func (s *countScreen) followDealing() { s.count.Dealing = s.dealing() }

func (s *countScreen) View(f *kit.Frame) kit.View {
	c := s.count
	f.OnRune(func(r rune) {
		if r >= '0' && r <= '9' {
			c.ByPoints = true
			c.Type(int(r - '0'))
		}
	})
	tally, err := c.Tally()
	keys, how := s.cardKeys(), kit.Row{
		kit.Button{ID: "by cards", Label: s.Say.T("count.by-cards"), Selected: !c.ByPoints, Tap: func() { c.ByPoints = false }},
		kit.Button{ID: "by points", Label: s.Say.T("count.by-points"), Selected: c.ByPoints, Tap: func() { c.ByPoints = true }},
	}
	if c.ByPoints {
		keys = s.digitKeys()
	}
	return kit.Page{
		Title: s.Say.T("count.title"), MaxWidth: 1240, NoScroll: true,
		Actions: []kit.Button{{ID: "clear", Label: s.Say.T("book.clear"), Tap: c.Clear}},
		Body:    aidLayout(f, s.sides(f, tally), keys, f.ByDevice(f.H*0.38, 200), kit.Sized(f.ByDevice(60, kit.ControlHeight), how), s.result(f, tally, err == nil)),
	}
}

// sides shows each side's total, and picks the one to count.
func (s *countScreen) sides(f *kit.Frame, tally cards.Tally) kit.View {
	var row kit.Row
	for i := range s.match.Variant.Sides {
		side := scoring.SideAt(i)
		name, total, ink := s.Say.ShortSide(s.match, side), "?", picture.SideInk(side)
		if points, counted := s.count.Given(side); counted {
			total = strconv.Itoa(points)
		} else if tally.Result != "" {
			total = strconv.Itoa(tally.Points[i])
			if !f.Compact() || s.match.Variant.Sides == 2 {
				name = words.Join(name, s.Say.T("count.rest"))
			}
		}
		row = append(row, kit.Button{
			ID: "side " + string(side), Ink: ink, Selected: side == s.count.Side, Key: gameview.SideKey(s.match, side, host.KeyLeft, host.KeyUp, host.KeyRight),
			Body: kit.Lines{kit.Text{Text: name, Size: 30, Ink: ink, OneLine: true}, kit.Text{Text: total, Size: f.ByDevice(80, 52), Ink: ink, OneLine: true}},
			Tap:  func() { s.count.Side = side },
		})
	}
	return kit.Sized(f.ByDevice(140, 78), row)
}

// cardKeys is the sixteen cards that count, a suit to a row.
func (s *countScreen) cardKeys() kit.View {
	var keys []kit.View
	for _, c := range cards.Pack(s.count.Dealing) {
		if c.Rank.Points() == 0 {
			continue
		}
		view := s.card(c)
		view.tap = func() { s.count.Tap(c) }
		if holder := s.count.Holder(c); holder != "" {
			// Whose it is shows by more than colour, even where the name has no room.
			view.ink, view.tag = picture.SideInk(holder), s.Say.ShortSide(s.match, holder)
			view.bold, view.faint = holder == s.count.Side, holder != s.count.Side
		}
		keys = append(keys, view)
	}
	return keypad(4, keys)
}

func (s *countScreen) digitKeys() kit.View {
	digit := func(n int) kit.View {
		return kit.Button{ID: kit.IndexedID("digit", n), Label: strconv.Itoa(n), Size: 64, Ink: picture.SideInk(s.count.Side), Tap: func() { s.count.Type(n) }}
	}
	var keys []kit.View
	for n := 1; n <= 9; n++ {
		keys = append(keys, digit(n))
	}
	return keypad(3, append(keys, nil, digit(0), kit.Button{ID: "erase", Label: s.Say.T("count.erase"), Key: host.KeyBackspace, Tap: s.count.Erase}))
}

func (s *countScreen) result(f *kit.Frame, tally cards.Tally, settled bool) kit.View {
	text, refused := s.count.Verdict(s.Say)
	verdict := kit.Text{Text: text}
	switch {
	case settled:
		verdict.Size, verdict.Ink = f.ByDevice(38, 30), picture.SideInk(tally.Result.Winner())
	case refused:
		verdict.Ink = chalk.Red
	}
	column := kit.Column{verdict}
	if _, counted := s.count.Given(s.count.Side); !counted && !settled && !s.count.ByPoints {
		column = append(column, kit.Button{ID: "nothing", Label: s.Say.T("count.nothing"), Note: s.Say.About("count.nothing-for", s.match, s.count.Side),
			Ink: picture.SideInk(s.count.Side), Tap: s.count.TookNothing})
	}
	if settled && s.table != nil && s.table.Playing() {
		column = append(column, s.callButtons(), s.markButtons(f, tally))
	}
	return append(column, s.packChoice(s.followDealing))
}

// callButtons are the table's own switches, so that a call forgotten there is not lost from the deal.
func (s *countScreen) callButtons() kit.View {
	var row kit.Row
	for _, call := range s.table.CallButtons() {
		call.Note = ""
		row = append(row, call)
	}
	return kit.If(row != nil, row)
}

// markButtons is a button for each deal that the count can mean. Any of them marks it.
func (s *countScreen) markButtons(f *kit.Frame, tally cards.Tally) kit.View {
	t := s.table.Table()
	var buttons []kit.View
	for i, d := range rulebook.Deals(t.Match, t.InHand(scoring.Deal{}), tally) {
		label := words.Capital(s.Say.Deal(t.Match, d))
		if d.MitBy != "" {
			label = words.Join(label, s.Say.CalledBy(t.Match, d.MitBy))
		}
		buttons = append(buttons, kit.Button{
			ID: kit.IndexedID("mark", i), Label: label, Note: s.Say.Effect(t.Match, t.Score, d), Ink: picture.SideInk(d.Result.Winner()),
			Size: f.ByDevice(30, kit.Body), Primary: true, MinHeight: f.ByDevice(84, kit.OutcomeHeight),
			Tap: func() { s.table.MarkAndReturn(d) }, // if it cannot be saved the count stays, to be tried again
		})
	}
	return kit.Column{kit.Text{Text: s.Say.T("count.mark"), Size: kit.Small, Ink: chalk.Grey}, kit.Grid{MinWidth: 300, Views: buttons}}
}
