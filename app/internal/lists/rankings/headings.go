package rankings

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"couillon/app/internal/lists/writtendate"
	"couillon/app/internal/names/fold"
)

// role is what a column's heading says that it holds.
type role int

const (
	unknown   role = iota
	numbering      // the places, or just a count of the rows
	place
	total
	points       // of which the most may be the best, or the worst
	round        // a part of the total
	whichEvening // the evening of each row
	anEvening
	aNumber // as over the evenings of a season, the rounds of an evening, or a player's opponents
	detail  // known to be no result
)

// headingWords holds the words of the app's languages, as [fold] leaves them. Of several in one heading, the first listed counts.
var headingWords = []struct {
	role  role
	words map[string]bool
}{
	{points, fold.Set("won wins gagne gagnes gagnees victoires winst gewonnen gewonnene siege")},
	{detail, fold.Set(`best meilleur beste credited attribue toegekend angerechnet
		played evenings joue joues jouees soirees gespeeld avonden gespielt abende attendance presences dropped average mean moyenne
		gemiddelde schnitt durchschnitt table tafel tisch age leeftijd alter birth naissance geboortedatum geburtsdatum
		left quitte vertrokken gegangen corrected corrige verbeterd korrigiert geschrapt gestrichen
		paid paye betaald bezahlt prize prix prijs preis id lidnr lidnummer mitgliedsnummer matricule licence membre member
		tel phone telephone telefoon telefon gsm postcode cp plz year annee jaar jahr
		participations deelnames teilnahmen games matches parties partijen spiele lost losses draws perdus verloren time heure tijd zeit`)},
	{place, fold.Set("place places pl plaats platz platzierung rank ranking rang pos position positie classement class cl clt klassement")},
	{total, fold.Set("total totals totaux tot totaal summe sum somme som gesamt gesamtpunkte")},
	{points, fold.Set("points point pts punten ptn punkte pkt score result resultat resultaat uitslag ergebnis stand count marque lines lignes")},
	{round, fold.Set("round tour ronde runde manche partie partij game match spel spiel r t m")},
	{whichEvening, fold.Set(`date datum day jour dag tag evening night soiree soir avond kaartavond abend spielabend journee speeldag spieltag
		week semaine woche event tournament concours toernooi turnier`)},
	{numbering, fold.Set("n nr no num numero nummer number")},
}

func wordRole(heading string) role {
	words := fold.Words(heading)
	for _, known := range headingWords {
		if slices.ContainsFunc(words, func(word string) bool { return known.words[word] }) {
			return known.role
		}
	}
	if heading == "#" {
		return numbering
	}
	return unknown
}

func roleOf(heading string) role {
	role := wordRole(heading)
	isNumbered := strings.ContainsFunc(heading, unicode.IsDigit)
	switch {
	case role == whichEvening && isNumbered, writtendate.NamesADay(heading) && !isResult(role):
		return anEvening
	case role == round && !isNumbered:
		return unknown
	case isNumbered && !strings.ContainsFunc(heading, unicode.IsLetter):
		return aNumber
	}
	return role
}

func isResult(r role) bool { return r == place || r == total || r == points }

// droppedHeadings end the header of the CSV that the app writes for a season.
var droppedHeadings = fold.Set("dropped necomptepas geschrapt gestrichen")

// isOurSeasonCSV reports the CSV that the app writes for a season, whose evenings may have any name.
func (s *Sheet) isOurSeasonCSV() bool {
	return wordRole(s.heading(2)) == points && droppedHeadings[fold.Letters(s.heading(s.source.Width-1))]
}

// sortColumns notes which columns hold figures, and what their headings call them.
func (s *Sheet) sortColumns() {
	const firstOwnEvening = 4
	for _, column := range s.others {
		heading := s.heading(column)
		role := roleOf(heading)
		switch {
		case s.isOurSeasonCSV() && column >= firstOwnEvening && column < s.source.Width-1:
			role = anEvening
		case column == BeforeName && slices.Contains(s.figuresIn(s.rows, column), 1):
			role = place
		case heading == "" && column >= 0 && column < slices.Min(s.names.Columns()):
			role = numbering
		}
		if role == anEvening || role != detail && role != whichEvening && s.holdsFigures(column, role) {
			s.figures[role] = append(s.figures[role], column)
		}
	}
	// "Place 9/1" and "Place 23/1" are two evenings, whatever totals stand beside them.
	for _, result := range []role{place, total, points} {
		dated := slices.DeleteFunc(slices.Clone(s.figures[result]), func(column int) bool { return !writtendate.NamesADay(s.heading(column)) })
		if len(dated) > 1 && s.figures[anEvening] == nil {
			s.figures[anEvening] = dated
		}
	}
	unnamed := s.figures[unknown]
	if last := len(unnamed) - 1; last >= 0 && s.figures[total] == nil && s.isSumOfThoseBefore(unnamed[last]) {
		s.figures[unknown], s.figures[total] = unnamed[:last], unnamed[last:]
	}
}

// holdsFigures reports a column of figures. Under a heading that promises figures one
// digit is enough, so that the other cells are reported as faults.
func (s *Sheet) holdsFigures(column int, headed role) bool {
	figures, words := 0, 0
	for _, r := range s.rows {
		cell := r.cell(column)
		if headed != unknown && headed != numbering && strings.ContainsFunc(cell, unicode.IsDigit) {
			return true
		}
		if isFigure(cell) {
			figures++
		} else if !saysAbsent(cell) && !saysShared(cell) {
			words++
		}
	}
	return figures > words
}

func (s *Sheet) isSumOfThoseBefore(sum int) bool {
	parts := slices.DeleteFunc(slices.Concat(s.figures[round], s.figures[anEvening], s.figures[aNumber], s.figures[unknown]), func(column int) bool { return column >= sum })
	return len(parts) > 1 && all(s.rows, func(r row) bool {
		rest, _ := totalIn(r.cell(sum), "")
		for _, column := range parts {
			part, _ := totalIn(r.cell(column), "") // an empty cell adds nothing
			rest -= part
		}
		return math.Abs(rest) < 0.05
	})
}
