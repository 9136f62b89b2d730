// Package namematch is the one test of whether two names may be the same person.
package namematch

import (
	"cmp"
	"slices"

	"couillon/app/internal/names/nameparts"
	"couillon/scoring"
)

// Known is the names of people who have played before, by which those on a new list are recognised.
type Known struct {
	names      []string
	byKey      map[string]string
	bySpelling map[string][]string // under each of a name's [spellings]
	byBare     map[string][]string // by the [Spelling] of the name without its tag
}

// NewKnown knows some names.
func NewKnown(names ...string) Known {
	k := Known{byKey: map[string]string{}, bySpelling: map[string][]string{}, byBare: map[string][]string{}}
	for _, name := range names {
		key := scoring.NameKey(name)
		if k.byKey[key] != "" {
			continue
		}
		k.names, k.byKey[key] = append(k.names, name), name
		for _, spelling := range spellings(name) {
			k.bySpelling[spelling] = append(k.bySpelling[spelling], name)
		}
		k.byBare[bareKey(name)] = append(k.byBare[bareKey(name)], name)
	}
	return k
}

// With knows some more names.
func (k Known) With(names ...string) Known { return NewKnown(slices.Concat(k.names, names)...) }

func bareKey(name string) string {
	bare, _ := nameparts.CutTag(name)
	return Spelling(bare)
}

// IsTagged reports whether a name ends in a village or a number that tells namesakes apart.
func IsTagged(name string) bool {
	_, tag := nameparts.CutTag(name)
	return tag != ""
}

// Has reports whether someone has just that name.
func (k Known) Has(name string) bool { return k.byKey[scoring.NameKey(name)] != "" }

// Namesakes lists those who have a name, whatever its spelling and tag, if any of them is told apart by a tag.
func (k Known) Namesakes(name string) []string {
	if all := k.byBare[bareKey(name)]; slices.ContainsFunc(all, IsTagged) {
		return slices.Clone(all)
	}
	return nil
}

// OtherSpellings lists the names that differ from an unknown one only in accents, punctuation, spaces or the order of their words.
func (k Known) OtherSpellings(name string) []string {
	if k.Has(name) {
		return nil
	}
	return k.speltLike(name)
}

// Proposals gives each unknown name on some lists the one known name of which it is another spelling.
// Nobody is proposed for two names of one list, or for a list that already has them, since those are two people.
func (k Known) Proposals(lists ...[]string) map[string]string {
	proposed, looked := map[string]string{}, map[string]bool{}
	for _, name := range slices.Concat(lists...) {
		if !looked[name] {
			looked[name] = true
			if others := k.OtherSpellings(name); len(others) == 1 {
				proposed[name] = others[0]
			}
		}
	}
	if len(proposed) == 0 {
		return nil
	}
	for _, list := range lists {
		writtenAs := map[string]string{}
		for _, name := range list {
			person := scoring.NameKey(cmp.Or(proposed[name], name))
			if other, twice := writtenAs[person]; twice {
				delete(proposed, name)
				delete(proposed, other)
			}
			writtenAs[person] = name
		}
	}
	return proposed
}

func (k Known) speltLike(name string) (alike []string) {
	for _, spelling := range spellings(name) {
		for _, other := range k.bySpelling[spelling] {
			if !slices.Contains(alike, other) {
				alike = append(alike, other)
			}
		}
	}
	return alike
}

// SpellingGroups lists each set of known names that are other spellings of one another.
func (k Known) SpellingGroups() (sets [][]string) {
	listed := map[string]bool{}
	for _, name := range k.names {
		if listed[name] {
			continue
		}
		others := slices.DeleteFunc(k.speltLike(name), func(other string) bool { return other == name || listed[other] })
		if len(others) > 0 {
			sets = append(sets, append([]string{name}, others...))
		}
		listed[name] = true
		for _, other := range others {
			listed[other] = true
		}
	}
	return sets
}
