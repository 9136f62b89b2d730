package club

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/signup"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// entrantsScreen is who is playing, and four ways to add to them.
type entrantsScreen struct {
	*services.App
	tournament *tournamentScreen
	door       *signup.Door
	fields     []*kit.Field
	added      string // who was added last, in words
}

func (s *tournamentScreen) newEntrants() *entrantsScreen {
	players := &entrantsScreen{App: s.App, tournament: s}
	players.fields = s.nameFields(tournament.Entrant{}, players.addTyped)
	return players
}

func (s *entrantsScreen) Enter() {
	s.tournament.refresh()
	s.door = signup.NewDoor(s.App, s.tournament.desk, s.admit)
}

// admit adds newcomers at once, so that the next name can be typed. Someone who is back changes the draw, which may take a while.
func (s *entrantsScreen) admit(entrants []tournament.Entrant, done func()) {
	listed := organiser.IndexEntrants(&s.tournament.desk.Evening)
	who := s.Say.EntrantCount(s.tournament.desk.Pairs, listed.Arriving(entrants))
	if len(entrants) == 1 {
		who = entrants[0].String()
	}
	admitted := func() {
		s.noteAdded(who)
		done()
	}
	if slices.ContainsFunc(entrants, func(n tournament.Entrant) bool { return listed.Arrival(n) != organiser.Newcomer }) {
		s.tournament.changeAndDraw(func(e *tournament.Evening) error { return organiser.Admit(e, entrants...) }, admitted)
	} else if s.tournament.join(entrants...) {
		admitted()
	}
}

func (s *entrantsScreen) noteAdded(who string) {
	s.added = s.Say.T("evening.added", "Who", who)
	if next := s.tournament.desk.Announced(); next == len(s.tournament.desk.Rounds) {
		s.added += " " + s.Say.T("evening.added-too-late")
	} else if next > 0 {
		s.added += " " + s.Say.T("evening.added-late", "N", strconv.Itoa(next+1))
	}
}

// joinTyped adds the name in the fields, if any, and empties them. Unless the name is refused, it then goes on.
func (s *entrantsScreen) joinTyped(then func()) {
	joined := func() {
		for _, field := range s.fields {
			field.SetText("")
		}
		then()
	}
	if typed := withTypedNames(tournament.Entrant{}, s.fields); typed != (tournament.Entrant{}) {
		s.door.Type(typed, joined)
	} else {
		joined()
	}
}

func (s *entrantsScreen) addTyped() { s.joinTyped(func() { s.Focus(s.fields[0]) }) }

// done closes the screen, after adding a name that is still in the fields.
func (s *entrantsScreen) done() { s.joinTyped(func() { s.Close(s) }) }

// noteOn says what is special about an entrant.
func (s *entrantsScreen) noteOn(entrant int) string {
	e := s.tournament.desk
	n := e.Entrants[entrant]
	if n.Left {
		return s.Say.T("evening.has-left")
	}
	var notes []string
	if partner, coupled := e.PartnerOf(entrant); coupled && !e.Entrants[partner].Left {
		notes = append(notes, s.Say.T("signup.with", "Name", words.Short(e.Entrants[partner].Name)))
	}
	if n.Table > 0 {
		notes = append(notes, s.Say.T("evening.kept-at", "N", strconv.Itoa(n.Table)))
	}
	if n.Paid && e.Fee > 0 {
		notes = append(notes, s.Say.T("signup.paid"))
	}
	return words.Join(notes...)
}

func (s *entrantsScreen) View(f *kit.Frame) kit.View {
	const longList = 12
	everyone := s.tournament.everyone()
	var hint kit.View = kit.Note(s.Say.T("evening.tap-a-name"))
	if len(everyone) > longList && f.Narrow {
		hint = kit.Column{hint, s.NameOrderSwitch()}
	} else if len(everyone) > longList {
		hint = kit.Row{hint, kit.Fixed{Width: 280, View: s.NameOrderSwitch()}}
	}
	add := kit.Button{ID: "add", Label: s.Say.T("evening.add"), Primary: true, LeadsToTyping: true, Tap: s.addTyped}
	return kit.Page{
		Title: s.Say.EntrantCount(s.tournament.desk.Pairs, s.tournament.presentCount()), MaxWidth: 1300,
		Actions: []kit.Button{{ID: "done", Label: s.Say.T("app.done"), Tap: s.done}},
		Body: kit.Column{
			append(fieldRow(s.fields), add.AtOwnWidth(f)),
			kit.Row{
				kit.Button{ID: "remembered", Label: s.Say.T("evening.remembered"), Tap: s.door.PickRegulars},
				kit.Button{ID: "paste", Label: s.Say.T("evening.paste"), Tap: s.door.Paste},
				kit.Button{ID: "file", Label: s.Say.T("evening.from-file"), Tap: s.door.ReadFile},
			},
			kit.If(s.added != "", kit.Text{Text: s.added, Ink: chalk.Green}),
			kit.Divider(),
			kit.If(len(everyone) > 0, hint),
			s.tournament.entrantTiles(f, everyone, s.noteOn, s.tournament.openEntrant),
		},
	}
}
