package roster

import (
	"slices"
	"strconv"
	"strings"

	"couillon/app/internal/lists/writtendate"
	"couillon/app/internal/names/fold"
	"couillon/app/internal/names/nameparts"
	"couillon/internal/pattern"
)

const plainComments = `(?i)^(?:#+ |//|(?:page|pagina|seite|blz\.?) \d|(?:sous-|sub|zwischen)(?:total|totaal|summe))|^\([^()]*\)$`

var (
	title = pattern.Lazy(`(?i)\b(?:19|20)\d\d\b|\b(?:tournament|tournoi|concours|toernooi|tornooi|championnat|kampioenschap|` +
		`kaartavond|kaartclub|prijskaarting|inscriptions|inschrijvingen|anmeldungen|roster|list|liste|lijst|players|` +
		`club|salle|zaal|saal|classement|uitslag|couillon|couyon|kwajongen|troeven|kujong|coujon|konter a matt)\b|^(?:caf[eé]|chez|gasthaus) |turnier\b|(?:spieler|teilnehmer|mitglieder)liste|(?:spelers|deelnemers|leden)lijst`)
	// plainComment is a line that is plainly no part of the list, even under a heading for names.
	plainComment = pattern.Lazy(plainComments)
	// comment is a line that reads like a remark.
	comment = pattern.Lazy(`(?i)^(?:#+(?:\s*[^\d\s]|$)|/\*|%|(?:n\.?b|p\.?s|note|remarque|opmerking|hinweis|attention|let op|achtung)\.? ?:|[np]\.[bs]\.)` +
		`|^\[[^\[\]]*\]$|^[-=*_~]{2,}.*[-=*_~]{2,}$|:$|` + plainComments)
	total = pattern.Lazy(`(?i)^(?:grand |eind)?(?:totals?|totaal|totalen|totaux|summe|gesamt|gesamtsumme|insgesamt|average|moyenne|gemiddelde|durchschnitt)` +
		`(?: (?:des |aantal )?(?:général|players|members|participants|joueurs|membres|inscrits|spelers|leden|deelnemers|spieler|mitglieder|teilnehmer))?\PL*(?:$|\d)`)
	// section is a heading inside a list, as fold.Letters leaves it.
	section = pattern.Lazy(`^(?:(?:reserve|remplacant|absent|present|excuse|dame|femme|homme|invite|guest)s?|reserven|ersatz|` +
		`heren|damen|herren|ladies|men|women|gaste|gasten|(?:af|aan)wezig(?:en)?|(?:ab|an)wesend|waitinglist|listedattente|wachtlijst|warteliste|` +
		`table|tafel|tisch)$`)
)

// rowsUnder lists the rows of names under a header: all down to a total, and again after each copy of the header.
func (s *Sheet) rowsUnder(h *header) (body []Row) {
	column, ended := slices.Min(h.names[0]), false
	for _, r := range s.Rows[h.index+1:] {
		cell, filled := r.Cell(column), r.Filled()
		startsWithTotal := total().MatchString(filled[0]) && (cell == "" || bullet().MatchString(cell) || !mayBeName(cell) || leadingNumber().MatchString(cell))
		switch {
		case strings.EqualFold(cell, h.row.Cell(column)):
			ended = false
		case total().MatchString(cell), startsWithTotal && slices.Index(r.cells, filled[0]) < column, cell == strconv.Itoa(len(body)) && r.Number == s.Rows[len(s.Rows)-1].Number:
			ended = true
		case !ended && !writtendate.Is(cell) && (len(filled) > 1 || !plainComment().MatchString(filled[0])):
			body = append(body, r)
		}
	}
	return body
}

// rowsOfBareList lists the rows of names where no heading says what they are, and gives the row of other headings if there is one.
func rowsOfBareList(rows []Row) (body []Row, header Row) {
	start := titleRows(rows)
	for i := start; i >= max(start-1, 0) && i+1 < len(rows); i-- { // a row of dates passes for a title
		if headsFigures(rows[i], sample(rows[i+1:])) {
			header, start = rows[i], i+1
			break
		}
	}
	hasName := func(r Row) bool { return slices.ContainsFunc(r.cells, mayBeName) }
	hasRealNames := mostly(sample(rows[start:]), hasName) // and not only codes
	return slices.DeleteFunc(slices.Clone(rows[start:]), func(r Row) bool {
		return isRemark(r) || slices.Equal(r.cells, header.cells) || hasRealNames && !hasName(r) || isHeading(r.Filled()[0])
	}), header
}

func isRemark(r Row) bool {
	text, filled := r.Text(), r.Filled()
	return !hasLetter(text) || comment().MatchString(text) || total().MatchString(filled[0]) || len(filled) == 1 && section().MatchString(fold.Letters(text))
}

// isHeading reports a cell that heads a further part of the list. "Player 2" is a name.
func isHeading(cell string) bool {
	r := roles[fold.Letters(cell)]
	return r >= firstName && r <= wholeName && !hasDigit(cell)
}

// titleRows counts the rows above a list that has no header: those that read
// like a title, that lack the number which the names have, or that stand alone above the columns.
func titleRows(rows []Row) int {
	isNumbered := func(r Row) bool { return bullet().MatchString(r.Text()) || leadingNumber().MatchString(r.Text()) }
	numbered := mostly(sample(rows), isNumbered)
	wide := mostly(sample(rows), func(r Row) bool { return len(r.Filled()) > 1 })
	allLikeTitles := mostly(sample(rows), func(r Row) bool { return title().MatchString(r.Text()) }) // as with years of birth
	dated := mostly(sample(rows), func(r Row) bool { return writtendate.Is(r.Cell(0)) })
	for i, r := range rows {
		text, alone := r.Text(), len(r.Filled()) == 1
		isPlayer := nameparts.HasFirstName(text) && (isNumbered(r) || allLikeTitles || !hasDigit(text) && nameparts.HasFirstName(strings.Fields(text)[0]))
		isTitle := isRemark(r) || writtendate.Is(r.Cell(0)) && !dated ||
			title().MatchString(text) && (alone || !wide) && !isPlayer ||
			numbered && !isNumbered(r) && alone ||
			wide && alone && !nameparts.HasFirstName(text)
		if !isTitle {
			return i
		}
	}
	return 0
}

// headsFigures reports whether a row is a header, although none of its headings means a name: it has
// a heading such as "Village", nothing above the names, or a word or a date above a column of figures.
func headsFigures(r Row, body []Row) bool {
	if len(r.Filled()) < 2 && (r.Cell(0) != "" || !writtendate.Is(r.Text())) || isPersonsRow(r, body) {
		return false
	}
	for c, heading := range r.cells[:r.Width()] {
		below := cellsOf(body, c)
		overFigures := len(below) > 1 && !slices.ContainsFunc(below, func(cell string) bool { return mayBeName(cell) || yesOrNo[fold.Letters(cell)] || writtendate.Is(cell) })
		if roleOf(heading) == detail && !slices.Contains(below, heading) || overFigures && (mayBeName(heading) || writtendate.Is(heading)) ||
			heading == "" && c == 0 && mostly(below, mayBeName) && !slices.ContainsFunc(r.cells, nameparts.HasFirstName) {
			return true
		}
	}
	return false
}
