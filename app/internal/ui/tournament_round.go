package ui

import (
	"context"
	"io"
	"strconv"
	"strings"
	"time"

	"couillon/app/internal/board"
	"couillon/app/internal/chalk"
	"couillon/app/internal/export"
	"couillon/app/internal/fold"
	"couillon/app/internal/host"
	"couillon/app/internal/organiser"
	"couillon/app/internal/picture"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// roundScreen is a round's tables, with their results or the lack of them.
type roundScreen struct {
	ofEvening
	round int
	typed int // a table's number, as far as it has been typed
}

func (s *eveningScreen) openRound(round int) {
	s.Keep(s.depth, &roundScreen{ofEvening: ofEvening{s}, round: round})
}

func (s *roundScreen) do(change func(*tournament.Evening, int) error) bool {
	return s.change(func(e *tournament.Evening) error { return change(e, s.round) })
}

// cardText lets the tables of 44 players fit a tablet without scrolling.
const cardText = 23

func (s *roundScreen) tableCard(f *kit.Frame, number int) kit.View {
	r := s.desk.Rounds[s.round]
	t, names := r.Tables[number], s.desk.Players(r.Tables[number])
	b := kit.Button{ID: kit.Nth("table", number), Quiet: true, Tap: func() { s.openResult(s.round, number) }}
	counts, state := [2]string{}, ""
	switch {
	case r.Stage == tournament.Draft:
		b.Tap = func() { s.askSwap(s.round) }
	case t.Counts != nil:
		counts = [2]string{board.Figure(t.Counts[0]), board.Figure(t.Counts[1])}
	case len(t.Matches) > 0:
		b.Ink, b.Quiet, state = chalk.Green, false, s.Say.T("evening.on-the-board")
	default:
		b.Ink, b.Main, counts = chalk.Red, true, [2]string{"?", "?"}
	}
	b.Body = kit.Custom{Place: func(f *kit.Frame, in kit.Rect) {
		left := in.CutLeft(f.Pick(56, 46), f.Gap)
		kit.Text{S: strconv.Itoa(number + 1), Size: 52, Ink: b.Ink}.Draw(f, left)
		if state != "" {
			kit.Text{S: state, Size: kit.Small, Ink: b.Ink}.Draw(f, in.CutRight(f.Pick(84, 66), 0))
		}
		for side, place := range in.Rows(2, 4) {
			ink := picture.SideInk(scoring.SideAt(side))
			if counts[side] != "" {
				figure := kit.Text{S: counts[side], Size: 44, Ink: ink}
				if t.Counts == nil {
					figure.Ink = chalk.Red
				}
				figure.Draw(f, place.CutRight(f.Pick(62, 46), 0))
			}
			kit.Text{S: names[side] + "\n" + names[side+2], Size: cardText, Ink: ink, Align: chalk.Left}.Draw(f, place)
		}
	}}
	return b
}

func (s *roundScreen) nextStep() kit.View {
	r := s.desk.Rounds[s.round]
	switch missing := r.Missing(); {
	case s.typed > 0 && s.typed <= len(r.Tables) && r.Stage != tournament.Draft:
		return s.enterStep(s.typed - 1)
	case r.Stage == tournament.Draft && (s.round > s.desk.Announced() || len(r.Tables) == 0):
		return nil
	case r.Stage == tournament.Draft:
		return mainStep("announce", s.Say.T("evening.announce"), func() { s.do((*tournament.Evening).Announce) })
	case len(missing) > 0:
		return s.enterStep(missing[0])
	case r.Stage == tournament.Closed:
		return nil
	}
	return mainStep("close", s.Say.T("evening.close"), func() {
		if s.do((*tournament.Evening).Close) {
			s.Pop()
		}
	})
}

func (s *roundScreen) enterStep(table int) kit.View {
	b := mainStep("enter", s.Say.T("evening.enter", "N", strconv.Itoa(table+1)), func() {
		s.typed = 0
		s.openResult(s.round, table)
	})
	b.Key = host.KeyEnter
	return b
}

// typeTable lets slips be entered in any order without the mouse.
func (s *roundScreen) typeTable(typed rune) {
	if r := s.desk.Rounds[s.round]; r.Stage != tournament.Draft && typed >= '0' && typed <= '9' {
		digit := int(typed - '0')
		if s.typed = s.typed*10 + digit; s.typed > len(r.Tables) {
			s.typed = digit
		}
		if s.typed > len(r.Tables) {
			s.typed = 0
		}
	}
}

// headline says what the round is waiting for.
func (s *roundScreen) headline() kit.View {
	r := s.desk.Rounds[s.round]
	state, ink := s.roundState(s.round)
	switch missing := r.Missing(); {
	case len(r.Tables) == 0:
		state = sentence(s.Say.Error(&tournament.Error{Cause: tournament.TooFewPlayers, N: tournament.MinPlayers}))
	case r.Stage == tournament.Draft:
		state, ink = s.Say.T("evening.draft-hint"), chalk.Grey
	case len(missing) > 0 && len(missing) < min(len(r.Tables), 16):
		var numbers []string
		for _, t := range missing {
			numbers = append(numbers, strconv.Itoa(t+1))
		}
		state = s.Say.N("evening.waiting-for", len(missing), "Tables", words.List(numbers))
	}
	return kit.Text{S: capital(state), Ink: ink}
}

func (s *roundScreen) View(f *kit.Frame) kit.View {
	return s.within(s.round < len(s.desk.Rounds), func() kit.View {
		r := s.desk.Rounds[s.round]
		f.OnRune(s.typeTable)
		f.OnKey(func(key host.Key) bool {
			if key == host.KeyBackspace {
				s.typed /= 10
			}
			return key == host.KeyBackspace
		})
		body := kit.Column{s.headline(), kit.Tiles{
			Count: len(r.Tables), Least: f.Pick(360, 310), High: f.TextSize(cardText)*4.6 + f.Pick(18, 16),
			Tile: func(i int) kit.View { return s.tableCard(f, i) },
		}}
		if out := organiser.SittingOut(&s.desk.Evening, s.round); out != nil {
			body = append(body, kit.Text{S: s.Say.T("evening.sitting-out", "Names", strings.Join(out, ", "))})
		}
		page := kit.Page{Title: s.Say.Round(s.round), Widest: 1400, Body: append(body, s.warnings()), Foot: s.nextStep()}
		if len(r.Tables) > 0 {
			page.Actions = []kit.Button{{ID: "more", Label: s.Say.T("table.more"), Tap: func() { s.Push(kit.ScreenFunc(s.more)) }}}
		}
		if len(r.Tables) > 0 && !f.Narrow {
			page.Actions = append([]kit.Button{s.projectorButton()}, page.Actions...)
		}
		return page
	})
}

func (s *roundScreen) projectorButton() kit.Button {
	return kit.Button{ID: "projector", Label: s.Say.T("evening.projector"), Tap: func() { s.project(s.round, false) }}
}

// more is all that can be done with a round besides entering its results.
func (s *roundScreen) more(f *kit.Frame) kit.View {
	return s.within(s.round < len(s.desk.Rounds), func() kit.View {
		r, say, e := s.desk.Rounds[s.round], s.Say, s.desk.Clone()
		entry := func(id, label, note string, tap func()) kit.View {
			return kit.Button{ID: id, Label: label, Note: note, Size: 30, Least: f.Pick(90, 56), Tap: tap}
		}
		paper := func(id, label string, write func(io.Writer, *words.Words, *tournament.Evening, int, time.Time) error) kit.View {
			return entry(id, label, s.Say.T("evening.pdf"), func() {
				now := s.World.Now()
				s.savePaper(label+" "+say.Round(s.round), ".pdf", func(w io.Writer) error { return write(w, say, &e, s.round, now) })
			})
		}
		grid := func(views ...kit.View) kit.View { return kit.Grid{Least: f.Pick(330, 220), Views: views, Even: true} }
		return kit.Page{Title: say.Round(s.round), Widest: 1100, Body: kit.Column{
			kit.Section(say.T("evening.for-the-room")),
			grid(
				entry("projector", say.T("evening.projector"), say.T("evening.projector-note"), s.projectorButton().Tap),
				paper("seating pdf", say.T("evening.seating"), export.SeatingPDF),
				paper("slips pdf", say.T("evening.slips"), export.SlipsPDF),
			),
			kit.If(r.Stage != tournament.Closed, kit.Section(say.T("evening.seating"))),
			grid(
				kit.If(r.Stage != tournament.Closed, entry("swap", say.T("evening.swap"), say.T("evening.swap-note"), s.popThen(func() { s.askSwap(s.round) }))),
				kit.If(r.Stage == tournament.Announced, entry("stand in", say.T("evening.stand-in"), say.T("evening.stand-in-note"), s.popThen(func() { s.askAbsent(s.round) }))),
				kit.If(r.Stage == tournament.Draft, entry("redraw", say.T("evening.redraw"), say.T("evening.redraw-note"), s.popThen(s.askSeed))),
				kit.If(s.round == e.Announced()-1 && !r.Begun(), entry("withdraw", say.T("evening.withdraw"), say.T("evening.withdraw-note"), func() {
					s.answer(func(e *tournament.Evening) error { return e.Withdraw(s.round) })
				})),
			),
		}}
	})
}

// savePaper offers to save one of the evening's papers. It is written in the
// background, so write must use a copy of the evening.
func (s *eveningScreen) savePaper(what, extension string, write func(io.Writer) error) {
	name := datedName(strings.Join(strings.Fields(fold.Text(what)), "-"), s.World.Now(), extension)
	s.saveFile(name, func(_ context.Context, w io.Writer, _ store.Progress) error { return write(w) }, nil)
}
