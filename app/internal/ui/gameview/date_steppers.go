package gameview

import (
	"strconv"
	"time"

	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// DateSteppers changes the day, month and year of a time, and keeps its time of day. More steppers may follow in the same grid.
func DateSteppers(f *kit.Frame, say *words.Words, t time.Time, set func(time.Time), more ...kit.View) kit.View {
	return kit.Grid{MinWidth: f.ByDevice(380, 280), Views: append([]kit.View{
		SpacedStepper(f, "day", strconv.Itoa(t.Day()), func(by int) { set(t.AddDate(0, 0, by)) }),
		SpacedStepper(f, "month", say.T("month."+strconv.Itoa(int(t.Month()))), func(by int) { set(addMonths(t, by)) }),
		SpacedStepper(f, "year", strconv.Itoa(t.Year()), func(by int) { set(addMonths(t, 12*by)) }),
	}, more...)}
}

// SpacedStepper is a stepper with room beside it, or its plus would seem to belong to the next.
func SpacedStepper(f *kit.Frame, id, value string, step func(by int)) kit.View {
	margin := kit.Fixed{Width: f.ByDevice(12, 0), View: kit.Space(0)}
	return kit.Row{margin, kit.Stepper(f, id, value, func() { step(-1) }, func() { step(1) }), margin}
}

// addMonths stops at the end of a shorter month, where [time.Time.AddDate] would run on into the next.
func addMonths(t time.Time, months int) time.Time {
	year, month, day := t.Date()
	month += time.Month(months)
	last := time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day()
	return time.Date(year, month, min(day, last), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), t.Location())
}
