package evening

import (
	"cmp"
	"slices"
	"time"

	"couillon/scoring"
)

// UsualTables is the latest match of each table among some matches, which come newest first. A table is
// the same people with the same game and rules. Those that met on most days come first, then those that played most.
func UsualTables(recent []scoring.Match, dayOf func(time.Time) time.Time) []scoring.Match {
	type table struct {
		latest  scoring.Match
		people  []string
		days    []time.Time
		matches int
	}
	var tables []table
	for _, m := range recent {
		if !AllNamed(m) {
			continue
		}
		people := merged(keysOf(Present(m)), nil)
		at := slices.IndexFunc(tables, func(t table) bool {
			return t.latest.Variant.Key == m.Variant.Key && t.latest.Rules == m.Rules && t.latest.Seating() == m.Seating() && slices.Equal(t.people, people)
		})
		if at < 0 {
			at, tables = len(tables), append(tables, table{latest: m, people: people})
		}
		t, day := &tables[at], dayOf(m.Started)
		t.matches++
		if !slices.ContainsFunc(t.days, day.Equal) {
			t.days = append(t.days, day)
		}
	}
	slices.SortStableFunc(tables, func(a, b table) int { return cmp.Or(len(b.days)-len(a.days), b.matches-a.matches) })
	latest := make([]scoring.Match, len(tables))
	for i, t := range tables {
		latest[i] = t.latest
	}
	return latest
}
