package roster

import (
	"slices"
	"strings"

	"couillon/app/internal/fold"
	"couillon/app/internal/nameparts"
	"couillon/scoring"
)

// Known is the names of people who have played before, by which those on a new list are recognised.
type Known struct {
	names     []string
	byKey     map[string]string
	byLetters map[string][]string // by [lettersOf]
	byBare    map[string][]string // by the key of the name without its tag
}

// NewKnown knows some names.
func NewKnown(names ...string) Known {
	k := Known{byKey: map[string]string{}, byLetters: map[string][]string{}, byBare: map[string][]string{}}
	for _, name := range names {
		key := scoring.NameKey(name)
		if k.byKey[key] != "" {
			continue
		}
		k.names, k.byKey[key] = append(k.names, name), name
		k.byLetters[lettersOf(name)] = append(k.byLetters[lettersOf(name)], name)
		k.byBare[bareKey(name)] = append(k.byBare[bareKey(name)], name)
	}
	return k
}

// With knows some more names.
func (k Known) With(names ...string) Known { return NewKnown(slices.Concat(k.names, names)...) }

var withoutGaps = strings.NewReplacer(" ", "", "-", "", "'", "", "’", "")

// lettersOf is a name without its accents and the gaps between its words, which Van den Bossche may have or not.
func lettersOf(name string) string { return withoutGaps.Replace(fold.Text(scoring.NameKey(name))) }

func bareKey(name string) string {
	bare, _ := nameparts.CutTag(name)
	return fold.Text(scoring.NameKey(bare))
}

func isTagged(name string) bool {
	_, tag := nameparts.CutTag(name)
	return tag != ""
}

// Has reports whether someone has just that name.
func (k Known) Has(name string) bool { return k.byKey[scoring.NameKey(name)] != "" }

// Namesakes lists those who have a name, whatever its accents and tag, if any of them is told apart by a tag.
func (k Known) Namesakes(name string) []string {
	if all := k.byBare[bareKey(name)]; slices.ContainsFunc(all, isTagged) {
		return slices.Clone(all)
	}
	return nil
}

// OtherSpellings lists the names that differ from an unknown one only by their accents or spacing.
func (k Known) OtherSpellings(name string) []string {
	if k.Has(name) {
		return nil
	}
	return slices.Clone(k.byLetters[lettersOf(name)])
}

// SpeltApart lists each set of names that differ only by their accents or spacing.
func (k Known) SpeltApart() (sets [][]string) {
	for _, name := range k.names {
		if alike := k.byLetters[lettersOf(name)]; len(alike) > 1 && alike[0] == name {
			sets = append(sets, slices.Clone(alike))
		}
	}
	return sets
}
