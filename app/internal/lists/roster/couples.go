package roster

import (
	"slices"
	"strings"

	"couillon/app/internal/names/nameparts"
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
	for rest := p.found; len(rest) > 0; {
		entry := Entry{Name: rest[0].Name}
		if rest[0].withNext {
			entry.Partner, entry.Pair = rest[1].Name, true
			p.doubts = append(p.doubts, Doubt{Kind: Couple, Row: entry.Name.Row, Text: entry.Entrant().String()})
		}
		entries, rest = append(entries, entry), rest[len(entry.names()):]
	}
	return entries
}

// shareSurnames completes the first of each two who are written as "Joseph & Anne Dupont".
func (p *picking) shareSurnames() {
	if withSurname := count(p.found, func(n foundName) bool { return len(mainWords(n.Text)) > 1 }); 2*withSurname < len(p.found) {
		return // on a list of first names, Joseph is just Joseph
	}
	for i, n := range p.found {
		if !n.withNext {
			continue
		}
		one, other := &p.found[i].Text, &p.found[i+1].Text
		written := *one + " & " + *other
		*one, *other = nameparts.ShareSurname(*one, *other)
		if now := *one + " & " + *other; now != written {
			p.doubts = append(p.doubts, Doubt{Kind: SharedSurname, Row: n.Row, Text: written, Result: now})
		}
	}
}
