package organiser

import (
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// Seat is a line of the list in which the players look up their table.
type Seat struct {
	Name    string
	Table   string // its number, or a dash for one who sits out
	Partner string // two of them at a table of six, or the words for sitting out
}

// SeatsByName lists everyone in a round alphabetically, under the names of [ShownNames].
func SeatsByName(say *words.Words, e *tournament.Evening, round int, order nameorder.Order) []Seat {
	var seats []Seat
	for table := range e.Rounds[round].Tables {
		names := ShownNames(say, e, round, table)
		for seat, name := range names {
			seats = append(seats, Seat{name, strconv.Itoa(table + 1), partnersOf(names, seat)})
		}
	}
	for _, name := range ShownSittingOut(say, e, round) {
		seats = append(seats, Seat{name, "–", say.T("evening.sits-out")})
	}
	nameorder.Sort(seats, order, func(s Seat) string { return s.Name })
	return seats
}

// SideOf is every other name from the first or the second, and so one side of a table.
func SideOf(names []string, side int) (own []string) {
	for seat := side; seat < len(names); seat += 2 {
		own = append(own, names[seat])
	}
	return own
}

func partnersOf(names []string, seat int) string {
	return strings.Join(slices.Delete(SideOf(names, seat%2), seat/2, seat/2+1), " & ")
}

// ShownNames is a table's [Names] as the projector and the papers show them. Until the round is closed, a name says
// so if its player has left, unless a guest has taken the chair.
func ShownNames(say *words.Words, e *tournament.Evening, round, table int) []string {
	t := e.Rounds[round].Tables[table]
	names := Names(say, e, t)
	for seat, entrant := range t.Seats {
		if leftDuring(e, round, entrant) && slices.Contains(e.Entrants[entrant].Names(), names[seat]) {
			names[seat] = labelledAsLeft(say, names[seat])
		}
	}
	return names
}

// ShownSittingOut is [SittingOut] with those who have left labelled as in [ShownNames].
func ShownSittingOut(say *words.Words, e *tournament.Evening, round int) (names []string) {
	for _, out := range e.Rounds[round].Out {
		for _, name := range e.Entrants[out].Names() {
			if leftDuring(e, round, out) {
				name = labelledAsLeft(say, name)
			}
			names = append(names, name)
		}
	}
	return names
}

func leftDuring(e *tournament.Evening, round, entrant int) bool {
	return entrant != tournament.Volunteer && e.Entrants[entrant].Left && e.Rounds[round].Stage != tournament.Closed
}

func labelledAsLeft(say *words.Words, name string) string {
	return name + " (" + say.T("evening.has-left") + ")"
}

// SittingOut names those whom the draw sits out of a round.
func SittingOut(e *tournament.Evening, round int) []string {
	var names []string
	for _, out := range e.Rounds[round].Out {
		names = append(names, e.Entrants[out].Names()...)
	}
	return names
}

// RoundTitle names a round, and says so if it is a draft, which may still change.
func RoundTitle(say *words.Words, e *tournament.Evening, round int) string {
	if e.Rounds[round].Stage == tournament.Draft {
		return words.Join(say.Round(round), say.T("evening.stage.draft"))
	}
	return say.Round(round)
}
