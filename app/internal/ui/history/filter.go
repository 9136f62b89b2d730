package history

import (
	"cmp"
	"strconv"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// filter is a choice of matches, with the labels for its buttons. It is changed on
// another screen, so the screen that holds it reloads when that one closes.
type filter struct {
	model.Filter
	playerName, periodName string // empty for all
}

func filterButton(id, chosen, all string, tap func()) kit.View {
	b := kit.Button{ID: id, Label: cmp.Or(chosen, all), Size: kit.Small + 3, Quiet: chosen == "", Tap: tap}
	if chosen != "" {
		b.Ink, b.Primary = chalk.Green, true
	}
	return b
}

func variantFilter(a *services.App, by *filter) kit.View {
	var chosen string
	if v, err := scoring.Lookup(by.Variant); err == nil {
		chosen = a.Say.Variant(v)
	}
	return filterButton("by variant", chosen, a.Say.T("filter.all-games"), func() {
		a.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
			choice := func(key, label string) kit.View {
				return kit.Button{ID: cmp.Or(key, "all"), Label: label, MinHeight: f.ByDevice(84, 0), Selected: key == by.Variant, Tap: func() {
					by.Variant = key
					a.Pop()
				}}
			}
			choices := []kit.View{choice("", a.Say.T("filter.all-games"))}
			for _, v := range scoring.Variants() {
				choices = append(choices, choice(v.Key, a.Say.Variant(v)))
			}
			return kit.Page{Title: a.Say.T("filter.which-game"), Centred: true, Body: kit.Grid{MinWidth: f.ByDevice(240, 160), Views: choices, KeepWidth: true}}
		}))
	})
}

func playerFilter(a *services.App, by *filter) kit.View {
	return filterButton("by player", words.Short(by.playerName), a.Say.T("filter.everyone"), func() {
		choose := func(p model.Player) {
			by.Player, by.playerName = p.ID, p.Name
			a.Pop()
		}
		everyone := kit.Button{ID: "all", Label: a.Say.T("filter.everyone"), Selected: by.Player == "", Tap: func() { choose(model.Player{}) }}
		a.Push(&playersScreen{App: a, title: a.Say.T("filter.which-player"), first: everyone, choose: choose})
	})
}

func periodFilter(a *services.App, by *filter) kit.View {
	return filterButton("by period", by.periodName, a.Say.T("filter.all-time"), func() {
		now := a.Host.Now()
		years, err := a.Store.Years(now.Location())
		if a.CheckRead("list the years", err) {
			a.Push(&periodScreen{App: a, by: by, years: years})
		}
	})
}

// periodScreen chooses a recent stretch of days, or a year and then, if wanted, a month and a day.
type periodScreen struct {
	*services.App
	by    *filter
	years []int
}

func (s *periodScreen) choice(id, label, name string, from, until time.Time) kit.Button {
	return kit.Button{ID: id, Label: label, Selected: from.Equal(s.by.From) && until.Equal(s.by.Until), Tap: func() {
		s.by.periodName, s.by.From, s.by.Until = name, from, until
		s.Close(s)
	}}
}

func (s *periodScreen) View(f *kit.Frame) kit.View {
	today := model.DayStart(f.Now)
	// A club that meets each Thursday finds last Thursday among the last 7 days.
	recent := func(id, name string, daysBack int) kit.View {
		return s.choice(id, name, name, today.AddDate(0, 0, -daysBack), time.Time{})
	}
	var years []kit.View
	for _, year := range s.years {
		first := model.StartOfDate(year, time.January, 1, f.Now.Location())
		years = append(years, kit.Button{Label: strconv.Itoa(year), Tap: func() { s.Push(s.months(first)) }})
	}
	return kit.Page{Title: s.Say.T("filter.when"), Centred: true, Body: kit.Column{
		kit.Grid{MinWidth: f.ByDevice(300, 160), Views: []kit.View{
			s.choice("all", s.Say.T("filter.all-time"), "", time.Time{}, time.Time{}),
			recent("today", words.Capital(s.Say.T("time.today")), 0),
			recent("week", s.Say.N("filter.days", 7), 7),
			recent("month", s.Say.N("filter.days", 30), 30),
		}},
		kit.If(years != nil, kit.Column{kit.Section(s.Say.T("filter.calendar")), kit.Grid{MinWidth: f.ByDevice(150, 100), Views: years, KeepWidth: true}}),
	}}
}

// partsScreen offers the whole of a year or month, or one of its parts.
func (s *periodScreen) partsScreen(name string, from, until time.Time, least float32, parts []kit.View) kit.Screen {
	return kit.ScreenFunc(func(f *kit.Frame) kit.View {
		whole := s.choice("whole", s.Say.T("filter.whole", "Period", name), words.Capital(name), from, until)
		whole.Primary = true
		return kit.Page{Title: words.Capital(name), Centred: true, Body: kit.Column{whole, kit.Grid{MinWidth: f.ByDevice(least, least/2), Views: parts, KeepWidth: true}}}
	})
}

func (s *periodScreen) months(year time.Time) kit.Screen {
	var months []kit.View
	for i := range 12 {
		first, name := year.AddDate(0, i, 0), s.Say.T("month."+strconv.Itoa(i+1))
		months = append(months, kit.Button{ID: kit.IndexedID("month", i+1), Label: words.Capital(name), Tap: func() { s.Push(s.days(first, name)) }})
	}
	return s.partsScreen(strconv.Itoa(year.Year()), year, year.AddDate(1, 0, 0), 200, months)
}

func (s *periodScreen) days(month time.Time, name string) kit.Screen {
	var days []kit.View
	for day := month; day.Month() == month.Month(); day = day.AddDate(0, 0, 1) {
		days = append(days, s.choice(kit.IndexedID("day", day.Day()), strconv.Itoa(day.Day()), day.Format(s.Say.T("time.figures")), day, day.AddDate(0, 0, 1)))
	}
	return s.partsScreen(name+" "+strconv.Itoa(month.Year()), month, month.AddDate(0, 1, 0), 104, days)
}
