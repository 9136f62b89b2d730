package roster

import (
	"slices"
	"strings"

	"couillon/app/internal/names/fold"
	"couillon/app/internal/names/nameparts"
	"couillon/internal/pattern"
)

// role is what a column's heading says that it holds.
type role int

const (
	unknown role = iota
	detail       // known to be no name, such as the village
	firstName
	particle // Dutch lists keep "van der" apart
	surname
	name // the whole name, or whichever half has no column of its own
	wholeName
	partner
	partnerFirstName
	team // the name to draw with, if the list has no other
	// The last two have further words, as "Prénom adh." has. They count only where no plainer heading does.
	someFirstName
	someName
)

// headings holds the words of the app's languages, as fold.Letters leaves them.
var headings = map[role]string{
	detail: `n nr no num number numero nummer id lidnr lidnummer mitgliedsnummer matricule licence
		club verein vereniging village town city ville commune localite dorp gemeente woonplaats ort wohnort
		address adresse adres rue straat strasse postcode cp plz email mail courriel phone tel telephone telefon telefoon gsm mobile handy
		date datum age point punten punkte score rank rang place plaats platz table tafel tisch
		paid paye betaald bezahlt cotisation lidgeld beitrag note remark remarque opmerking bemerkung status statut role`,
	firstName: "firstname first fname givenname forename christianname prenom voornaam roepnaam vorname rufname virnumm vornamen voornamen",
	particle:  "tussenvoegsel voorvoegsel",
	surname:   "lastname last lname surname familyname nomdefamille achternaam familienaam nachname familienname zuname",
	name:      "name nom naam namen numm",
	wholeName: `player playername fullname displayname participant participantname entrant pseudo member membername attendee person
		joueur joueuse nomcomplet nomaffiche nomprenom prenomnom participante inscrit membre adherent personne
		speler spelersnaam spelernaam volledigenaam weergavenaam deelnemer kaarter lid leden persoon voorenachternaam
		spieler spielerin spielerinnen spielername vollstandigername anzeigename teilnehmer teilnehmerin teilnehmerinnen
		spiller mitglied mitglieder vorundnachname`,
	partner: "partner partenaire equipier coequipier maat medespeler partnerin mitspieler",
	team:    "team teamname pair equipe paire doublette ploeg ploegnaam koppel duo mannschaft paar",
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

var (
	// fillers are the words of a heading that do not change its meaning.
	fillers   = fold.Set("a b s of the your and full du de des d l la le votre et van je jouw uw en der ihr dein und innen")
	compounds = strings.NewReplacer("first name", "firstname", "given name", "firstname", "last name", "lastname",
		"family name", "lastname", "nom de famille", "lastname")
	saysFirstName = pattern.Lazy(`prenom|vorname|voornaam|firstname`)
)

// roleOf reads a heading up to any remark in brackets. One of several words, as "Nom du
// joueur" or "Nom / Naam", has a plain role only if each word has: "Club name" heads no players.
func roleOf(heading string) role {
	heading, _, _ = strings.Cut(heading, "(")
	parts := fold.Words(heading)
	letters := strings.Join(parts, "")
	if r := roles[letters]; r != unknown {
		return r
	}
	has := map[role]bool{}
	for word := range strings.FieldsSeq(compounds.Replace(strings.Join(parts, " "))) {
		if !fillers[word] {
			has[roles[word]] = true
		}
	}
	both := has[firstName] && (has[surname] || has[name])
	switch {
	case has[unknown] && both:
		return wholeName
	case has[unknown] && saysFirstName().MatchString(letters):
		return someFirstName
	case has[unknown] && (has[name] || has[surname]) && !has[detail]:
		return someName
	case has[unknown]:
		return unknown
	case has[partner] && has[firstName] && !both:
		return partnerFirstName
	case (both || has[name] && has[surname]) && !has[partner]:
		return wholeName
	}
	for _, r := range []role{detail, partner, team, firstName, surname, wholeName, name} {
		if has[r] {
			return r
		}
	}
	return unknown
}

// header is a row of headings that says where the names are.
type header struct {
	row   Row
	index int // among the sheet's rows
	names layout
	// sideBySide is set when the same heading stands over several columns, as in a list folded to fit a page.
	sideBySide bool
}

const (
	headerDepth = 30  // how many rows of title may stand above a header
	sampleRows  = 200 // how many rows are looked at to judge a column
)

func sample(rows []Row) []Row { return rows[:min(len(rows), sampleRows)] }

// findHeader returns nil if no row near the top heads a column of names.
func findHeader(rows []Row, pairs bool) *header {
	var found *header
	for i, r := range rows[:min(len(rows), headerDepth)] {
		// A title such as "Players" gives way to a real header below it.
		if found != nil && (len(found.row.Filled()) > 1 || i > found.index+3 || slices.Equal(r.cells, found.row.cells)) {
			break
		}
		if h := readHeader(r, sample(rows[i+1:]), pairs); h != nil {
			found, h.index = h, i
		} else if slices.ContainsFunc(r.cells, nameparts.HasFirstName) && i+1 < len(rows) && slices.ContainsFunc(rows[i+1].cells, nameparts.HasFirstName) {
			break // the names have begun
		}
	}
	return found
}

func readHeader(r Row, body []Row, pairs bool) *header {
	// "Player" may head the players' numbers, and "Member" a column of yes and no. Codes are names only for want of others.
	columns := nameColumns(r, body, mayBeName)
	if len(columns) == 0 {
		columns = nameColumns(r, body, isCode)
	}
	if len(columns) == 0 || isPersonsRow(r, body) {
		return nil
	}
	names := joinHalves(columns, body)
	if names == nil {
		return nil
	}
	label := func(person []int) string {
		text, _, _ := strings.Cut(r.Cell(person[0]), "(")
		return strings.ToLower(text)
	}
	lead := label(names[0])
	// Further columns hold further people if their heading is the same but for its number: "Player 2".
	same := slices.DeleteFunc(slices.Clone(names), func(person []int) bool { return stem(label(person)) != stem(lead) })
	h := &header{row: r, names: same}
	switch {
	case len(same) == 1 && len(columns) == 1 && len(names[0]) == 1 && hasDigit(lead) && len(r.Filled()) == 1:
		return nil // "Player 1" with no "Player 2" beside it is the start of a list of names
	case len(same) > 1:
		h.sideBySide = label(same[1]) == lead
	case pairs && columns[partner] != nil:
		h.names = append(h.names, slices.Concat(columns[partnerFirstName][:min(len(columns[partnerFirstName]), 1)], columns[partner][:1]))
	}
	return h
}

// stem is a heading without the number or letter that tells it from its neighbour.
func stem(heading string) string {
	return strings.Join(slices.DeleteFunc(fold.Words(heading), func(word string) bool { return len(word) == 1 }), "")
}

// nameColumns lists by role the columns whose heading and cells both speak of names.
func nameColumns(r Row, body []Row, fits func(cell string) bool) map[role][]int {
	columns := map[role][]int{}
	for c, heading := range r.cells[:min(r.Width(), maxColumns)] {
		role := roleOf(heading)
		if role <= detail {
			continue
		}
		cells := cellsOf(body, c)
		if mostly(cells, func(cell string) bool { return !fits(cell) }) && (len(r.Filled()) > 1 || role == team) {
			continue
		}
		if len(cells) > 0 || len(body) == 0 || role == particle || role == surname || role == firstName {
			columns[role] = append(columns[role], c)
		}
	}
	return columns
}

// isPersonsRow reports a row of the list that has a heading's word in it, as "Anne;member" has.
func isPersonsRow(r Row, body []Row) bool {
	cells := r.cells[:min(r.Width(), maxColumns)]
	for c, cell := range cells {
		if nameparts.HasFirstName(cell) && mostly(cellsOf(body, c), nameparts.HasFirstName) {
			return true
		}
	}
	// A word that comes again below, in a row that is no header, is a value and not a heading.
	c := slices.IndexFunc(cells, func(cell string) bool { return roleOf(cell) == wholeName })
	return c >= 0 && slices.ContainsFunc(body, func(other Row) bool {
		return other.Cell(c) == cells[c] && !slices.Equal(other.cells, r.cells) &&
			mostly(other.Filled(), func(cell string) bool { return roleOf(cell) == unknown })
	})
}

// joinHalves gives the columns of each name on a row, first name first.
func joinHalves(columns map[role][]int, body []Row) (names layout) {
	first, last := firstOf(columns[firstName], columns[someFirstName]), columns[surname]
	switch {
	case first != nil && last == nil:
		last = firstOf(columns[name], columns[wholeName], columns[someName])
	case first == nil && last != nil:
		first = columns[name]
	}
	for i := range min(len(first), len(last)) {
		switch {
		case includes(body, last[i], first[i]):
			names = append(names, last[i:i+1])
		case includes(body, first[i], last[i]):
			names = append(names, first[i:i+1])
		case i < len(columns[particle]):
			names = append(names, []int{first[i], columns[particle][i], last[i]})
		default:
			names = append(names, []int{first[i], last[i]})
		}
	}
	if names != nil {
		return names
	}
	// Of "Player" and "Name", one may hold a login or a team.
	whole := firstOf(columns[wholeName], columns[name])
	holdsPeople := func(column int) bool { return mostly(cellsOf(body, column), nameparts.HasFirstName) }
	if !slices.ContainsFunc(whole, holdsPeople) && slices.ContainsFunc(columns[name], holdsPeople) {
		whole = columns[name]
	}
	for _, c := range firstOf(whole, first, last, columns[team]) {
		names = append(names, []int{c})
	}
	return names
}

// includes reports whether one column already holds the words of another, as a whole name holds the first name.
func includes(rows []Row, whole, part int) bool {
	return mostly(rows, func(r Row) bool {
		return r.Cell(part) != "" && strings.Contains(" "+strings.ToLower(r.Cell(whole))+" ", " "+strings.ToLower(r.Cell(part))+" ")
	})
}

func firstOf(lists ...[]int) []int {
	for _, list := range lists {
		if len(list) > 0 {
			return list
		}
	}
	return nil
}
