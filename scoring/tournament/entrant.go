package tournament

import (
	"slices"
	"strings"

	"couillon/scoring"
)

// Entrant is a player, or a fixed pair, with one line in the standings.
type Entrant struct {
	Name    string `json:"name"`
	Partner string `json:"partner,omitempty"` // the other half of a fixed pair
	// Table is the table, from 1, of one who cannot move about; else 0. While
	// fewer tables are laid, they get the highest that is free.
	Table int  `json:"table,omitempty"`
	Left  bool `json:"left,omitempty"` // gone home: in no further draw
	Paid  bool `json:"paid,omitempty"` // the fee, of a fixed pair for both
	// Couple is a number that two entrants share who stay partners while the
	// others change; else 0. Change it with [Evening.KeepTogether] and [Evening.Separate].
	Couple int `json:"couple,omitempty"`
}

// Names lists the entrant's one or two players.
func (n Entrant) Names() []string {
	if n.Partner == "" {
		return []string{n.Name}
	}
	return []string{n.Name, n.Partner}
}

func (n Entrant) String() string { return strings.Join(n.Names(), " & ") }

// Join adds entrants, at the start or late, and redraws the drafts. Names are
// stored as [scoring.TidyName] gives them, and told apart by [scoring.NameKey].
// Where partners change, one with a Partner joins as the two entrants of a couple.
func (e *Evening) Join(entrants ...Entrant) error {
	all := slices.Clone(e.Entrants)
	for _, n := range entrants {
		n.Couple = 0
		if e.Pairs || n.Partner == "" {
			all = append(all, n)
			continue
		}
		partner := Entrant{Name: n.Partner, Left: n.Left, Paid: n.Paid, Couple: unusedCouple(all)}
		n.Partner, n.Couple = "", partner.Couple
		all = append(all, n, partner)
	}
	return e.setEntrants(all, true)
}

// Update corrects an entrant's names, keeps them at a table, or notes that
// they have paid, left or come back. A change of table or presence redraws the drafts.
func (e *Evening) Update(entrant int, to Entrant) error {
	if err := e.checkEntrantIndex(entrant); err != nil {
		return err
	}
	was, all := e.Entrants[entrant], slices.Clone(e.Entrants)
	to.Couple = was.Couple
	all[entrant] = to
	if to.Table != was.Table && to.Table != 0 {
		// Name the one who had the table first, wherever they are in the list.
		if i := slices.IndexFunc(e.Entrants, func(n Entrant) bool { return n.Table == to.Table && !n.Left }); i >= 0 {
			return &Error{Cause: TableKept, Name: e.Entrants[i].String(), N: to.Table}
		}
	}
	return e.setEntrants(all, to.Table != was.Table || to.Left != was.Left)
}

// Remove strikes off an entrant who is in no announced round, as if they had
// never joined. Those after them move up one index.
func (e *Evening) Remove(entrant int) error {
	if err := e.checkEntrantIndex(entrant); err != nil {
		return err
	}
	announced := e.Rounds[:e.Announced()]
	if r := slices.IndexFunc(announced, func(r Round) bool { return r.includes(entrant) }); r >= 0 {
		return inRound(HasResults, r)
	}
	e.separate(entrant)
	e.Entrants = slices.Delete(e.Entrants, entrant, entrant+1)
	moveUp := func(list []int) {
		for i := range list {
			if list[i] > entrant {
				list[i]--
			}
		}
	}
	for _, r := range announced {
		moveUp(r.Out)
		for t := range r.Tables {
			moveUp(r.Tables[t].Seats)
		}
	}
	e.redraw(len(announced))
	return nil
}

func (e *Evening) setEntrants(all []Entrant, redraw bool) error {
	for i := range all {
		all[i].Name, all[i].Partner = tidy(all[i].Name), tidy(all[i].Partner)
	}
	if err := e.checkEntrants(all); err != nil {
		return err
	}
	if err := e.checkSeatedNames(func(e *Evening) { e.Entrants = all }); err != nil {
		return err
	}
	e.Entrants = all
	if redraw {
		e.redraw(e.Announced())
	}
	return nil
}

func (e *Evening) checkEntrants(all []Entrant) error {
	if len(all)*e.entrantSize() > MaxPlayers {
		return &Error{Cause: TooManyPlayers, N: MaxPlayers}
	}
	named, keptFor := map[string]bool{}, map[int]Entrant{}
	for _, n := range all {
		if n.Table < 0 || n.Table > MaxPlayers/4 || !e.Pairs && n.Partner != "" {
			return unsound("entrants")
		}
		for _, name := range []string{n.Name, n.Partner}[:e.entrantSize()] {
			if err := checkName(name); err != nil {
				return err
			}
			key := scoring.NameKey(name)
			if named[key] {
				return &Error{Cause: SameName, Name: name}
			}
			named[key] = true
		}
		if n.Table != 0 && !n.Left {
			if other, taken := keptFor[n.Table]; taken {
				return &Error{Cause: TableKept, Name: other.String(), N: n.Table}
			}
			keptFor[n.Table] = n
		}
	}
	return e.checkCouples(all)
}

func (e *Evening) entrantSize() int {
	if e.Pairs {
		return 2
	}
	return 1
}
