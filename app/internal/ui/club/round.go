package club

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// roundScreen is a round's tables, with their results or the lack of them.
type roundScreen struct {
	*services.App
	tournament *tournamentScreen
	round      int
	typedTable int // a table's number, as far as it has been typed
	typing     typing
	receipt    receipt
}

func (s *tournamentScreen) openRound(round int) {
	s.ReturnTo(s, &roundScreen{App: s.App, tournament: s, round: round})
}

func (s *roundScreen) Enter() {
	s.tournament.refresh()
	s.tournament.drawIfDue()
}

func (s *roundScreen) openResult(table int) {
	s.typedTable, s.typing, s.receipt = 0, typing{}, receipt{}
	s.tournament.openResult(s.round, table)
}

func (s *roundScreen) changeRound(change func(*tournament.Evening, int) error) bool {
	return s.tournament.change(func(e *tournament.Evening) error { return change(e, s.round) })
}

func (s *roundScreen) nextStep() kit.View {
	r := s.tournament.desk.Rounds[s.round]
	dispute := s.tournament.firstDispute(s.round)
	switch missing := r.Missing(); {
	case s.typing.isScan():
		take := kit.NextStep("take scan", s.Say.T("ticket.take"), s.takeScan)
		take.Key = host.KeyEnter
		return take
	case s.typedTable > 0 && s.typedTable <= len(r.Tables) && r.Stage != tournament.Draft:
		return s.enterStep(s.typedTable - 1)
	case dispute >= 0:
		return s.tournament.disputeButton(dispute)
	case r.Stage == tournament.Draft && (s.round > s.tournament.desk.Announced() || len(r.Tables) == 0):
		return nil
	case r.Stage == tournament.Draft:
		return s.announceButtons()
	case len(missing) > 0:
		return s.enterStep(missing[0])
	case r.Stage == tournament.Closed:
		return nil
	}
	return kit.NextStep("close", s.Say.T("evening.close"), func() {
		if s.changeRound((*tournament.Evening).Close) {
			s.ReturnTo(s.tournament)
		}
	})
}

// announceButtons fix this round or, once nobody else is expected, all that are left.
func (s *roundScreen) announceButtons() kit.View {
	one := kit.NextStep("announce", s.Say.T("evening.announce"), func() { s.changeRound((*tournament.Evening).Announce) })
	left := len(s.tournament.desk.Rounds) - s.round
	all := kit.Button{ID: "everyone is here", Label: s.Say.T("evening.everyone-here"), Note: s.Say.N("evening.everyone-here-note", left), Ink: chalk.Green, Tap: func() {
		s.tournament.change(organiser.AnnounceAll)
	}}
	return kit.Row{kit.If(left > 1, all), one}
}

func (s *roundScreen) enterStep(table int) kit.View {
	b := kit.NextStep("enter", s.Say.T("evening.enter", "N", strconv.Itoa(table+1)), func() { s.openResult(table) })
	b.Key = host.KeyEnter
	return b
}

// typeTable takes a digit of a table's number, so that slips can be entered in any order without the mouse.
func (s *roundScreen) typeTable(typed rune) {
	s.typing.add(typed, s.Host.Now())
	if r := s.tournament.desk.Rounds[s.round]; r.Stage != tournament.Draft && typed >= '0' && typed <= '9' {
		digit := int(typed - '0')
		s.typedTable = s.typedTable*10 + digit
		if s.typedTable > len(r.Tables) {
			s.typedTable = digit
		}
		if s.typedTable > len(r.Tables) {
			s.typedTable = 0
		}
	}
}

// headline says what the round is waiting for.
func (s *roundScreen) headline() kit.View {
	r := s.tournament.desk.Rounds[s.round]
	state, ink := s.tournament.roundState(s.round)
	switch missing := r.Missing(); {
	case len(r.Tables) == 0:
		state = words.Sentence(s.Say.Error(&tournament.Error{Cause: tournament.TooFewPlayers, N: tournament.MinPlayers}))
	case r.Stage == tournament.Draft:
		state, ink = s.Say.T("evening.draft-hint"), chalk.Grey
	case len(missing) > 0 && len(missing) < min(len(r.Tables), 16):
		var numbers []string
		for _, t := range missing {
			numbers = append(numbers, strconv.Itoa(t+1))
		}
		state = s.Say.N("evening.waiting-for", len(missing), "Tables", s.Say.And(numbers))
	}
	return kit.Text{Text: words.Capital(state), Ink: ink}
}

func (s *roundScreen) View(f *kit.Frame) kit.View {
	return s.tournament.ifStillThere(s.round < len(s.tournament.desk.Rounds), func() kit.View {
		r := s.tournament.desk.Rounds[s.round]
		f.OnRune(s.typeTable)
		f.OnKey(func(key host.Key) bool {
			switch key {
			case host.KeyBackspace:
				s.typedTable, s.typing = s.typedTable/10, typing{}
			case host.KeyPaste:
				s.paste()
			default:
				return false
			}
			return true
		})
		if s.typing.isScan() {
			f.CallIn(scannerPause, s.takeScan)
		}
		chairs := s.chairsToFill()
		body := kit.Column{s.receipt.view(kit.Body), s.headline(), kit.If(chairs != nil, chairs), s.tableCards(f)}
		if out := organiser.SittingOut(&s.tournament.desk.Evening, s.round); out != nil {
			body = append(body, kit.Text{Text: s.Say.SittingOut(out)})
		}
		page := kit.Page{Title: s.Say.Round(s.round), MaxWidth: 1400, Body: append(body, s.latecomers(), s.leftoverInDraft(), s.corrections(), s.tournament.warnings()), Foot: s.nextStep()}
		if len(r.Tables) > 0 {
			page.Actions = []kit.Button{{ID: "more", Label: s.Say.T("table.more"), Tap: func() { s.Push(kit.ScreenFunc(s.moreView)) }}}
		}
		if r.Stage == tournament.Announced && f.Window.HasCamera {
			page.Actions = append([]kit.Button{s.cameraButton()}, page.Actions...)
		}
		if len(r.Tables) > 0 && !f.Narrow {
			page.Actions = append([]kit.Button{s.projectorButton()}, page.Actions...)
		}
		return page
	})
}

func (s *roundScreen) projectorButton() kit.Button {
	return kit.Button{ID: "projector", Label: s.Say.T("evening.projector"), Tap: func() { hall.ProjectTournament(s.App, s.tournament.desk, s.round, false) }}
}

// moreView is all that can be done with a round besides entering its results.
func (s *roundScreen) moreView(f *kit.Frame) kit.View {
	return s.tournament.ifStillThere(s.round < len(s.tournament.desk.Rounds), func() kit.View {
		r, say, e := s.tournament.desk.Rounds[s.round], s.Say, s.tournament.desk
		playing, canSwap := len(r.Missing()) > 0, slices.ContainsFunc(r.Tables, func(t tournament.Table) bool { return !t.Begun() })
		return kit.Page{Title: say.Round(s.round), MaxWidth: 1100, Body: kit.Column{
			kit.Section(say.T("evening.for-the-room")),
			s.tournament.projectorAndPapers(f, s.round),
			kit.If(playing, kit.Section(say.T("evening.change-seating"))),
			menu(f,
				kit.If(canSwap, menuEntry(f, "swap", say.T("evening.swap"), say.T("evening.swap-note"), s.tournament.closeThen(func() { s.tournament.askSwap(s.round) }))),
				kit.If(r.Stage == tournament.Announced && playing, menuEntry(f, "stand in", say.T("evening.stand-in"), say.T("evening.stand-in-note"), s.tournament.closeThen(func() { s.tournament.askAbsent(s.round) }))),
				kit.If(r.Stage == tournament.Draft, menuEntry(f, "redraw", say.T("evening.redraw"), say.T("evening.redraw-note"), s.tournament.closeThen(s.tournament.askSeed))),
				kit.If(organiser.CanWithdraw(&e.Evening, s.round), menuEntry(f, "withdraw", say.T("evening.withdraw"), say.N("evening.withdraw-note", e.Announced()-s.round), func() {
					s.tournament.withdraw(s.round)
				})),
			),
			kit.If(r.Stage != tournament.Draft, kit.Column{
				kit.Section(say.T("ticket.from-phones")),
				menu(f, menuEntry(f, "paste", say.T("ticket.paste"), say.T("ticket.paste-note"), s.tournament.closeThen(s.paste))),
			}),
		}}
	})
}

// menu is a page's choices, each made by [menuEntry].
func menu(f *kit.Frame, entries ...kit.View) kit.View {
	return kit.Grid{MinWidth: f.ByDevice(330, 220), Views: entries, KeepWidth: true}
}

func menuEntry(f *kit.Frame, id, label, note string, tap func()) kit.Button {
	return kit.Button{ID: id, Label: label, Note: note, Size: 30, MinHeight: f.ByDevice(90, 56), Tap: tap}
}
