package model

import "time"

// firstHour is the hour at which a day begins.
const firstHour = 5

// DayStart is the start of the card player's day, which runs from five in the
// morning, so that an evening lasts past midnight.
func DayStart(now time.Time) time.Time {
	if now.Hour() < firstHour {
		now = now.AddDate(0, 0, -1)
	}
	return StartOfDate(now.Year(), now.Month(), now.Day(), now.Location())
}

// StartOfDate is the [DayStart] of a date in the calendar.
func StartOfDate(year int, month time.Month, day int, zone *time.Location) time.Time {
	return time.Date(year, month, day, firstHour, 0, 0, 0, zone)
}

// NoonOf is a time that lies on a date in nearly every zone. It is zero for no date.
func NoonOf(date string) time.Time {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return time.Time{}
	}
	return day.Add(12 * time.Hour)
}

// DayOf is the [DayStart] of a date that was set, or without one, of when something was started.
func DayOf(date string, started time.Time, zone *time.Location) time.Time {
	if day, err := time.Parse(time.DateOnly, date); err == nil {
		return StartOfDate(day.Year(), day.Month(), day.Day(), zone)
	}
	return DayStart(started.In(zone))
}

// IsStorableTime reports whether a time from a file can be put in a column and written again.
func IsStorableTime(t time.Time) bool {
	return t.IsZero() || IsEncodableTime(t) && t.UnixMilli() > 0 && t.UTC().Year() < 9999
}

// IsEncodableTime refuses what encoding/json reads and then cannot write, such as a zone of +24:00.
func IsEncodableTime(t time.Time) bool {
	_, offset := t.Zone()
	year := t.UTC().Year()
	return max(offset, -offset) < 24*60*60 && year >= 0 && year <= 9999
}
