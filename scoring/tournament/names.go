package tournament

import (
	"slices"
	"strings"
	"unicode/utf8"

	"couillon/scoring"
)

func checkName(name string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return &Error{Cause: NoName}
	case utf8.RuneCountInString(name) > scoring.MaxNameLength:
		return &Error{Cause: LongName, N: scoring.MaxNameLength}
	}
	return nil
}

// tidy is a name as it is stored. One that shows nothing is empty.
func tidy(name string) string {
	if scoring.NameKey(name) == "" {
		return ""
	}
	return scoring.TidyName(name)
}

// checkNoNewNamesake refuses a change that gives a name to two people. Those
// who shared one before it, such as a guest who was merged with an entrant, may go on doing so.
func checkNoNewNamesake(before, after []string) error {
	had, has := map[string]int{}, map[string]int{}
	for _, name := range before {
		had[scoring.NameKey(name)]++
	}
	for _, name := range after {
		key := scoring.NameKey(name)
		has[key]++
		if has[key] > max(had[key], 1) {
			return &Error{Cause: SameName, Name: name}
		}
	}
	return nil
}

// seatedNames names all who play in a round, guests included.
func (e *Evening) seatedNames(round int) (names []string) {
	for _, t := range e.Rounds[round].Tables {
		names = append(names, e.Names(t)...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// checkSeatedNames tries a change on a copy of the evening, and refuses it if it
// seats one name twice in a round under way, as a guest's name can.
func (e *Evening) checkSeatedNames(change func(*Evening)) error {
	if !slices.ContainsFunc(e.Rounds, func(r Round) bool { return r.Stage == Announced }) {
		return nil
	}
	changed := e.Clone()
	change(&changed)
	for round, r := range e.Rounds {
		if r.Stage != Announced {
			continue
		}
		if err := checkNoNewNamesake(e.seatedNames(round), changed.seatedNames(round)); err != nil {
			return err
		}
	}
	return nil
}
