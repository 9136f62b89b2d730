package seating

import (
	"cmp"
	"slices"

	"couillon/app/internal/live/table"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// keyTurn is the setting that holds the last answer to who gets up after a match.
const keyTurn = "turn"

// usualTurn is empty until the table has said.
func usualTurn(a *services.App) scoring.Turn {
	if turn := scoring.Turn(a.Setting(keyTurn)); slices.Contains(scoring.Turns(), turn) {
		return turn
	}
	return ""
}

// bench is who waits and who goes home, as the names screen has them. They go by name, since seats change on that screen.
type bench struct {
	waiting, leaving []string
	turn             scoring.Turn
}

func benchOf(m scoring.Match) bench {
	b := bench{waiting: evening.Waiting(m), turn: m.Bench.Turn}
	for _, seat := range m.Bench.Leaving {
		b.leaving = append(b.leaving, m.Player(seat))
	}
	return b
}

func among(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return scoring.NameKey(other) == scoring.NameKey(name) })
}

func without(names []string, name string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(other string) bool { return among([]string{other}, name) })
}

func (b *bench) isLeaving(name string) bool { return name != "" && among(b.leaving, name) }

// withBench is a match with this bench.
func (b *bench) withBench(m scoring.Match) scoring.Match {
	m.Bench = scoring.Bench{Turn: b.turn}
	m = evening.WithWaiting(m, b.waiting)
	m.Labels = b.withLeavers(m.Labels)
	return m
}

// withLeavers adds those who go home from the seats that they have in some labels.
func (b *bench) withLeavers(l scoring.Labels) scoring.Labels {
	for seat := range l.Players {
		if b.isLeaving(l.Player(seat)) && !slices.Contains(l.Bench.Leaving, seat) {
			l.Bench.Leaving = slices.Sorted(slices.Values(append(slices.Clone(l.Bench.Leaving), seat)))
		}
	}
	return l
}

// matchOnScreen is the match with all that is on the screen. Whoever gave their seat to someone from the bench waits there.
func (s *namesScreen) matchOnScreen() scoring.Match {
	m := s.withBench(s.match)
	m.Labels = table.NamesCorrected(m, s.seated().Labels)
	return m
}

func (s *namesScreen) onTheBench() []string { return evening.Waiting(s.matchOnScreen()) }

// hasBench reports whether people can come and go, which takes a table whose players all have names.
func (s *namesScreen) hasBench() bool {
	return (s.begun == nil || !s.begun.InTournament) && (evening.AllNamed(s.seated()) || len(s.waiting) > 0)
}

func (s *namesScreen) hasRoomOnBench() bool {
	return s.hasBench() && len(s.waiting) < scoring.MaxWaiting
}

// arrive puts someone at the end of the bench. If the table has not yet said who gets up after a match, it is asked now.
func (s *namesScreen) arrive(name string) {
	s.newcomer.SetText("")
	s.deselect()
	if s.isHere(name) {
		s.ask(func(*kit.Frame) kit.View {
			return s.Message(s.Say.T("names.title"), s.Say.T("bench.already-here", "Name", name))
		})
		return
	}
	s.waiting, s.leaving = append(without(s.waiting, name), name), without(s.leaving, name)
	s.turn = cmp.Or(s.turn, usualTurn(s.App))
	if s.turn == "" && len(s.waiting) > len(s.leaving) {
		s.ask(s.turnQuestion)
	}
}

// isHere also knows a spelling that was merged into the name of someone who is here.
func (s *namesScreen) isHere(name string) bool {
	return among(afterMerges(s.App, evening.Present(s.matchOnScreen())...), afterMerges(s.App, name)[0])
}

func (s *namesScreen) addTyped() {
	if name := scoring.TidyName(s.newcomer.Value()); scoring.NameKey(name) != "" && s.hasRoomOnBench() {
		s.arrive(name)
	}
}

// sendHome lets someone on the bench go at once, and someone seated after the match. Tapped again, that one stays.
func (s *namesScreen) sendHome(name string) {
	s.deselect()
	if s.isLeaving(name) {
		s.leaving = without(s.leaving, name)
		return
	}
	s.leaving = append(s.leaving, name)
	if s.seatOf(name) == noSeat {
		s.waiting = without(s.waiting, name)
	}
	if !among(s.known, name) {
		s.known = slices.Insert(s.known, 0, name) // so that a slip is put right without typing
	}
}

// comingAndGoing is nil where nobody can come or go.
func (s *namesScreen) comingAndGoing(f *kit.Frame) kit.View {
	if !s.hasBench() {
		return nil
	}
	home := kit.Button{ID: "goes home", Label: s.Say.T("bench.someone-leaves"), Selected: s.sendingHome, IgnoreDoubleTap: true, Tap: func() {
		was := s.sendingHome
		s.deselect()
		s.sendingHome = !was
	}}
	add := kit.Button{ID: "add", Label: s.Say.T("bench.add"), Tap: s.addTyped}
	return kit.Column{kit.If(s.hasRoomOnBench(), kit.Row{s.newcomer, add.AtOwnWidth(f)}), home}
}

func (s *namesScreen) chooseTurn(turn scoring.Turn) {
	s.turn = turn
	s.Remember(keyTurn, string(turn))
}

func turnButtons(a *services.App, f *kit.Frame, chosen scoring.Turn, choose func(scoring.Turn)) kit.View {
	button := func(turn scoring.Turn, label, note string) kit.View {
		return kit.Button{ID: "turn " + string(turn), Label: label, Note: note, Size: 30, Selected: turn == chosen, Tap: func() { choose(turn) }}
	}
	return kit.Grid{MinWidth: f.ByDevice(300, 280), Views: []kit.View{
		button(scoring.LosersGetUp, a.Say.T("turn.losers"), a.Say.T("turn.losers-note")),
		button(scoring.EveryoneInTurn, a.Say.T("turn.everyone"), a.Say.T("turn.everyone-note")),
	}}
}

func (s *namesScreen) turnQuestion(f *kit.Frame) kit.View {
	return kit.Page{Title: s.Say.T("names.title"), Centred: true, Body: kit.Column{
		kit.Text{Text: s.Say.T("turn.question"), Size: kit.Heading},
		turnButtons(s.App, f, "", func(turn scoring.Turn) {
			s.Pop()
			s.chooseTurn(turn)
		}),
	}}
}

// turnView is nil while nobody waits.
func (s *namesScreen) turnView(f *kit.Frame) kit.View {
	if len(s.waiting) == 0 {
		return nil
	}
	return kit.Column{kit.Note(s.Say.T("turn.question")), turnButtons(s.App, f, cmp.Or(s.turn, scoring.EveryoneInTurn), s.chooseTurn)}
}
