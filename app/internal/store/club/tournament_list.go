package club

import (
	"cmp"
	"database/sql"
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/matches"
)

// Tournaments lists up to limit of the chosen tournaments, the latest [model.Tournament.Day] first.
// The filter's times go by that day too, each in its own zone.
func (s ClubService) Tournaments(f model.Filter, limit int) ([]model.Tournament, error) {
	conditions, args := matches.Conditions(model.Filter{Variant: f.Variant, Player: f.Player, Search: f.Search})
	return s.tournaments(`removed = 0`+conditions, args, f, limit)
}

// RemovedTournaments is [ClubService.Tournaments] for the bin.
func (s ClubService) RemovedTournaments(limit int) ([]model.Tournament, error) {
	return s.tournaments(`removed = 1`, nil, model.Filter{}, limit)
}

// tournaments sorts and chooses by time here, since SQL knows no zones.
func (s ClubService) tournaments(condition string, args []any, within model.Filter, limit int) (found []model.Tournament, err error) {
	err = s.Read("list tournaments", func(tx *database.Tx) error {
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
			one, err := shownItems[model.Tournament](tx, `n = ?`, d.row)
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

func tournamentDates(db database.Querier, condition string, args ...any) ([]tournamentDate, error) {
	return database.Collect(db, func(rows *sql.Rows) (d tournamentDate, err error) {
		var started int64
		err = rows.Scan(&d.row, &started, &d.date)
		d.started = time.UnixMilli(started)
		return d, err
	}, `SELECT n, started, date FROM tournaments WHERE `+condition, args...)
}

// moment is when the tournament was started, or the start of its day if that is another.
func (d tournamentDate) moment(zone *time.Location) time.Time {
	if day := d.day(zone); !day.Equal(model.DayStart(d.started.In(zone))) {
		return day
	}
	return d.started
}

func (d tournamentDate) day(zone *time.Location) time.Time {
	return model.DayOf(d.date, d.started, zone)
}

// YearsOfTournaments lists the year of each that is not in the bin.
func (s ClubService) YearsOfTournaments(zone *time.Location) (years []int, err error) {
	dates, err := tournamentDates(s.Reader, `removed = 0`)
	for _, d := range dates {
		years = append(years, d.day(zone).Year())
	}
	return years, database.Failed("list the years", err)
}
