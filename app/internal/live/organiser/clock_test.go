package organiser_test

import (
	"testing"
	"time"

	"couillon/app/internal/live/organiser"
)

func TestTheClockCountsOnlyWhileItRuns(t *testing.T) {
	at := func(minute int) time.Time { return time.Date(2026, 3, 5, 20, minute, 0, 0, time.UTC) }
	expect := func(c organiser.Clock, minute, left int) {
		t.Helper()
		if got := organiser.ReadClock(c.String()).Left(at(minute)); got != time.Duration(left)*time.Minute {
			t.Errorf("at %d: %v left, want %d minutes", minute, got, left)
		}
	}
	c := organiser.ReadClock("").Lengthened(-15).Started("evening", 0, at(0))
	expect(c, 10, 20)
	expect(c, -60, 30) // the time of day was set back
	expect(c.Paused(at(10)), 50, 20)
	c = c.Paused(at(10)).Started("evening", 0, at(50))
	expect(c, 55, 15)
	expect(c.Lengthened(5), 55, 20)
	expect(c, 500, 0)
	expect(c.Started("evening", 1, at(60)), 61, 29)
	expect(c.Started("another", 0, at(60)), 61, 29)
	expect(c.Stopped(), 500, 30)
	expect(c.Stopped().Lengthened(-100), 0, 5)
}

func TestAClockThatCannotBeReadIsStopped(t *testing.T) {
	for _, text := range []string{"", "{", "null", `{"minutes":-5,"evening":"x"}`, `{"minutes":99999999999}`} {
		if got := organiser.ReadClock(text); got != (organiser.Clock{Minutes: 45}) {
			t.Errorf("%q gives %v", text, got)
		}
	}
}
