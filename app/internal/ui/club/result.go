package club

import (
	"strconv"
	"strings"

	"couillon/app/internal/board"
	"couillon/app/internal/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/picture"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// slipCounts is the two counts of a slip, as far as they have been typed.
type slipCounts struct {
	typed       [2]string
	side        int
	replaceNext bool // the next figure replaces the side's count
}

func (k *slipCounts) choose(side int) { k.side, k.replaceNext = side, true }

func (k *slipCounts) press(key rune) {
	const mostFigures = 3
	text := &k.typed[k.side]
	if key != '-' && (key < '0' || key > '9') {
		return
	}
	if k.replaceNext {
		*text, k.replaceNext = "", false
	}
	figures, negative := strings.CutPrefix(*text, "-")
	if key == '-' {
		negative = !negative
	} else if len(figures) < mostFigures {
		figures = strings.TrimPrefix(figures, "0") + string(key)
	}
	*text = figures
	if negative {
		*text = "-" + figures
	}
}

func (k *slipCounts) erase() {
	text := &k.typed[k.side]
	k.replaceNext = false
	if *text == "" {
		k.side = 0
	} else {
		*text = (*text)[:len(*text)-1]
	}
}

func (k *slipCounts) count(side int) (count int, typed bool) {
	count, err := strconv.Atoi(k.typed[side])
	return count, err == nil
}

// resultScreen takes a table's result from its slip.
type resultScreen struct {
	*services.App
	evening *eveningScreen
	slipCounts
	round, table int
}

func (s *eveningScreen) openResult(round, table int) {
	screen := &resultScreen{App: s.App, evening: s, round: round, table: table}
	if counts := s.desk.Rounds[round].Tables[table].Counts; counts != nil {
		screen.slipCounts = slipCounts{typed: [2]string{strconv.Itoa(counts[0]), strconv.Itoa(counts[1])}, replaceNext: true}
	}
	s.pushQuestion(screen.view)
}

// next is the button that goes on to the other count, and from the second to saving both.
func (s *resultScreen) next() kit.Button {
	a, first := s.count(0)
	b, second := s.count(1)
	button := kit.Button{ID: "next", Label: s.Say.T("evening.next-count"), Size: kit.Heading, Primary: true, Key: host.KeyEnter}
	switch {
	case s.side == 0 && first:
		button.Tap = func() { s.choose(1) }
	case s.side == 1 && second && !first:
		button.Tap = func() { s.choose(0) }
	case s.side == 1:
		button.ID, button.Label, button.Ink = "save", s.Say.T("deal.save"), chalk.Green
		if second {
			button.Tap = func() { s.recordOrQuery([2]int{a, b}) }
		}
	}
	return button
}

func (s *resultScreen) record(counts [2]int) {
	s.evening.changeAndClose(func(e *tournament.Evening) error { return e.Record(s.round, s.table, counts) })
}

// recordOrQuery records a result, but asks first if the rules could not have given it.
func (s *resultScreen) recordOrQuery(counts [2]int) {
	if s.evening.desk.Possible(counts) {
		s.record(counts)
		return
	}
	s.evening.pushQuestion(func(*kit.Frame) kit.View {
		figures := []string{"A", board.Figure(counts[0]), "B", board.Figure(counts[1]), "Start", strconv.Itoa(s.evening.desk.Rules.Lines)}
		why := s.Say.N("evening.impossible-games", s.evening.desk.Games, figures...)
		if deals := s.evening.desk.Rules.Deals; deals > 0 {
			why = s.Say.N("evening.impossible-deals", deals, figures...)
		}
		mend := nextStepButton("mend", s.Say.T("evening.mend"), func() { s.Pop(); s.choose(0) })
		mend.Key = host.KeyEnter
		return kit.Page{
			Title: s.Say.T("evening.is-that-right"), Centred: true, MaxWidth: 760, Body: kit.Text{Text: why, Size: kit.Heading},
			Foot: kit.Row{kit.Button{ID: "keep", Label: s.Say.T("evening.keep"), Tap: func() { s.Pop(); s.record(counts) }}, mend},
		}
	})
}

func (s *resultScreen) sideButton(side int) kit.View {
	names, ink := s.evening.desk.Players(s.evening.desk.Rounds[s.round].Tables[s.table]), picture.SideInk(scoring.SideAt(side))
	figure := kit.Text{Text: strings.ReplaceAll(s.typed[side], "-", "−"), Size: 150, Ink: ink}
	if figure.Text == "" {
		figure.Text, figure.Ink = "?", chalk.Grey
	}
	body := kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		kit.Text{Text: names[side] + "\n&\u00a0" + names[side+2], Size: 32, Ink: ink}.Draw(f, r.CutTop(r.H*f.ByDevice(0.4, 0.55), 0).Inset(f.ByDevice(22, 17), 0))
		figure.Draw(f, r)
	}}
	return kit.Button{ID: kit.IndexedID("side", side), Body: body, Ink: ink, Selected: s.side == side, Quiet: true, Tap: func() { s.choose(side) }}
}

func (s *resultScreen) drawKeys(f *kit.Frame, r kit.Rect) {
	keys := []string{"123", "456", "789", "-0<"}
	for i, row := range r.Rows(len(keys), f.Gap) {
		for j, place := range row.Columns(3, f.Gap) {
			key := rune(keys[i][j])
			b := kit.Button{ID: "key " + string(key), Label: string(key), Size: 64, Tap: func() { s.press(key) }}
			switch key {
			case '-':
				b.Label, b.Sign = "", kit.Minus
			case '<':
				b.Label, b.Size, b.Key, b.Tap = s.Say.T("evening.rub-out"), kit.Body, host.KeyBackspace, s.erase
			}
			b.Draw(f, place)
		}
	}
}

// otherActions is the buttons that score the table on the board, and that take back its result.
func (s *resultScreen) otherActions() kit.View {
	t := s.evening.desk.Rounds[s.round].Tables[s.table]
	onBoard := kit.Button{ID: "board", Label: s.Say.T("evening.use-board"), Primary: len(t.Matches) > 0, Tap: s.evening.closeThen(func() { s.evening.openBoard(s.round, s.table) })}
	erase := kit.Button{ID: "erase", Label: s.Say.T("evening.erase"), Quiet: true, Tap: func() {
		// The screen stays, with the counts still typed, so that a mistake is undone by saving them again.
		if s.evening.change(func(e *tournament.Evening) error { e.Erase(s.round, s.table); return nil }) {
			s.evening.closeThen(func() { s.evening.pushQuestion(s.view) })()
			if s.typed[1] != "" {
				s.choose(1)
			}
		}
	}}
	return kit.Row{kit.If(t.Counts == nil || len(t.Matches) > 0, onBoard), kit.If(t.Counts != nil || len(t.Matches) > 0, erase)}
}

func (s *resultScreen) view(f *kit.Frame) kit.View {
	f.OnRune(s.press)
	f.OnKey(func(key host.Key) bool {
		side, arrow := map[host.Key]int{host.KeyLeft: 0, host.KeyRight: 1}[key]
		if arrow {
			s.choose(side)
		}
		return arrow
	})
	return kit.Page{Title: words.Join(s.Say.Table(s.table), s.Say.Round(s.round)), NoScroll: true, MaxWidth: 1300, Body: kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		var slip kit.Rect
		if r.W > r.H {
			slip = r.CutLeft(r.W*0.58, 2*f.Gap)
		} else {
			slip = r.CutTop(r.H*0.46, f.Gap)
		}
		s.otherActions().Draw(f, slip.CutBottom(f.ByDevice(72, 52), f.Gap))
		kit.Row{s.sideButton(0), s.sideButton(1)}.Draw(f, slip)
		s.next().Draw(f, r.CutBottom((r.H-4*f.Gap)/5, f.Gap))
		s.drawKeys(f, r)
	}}}
}
