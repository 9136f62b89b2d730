package android

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func TestASummerMatchKeepsItsHourInWinter(t *testing.T) {
	winter := time.Date(2026, 12, 5, 20, 0, 0, 0, time.FixedZone("CET", 3600)) // as Fyne leaves it
	played := time.Date(2026, 7, 4, 19, 14, 0, 0, time.UTC)
	for name, want := range map[string]string{
		"Europe/Brussels": "21:14",
		"Europe/London":   "20:14", // not what the clock says, so not believed
		"GMT+01:00":       "20:14", // no zone's name
	} {
		if got := played.In(zoneNamed(name, winter)).Format("15:04"); got != want {
			t.Errorf("%s: %s, want %s", name, got, want)
		}
	}
}
