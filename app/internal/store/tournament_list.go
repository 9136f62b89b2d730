package store

import (
	"cmp"
	"database/sql"
	"slices"
	"time"
)

// Tournaments lists up to limit of the chosen tournaments, the latest [Tournament.Day] first.
// The filter's times go by that day too, each in its own zone.
func (s *Store) Tournaments(f Filter, limit int) ([]Tournament, error) {
	conditions, args := Filter{Variant: f.Variant, Player: f.Player, Search: f.Search}.where()
	return s.tournaments(`removed = 0`+conditions, args, f, limit)
}

// RemovedTournaments is [Store.Tournaments] for the bin.
func (s *Store) RemovedTournaments(limit int) ([]Tournament, error) {
	return s.tournaments(`removed = 1`, nil, Filter{}, limit)
}

// tournaments sorts and chooses by time here, since SQL knows no zones.
func (s *Store) tournaments(condition string, args []any, within Filter, limit int) (found []Tournament, err error) {
	err = s.read("list tournaments", func(tx *transaction) error {
		all, err := tournamentDates(tx, condition, args...)
		if err != nil {
			return err
		}
		all = slices.DeleteFunc(all, func(d tournamentDate) bool {
			return !within.From.IsZero() && d.moment(within.From.Location()).Before(within.From) ||
				!within.Until.IsZero() && !d.moment(within.Until.Location()).Before(within.Until)
		})
		for i := range all {
			all[i].local = all[i].moment(time.Local)
		}
		slices.SortFunc(all, func(a, b tournamentDate) int {
			return cmp.Or(b.local.Compare(a.local), b.started.Compare(a.started), cmp.Compare(b.row, a.row))
		})
		for _, d := range all {
			if len(found) == limit {
				break
			}
			one, err := shownItems[Tournament](tx, `n = ?`, d.row)
			if err != nil {
				return err
			}
			found = append(found, one...)
		}
		return nil
	})
	return found, err
}

// tournamentDate is what places a tournament in time.
type tournamentDate struct {
	row     int64
	started time.Time
	date    string
	local   time.Time // its moment on this device
}

func tournamentDates(db querier, condition string, args ...any) ([]tournamentDate, error) {
	return collect(db, func(rows *sql.Rows) (d tournamentDate, err error) {
		var started int64
		err = rows.Scan(&d.row, &started, &d.date)
		d.started = time.UnixMilli(started)
		return d, err
	}, `SELECT n, started, date FROM tournaments WHERE `+condition, args...)
}

func (d tournamentDate) day(zone *time.Location) time.Time {
	if date, err := time.Parse(time.DateOnly, d.date); err == nil {
		return StartOfDate(date.Year(), date.Month(), date.Day(), zone)
	}
	return DayStart(d.started.In(zone))
}

// moment is when the tournament was started, or the start of its day if that is another.
func (d tournamentDate) moment(zone *time.Location) time.Time {
	if day := d.day(zone); !day.Equal(DayStart(d.started.In(zone))) {
		return day
	}
	return d.started
}
