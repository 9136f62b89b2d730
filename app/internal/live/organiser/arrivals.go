package organiser

import (
	"slices"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

// Arrival is what it means to add someone to a tournament.
type Arrival int

// The kinds of arrival.
const (
	Newcomer      Arrival = iota
	JoinsPartner          // half of the couple is on the list already
	ComesBack             // they, or one of the two, had left
	AlreadyListed         // or, for a fixed pair, one of them is in another pair
)

// EntrantIndex finds a tournament's entrants by any of their names.
type EntrantIndex struct {
	tournament *tournament.Evening
	byKey      map[string]int
}

// IndexEntrants indexes the entrants that a tournament has now.
func IndexEntrants(e *tournament.Evening) EntrantIndex {
	l := EntrantIndex{e, map[string]int{}}
	for i, n := range e.Entrants {
		for _, name := range n.Names() {
			l.byKey[scoring.NameKey(name)] = i
		}
	}
	return l
}

// IsHere reports whether someone is on the list and has not left.
func (l EntrantIndex) IsHere(name string) bool {
	i, found := l.byKey[scoring.NameKey(name)]
	return found && !l.tournament.Entrants[i].Left
}

// HasLeft reports whether someone is on the list and has left.
func (l EntrantIndex) HasLeft(name string) bool {
	i, found := l.byKey[scoring.NameKey(name)]
	return found && l.tournament.Entrants[i].Left
}

func (l EntrantIndex) indexes(n tournament.Entrant) (found []int) {
	for _, name := range n.Names() {
		if i, listed := l.byKey[scoring.NameKey(name)]; listed {
			found = append(found, i)
		}
	}
	return found
}

// LeaversAmong names those of an entrant who have left, as the list spells them.
func (l EntrantIndex) LeaversAmong(n tournament.Entrant) (names []string) {
	for _, i := range slices.Compact(l.indexes(n)) {
		if listed := l.tournament.Entrants[i]; listed.Left {
			names = append(names, listed.Names()...)
		}
	}
	return names
}

// Arrival says what adding an entrant would mean.
func (l EntrantIndex) Arrival(n tournament.Entrant) Arrival {
	found := l.indexes(n)
	switch {
	case len(found) == 0:
		return Newcomer
	case l.tournament.Pairs && (len(found) < 2 || found[0] != found[1]):
		return AlreadyListed
	case slices.ContainsFunc(n.Names(), l.HasLeft):
		return ComesBack
	case len(found) < len(n.Names()):
		return JoinsPartner
	}
	return AlreadyListed
}

// Arriving counts how many some entrants would add or bring back: pairs in a tournament of fixed pairs, and otherwise people.
func (l EntrantIndex) Arriving(entrants []tournament.Entrant) (count int) {
	if l.tournament.Pairs {
		return len(entrants)
	}
	for _, n := range entrants {
		count += len(slices.DeleteFunc(n.Names(), l.IsHere))
	}
	return count
}

// Admit adds entrants of whom some may be on the list: one who had left is back,
// and a couple is made whole unless its listed half has another partner. It may draw.
func Admit(e *tournament.Evening, entrants ...tournament.Entrant) error {
	var newcomers []tournament.Entrant
	for _, n := range entrants {
		switch listed := IndexEntrants(e); listed.Arrival(n) {
		case JoinsPartner, ComesBack:
			if err := readmit(e, listed, n); err != nil {
				return err
			}
		default: // joining refuses one who is listed, and says why
			newcomers = append(newcomers, n)
		}
	}
	if newcomers == nil {
		return nil
	}
	return JoinWithoutDraw(e, newcomers...)
}

func readmit(e *tournament.Evening, listed EntrantIndex, n tournament.Entrant) error {
	var both []int
	for _, name := range n.Names() {
		i, found := listed.byKey[scoring.NameKey(name)]
		if !found {
			i = len(e.Entrants)
			if err := JoinWithoutDraw(e, tournament.Entrant{Name: name}); err != nil {
				return err
			}
		}
		here := e.Entrants[i]
		here.Left, here.Paid = false, here.Paid || n.Paid
		if err := e.Update(i, here); err != nil {
			return err
		}
		if here.Couple == 0 && !e.Pairs {
			both = append(both, i)
		}
	}
	if len(both) == 2 {
		return e.KeepTogether(both[0], both[1])
	}
	return nil
}
