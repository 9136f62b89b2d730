package roster

import (
	"regexp"
	"slices"

	"couillon/app/internal/fold"
	"couillon/app/internal/nameparts"
)

var (
	title = regexp.MustCompile(`(?i)\b(?:19|20)\d\d\b|\b(?:tournament|tournoi|concours|toernooi|tornooi|championnat|kampioenschap|` +
		`kaartavond|kaartclub|prijskaarting|inscriptions|inschrijvingen|anmeldungen|roster|list|liste|lijst|players|` +
		`club|salle|zaal|saal|classement|uitslag|couillon|couyon|kwajongen|troeven|kujong|coujon|konter a matt)\b|^(?:caf[eé]|chez|gasthaus) |turnier\b|(?:spieler|teilnehmer|mitglieder)liste|(?:spelers|deelnemers|leden)lijst`)
	// comment is a line marked as a remark, wherever it stands.
	comment = regexp.MustCompile(`(?i)^(?:#+(?:\s*[^\d\s]|$)|//|/\*|%|(?:n\.?b|p\.?s|note|remarque|opmerking|hinweis|attention|let op|achtung)\.? ?:|[np]\.[bs]\.)` +
		`|^\([^()]*\)$|^\[[^\[\]]*\]$|^[-=*_~]{2,}.*[-=*_~]{2,}$|:$`)
	footer = regexp.MustCompile(`(?i)^(?:grand |sous-|sub)?(?:total|totaal|totaux|summe|gesamt|insgesamt)\b|^(?:page|pagina|seite|blz\.?) \d`)
	// section is a heading inside a list, as fold.Letters leaves it.
	section = regexp.MustCompile(`^(?:(?:reserve|remplacant|absent|present|excuse|dame|femme|homme|invite|guest)s?|reserven|ersatz|` +
		`heren|damen|herren|ladies|men|women|gaste|gasten|(?:af|aan)wezig(?:en)?|(?:ab|an)wesend|waitinglist|listedattente|wachtlijst|warteliste|` +
		`table|tafel|tisch)$`)
)

// Guess is the likeliest choice for a list of players or, if pairs is set, of fixed pairs.
// Where another choice could be meant, its roster says so among the doubts.
func (t *Table) Guess(pairs bool) Choice {
	c := Choice{Pairs: pairs, LeftOut: map[int]bool{}}
	h := findHeader(t.Rows, pairs)
	start := titleRows(t.Rows)
	if h != nil {
		start, c.header, c.knownHeader = h.index+1, h.row, true
	} else if startsWithHeadings(t.Rows[start:]) {
		c.header = t.Rows[start]
	}
	body := slices.DeleteFunc(slices.Clone(t.Rows[start:]), func(r Row) bool { return isRemark(r) || c.repeatsHeader(r) })

	var sure bool
	switch {
	case h != nil && h.row.Width() > 1:
		c.names, c.down = h.names, h.sideBySide && (!pairs || numberedApart(body, h.names))
		sure = !h.sideBySide && !t.hasRivalColumn(sample(body), c.names) && roleOf(h.row.Cell(h.names[0][0])) != team
	case h == nil && c.header.Number > 0:
		c.names, _ = t.guessColumns(sample(body), pairs)
		sure = false
		if !c.headsPeople(sample(body)) {
			c.names = nil // a table of something else
		}
	default: // a lone heading says nothing of columns
		c.names, sure = t.guessColumns(sample(body), pairs)
		c.down = numberedApart(body, c.names)
	}
	c.doubtful = !sure

	for _, r := range t.Rows {
		c.LeftOut[r.Number] = true
	}
	hasRealNames := mostly(body, func(r Row) bool { return !c.holdsOnly(r, isCode) })
	for _, r := range body {
		c.LeftOut[r.Number] = c.holdsOnly(r, isHeading) || hasRealNames && c.holdsOnly(r, isCode)
	}
	return c
}

func isRemark(r Row) bool {
	text := r.Text()
	return !hasLetter(text) || comment.MatchString(text) || footer.MatchString(text) || len(r.filled()) == 1 && section.MatchString(fold.Letters(text))
}

// isHeading reports a cell that heads a further part of the list. "Player 2" is a name.
func isHeading(cell string) bool {
	r := roles[fold.Letters(cell)]
	return r >= firstName && r <= wholeName && !hasDigit(cell)
}

// holdsOnly reports whether a row's chosen cells are all of a kind.
func (c Choice) holdsOnly(r Row, kind func(string) bool) bool {
	var cells []string
	for _, column := range c.Columns() {
		if r.Cell(column) != "" {
			cells = append(cells, r.Cell(column))
		}
	}
	return len(cells) > 0 && count(cells, kind) == len(cells)
}

// titleRows counts the rows above a list that has no header: those that read
// like a title, that lack the number which the names have, or that stand alone above a table.
func titleRows(rows []Row) int {
	isNumbered := func(r Row) bool { return bullet.MatchString(r.Text()) || leadingNumber.MatchString(r.Text()) }
	numbered := mostly(rows, isNumbered)
	wide := mostly(rows, func(r Row) bool { return len(r.filled()) > 1 })
	allLikeTitles := mostly(rows, func(r Row) bool { return title.MatchString(r.Text()) }) // as with years of birth
	for i, r := range rows {
		text, alone := r.Text(), len(r.filled()) == 1
		isPlayer := nameparts.HasFirstName(text) && (isNumbered(r) || allLikeTitles)
		isTitle := isRemark(r) ||
			title.MatchString(text) && (alone || !wide) && !isPlayer ||
			numbered && !isNumbered(r) && alone ||
			wide && alone && !nameparts.HasFirstName(text)
		if !isTitle {
			return i
		}
	}
	return 0
}

// startsWithHeadings reports whether the first row is a header, although none of its headings
// means a name: it has a word above a column of figures, or a heading such as "Village".
func startsWithHeadings(rows []Row) bool {
	if len(rows) < 2 || rows[0].Width() < 2 || isPersonsRow(rows[0], sample(rows[1:])) {
		return false
	}
	for c, heading := range rows[0].cells[:rows[0].Width()] {
		below := cellsOf(sample(rows[1:]), c)
		if !hasLetter(heading) || hasDigit(heading) || slices.Contains(below, heading) {
			continue
		}
		overFigures := len(below) > 1 && !slices.ContainsFunc(below, func(cell string) bool { return mayBeName(cell) || answers[fold.Letters(cell)] })
		if overFigures || roleOf(heading) == detail {
			return true
		}
	}
	return false
}

// headsPeople reports whether the chosen columns hold people, though their headings do not say so.
func (c Choice) headsPeople(body []Row) bool {
	return slices.ContainsFunc(c.Columns(), func(column int) bool {
		p, heading := profileOf(body, column), c.header.Cell(column)
		return roleOf(heading) != detail && (heading == "" || p.holdsPeople() || p.holdsWholeNames())
	})
}

// hasRivalColumn reports whether people stand in a column that is not used, and are not those already taken.
func (t *Table) hasRivalColumn(body []Row, names layout) bool {
	used := slices.Concat(names...)
	return slices.ContainsFunc(wordColumns(body, t.Width), func(p profile) bool {
		if slices.Contains(used, p.index) || !p.holdsPeople() || mostly(p.cells, hasDigit) {
			return false
		}
		return !mostly(body, func(r Row) bool { return sharesWord(r, p.index, used) })
	})
}

func sharesWord(r Row, column int, others []int) bool {
	own := fold.Words(r.Cell(column))
	return slices.ContainsFunc(others, func(other int) bool {
		return slices.ContainsFunc(fold.Words(r.Cell(other)), func(word string) bool { return slices.Contains(own, word) })
	})
}

// numberedApart reports whether the second name of a row has a number of its own, as in lists that stand side by side.
func numberedApart(body []Row, names layout) bool {
	if len(names) < 2 {
		return false
	}
	first, second := slices.Min(names[0]), slices.Min(names[1])
	isNumber := func(cell string) bool { return hasDigit(cell) && !hasLetter(cell) }
	return mostly(cellsOf(body, second), leadingNumber.MatchString) ||
		first > 0 && second > 0 && mostly(cellsOf(body, first-1), isNumber) && mostly(cellsOf(body, second-1), isNumber)
}
