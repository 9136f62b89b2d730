package signup

import (
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/lists/roster"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/names/nameparts"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// regularsScreen offers those who have played here before.
type regularsScreen struct {
	*services.App
	door   *Door
	listed organiser.EntrantIndex
	sorted map[nameorder.Order][]string // everyone who is not here, in each order
	search *kit.Field

	lastName string               // of the last tournament
	lastTime []tournament.Entrant // those of it who are not on the list
	// picked is in the order of the taps. Among fixed pairs, one without a Partner waits for the next tap.
	picked []tournament.Entrant
}

// PickRegulars offers those who have played here before.
func (d *Door) PickRegulars() {
	names, err := organiser.RememberedNames(d.Store)
	if !d.CheckRead("list earlier players", err) {
		return
	}
	s := &regularsScreen{App: d.App, door: d, listed: organiser.IndexEntrants(&d.desk.Evening), sorted: map[nameorder.Order][]string{}}
	names = slices.DeleteFunc(names, s.listed.IsHere)
	for _, order := range []nameorder.Order{nameorder.AsWritten, nameorder.BySurname} {
		s.sorted[order] = slices.Clone(names)
		nameorder.Names(s.sorted[order], order)
	}
	s.search = d.NewField("search", "", 1, scoring.MaxNameLength, nil)
	s.search.Placeholder = d.Say.T("signup.search")
	s.search.OnSubmit(s.pickOnlyMatch)
	s.lastName, s.lastTime, err = organiser.PreviousEntrants(d.Store, d.desk)
	d.Log.Error("find the last tournament", err) // its players can still be picked one by one
	s.lastTime = s.withoutListed(s.lastTime)
	d.Push(s)
}

// withoutListed skips those who are on the list. The other half of their couple comes alone, and that of their fixed pair not at all.
func (s *regularsScreen) withoutListed(entrants []tournament.Entrant) (rest []tournament.Entrant) {
	for _, n := range entrants {
		names := slices.DeleteFunc(n.Names(), func(name string) bool { return s.listed.IsHere(name) || s.listed.HasLeft(name) })
		if len(names) == 2 || !s.door.desk.Pairs {
			rest = append(rest, s.door.entrantsOf(names)...)
		}
	}
	return rest
}

func (s *regularsScreen) indexOf(name string) int {
	return slices.IndexFunc(s.picked, func(n tournament.Entrant) bool { return n.Name == name || n.Partner == name })
}

func (s *regularsScreen) toggle(name string) {
	waiting := slices.IndexFunc(s.picked, func(n tournament.Entrant) bool { return n.Partner == "" })
	switch at := s.indexOf(name); {
	case at >= 0 && s.picked[at].Partner == "":
		s.picked = slices.Delete(s.picked, at, at+1)
	case at >= 0:
		s.picked[at] = tournament.Entrant{Name: partnerIn(s.picked[at], name)}
	case s.door.desk.Pairs && waiting >= 0:
		s.picked[waiting].Partner = name
	default:
		s.picked = append(s.picked, tournament.Entrant{Name: name})
	}
}

func partnerIn(n tournament.Entrant, name string) string {
	if n.Name == name {
		return n.Partner
	}
	return n.Name
}

func (s *regularsScreen) matches() []string {
	return slices.DeleteFunc(slices.Clone(s.sorted[s.NameOrder()]), func(name string) bool { return !gameview.NameMatches(name, s.search.Value()) })
}

// pickOnlyMatch lets a queue at the door be entered from the keyboard: a few letters, and Enter.
func (s *regularsScreen) pickOnlyMatch() {
	if names := s.matches(); len(names) == 1 && s.search.Value() != "" {
		if s.indexOf(names[0]) < 0 {
			s.toggle(names[0])
		}
		s.search.SetText("")
	}
}

func (s *regularsScreen) hasLastTime() bool {
	return !slices.ContainsFunc(s.lastTime, func(n tournament.Entrant) bool { return !slices.Contains(s.picked, n) })
}

func (s *regularsScreen) toggleLastTime() {
	undo := s.hasLastTime()
	for _, n := range s.lastTime {
		for _, name := range n.Names() {
			if s.indexOf(name) >= 0 {
				s.toggle(name)
			}
		}
	}
	if !undo {
		s.picked = append(s.picked, s.lastTime...)
	}
}

// ready is those picked who can be added.
func (s *regularsScreen) ready() (entrants []tournament.Entrant) {
	for _, n := range s.picked {
		switch {
		case n.Partner != "":
			entrants = append(entrants, n)
		case strings.Contains(n.Name, "&"): // a couple that an earlier release entered as one player
			entrants = append(entrants, s.door.entrantsOf(nameparts.People(n.Name))...)
		case !s.door.desk.Pairs:
			entrants = append(entrants, n)
		}
	}
	return entrants
}

func (s *regularsScreen) View(f *kit.Frame) kit.View {
	say, pairs := s.Say, s.door.desk.Pairs
	if len(s.sorted[nameorder.AsWritten]) == 0 {
		return kit.Page{Title: say.T("evening.remembered"), Centred: true, Body: gameview.EmptyNote(f, say.T("evening.nobody-remembered"))}
	}
	names, hint := s.matches(), say.T("evening.pick-hint")
	if len(names) == 0 {
		hint = say.T("signup.no-match")
	} else if pairs {
		hint = say.T("evening.pick-pairs-hint")
	}
	last := kit.Button{ID: "last time", Label: say.T("signup.last-time"), Selected: s.hasLastTime(), IgnoreDoubleTap: true, Tap: s.toggleLastTime,
		Note: words.Join(roster.Excerpt(s.lastName), say.EntrantCount(pairs, s.listed.Arriving(s.lastTime)))}
	tiles := nameTiles(f, len(names), false, func(i int, shorten func(string) string) kit.View { return s.tile(names[i], shorten) })
	return kit.Page{
		Title: say.T("evening.remembered"), MaxWidth: 1300, Foot: s.door.addButton(s, s.ready()),
		// A Fill is not magnified, so the names keep their size while a search narrows them down.
		Body: kit.Fill{View: kit.Column{gameview.NameSearch(s.App, f, s.search), kit.If(s.lastTime != nil && s.search.Value() == "", last), kit.Note(hint), tiles}},
	}
}

func (s *regularsScreen) tile(name string, shorten func(string) string) kit.View {
	at := s.indexOf(name)
	b := kit.Button{ID: "pick " + name, Label: shorten(name), Selected: at >= 0, IgnoreDoubleTap: true, Tap: func() { s.toggle(name) }}
	switch {
	case at < 0 && s.listed.HasLeft(name):
		b.Note = s.Say.T("signup.tap-if-back")
	case at < 0:
	case s.door.desk.Pairs && s.picked[at].Partner == "":
		b.Note, b.Ink = s.Say.T("preview.fault.no-partner"), chalk.Yellow
	case s.door.desk.Pairs:
		b.Note = s.Say.T("evening.pair", "N", strconv.Itoa(at+1))
	case s.listed.HasLeft(name):
		b.Note = s.Say.T("signup.is-back")
	case s.picked[at].Partner != "":
		b.Note = s.Say.T("signup.with", "Name", words.Short(partnerIn(s.picked[at], name)))
	}
	return b
}
