package table

import (
	"slices"

	"couillon/scoring"
)

// benchAfter is a match's bench once other names are seated. Someone who gave their seat to a waiting player joins the end
// of the bench, unless they were going home. A player who is going home still is after changing seats.
func benchAfter(m scoring.Match, seated scoring.Labels) scoring.Bench {
	bench := m.Bench
	bench.Waiting, bench.Leaving = nil, nil
	for _, name := range m.Bench.Waiting {
		if seatOf(seated, name) < 0 {
			bench.Waiting = append(bench.Waiting, name)
		}
	}
	for seat := range m.Seats {
		old := m.Player(seat)
		now, leaving := seatOf(seated, old), slices.Contains(m.Bench.Leaving, seat)
		if now < 0 && !IsAnotherName(old, seated.Player(seat)) {
			now = seat
		}
		switch {
		case leaving && now >= 0:
			bench.Leaving = append(bench.Leaving, now)
		case !leaving && now < 0 && len(bench.Waiting) < len(m.Bench.Waiting) && gaveWayToBench(m, seated, seat):
			bench.Waiting = append(bench.Waiting, old)
		}
	}
	if slices.Equal(slices.Sorted(slices.Values(bench.Leaving)), slices.Sorted(slices.Values(m.Bench.Leaving))) {
		bench.Leaving = m.Bench.Leaving
	}
	return bench
}

// gaveWayToBench reports whether a seat went to someone from the bench, or to another player who made room for them.
func gaveWayToBench(m scoring.Match, seated scoring.Labels, seat int) bool {
	name := seated.Player(seat)
	return seatOf(m.Labels, name) >= 0 || slices.ContainsFunc(m.Bench.Waiting, func(waiting string) bool { return sameName(waiting, name) })
}
