package localzone

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func TestASummerMatchKeepsItsHourInWinter(t *testing.T) {
	const anHourEast = 3600
	played := time.Date(2026, 7, 4, 19, 14, 0, 0, time.UTC)
	winter := time.Date(2026, 12, 5, 19, 0, 0, 0, time.UTC)
	for system, now := range map[string]time.Time{"iOS": winter, "Android": winter.In(time.FixedZone("CET", anHourEast))} {
		for name, want := range map[string]string{
			"Europe/Brussels": "21:14",
			"Europe/London":   "20:14", // not what the clock says, so not believed
			"GMT+01:00":       "20:14", // no zone's name
			"":                "20:14",
		} {
			if got := played.In(zoneFor(name, anHourEast, now)).Format("15:04"); got != want {
				t.Errorf("%q on %s: %s, want %s", name, system, got, want)
			}
		}
	}
}
