package roster

import (
	"slices"
	"strings"

	"couillon/app/internal/names/fold"
	"couillon/internal/pattern"
)

// Question is what a column of ticks answers.
type Question string

// The questions.
const (
	Present Question = "present"
	Paid    Question = "paid"
)

// Ticks is a column that says who is present, or who has paid. Reading a list never applies it.
type Ticks struct {
	Question Question
	Column   int // from 0
	Heading  string
	Rows     int          // how many of them have names
	Ticked   map[int]bool // by the row's number
	Unclear  []Line       // the cells that say neither yes nor no, and are not ticked
}

var (
	questionWords = map[Question]map[string]bool{
		Present: fold.Set(`present presente presents presentes presence presences attending attendance attends here
			aanwezig aanwezigen aanwezigheid anwesend anwesende anwesenheit dabei`),
		Paid: fold.Set(`paid payment fee paye payee payes paiement mise cotisation betaald betaling inleg inleggeld lidgeld
			bezahlt zahlung startgeld einsatz beitrag`),
	}
	yesWords = fold.Set("x xx v p ok y yes o oui j ja true vrai waar wahr cash")
	noWords  = fold.Set(`n no not non pas nee neen niet nein nicht false faux onwaar falsch
		abs absent absente excuse excusee afwezig abwesend entschuldigt unpaid impaye onbetaald offen`)
	amount = pattern.Lazy(`(?i)^(?:€|eur)? ?\d+(?:[.,](?:\d{1,2}|-))? ?(?:€|eur|euros?)?$`)
)

// TickColumns finds the columns whose heading asks one of the questions, and reads them for some entries.
func (s *Sheet) TickColumns(c Choice, entries []Entry) (found []Ticks) {
	listed := map[int]bool{}
	for _, e := range entries {
		listed[e.Name.Row] = true
	}
	for column := range s.Width {
		question := questionOf(c.Heading(column))
		if question == "" || slices.Contains(c.Columns(), column) {
			continue
		}
		ticks := Ticks{Question: question, Column: column, Heading: c.Heading(column), Rows: len(listed), Ticked: map[int]bool{}}
		for _, r := range s.Rows {
			switch yes, clear := question.answerIn(r.Cell(column)); {
			case !listed[r.Number]:
			case yes:
				ticks.Ticked[r.Number] = true
			case !clear:
				ticks.Unclear = append(ticks.Unclear, Line{r.Number, r.Cell(column)})
			}
		}
		if len(ticks.Ticked) > 0 {
			found = append(found, ticks)
		}
	}
	return found
}

// questionOf is empty for any other heading, and for one such as "Not paid" that asks the opposite.
func questionOf(heading string) Question {
	heading, _, _ = strings.Cut(heading, "(")
	words := fold.Words(heading)
	if hasAny(words, noWords) && !hasAny(words, yesWords) {
		return ""
	}
	for _, q := range []Question{Present, Paid} {
		if hasAny(words, questionWords[q]) {
			return q
		}
	}
	return ""
}

func hasAny(words []string, set map[string]bool) bool {
	return slices.ContainsFunc(words, func(word string) bool { return set[word] })
}

var dayOfPayment = pattern.Lazy(`^\d{4}-\d\d-\d\d$|^\d\d?[/.-]\d\d?[/.-]\d{2,4}$`)

func (q Question) answerIn(cell string) (yes, clear bool) {
	words := fold.Words(cell)
	switch {
	case amount().MatchString(cell):
		return strings.ContainsAny(cell, "123456789"), true
	case strings.Trim(cell, "-–—/✗✘❌☐") == "", hasAny(words, noWords):
		return false, true
	case strings.Contains(cell, "?"):
		return false, false
	}
	yes = len(words) == 1 && (yesWords[words[0]] || questionWords[q][words[0]]) ||
		strings.ContainsAny(cell, "✓✔✅☑☒×√") || q == Paid && dayOfPayment().MatchString(cell)
	return yes, yes
}
