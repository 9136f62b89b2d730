package reconcile

import (
	"fmt"
	"slices"
	"strings"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

// Renamed gives entrants the names that their players have now, and returns them with their player IDs by those names.
// No evening holds a name twice, so of two who turn out to be one person, the second gets a number.
func Renamed(entrants []tournament.Entrant, ids, namesByID map[string]string) ([]tournament.Entrant, map[string]string) {
	entrants = slices.Clone(entrants)
	var names []*string
	for i := range entrants {
		names = append(names, &entrants[i].Name)
		if entrants[i].Partner != "" {
			names = append(names, &entrants[i].Partner)
		}
	}
	renamed, taken := make(map[string]string, len(names)), takenNames{}
	var respelt, changed []*string
	for _, name := range names {
		switch present := namesByID[ids[*name]]; {
		case present == "" || present == *name:
			renamed[*name] = ids[*name]
			taken.add(*name)
		case scoring.NameKey(present) == scoring.NameKey(*name):
			respelt = append(respelt, name)
		default:
			changed = append(changed, name)
		}
	}
	for _, name := range slices.Concat(respelt, changed) {
		id := ids[*name]
		*name = taken.claim(namesByID[id])
		renamed[*name] = id
	}
	return entrants, renamed
}

// takenNames holds the keys of an evening's names.
type takenNames map[string]bool

func (taken takenNames) add(name string) { taken[scoring.NameKey(name)] = true }

func (taken takenNames) free(names []string) {
	for _, name := range names {
		delete(taken, scoring.NameKey(name))
	}
}

// claim takes a name, or if that is taken, the name with the first number that is free.
func (taken takenNames) claim(name string) string {
	const roomForNumber = len(" (999)")
	stem := []rune(name)
	stem = stem[:min(len(stem), scoring.MaxNameLength-roomForNumber)]
	for number := 2; taken[scoring.NameKey(name)]; number++ {
		name = fmt.Sprintf("%s (%d)", strings.TrimSpace(string(stem)), number)
	}
	taken.add(name)
	return name
}
