package roster

import (
	"slices"
	"strconv"

	"couillon/app/internal/words"
)

// Kind is what a doubt is about.
type Kind string

// The kinds of doubt.
const (
	OddAccents      Kind = "encoding" // a name has a character that suggests another encoding
	GuessedSheet    Kind = "sheet"
	HiddenRows      Kind = "hidden"
	Uncalculated    Kind = "formulas"
	GuessedPartners Kind = "partners"
	SeveralPeople   Kind = "people"  // "Anne & Luc & Els" is entered as three players
	Couple          Kind = "couple"  // "Anne & Luc" stay partners among singles
	SharedSurname   Kind = "surname" // "Joseph & Anne Dupont" are both Dupont
	ToldApart       Kind = "namesake"
	Trimmed         Kind = "trimmed" // a number or an address is cut from a name
	CellLeftOut     Kind = "cell"    // a chosen cell has no letters, in a row that gave a name
	OddName         Kind = "odd"
)

// Doubt is something that was decided for the user, who may know better.
type Doubt struct {
	Kind   Kind
	Row    int
	Text   string // what it is about, or examples of the outcome
	Result string // what was made of Text
	Column int    // from 0
}

// Explain puts the doubt in the user's language.
func (d Doubt) Explain(say *words.Words) string {
	return say.T("roster.doubt."+string(d.Kind), "Row", strconv.Itoa(d.Row), "Text", Excerpt(d.Text), "Result", Excerpt(d.Result),
		"Columns", strconv.Itoa(d.Column+1))
}

// Column is a column that is not used.
type Column struct {
	Index   int // from 0
	Heading string
	Example string
}

// DoubtsInWords says each doubt. Of a kind that can come on every row it says the first few, and counts the rest.
func (r Roster) DoubtsInWords(say *words.Words, few int) []string {
	return FirstFewOfEach(say, r.Doubts, few, func(d Doubt) Kind { return d.Kind })
}

// FirstFewOfEach is [FirstFew] for each kind of remark, in the order in which the kinds come.
func FirstFewOfEach[R explained, K comparable](say *words.Words, remarks []R, few int, kindOf func(R) K) (lines []string) {
	var kinds []K
	byKind := map[K][]R{}
	for _, remark := range remarks {
		kind := kindOf(remark)
		if byKind[kind] == nil {
			kinds = append(kinds, kind)
		}
		byKind[kind] = append(byKind[kind], remark)
	}
	for _, kind := range kinds {
		lines = append(lines, FirstFew(say, byKind[kind], few)...)
	}
	return lines
}

type explained interface{ Explain(*words.Words) string }

// Explain says that the line's row gave no name.
func (l Line) Explain(say *words.Words) string {
	return say.T("roster.skipped", "Row", strconv.Itoa(l.Row), "Text", Excerpt(l.Text))
}

// LeftOutInWords says which columns are not used, and which rows: the first few, and how many more.
func (r Roster) LeftOutInWords(say *words.Words, few int) []string {
	var columns []string
	for _, c := range r.Unused {
		label := c.Heading
		if label == "" {
			label = c.Example + "…"
		}
		columns = append(columns, strconv.Itoa(c.Index+1)+" ("+Excerpt(label)+")")
	}
	lines := FirstFew(say, r.Skipped, few)
	if columns != nil {
		lines = append(lines, say.N("roster.unused", len(columns), "Columns", say.And(columns)))
	}
	return lines
}

// FirstFew says the first few of some remarks, and counts the rest in a last line.
func FirstFew[R explained](say *words.Words, remarks []R, few int) (lines []string) {
	for i, remark := range remarks {
		if rest := len(remarks) - i; i == few && rest > 1 { // to count a single one would take as much room as to say it
			return append(lines, say.T("roster.more", "N", strconv.Itoa(rest)))
		}
		lines = append(lines, remark.Explain(say))
	}
	return lines
}

// Excerpt is as much of the user's text as a message has room for.
func Excerpt(text string) string {
	const most = 80
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// Has reports whether there is a doubt of a kind.
func (r Roster) Has(kind Kind) bool {
	return slices.ContainsFunc(r.Doubts, func(d Doubt) bool { return d.Kind == kind })
}
