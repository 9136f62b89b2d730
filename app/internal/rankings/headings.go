package rankings

import (
	"slices"
	"strings"
	"unicode"

	"couillon/app/internal/fold"
)

// role is what a column's heading says that it holds.
type role int

const (
	unknown   role = iota
	numbering      // the places, or just a count of the rows
	place
	total
	points       // a total, unless its figures are plainly a season's points
	round        // a part of the total
	whichEvening // the evening of each row
	anEvening
	detail // known to be no result
)

// headingWords holds the words of the app's languages, as [fold] leaves them. Of several in one heading, the first listed counts.
var headingWords = []struct {
	role  role
	words map[string]bool
}{
	{detail, fold.Set(`won wins gagne gagnes gagnees victoires winst gewonnen siege best meilleur beste credited attribue toegekend angerechnet
		played evenings joue joues jouees soirees gespeeld avonden gespielt abende attendance presences dropped average mean moyenne
		gemiddelde schnitt durchschnitt table tafel tisch age leeftijd alter birth naissance geboortedatum geburtsdatum
		gewonnene left quitte vertrokken gegangen corrected corrige verbeterd korrigiert geschrapt gestrichen
		paid paye betaald bezahlt prize prix prijs preis id lidnr lidnummer mitgliedsnummer matricule licence membre member
		tel phone telephone telefoon telefon gsm postcode cp plz year annee jaar jahr`)},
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
	case role == whichEvening && isNumbered, strings.Contains(heading, " · ") && hasDate(heading), // as the app heads a season's evenings
		role != place && role != total && role != points && namesADay(heading):
		return anEvening
	case role == round && !isNumbered:
		return unknown
	}
	return role
}
