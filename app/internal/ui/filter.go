package ui

import (
	"cmp"
	"strconv"
	"time"

	"couillon/app/internal/chalk"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// filter is a choice of matches, with its words. Screens that load when they
// are entered need do nothing more when it changes.
type filter struct {
	store.Filter
	player, period string // empty for all
}

func filterButton(id, chosen, all string, tap func()) kit.View {
	b := kit.Button{ID: id, Label: cmp.Or(chosen, all), Size: kit.Small + 3, Quiet: chosen == "", Tap: tap}
	if chosen != "" {
		b.Ink, b.Main = chalk.Green, true
	}
	return b
}

func (a *app) variantFilter(by *filter) kit.View {
	var chosen string
	if v, err := scoring.Lookup(by.Variant); err == nil {
		chosen = a.Say.Variant(v)
	}
	return filterButton("by variant", chosen, a.Say.T("filter.all-games"), func() {
		a.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
			choice := func(key, label string) kit.View {
				return kit.Button{ID: cmp.Or(key, "all"), Label: label, Least: f.Pick(84, 0), On: key == by.Variant, Tap: func() {
					by.Variant = key
					a.Pop()
				}}
			}
			choices := []kit.View{choice("", a.Say.T("filter.all-games"))}
			for _, v := range scoring.Variants() {
				choices = append(choices, choice(v.Key, a.Say.Variant(v)))
			}
			return kit.Page{Title: a.Say.T("filter.which-game"), Middle: true, Body: kit.Grid{Least: f.Pick(240, 160), Views: choices, Even: true}}
		}))
	})
}

func (a *app) playerFilter(by *filter) kit.View {
	return filterButton("by player", words.Short(by.player), a.Say.T("filter.everyone"), func() {
		choose := func(p store.Player) {
			by.Player, by.player = p.ID, p.Name
			a.Pop()
		}
		everyone := kit.Button{ID: "all", Label: a.Say.T("filter.everyone"), On: by.Player == "", Tap: func() { choose(store.Player{}) }}
		a.Push(&playersScreen{app: a, title: a.Say.T("filter.which-player"), first: everyone, choose: choose})
	})
}

func (a *app) periodFilter(by *filter) kit.View {
	return filterButton("by period", by.period, a.Say.T("filter.all-time"), func() {
		now := a.World.Now()
		if years, err := a.db.Years(now.Location()); a.loaded(err) {
			a.Push(&periodScreen{app: a, by: by, depth: a.Depth(), years: years})
		}
	})
}

// periodScreen chooses a recent stretch of days, or a year and then, if wanted, a month and a day.
type periodScreen struct {
	*app
	by    *filter
	depth int // of the screen that asked
	years []int
}

func (s *periodScreen) choice(id, label, name string, from, until time.Time) kit.Button {
	return kit.Button{ID: id, Label: label, On: from.Equal(s.by.From) && until.Equal(s.by.Until), Tap: func() {
		s.by.period, s.by.From, s.by.Until = name, from, until
		s.Keep(s.depth)
	}}
}

func (s *periodScreen) View(f *kit.Frame) kit.View {
	today := store.DayStart(f.Now)
	recent := func(id, name string, days int) kit.View {
		return s.choice(id, name, name, today.AddDate(0, 0, 1-days), time.Time{})
	}
	var years []kit.View
	for _, year := range s.years {
		first := time.Date(year, 1, 1, 0, 0, 0, 0, f.Now.Location())
		years = append(years, kit.Button{Label: strconv.Itoa(year), Tap: func() { s.Push(s.months(first)) }})
	}
	return kit.Page{Title: s.Say.T("filter.when"), Middle: true, Body: kit.Column{
		kit.Grid{Least: f.Pick(300, 160), Views: []kit.View{
			s.choice("all", s.Say.T("filter.all-time"), "", time.Time{}, time.Time{}),
			recent("today", capital(s.Say.T("time.today")), 1),
			recent("week", s.Say.N("filter.days", 7), 7),
			recent("month", s.Say.N("filter.days", 30), 30),
		}},
		kit.If(years != nil, kit.Column{kit.Section(s.Say.T("filter.calendar")), kit.Grid{Least: f.Pick(150, 100), Views: years, Even: true}}),
	}}
}

// within offers the whole of a year or month, or one of its parts.
func (s *periodScreen) within(name string, from, until time.Time, least float32, parts []kit.View) kit.Screen {
	return kit.ScreenFunc(func(f *kit.Frame) kit.View {
		whole := s.choice("whole", s.Say.T("filter.whole", "Period", name), capital(name), from, until)
		whole.Main = true
		return kit.Page{Title: capital(name), Middle: true, Body: kit.Column{whole, kit.Grid{Least: f.Pick(least, least/2), Views: parts, Even: true}}}
	})
}

func (s *periodScreen) months(year time.Time) kit.Screen {
	var months []kit.View
	for i := range 12 {
		first, name := year.AddDate(0, i, 0), s.Say.T("month."+strconv.Itoa(i+1))
		months = append(months, kit.Button{ID: kit.Nth("month", i+1), Label: capital(name), Tap: func() { s.Push(s.days(first, name)) }})
	}
	return s.within(strconv.Itoa(year.Year()), year, year.AddDate(1, 0, 0), 200, months)
}

func (s *periodScreen) days(month time.Time, name string) kit.Screen {
	var days []kit.View
	for day := month; day.Month() == month.Month(); day = day.AddDate(0, 0, 1) {
		days = append(days, s.choice(kit.Nth("day", day.Day()), strconv.Itoa(day.Day()), day.Format(s.Say.T("time.figures")), day, day.AddDate(0, 0, 1)))
	}
	return s.within(name+" "+strconv.Itoa(month.Year()), month, month.AddDate(0, 1, 0), 104, days)
}
