// Package localzone finds the time zone on Android, on iOS and in a browser, where Go does not.
// Left alone, iOS shows every time in UTC. In the other two the zone is fixed at
// the offset of the moment, which shows the other season's matches an hour out.
package localzone

import "time"

// Restore makes time.Local the device's zone. Call it before any goroutine that
// reads the clock. On other systems it does nothing.
func Restore() {
	if name, offset, known := deviceZone(); known {
		time.Local = zoneFor(name, offset, time.Now())
	}
}

// zoneFor is the zone of a device that gives it a name, and whose clock is now
// some seconds east of UTC. It trusts the name only if that agrees with the
// clock, since a country may have changed its rules since the app was built.
func zoneFor(name string, offset int, now time.Time) *time.Location {
	if zone, err := time.LoadLocation(name); err == nil {
		if _, zoneOffset := now.In(zone).Zone(); zoneOffset == offset {
			return zone
		}
	}
	return time.FixedZone("", offset)
}
