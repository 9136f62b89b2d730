package roster

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"couillon/app/internal/names/fold"
	"couillon/app/internal/names/namematch"
	"couillon/app/internal/names/nameparts"
	"couillon/internal/pattern"
	"couillon/scoring"
)

// The headings of the columns that can tell namesakes apart. A tag is shown to the whole room
// and must be the same next week, so it is never an address, a telephone number or a table.
var (
	villageHeadings = fold.Set(`village town city ville commune localite domicile dorp gemeente woonplaats stad ort wohnort dorf stadt
		ortschaft club verein vereniging`)
	memberHeadings = fold.Set(`id lidnr lidnummer mitgliedsnummer mitgliedsnr matricule licence member membre lid mitglied affiliation`)
	numberHeadings = fold.Set(`n nr no num number numero nummer`)
	memberNumber   = pattern.Lazy(`^\pL{0,4}[-/. ]?\d{1,7}$`)
)

// mostNamesakes is how many people of one name are compared, each with each. With more, the column holds no names.
const mostNamesakes = 20

// TellApart gives namesakes a tag from another column of their row, as in "Jean Dupont (Waimes)",
// and says so among the doubts. A name gets the tag under which its person is known, also
// when it stands alone on this list. One that may be either of several known people is set Ambiguous.
// The columns that are to be ignored mean something else.
func (s *Sheet) TellApart(list Roster, c Choice, known namematch.Known, ignore ...int) Roster {
	list.Entries, list.Doubts = slices.Clone(list.Entries), slices.Clone(list.Doubts)
	var keys []string
	groups, listedWithTag := map[string][]*Name{}, map[string]bool{}
	for i := range list.Entries {
		for _, name := range []*Name{&list.Entries[i].Name, &list.Entries[i].Partner} {
			if key := scoring.NameKey(name.Text); namematch.IsTagged(name.Text) {
				listedWithTag[key] = true
			} else if key != "" {
				if groups[key] == nil {
					keys = append(keys, key)
				}
				groups[key] = append(groups[key], name)
			}
		}
	}
	columns := sync.OnceValue(func() []int { // most lists have no namesakes
		return slices.DeleteFunc(s.tagColumns(c), func(column int) bool { return slices.Contains(ignore, column) })
	})
	for _, key := range keys {
		unclaimed := slices.DeleteFunc(known.Namesakes(key), func(name string) bool { return listedWithTag[scoring.NameKey(name)] })
		switch group := groups[key]; {
		case len(group) > mostNamesakes || len(unclaimed) > mostNamesakes:
			group[0].Ambiguous = len(unclaimed) > 0 // the others are refused as its duplicates
		case len(group) > 1 || len(unclaimed) > 0:
			list.Doubts = append(list.Doubts, s.tagGroup(group, columns(), unclaimed)...)
		}
	}
	list.Unused = slices.DeleteFunc(slices.Clone(list.Unused), func(unused Column) bool {
		return slices.ContainsFunc(list.Doubts, func(d Doubt) bool { return d.Kind == ToldApart && d.Column == unused.Index })
	})
	return list
}

// tagGroup tags the entries that have one name. The unclaimed are the known
// people of that name whom no row has been matched to yet.
func (s *Sheet) tagGroup(group []*Name, columns []int, unclaimed []string) (doubts []Doubt) {
	tag := func(name *Name, tagged string, column int) {
		doubts = append(doubts, Doubt{Kind: ToldApart, Row: name.Row, Text: name.Text, Result: tagged, Column: column})
		name.Text = tagged
	}
	var strangers []*Name
	everyone := slices.Clone(unclaimed)
	for _, name := range group {
		if person, column, found := s.recognise(name.Row, columns, everyone); found {
			tag(name, person, column)
			unclaimed = slices.DeleteFunc(unclaimed, func(other string) bool { return other == person })
		} else {
			strangers = append(strangers, name)
		}
	}
	column, differs := s.columnThatDiffers(group, columns)
	for _, name := range strangers {
		if differs {
			tag(name, nameparts.WithTag(name.Text, s.tagIn(name.Row, column)), column)
		}
		name.Ambiguous = slices.ContainsFunc(unclaimed, func(other string) bool { return scoring.NameKey(other) != scoring.NameKey(name.Text) })
	}
	return doubts
}

// recognise finds the one person whose tag stands in a row.
func (s *Sheet) recognise(row int, columns []int, people []string) (person string, column int, found bool) {
	matches := 0
	for _, candidate := range people {
		_, tag := nameparts.CutTag(candidate)
		if i := slices.IndexFunc(columns, func(c int) bool { return tag != "" && tagKey(s.tagIn(row, c)) == tagKey(tag) }); i >= 0 {
			person, column, matches = candidate, columns[i], matches+1
		}
	}
	return person, column, matches == 1
}

// columnThatDiffers is the first column that tells most of a group apart, and is filled in for them all.
func (s *Sheet) columnThatDiffers(group []*Name, columns []int) (best int, found bool) {
	most := 1
	for _, column := range columns {
		tags := map[string]bool{}
		for _, name := range group {
			tags[tagKey(s.tagIn(name.Row, column))] = true
		}
		if !tags[""] && len(tags) > most {
			best, most = column, len(tags)
		}
	}
	return best, most > 1
}

func (s *Sheet) tagIn(row, column int) string { return s.Row(row).Cell(column) }

// tagKey is alike for "St-Vith" and "St. Vith", and for 007 and the 7 that a spreadsheet makes of it.
func tagKey(tag string) string {
	if hasDigit(tag) {
		return strings.TrimLeft(fold.Text(tag), "0")
	}
	return fold.Letters(tag)
}

// tagColumns lists the columns that can tell namesakes apart, the villages first.
func (s *Sheet) tagColumns(c Choice) []int {
	body := slices.DeleteFunc(slices.Clone(s.Rows), func(r Row) bool { return c.LeftOut[r.Number] })
	var villages, numbers []int
	for column := range s.Width {
		cells, heading := cellsOf(sample(body), column), fold.Words(c.Heading(column))
		unheaded := c.header.Number == 0
		areNumbers := mostly(cells, memberNumber().MatchString) && distinct(cells) > 1
		onlyNumberWords := len(heading) > 0 && !slices.ContainsFunc(heading, func(word string) bool { return !numberHeadings[word] })
		switch {
		case slices.Contains(c.Columns(), column):
		case HeadsVillages(c.Heading(column)), unheaded && mostly(cells, mayBeVillage):
			villages = append(villages, column)
		case areNumbers && hasAny(heading, memberHeadings),
			areNumbers && (onlyNumberWords || unheaded && mostly(cells, isCode)) && !countsRows(cells):
			numbers = append(numbers, column)
		}
	}
	return append(villages, numbers...)
}

// HeadsVillages reports a heading such as "Village" or "Club".
func HeadsVillages(heading string) bool { return hasAny(fold.Words(heading), villageHeadings) }

func mayBeVillage(cell string) bool {
	return mayBeName(cell) && hasCapital(cell) && !hasDigit(cell) && !nameparts.HasFirstName(cell)
}

// countsRows reports a list's own numbering, which gives the same person another number on the next list.
// It may have been sorted since, or have lost a few rows.
func countsRows(cells []string) bool {
	highest := 0
	for _, cell := range cells {
		number, err := strconv.Atoi(strings.TrimRight(cell, ".)"))
		if err != nil {
			return false
		}
		highest = max(highest, number)
	}
	return highest <= len(cells)+len(cells)/4+1
}
