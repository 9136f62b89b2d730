package history

import (
	"strconv"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// earliestYear is the first whole year whose times a backup can hold.
const earliestYear = 1971

// dateScreen corrects when a match was played.
type dateScreen struct {
	*services.App
	live    *table.LiveMatch
	started time.Time // in the device's zone. A night's small hours belong to the date before
}

func newDateScreen(a *services.App, t *table.LiveMatch) *dateScreen {
	return &dateScreen{App: a, live: t, started: t.Match.Started.In(a.Host.Now().Location())}
}

// fault says why the date cannot be saved, or is empty.
func (s *dateScreen) fault(now time.Time) string {
	switch {
	case s.started.After(now):
		return s.Say.T("date.future")
	case s.started.Year() < earliestYear:
		return s.Say.T("date.too-early", "Year", strconv.Itoa(earliestYear))
	}
	return ""
}

func (s *dateScreen) save() {
	if s.CheckWrite("correct a date", s.live.Redate(s.started)) {
		s.Pop()
	}
}

// moveTo goes to another evening and keeps the time of day, which may be in the small hours after it.
func (s *dateScreen) moveTo(day time.Time) {
	t := s.started
	s.started = time.Date(day.Year(), day.Month(), day.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), t.Location())
	if model.DayStart(s.started).Day() != day.Day() {
		s.started = s.started.AddDate(0, 0, 1)
	}
}

func (s *dateScreen) View(f *kit.Frame) kit.View {
	hour := gameview.SpacedStepper(f, "hour", words.Clock(s.started, f.Now), func(by int) { s.started = s.started.Add(time.Duration(by) * time.Hour) })
	daysAgo := func(id, label string, days int) kit.View {
		return kit.Button{ID: id, Label: words.Capital(label), Tap: func() { s.moveTo(model.DayStart(s.Host.Now()).AddDate(0, 0, -days)) }}
	}
	save := kit.Button{ID: "save", Label: s.Say.T("deal.save"), Note: s.fault(f.Now), Primary: true, MinHeight: f.TextSize(1)*56 + 18}
	if save.Note == "" {
		save.Tap = s.save
		s.SaveOnBack(f, s.save)
	}
	return kit.Page{Title: s.Say.T("date.title"), Centred: true, Foot: save, Body: kit.Column{
		kit.Text{Text: words.Capital(s.Say.Date(model.DayStart(s.started))), Size: kit.Title, Ink: chalk.Yellow, OneLine: true},
		gameview.DateSteppers(f, s.Say, model.DayStart(s.started), s.moveTo, hour),
		kit.Row{daysAgo("yesterday", s.Say.T("time.yesterday"), 1), daysAgo("today", s.Say.T("time.today"), 0)},
	}}
}
