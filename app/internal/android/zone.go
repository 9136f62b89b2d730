// Package android makes up for two faults of Fyne's Android driver. On other
// systems its functions do nothing.
package android

import "time"

// RestoreTimeZone makes time.Local follow summer time. Fyne fixes it at the
// offset of the moment, which shows the other season's matches an hour out.
// Call it before any goroutine that reads the clock.
func RestoreTimeZone() {
	if name := zoneName(); name != "" {
		time.Local = zoneNamed(name, time.Now())
	}
}

// zoneNamed trusts a zone only if it agrees with the clock, since a country may
// have changed its rules since the app was built.
func zoneNamed(name string, now time.Time) *time.Location {
	if zone, err := time.LoadLocation(name); err == nil && now.In(zone).Format("-0700") == now.Format("-0700") {
		return zone
	}
	return now.Location()
}
