package table

import (
	"slices"

	"couillon/app/internal/names/fold"
	"couillon/scoring"
)

// These work out a match's labels from names that were typed, to be given to [LiveMatch.Label].
// Of the typed labels they take the sides, the players and the dummy.

// Replacement is one name in the place of another. Either may be empty.
type Replacement struct {
	Seat     int
	Old, New string
}

// IsAnotherName reports whether a name was replaced, rather than given for the first time or changed in case or accents.
func IsAnotherName(old, typed string) bool {
	return scoring.NameKey(old) != "" && fold.Text(scoring.NameKey(old)) != fold.Text(scoring.NameKey(typed))
}

// Replacements lists the seats that get another name.
func Replacements(m scoring.Match, typed scoring.Labels) (all []Replacement) {
	m = withDummyOf(m, typed)
	for seat := range m.Seats {
		if IsAnotherName(m.Player(seat), typed.Player(seat)) {
			all = append(all, Replacement{seat, m.Player(seat), typed.Player(seat)})
		}
	}
	return all
}

// HasPlayed reports whether anyone who is replaced has played a deal since they sat down.
func HasPlayed(m scoring.Match, replacements []Replacement) bool {
	return slices.ContainsFunc(replacements, func(r Replacement) bool { return hasPlayedIn(m, r.Seat) })
}

func hasPlayedIn(m scoring.Match, seat int) bool {
	since := 0
	if last := lastSubstitution(m.Labels, seat); last >= 0 {
		since = m.Substitutions[last].After
	}
	return slices.ContainsFunc(m.Deals[since:], isDeal)
}

func isDeal(d scoring.Deal) bool { return d.Result != scoring.Adjust }

// lastSubstitution is the index of the one by which a seat's player came to sit there, or -1.
func lastSubstitution(l scoring.Labels, seat int) int {
	for i, s := range slices.Backward(l.Substitutions) {
		if s.Seat == seat {
			return i
		}
	}
	return -1
}

// NamesCorrected is a match's labels with the typed names as corrections, which also hold for the deals already played.
// If people only trade seats, their substitutions move with them.
func NamesCorrected(m scoring.Match, typed scoring.Labels) scoring.Labels {
	m = withDummyOf(m, typed)
	l := withNames(m, typed)
	traded := tradedSeats(m, typed)
	for i, s := range l.Substitutions {
		if seat, found := traded[s.Seat]; found {
			l.Substitutions[i].Seat = seat
		}
	}
	return withoutSelfSubstitutions(l)
}

// Substituted lets the typed names take over from the next deal on.
func Substituted(m scoring.Match, typed scoring.Labels) scoring.Labels {
	m = withDummyOf(m, typed)
	l := withNames(m, typed)
	for seat := range m.Seats {
		old, name := m.Player(seat), typed.Player(seat)
		// Someone who was at the match before cannot have been the one without a name.
		takesOver := IsAnotherName(old, name) || old == "" && name != "" && satAt(m, name)
		if takesOver && hasPlayedIn(m, seat) {
			l.Substitutions = append(l.Substitutions, scoring.Substitution{Seat: seat, Replaced: old, After: len(m.Deals)})
		}
	}
	return withoutSelfSubstitutions(l)
}

// RematchWith is the [Rematch] of a match, between the typed names.
func RematchWith(m scoring.Match, typed scoring.Labels) scoring.Match {
	next := Rematch(m)
	next.Labels = NamesCorrected(next, typed)
	return next
}

// withNames is a match's labels with the typed names. A new spelling of a name holds for all of the match.
func withNames(m scoring.Match, typed scoring.Labels) scoring.Labels {
	l := m.Labels
	l.Sides, l.Players, l.Substitutions = typed.Sides, typed.Players, slices.Clone(l.Substitutions)
	for seat := range m.Seats {
		old, name := m.Player(seat), typed.Player(seat)
		for i, s := range l.Substitutions {
			if old != "" && s.Replaced == old && !IsAnotherName(old, name) {
				l.Substitutions[i].Replaced = name
			}
		}
	}
	l.Bench = benchAfter(m, typed)
	return l
}

// withDummyOf is a match in which the dummy and a player have traded seats, if the typed
// labels say so. That is always a correction, as a match has one seat for its dummy.
func withDummyOf(m scoring.Match, typed scoring.Labels) scoring.Match {
	if m.Dummy == nil || typed.Dummy == nil || m.IsDummy(*typed.Dummy) {
		return m
	}
	from, to := *m.Dummy, *typed.Dummy
	m.Dummy, m.Players, m.Substitutions = typed.Dummy, slices.Clone(m.Players), slices.Clone(m.Substitutions)
	if m.Players != nil {
		m.Players[from], m.Players[to] = m.Players[to], ""
	}
	for i, s := range m.Substitutions {
		if s.Seat == to {
			m.Substitutions[i].Seat = from
		}
	}
	return m
}

// tradedSeats gives the new seat for each old one, if the same people are typed in another order.
func tradedSeats(m scoring.Match, typed scoring.Labels) map[int]int {
	traded := map[int]int{}
	for seat := range m.Seats {
		if name := m.Player(seat); !sameName(name, typed.Player(seat)) {
			traded[seat] = seatOf(typed, name)
			if traded[seat] < 0 || seatOf(m.Labels, typed.Player(seat)) < 0 {
				return nil
			}
		}
	}
	return traded
}

// withoutSelfSubstitutions drops those in which someone takes over from themselves.
func withoutSelfSubstitutions(l scoring.Labels) scoring.Labels {
	var kept []scoring.Substitution
	for i, s := range l.Substitutions {
		if !sameName(s.Replaced, successor(l, i)) {
			kept = append(kept, s)
		}
	}
	l.Substitutions = kept
	return l
}

// successor is who took over in the substitution at an index.
func successor(l scoring.Labels, at int) string {
	seat := l.Substitutions[at].Seat
	for _, s := range l.Substitutions[at+1:] {
		if s.Seat == seat {
			return s.Replaced
		}
	}
	return l.Player(seat)
}
