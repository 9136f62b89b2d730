package roster

import (
	"slices"
	"strings"

	"couillon/app/internal/nameparts"
)

// endsSentence reports the "and" before the last name of a list such as "Anne, Luc, Jos and Rita", which makes no couple.
func (p *picking) endsSentence(r Row, list int) bool {
	if !p.commas || len(p.choice.names) < 2 || list == 0 || r.Number != p.lastRow {
		return false
	}
	last := r.Width() - 1
	return slices.Contains(p.choice.names[list], last) && !strings.ContainsAny(r.Cell(last), "&+/")
}

// singlesAndCouples makes the entries of an evening of changing partners.
func (p *picking) singlesAndCouples() (entries []Entry) {
	withSurname := count(p.found, func(n foundName) bool { return len(mainWords(n.Text)) > 1 })
	mayShare := 2*withSurname >= len(p.found) // on a list of first names, Joseph is just Joseph
	for rest := p.found; len(rest) > 0; {
		entry := Entry{Name: rest[0].Name}
		if rest[0].withNext {
			entry.Partner, entry.Pair = rest[1].Name, true
			if mayShare {
				p.shareSurname(&entry)
			}
			p.doubts = append(p.doubts, Doubt{Kind: Couple, Row: entry.Name.Row, Text: entry.Entrant().String()})
		}
		entries, rest = append(entries, entry), rest[len(entry.names()):]
	}
	return entries
}

func (p *picking) shareSurname(couple *Entry) {
	written := couple.Entrant().String()
	couple.Name.Text, couple.Partner.Text = nameparts.ShareSurname(couple.Name.Text, couple.Partner.Text)
	if now := couple.Entrant().String(); now != written {
		p.doubts = append(p.doubts, Doubt{Kind: SharedSurname, Row: couple.Name.Row, Text: written, Result: now})
	}
}
