package words

import (
	"strconv"
	"time"

	"couillon/app/internal/model"
)

// Clock is a time of day, in the zone of now.
func Clock(t, now time.Time) string { return t.In(now.Location()).Format("15:04") }

// Date is a date in full, such as "Thursday 5 March 2026".
func (w *Words) Date(t time.Time) string {
	day := strconv.Itoa(t.Day())
	if t.Day() == 1 {
		day = w.T("time.first-day")
	}
	return w.T("time.date", "Weekday", w.T("weekday."+strconv.Itoa(int(t.Weekday()))), "Day", day,
		"Month", w.T("month."+strconv.Itoa(int(t.Month()))), "Year", strconv.Itoa(t.Year()))
}

// Day is "today", "yesterday" or a date, in the zone of now.
func (w *Words) Day(t, now time.Time) string {
	switch t = t.In(now.Location()); t.Format(time.DateOnly) {
	case now.Format(time.DateOnly):
		return w.T("time.today")
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return w.T("time.yesterday")
	}
	return w.Date(t)
}

// When is a day and a time, such as "yesterday at 21:14".
func (w *Words) When(t, now time.Time) string {
	return w.T("time.at", "Day", w.Day(t, now), "Time", Clock(t, now))
}

// Played is When for a match, whose day is that of its evening even after midnight.
func (w *Words) Played(t, now time.Time) string {
	return w.T("time.at", "Day", w.Day(model.DayStart(t.In(now.Location())), model.DayStart(now)), "Time", Clock(t, now))
}

// Briefly is When, with a date before yesterday in figures.
func (w *Words) Briefly(t, now time.Time) string {
	if t = t.In(now.Location()); w.Day(t, now) == w.Date(t) {
		return w.T("time.at", "Day", t.Format(w.T("time.figures")), "Time", Clock(t, now))
	}
	return w.When(t, now)
}

// Ago is how long ago something was: in minutes for an hour, then as Briefly.
func (w *Words) Ago(t, now time.Time) string {
	switch gone := now.Sub(t); {
	case gone < -time.Minute || gone >= time.Hour:
		return w.Briefly(t, now)
	case gone < 30*time.Second:
		return w.T("time.just-now")
	case gone < time.Minute:
		return w.T("time.half-minute")
	default:
		return w.N("time.minutes-ago", int(gone/time.Minute))
	}
}
