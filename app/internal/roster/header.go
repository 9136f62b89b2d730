package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// role is what a column's heading says that it holds.
type role int

const (
	other role = iota
	firstName
	particle // Dutch lists keep "van der" apart
	surname
	name // the whole name, or whichever half has no column of its own
	wholeName
	partner
)

// headings holds the words of the four languages, as fold leaves them.
var headings = map[role]string{
	firstName: "firstname first givenname forename christianname prenom voornaam roepnaam vorname rufname",
	particle:  "tussenvoegsel voorvoegsel",
	surname:   "lastname last surname familyname nomdefamille achternaam familienaam nachname familienname zuname",
	name:      "name nom naam namen",
	wholeName: `player playername nameofplayer fullname participant participantname entrant member membername
		firstandlastname nameandsurname firstnamelastname firstnamesurname
		joueur joueuse joueurjoueuse nomdujoueur nomjoueur nomcomplet nomprenom nometprenom prenomnom prenometnom
		nomduparticipant participante inscrit membre
		speler spelersnaam spelernaam naamspeler volledigenaam deelnemer naamdeelnemer kaarter lid leden
		naamenvoornaam voornaamennaam naamvoornaam voornaamnaam voorenachternaam
		spieler spielerin spielerinnen spielername vollstandigername teilnehmer teilnehmerin teilnehmerinnen
		mitglied mitglieder namevorname vornamename vorundnachname vornamenachname`,
	partner: "partner partenaire equipier coequipier maat medespeler partnerin mitspieler",
}

var roles = func() map[string]role {
	roles := map[string]role{}
	for role, list := range headings {
		for word := range strings.FieldsSeq(list) {
			roles[word], roles[word+"s"] = role, role
		}
	}
	return roles
}()

// fold keeps a heading's letters, without case or accents, up to any remark in brackets.
func fold(text string) string {
	text, _, _ = strings.Cut(text, "(")
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

func roleOf(heading string) role {
	if r := roles[fold(heading)]; r != other {
		return r
	}
	// Belgian forms say it twice: "Nom / Naam".
	first, second, _ := strings.Cut(heading, "/")
	if r := roles[fold(first)]; r == roles[fold(second)] {
		return r
	}
	return other
}

// layout lists, for each name on a row, the columns that make it up.
type layout [][]int

// headerDepth is how many rows of title may stand above a header.
const headerDepth = 12

// findHeader returns the header's layout and its index among the rows, or -1.
func findHeader(rows []row, pairs bool) (layout, int) {
	var found layout
	at := -1
	for i, r := range rows[:min(len(rows), headerDepth)] {
		// A title such as "Players" gives way to a real header below it.
		if at >= 0 && (len(rows[at].filled()) > 1 || i > at+2 || slices.Equal(r.cells, rows[at].cells)) {
			break
		}
		if l := headerLayout(r, rows[i+1:], pairs); l != nil {
			found, at = l, i
		}
	}
	return found, at
}

func headerLayout(header row, body []row, pairs bool) layout {
	columns, numbered := map[role][]int{}, map[role]int{}
	for c, heading := range header.cells {
		role := roleOf(heading)
		// "Player" may head the players' numbers.
		if role == other || mostly(body, func(r row) bool { return r.cell(c) != "" && !hasLetter(r.cell(c)) }) {
			continue
		}
		columns[role] = append(columns[role], c)
		if label, _, _ := strings.Cut(heading, "("); strings.ContainsFunc(label, unicode.IsDigit) {
			numbered[role]++
		}
	}
	// "Player 1" with no "Player 2" beside it is the start of a list of names.
	if len(columns) == 1 && numbered[wholeName]+numbered[name] == 1 {
		return nil
	}
	first, last := columns[firstName], columns[surname]
	switch {
	case first != nil && last == nil:
		last = columns[name]
	case first == nil && last != nil:
		first = columns[name]
	}
	var l layout
	if first != nil && last != nil {
		for i := range min(len(first), len(last)) {
			l = append(l, slices.Concat(first[i:i+1], columns[particle], last[i:i+1]))
		}
	} else {
		for _, c := range firstOf(columns[wholeName], columns[name], first, last) {
			l = append(l, []int{c})
		}
	}
	switch {
	case l == nil:
		return nil
	case pairs && len(l) == 1 && columns[partner] != nil:
		return append(l, columns[partner][:1])
	case pairs || numbered[roleOf(header.cells[l[0][0]])] > 1:
		return l
	}
	return l[:1]
}

func firstOf(lists ...[]int) []int {
	for _, list := range lists {
		if list != nil {
			return list
		}
	}
	return nil
}

func mostly(rows []row, holds func(row) bool) bool {
	n := 0
	for _, r := range rows {
		if holds(r) {
			n++
		}
	}
	return 2*n > len(rows)
}
