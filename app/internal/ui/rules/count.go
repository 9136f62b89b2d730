package rules

import (
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/host"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words/rulebook"
	"couillon/scoring"
	"couillon/scoring/cards"
)

// countScreen adds up card points.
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
		Body:    aidLayout(f, s.sides(f), keys, f.ByDevice(f.H*0.38, 200), kit.Sized(f.ByDevice(60, kit.ControlHeight), how), s.next()),
	}
}

// sides shows each side's total, and picks the one to count.
func (s *countScreen) sides(f *kit.Frame) kit.View {
	var row kit.Row
	for i := range s.match.Variant.Sides {
		side := scoring.SideAt(i)
		name, total, ink := s.Say.ShortSide(s.match, side), "?", picture.SideInk(side)
		if points, counted := s.count.Given(side); counted {
			total = strconv.Itoa(points)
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

// next is the button that ends the count, or the one for a side with no cards, and what to do.
func (s *countScreen) next() kit.View {
	text, refused := s.count.Advice(s.Say)
	advice := kit.Text{Text: text}
	if refused {
		advice.Ink = chalk.Red
	}
	var button kit.View
	if tally, err := s.count.Tally(); err == nil {
		done := kit.NextStep("counted", s.Say.T("count.done"), func() { s.Push(&verdictScreen{s.book, tally}) })
		done.Key, done.MinHeight = host.KeyEnter, kit.OutcomeHeight
		button = done
	} else if _, counted := s.count.Given(s.count.Side); !counted && !s.count.ByPoints {
		button = kit.Button{ID: "nothing", Label: s.Say.T("count.nothing"), Note: s.Say.About("count.nothing-for", s.match, s.count.Side),
			Ink: picture.SideInk(s.count.Side), Tap: s.count.TookNothing}
	}
	return kit.Column{button, advice, s.packChoice(s.followDealing)}
}
