package roster

import (
	"cmp"
	"slices"

	"couillon/app/internal/nameparts"
)

// profile is what a column's cells look like, for when no heading says what they are.
type profile struct {
	index int
	cells []string // those that are not empty, without their numbering
	known float64  // the share of them that hold a known first name
}

func profileOf(rows []Row, column int) profile {
	p := profile{index: column, cells: cellsOf(rows, column)}
	trim := trimmingFor(p.cells)
	for i, cell := range p.cells {
		if rest, _ := trim.apply(cell); hasLetter(rest) {
			p.cells[i] = rest
		}
	}
	p.known = knownShare(p.cells)
	return p
}

func knownShare(cells []string) float64 {
	return float64(count(cells, nameparts.HasFirstName)) / float64(max(len(cells), 1))
}

// enoughKnown is the share of known first names from which a column is taken to hold people.
// Surnames such as Martin give a column of surnames a lower one.
const enoughKnown = 0.4

func (p profile) holdsPeople() bool { return p.known >= enoughKnown && !p.repeats(0.34) }

func (p profile) holdsWholeNames() bool {
	return mostly(p.cells, func(cell string) bool { return len(mainWords(cell)) > 1 })
}

func (p profile) holdsPairs() bool {
	return mostly(p.cells, func(cell string) bool { return len(nameparts.People(cell)) > 1 })
}

// repeats reports whether no more than a share of the cells differ from each other.
func (p profile) repeats(share float64) bool {
	return len(p.cells) > 2 && float64(distinct(p.cells)) <= share*float64(len(p.cells))
}

// holdsVillages reports a column that repeats itself more than surnames do. They repeat more in a long list.
func (p profile) holdsVillages() bool {
	const longList = 12
	return p.repeats(0.5) || len(p.cells) <= longList && p.repeats(0.7)
}

// isWrittenLike reports whether two columns both use capitals or both do not.
func (p profile) isWrittenLike(other profile) bool {
	return mostly(p.cells, hasCapital) == mostly(other.cells, hasCapital)
}

// wordColumns is the columns that could hold names.
func wordColumns(rows []Row, width int) (found []profile) {
	for c := range width {
		if p := profileOf(rows, c); mostly(p.cells, mayBeName) {
			found = append(found, p)
		}
	}
	return found
}

// guessColumns finds the names in columns that have no headings. It is sure when there is nothing else to choose.
func (t *Table) guessColumns(rows []Row, pairs bool) (names layout, sure bool) {
	all := wordColumns(rows, t.Width)
	switch {
	case len(all) == 0:
		for c := range t.Width { // codes, then, which will each be doubted
			if mostly(rows, func(r Row) bool { return hasLetter(r.Cell(c)) }) {
				return layout{{c}}, true
			}
		}
		return nil, true
	case len(all) == 1:
		return each(all), true
	case areHalvesTwice(all, pairs):
		return layout{{all[0].index, all[1].index}, {all[2].index, all[3].index}}, false
	case len(rows) == 1 && (pairs || len(all) > 2 || all[0].holdsPeople() && all[1].holdsPeople()):
		return each(all), len(all) > 2 || pairs
	case t.isRunningText(rows, all):
		return each(all), false
	}
	lead := leadingColumn(all, len(rows))
	people := slices.DeleteFunc(slices.Clone(all), func(p profile) bool { return p.index != lead.index && !arePeopleAlike(lead, p, pairs) })
	switch {
	case len(people) > 1:
		return each(people), pairs && len(all) == 2 && people[0].holdsPeople() && people[1].holdsPeople() && lead.holdsWholeNames()
	case lead.holdsWholeNames() && !lead.holdsPairs(), lead.holdsPairs() && pairs:
		return layout{{lead.index}}, false
	}
	return layout{withOtherHalf(lead, all, len(rows))}, false
}

func each(columns []profile) (names layout) {
	for _, p := range columns {
		names = append(names, []int{p.index})
	}
	return names
}

// areHalvesTwice reports rows such as "Anne;Dupont;Luc;Martin".
func areHalvesTwice(all []profile, pairs bool) bool {
	if len(all) < 4 || all[0].index+1 != all[1].index || all[2].index+1 != all[3].index || len(all[0].cells) < 2 ||
		slices.ContainsFunc(all[:4], profile.holdsWholeNames) {
		return false
	}
	a, b, c, d := all[0].holdsPeople(), all[1].holdsPeople(), all[2].holdsPeople(), all[3].holdsPeople()
	return a == c && b == d && (a != b || pairs && !a)
}

// isRunningText reports names that follow each other along the lines, so that the columns mean nothing.
func (t *Table) isRunningText(rows []Row, all []profile) bool {
	if len(all) < 3 || len(all) < t.Width || slices.ContainsFunc(all, profile.holdsVillages) {
		return false
	}
	best := slices.MaxFunc(all, func(a, b profile) int { return cmp.Compare(a.known, b.known) })
	var others []string
	for _, p := range all {
		if p.index != best.index {
			others = append(others, p.cells...)
		}
		if best.holdsPeople() && p.known == 0 && len(p.cells) > 3 {
			return false
		}
	}
	ragged := slices.ContainsFunc(rows, func(r Row) bool { return r.Width() < t.Width })
	switch {
	case knownShare(others) >= enoughKnown:
		return true
	case t.separator != ',':
		return false
	case !slices.ContainsFunc(all, func(p profile) bool { return !p.holdsWholeNames() }):
		return true
	}
	return len(all) > max(len(rows), 3) || ragged && !best.holdsPeople()
}

// leadingColumn is the column that most surely holds the names, or half of them.
func leadingColumn(all []profile, rows int) profile {
	score := func(p profile) float64 {
		score := float64(len(p.cells)) / float64(rows)
		if p.holdsPeople() {
			score += min(p.known, 0.75) // beyond that the leftmost wins
		} else if p.holdsVillages() {
			score--
		}
		return score
	}
	return slices.MaxFunc(all, func(a, b profile) int { return cmp.Compare(score(a), score(b)) })
}

// arePeopleAlike reports whether another column holds people of its own, written as the leading one's are.
func arePeopleAlike(lead, other profile, pairs bool) bool {
	switch {
	case lead.holdsWholeNames() != other.holdsWholeNames(), lead.holdsPairs() != other.holdsPairs(), other.holdsVillages():
		return false
	case !lead.holdsPeople():
		return pairs && !lead.holdsPairs() && other.index == lead.index+1
	case lead.holdsWholeNames():
		return other.holdsPeople()
	}
	return other.known > 0.5
}

// withOtherHalf adds to a column of half names the neighbour that holds the rest, if one does.
// The parts stay in the order of the file.
func withOtherHalf(lead profile, all []profile, rows int) []int {
	at := func(column int) (profile, bool) {
		i := slices.IndexFunc(all, func(p profile) bool { return p.index == column })
		return all[max(i, 0)], i >= 0
	}
	best, bestDistinct := []int{lead.index}, 0
	for _, step := range []int{-1, 1} {
		columns := []int{lead.index}
		half, found := at(lead.index + step)
		if found && mostly(half.cells, onlyParticles) {
			columns = append(columns, half.index)
			half, found = at(half.index + step)
		}
		if found && 2*len(half.cells) > rows && !half.holdsVillages() && half.isWrittenLike(lead) && distinct(half.cells) > bestDistinct {
			columns = append(columns, half.index)
			best, bestDistinct = columns, distinct(half.cells)
		}
	}
	slices.Sort(best)
	return best
}
