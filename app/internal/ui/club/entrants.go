package club

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/chalk"
	"couillon/app/internal/organiser"
	"couillon/app/internal/roster"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// entrantsScreen is who is playing, and four ways to add to them.
type entrantsScreen struct {
	*services.App
	evening *eveningScreen
	fields  []*kit.Field
	added   string // who was added last, in words
}

func (s *eveningScreen) newEntrants() *entrantsScreen {
	players := &entrantsScreen{App: s.App, evening: s}
	players.fields = s.nameFields(tournament.Entrant{}, players.addTyped)
	return players
}

func (s *entrantsScreen) Enter() { s.evening.refresh() }

func (s *entrantsScreen) join(entrants ...tournament.Entrant) bool {
	if !s.evening.join(entrants...) {
		return false
	}
	who := s.Say.EntrantCount(s.evening.desk.Pairs, len(entrants))
	if len(entrants) == 1 {
		who = entrants[0].String()
	}
	s.added = s.Say.T("evening.added", "Who", who)
	if next := s.evening.desk.Announced(); next == len(s.evening.desk.Rounds) {
		s.added += " " + s.Say.T("evening.added-too-late")
	} else if next > 0 {
		s.added += " " + s.Say.T("evening.added-late", "N", strconv.Itoa(next+1))
	}
	return true
}

// joinTyped adds the name in the fields, if any, and empties them. It is false if the name was refused.
func (s *entrantsScreen) joinTyped() bool {
	if typed := withTypedNames(tournament.Entrant{}, s.fields); typed != (tournament.Entrant{}) && !s.join(typed) {
		return false
	}
	for _, field := range s.fields {
		field.SetText("")
	}
	return true
}

func (s *entrantsScreen) addTyped() {
	if s.joinTyped() {
		s.Focus(s.fields[0])
	}
}

// done closes the screen, after adding a name that is still in the fields.
func (s *entrantsScreen) done() {
	if s.joinTyped() {
		s.Pop()
	}
}

func (s *entrantsScreen) paste() {
	s.Host.ReadClipboard(func(text string) { s.Act("paste a list", func() { s.readPasted(text) }) })
}

func (s *entrantsScreen) readPasted(text string) {
	list, err := roster.Read(strings.NewReader(text))
	if err != nil {
		s.Log.Error("read a pasted list", err)
		s.Tell(s.Say.T("app.not-loaded"), s.Explain(err)+"\n"+s.Say.T("evening.paste-hint"))
		return
	}
	s.preview(list)
}

func (s *entrantsScreen) readFile() {
	var list *roster.Table
	s.OpenFile(s.Say.T("evening.from-file"), func(_ context.Context, r io.Reader, _ store.Progress) (err error) {
		list, err = roster.Read(r)
		return err
	}, func() { s.preview(list) })
}

// enteredNames holds the key of every name on the list.
func (s *entrantsScreen) enteredNames() map[string]bool {
	keys := map[string]bool{}
	for _, n := range s.evening.desk.Entrants {
		for _, name := range n.Names() {
			keys[scoring.NameKey(name)] = true
		}
	}
	return keys
}

// preview shows what was read before any of it is used.
func (s *entrantsScreen) preview(list *roster.Table) {
	s.Push(newRosterPreview(s.App, list, s.evening.desk.Pairs, s.enteredNames(), s.addButton))
}

func (s *entrantsScreen) addButton(entrants []tournament.Entrant) kit.View {
	b := nextStepButton("add these", s.Say.T("evening.add-these", "Who", s.Say.EntrantCount(s.evening.desk.Pairs, len(entrants))), nil)
	if len(entrants) > 0 {
		b.Tap = func() {
			if s.join(entrants...) {
				s.Pop()
			}
		}
	}
	return b
}

// pickRemembered offers those who have played here before. Pairs are made in the order of the taps.
func (s *entrantsScreen) pickRemembered() {
	names, err := organiser.Remembered(s.Store)
	if !s.CheckRead("list earlier players", err) {
		return
	}
	entered := s.enteredNames()
	names = slices.DeleteFunc(names, func(name string) bool { return entered[scoring.NameKey(name)] })
	organiser.SortByName(names, func(name string) string { return name })
	var picked []string
	s.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		var entrants []tournament.Entrant
		hint := s.Say.T("evening.pick-hint")
		for i, name := range picked {
			if !s.evening.desk.Pairs {
				entrants = append(entrants, tournament.Entrant{Name: name})
			} else if i%2 == 1 {
				entrants = append(entrants, tournament.Entrant{Name: picked[i-1], Partner: name})
			}
		}
		if len(names) == 0 {
			return kit.Page{Title: s.Say.T("evening.remembered"), Centred: true, Body: gameview.EmptyNote(f, s.Say.T("evening.nobody-remembered"))}
		}
		if s.evening.desk.Pairs {
			hint = s.Say.T("evening.pick-pairs-hint")
		}
		tiles := kit.Tiles{Count: len(names), MinWidth: nameWidth(f), TileHeight: nameHeight(f), Tile: func(i int) kit.View {
			at := slices.Index(picked, names[i])
			b := kit.Button{ID: "pick " + names[i], Label: names[i], Selected: at >= 0, IgnoreDoubleTap: true, Tap: func() { picked = append(picked, names[i]) }}
			if at >= 0 {
				b.Tap = func() { picked = slices.Delete(picked, at, at+1) }
			}
			if at >= 0 && s.evening.desk.Pairs {
				b.Note = s.Say.T("evening.pair", "N", strconv.Itoa(at/2+1))
			}
			return b
		}}
		return kit.Page{Title: s.Say.T("evening.remembered"), MaxWidth: 1300, Body: kit.Column{kit.Note(hint), tiles}, Foot: s.addButton(entrants)}
	}))
}

func (s *entrantsScreen) View(f *kit.Frame) kit.View {
	everyone := make([]int, len(s.evening.desk.Entrants))
	for i := range everyone {
		everyone[i] = i
	}
	note := func(i int) string {
		switch n := s.evening.desk.Entrants[i]; {
		case n.Left:
			return s.Say.T("evening.has-left")
		case n.Table > 0:
			return s.Say.T("evening.kept-at", "N", strconv.Itoa(n.Table))
		}
		return ""
	}
	add := kit.Button{ID: "add", Label: s.Say.T("evening.add"), Primary: true, Tap: s.addTyped}
	return kit.Page{
		Title: s.Say.EntrantCount(s.evening.desk.Pairs, s.evening.presentCount()), MaxWidth: 1300,
		Actions: []kit.Button{{ID: "done", Label: s.Say.T("app.done"), Tap: s.done}},
		Body: kit.Column{
			append(fieldRow(s.fields), add.AtOwnWidth(f)),
			kit.Row{
				kit.Button{ID: "remembered", Label: s.Say.T("evening.remembered"), Tap: s.pickRemembered},
				kit.Button{ID: "paste", Label: s.Say.T("evening.paste"), Tap: s.paste},
				kit.Button{ID: "file", Label: s.Say.T("evening.from-file"), Tap: s.readFile},
			},
			kit.If(s.added != "", kit.Text{Text: s.added, Ink: chalk.Green}),
			kit.Divider(),
			kit.If(len(everyone) > 0, kit.Note(s.Say.T("evening.tap-a-name"))),
			s.evening.entrantTiles(f, s.evening.sortedByName(everyone), note, s.evening.openEntrant),
		},
	}
}
