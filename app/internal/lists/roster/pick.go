package roster

import (
	"cmp"
	"slices"
	"strings"

	"couillon/app/internal/names/nameparts"
	"couillon/app/internal/words"
)

// Pick takes the names that a choice points at, and accounts for all else.
func (s *Sheet) Pick(c Choice) Roster {
	p := picking{choice: c, trimmings: map[int]trimming{}, commas: s.CutAtCommas()}
	wanted := slices.DeleteFunc(slices.Clone(s.Rows), func(r Row) bool { return c.LeftOut[r.Number] })
	if len(wanted) > 0 {
		p.lastRow = wanted[len(wanted)-1].Number
	}
	for _, column := range c.Columns() {
		p.trimmings[column] = trimmingFor(cellsOf(sample(wanted), column), c.knownHeader)
	}
	roster := Roster{Doubts: slices.Clone(s.doubts)}
	var used []Row
	for _, r := range s.Rows {
		switch {
		case !c.LeftOut[r.Number] && p.take(r):
			used = append(used, r)
		case !c.knownHeader || !c.RepeatsHeader(r):
			roster.Skipped = append(roster.Skipped, Line{r.Number, r.Text()})
		}
	}
	if len(used) == 0 {
		roster.Unused = c.unusedColumns(wanted, s.Width)
		return roster
	}
	roster.Unused = c.unusedColumns(used, s.Width)
	if c.readsDown {
		slices.SortStableFunc(p.found, func(a, b foundName) int { return cmp.Compare(a.group.list, b.group.list) })
	}
	p.shareSurnames()
	p.doubtOddNames(s.MayBeGarbled)
	roster.Entries = p.entries()
	roster.Doubts = append(roster.Doubts, p.doubts...)
	return roster
}

// picking is a choice being applied, row by row.
type picking struct {
	choice    Choice
	trimmings map[int]trimming // by column
	commas    bool             // the cells were cut at commas
	lastRow   int
	found     []foundName
	doubts    []Doubt
}

type foundName struct {
	Name
	group    group
	withNext bool // it is the first of two who are written together
}

// group is the names that stand together, and can make a pair: those of one row of one list.
type group struct{ list, row int }

var plainDashes = strings.NewReplacer("–", "-", "—", "-")

// take adds the names of a row, and reports whether it has any.
func (p *picking) take(r Row) bool {
	start := len(p.found)
	var doubts []Doubt
	for list, columns := range p.choice.names {
		var parts [][]string
		unclear := false
		for _, column := range columns {
			cell := r.Cell(column)
			if cell == "" {
				continue
			}
			part, cut := p.trimmings[column].apply(cell)
			if !hasLetter(part) && (!p.choice.knownHeader || !hasDigit(part)) {
				doubts = append(doubts, Doubt{Kind: CellLeftOut, Row: r.Number, Text: cell})
				continue
			}
			if cut {
				doubts = append(doubts, Doubt{Kind: Trimmed, Row: r.Number, Text: cell, Result: part})
			}
			// Among singles, a dash may as well lead to a village.
			if one, other, cut := strings.Cut(plainDashes.Replace(part), " - "); cut && (p.choice.Pairs || nameparts.HasFirstName(one) && nameparts.HasFirstName(other)) {
				part = one + " & " + other
			}
			parts, unclear = append(parts, nameparts.People(part)), unclear || slices.Contains(r.unclear, column)
		}
		g := group{row: r.Number}
		if p.choice.readsDown {
			g.list = list
		}
		people := joinParts(parts)
		isCouple := len(people) == 2 && !p.endsSentence(r, list)
		if len(people) > 1 && !isCouple && !p.choice.Pairs {
			doubts = append(doubts, Doubt{Kind: SeveralPeople, Row: r.Number, Text: words.List(people)})
		}
		for i, text := range people {
			name := Name{Text: text, Row: r.Number, Position: len(p.found) - start, LooksOdd: unclear}
			p.found = append(p.found, foundName{name, g, isCouple && i == 0})
		}
	}
	if len(p.found) == start {
		return false
	}
	p.doubts = append(p.doubts, doubts...)
	return true
}

// joinParts makes whole names of the people in each cell. "Anne & Luc" beside "Dupont" share the surname.
func joinParts(cells [][]string) []string {
	most := 0
	for _, people := range cells {
		most = max(most, len(people))
	}
	names := make([]string, most)
	for i := range names {
		var parts []string
		for _, people := range cells {
			parts = append(parts, people[min(i, len(people)-1)])
		}
		names[i] = strings.Join(parts, " ")
	}
	return names
}

func (p *picking) doubtOddNames(mayBeGarbled bool) {
	first := p.found[:min(len(p.found), sampleRows)]
	mostHaveSurnames := mostly(first, func(n foundName) bool { return isWholeName(n.Text) })
	mostAreCommon := mostly(first, func(n foundName) bool { return nameparts.HasFirstName(n.Text) })
	for i, n := range p.found {
		// With no heading to say so, a village or a title may stand among the names.
		standsOut := p.choice.header.Number == 0 && !nameparts.HasFirstName(n.Text) && (mostHaveSurnames && !isWholeName(n.Text) || i == 0 && mostAreCommon && mayBeTitle(first))
		switch {
		case mayBeGarbled && strayCharacter().MatchString(n.Text):
			p.doubts = append(p.doubts, Doubt{Kind: OddAccents, Row: n.Row, Text: n.Text})
		case n.LooksOdd || standsOut || looksOdd(n.Text):
			p.doubts = append(p.doubts, Doubt{Kind: OddName, Row: n.Row, Text: n.Text})
		default:
			continue
		}
		p.found[i].LooksOdd = true
	}
}

// mayBeTitle reports a first name on a list that has a gap below it, or is far longer than the next.
func mayBeTitle(names []foundName) bool {
	return len(names) > 2 && (names[1].Row-names[0].Row > max(names[2].Row-names[1].Row, 1) || len(names[0].Text) > 2*len(names[1].Text))
}

// entries makes players or pairs of the names. Partners stand on one row, or alone on rows that follow each other.
func (p *picking) entries() (entries []Entry) {
	if !p.choice.Pairs {
		return p.singlesAndCouples()
	}
	size := map[group]int{}
	for _, n := range p.found {
		size[n.group]++
	}
	// Where most rows hold two names, one that holds a single name lacks a partner. Where
	// they hold more, the names run on, and the rows mean nothing.
	couples := count(p.found, func(n foundName) bool { return size[n.group] == 2 })
	runOn := mostly(p.found, func(n foundName) bool { return size[n.group] > 2 }) && len(p.choice.names) > 2
	plainList := couples == 0 && !runOn && mostly(p.found, func(n foundName) bool { return nameparts.HasFirstName(n.Text) })
	for rest := p.found; len(rest) > 0; {
		entry := Entry{Name: rest[0].Name, Pair: true}
		if len(rest) > 1 {
			a, b := rest[0], rest[1]
			together := a.group == b.group
			if together || runOn || size[a.group] == 1 && size[b.group] == 1 {
				entry.Partner = b.Name
				if (!together || size[a.group] > 2) && !plainList {
					p.doubts = append(p.doubts, Doubt{Kind: GuessedPartners, Row: a.Row, Text: entry.Entrant().String()})
				}
			}
		}
		entries, rest = append(entries, entry), rest[len(entry.names()):]
	}
	return entries
}

// unusedColumns lists the columns that were not chosen and have words in some rows.
func (c Choice) unusedColumns(rows []Row, width int) (unused []Column) {
	chosen := c.Columns()
	for column := range width {
		i := slices.IndexFunc(rows, func(r Row) bool { return hasLetter(r.Cell(column)) })
		if i >= 0 && !slices.Contains(chosen, column) {
			unused = append(unused, Column{column, c.Heading(column), rows[i].Cell(column)})
		}
	}
	return unused
}
