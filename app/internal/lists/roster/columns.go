package roster

import (
	"slices"

	"couillon/app/internal/names/nameparts"
)

// FindNames finds the rows and columns that hold the players or, if pairs is set, the fixed pairs.
// Where the file leaves that open, the choice has no columns yet, and [Sheet.Answers] lists what the user may say.
func (s *Sheet) FindNames(pairs bool) Choice {
	c := Choice{Pairs: pairs, LeftOut: map[int]bool{}}
	var body []Row
	if h := findHeader(s.Rows, pairs); h != nil {
		body, c.header, c.knownHeader = s.rowsUnder(h), h.row, true
		c.names, c.readsDown = h.names, h.sideBySide && (!pairs || numberedApart(body, h.names))
		if s.spansColumns(h, sample(body)) {
			s.findColumns(&c, sample(body))
		}
	} else {
		body, c.header = rowsOfBareList(s.Rows)
		s.findColumns(&c, sample(body))
	}
	for _, r := range s.Rows {
		c.LeftOut[r.Number] = true
	}
	for _, r := range body {
		c.LeftOut[r.Number] = false
	}
	return c
}

// spansColumns reports a heading that may be meant for more than the cells under it: it is alone over
// figures or running text, or stands over half names that have words without a heading beside them.
func (s *Sheet) spansColumns(h *header, body []Row) bool {
	if len(h.names) > 1 || len(h.names[0]) > 1 || s.Width == 1 {
		return false
	}
	column := h.names[0][0]
	under, beside := cellsOf(body, column), cellsOf(body, column+1)
	hasUnheadedWords := h.row.Cell(column+1) == "" && 2*count(beside, mayBeName) > len(body)
	return len(h.row.Filled()) == 1 && (!mostly(under, mayBeName) || hasUnheadedWords || s.linesEndInComma) || hasUnheadedWords && !mostly(under, isWholeName)
}

func isWholeName(cell string) bool { return len(mainWords(cell)) > 1 }

// findColumns settles the columns where only one reading makes sense, and otherwise leaves them open.
func (s *Sheet) findColumns(c *Choice, body []Row) {
	var some, words, people []int // the columns with words; those that could hold the names; those that have common first names
	for column := range s.Width {
		cells := cellsOf(body, column)
		if roleOf(c.Heading(column)) == detail || !mostly(cells, mayBeName) {
			continue
		}
		some = append(some, column)
		if mostly(cells, nameparts.HasFirstName) {
			words, people = append(words, column), append(people, column)
		} else if s.linesEndInComma || 2*len(cells) > len(body) {
			words = append(words, column)
		}
	}
	// "Anne;Martin" is two people or one.
	mayBeHalves := len(words) == 2 && words[1] == words[0]+1 && !c.Pairs && s.separator != '-' && !mostly(cellsOf(body, words[0]), isWholeName)
	allArePeople := len(people) == len(words) && !overlap(body, words) && !mayBeHalves && (len(words) < 2 || c.header.Number == 0 || c.knownHeader)
	c.names = nil
	switch {
	case words == nil && s.Width == 1: // codes, which will each be doubted
		c.names = layout{{0}}
	case len(words) == 1 && (c.header.Number == 0 || c.knownHeader || c.Heading(words[0]) == ""),
		allArePeople, s.linesEndInComma && len(words) > 2, len(body) == 1 && (len(words) > 2 || c.Pairs):
		c.names = oneEach(words)
	case len(people) == 1 && mostly(cellsOf(body, people[0]), isWholeName) && (!c.Pairs || !isWholeName(body[0].Cell(people[0]+1))):
		c.names = oneEach(people)
	case c.Pairs && s.separator == '-' && len(words) == 2:
		c.names = oneEach(words)
	default:
		c.candidates = waysToName(words)
		if len(some) > 2 { // as with "van der" in a column of its own
			c.candidates = append(c.candidates, layout{some[:3]})
		}
		c.candidates = slices.DeleteFunc(c.candidates, func(names layout) bool { return overlap(body, slices.Concat(names...)) })
	}
	c.readsDown = numberedApart(body, c.names)
}

// mostCompared is how many columns are offered as the names. Any other can still be ticked.
const mostCompared = 4

// overlap reports columns of which one repeats another, as a whole name does the first name.
func overlap(body []Row, columns []int) bool {
	columns = columns[:min(len(columns), mostCompared)]
	return slices.ContainsFunc(columns, func(whole int) bool {
		return slices.ContainsFunc(columns, func(part int) bool { return part != whole && includes(body, whole, part) })
	})
}

// waysToName lists how some columns may make names: neighbours joined, one alone, or a person in each.
func waysToName(columns []int) (ways []layout) {
	first := columns[:min(len(columns), mostCompared)]
	for i := 1; i < len(first); i++ {
		ways = append(ways, layout{first[i-1 : i+1]})
	}
	for _, column := range first {
		ways = append(ways, layout{{column}})
	}
	if len(columns) == 4 {
		ways = append(ways, layout{columns[:2], columns[2:]})
	}
	return append(ways, oneEach(columns))
}

func oneEach(columns []int) layout { return slices.Collect(slices.Chunk(columns, 1)) }

// numberedApart reports whether the second name of a row has a number of its own, as in lists that stand side by side.
func numberedApart(body []Row, names layout) bool {
	if len(names) < 2 {
		return false
	}
	first, second := slices.Min(names[0]), slices.Min(names[1])
	isNumber := func(cell string) bool { return hasDigit(cell) && !hasLetter(cell) }
	return mostly(cellsOf(body, second), leadingNumber().MatchString) ||
		first > 0 && second > 0 && mostly(cellsOf(body, first-1), isNumber) && mostly(cellsOf(body, second-1), isNumber)
}
