package roster

import (
	"slices"
	"strings"

	"couillon/internal/pattern"
)

var (
	// bullet is a list's sign that no name starts with.
	bullet = pattern.Lazy(`^(?:[#(]?\d{1,4}\s*(?:[.):°]+\s*|[–—-]\s+)|#\d{1,4}\s+|[-–—•·*>▪●○☐☑✓✔]+\s*(?:\[ ?\]\s*)?)`)
	// leadingNumber may be a name's own start, as in "5-Uhr-Tee".
	leadingNumber = pattern.Lazy(`^(?:(?i:place|plaats|platz|rang) )?\d{1,4}(?:[eè]re?|re|i?[eè]me|e|ste|de|st|nd|rd|th)?(?:\s*[.):°/=–—-]+\s*|\s+)` +
		`(?:(?i:place|plaats|platz|prix|prijs|preis|ex[ -]?(?:ae|æ|e)quo)[ :–—-]+)?`)
	hyphenatedNumber = pattern.Lazy(`^\d{1,2}-\pL`)
	leadingCode      = pattern.Lazy(`^[(\[]?(?:\p{Lu}{1,4}[-/.]?)?\d[\d/.-]*[)\]]?[ :–—-]+`)
	// trailingDetail is a member's number, a score, a telephone number or an e-mail address.
	trailingDetail = pattern.Lazy(`(?:[ :,–—-]+(?:[(\[]?(?:\p{Lu}{1,4}[-/.]?|[#+]|[nN][°r]\.? ?)?\d[\d/.,-]*[)\]]?(?: ?(?:pts?|ptn|pkt|points|punten|Punkte)\.?)?|\S+@\S+))+$`)
	// decoration is never part of a name: an address as a mail program writes it, or a tick. Other emoji may tell two people apart.
	decoration = pattern.Lazy(`(?: *<\S+@\S+>| +[✅✓✔☑]\x{FE0F}?)+$`)
)

// trimming is what the cells of one column have around their names. It goes by the
// whole column, since only that tells "3 Musketiere" from the third of a list.
type trimming struct {
	numbers, codes, details, bullets bool
}

// trimmingFor leaves a lone bullet under a heading for names, where it is part of one.
func trimmingFor(cells []string, headed bool) trimming {
	cells = slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !hasLetter(cell) })
	// "1-Anne" is numbered only if the list counts from one.
	hyphenated := mostly(cells, hyphenatedNumber().MatchString)
	t := trimming{bullets: !headed || mostly(cells, bullet().MatchString)}
	t.numbers = mostly(cells, leadingNumber().MatchString) && (!hyphenated || strings.HasPrefix(strings.TrimLeft(cells[0], "0"), "1-"))
	t.codes = !t.numbers && !hyphenated && mostly(cells, leadingCode().MatchString)
	// "Player 1" and "Player 2" need their numbers.
	if mostly(cells, trailingDetail().MatchString) {
		bare := make([]string, len(cells))
		for i, cell := range cells {
			bare[i], _ = trimming{t.numbers, t.codes, true, t.bullets}.apply(cell)
		}
		t.details = (t.numbers || distinct(bare) == distinct(cells)) && distinct(bare) > 1
	}
	return t
}

// apply gives the name in a cell, and whether more than numbering or a bullet was cut from it.
func (t trimming) apply(cell string) (name string, cut bool) {
	switch name = cell; {
	case t.codes && leadingCode().MatchString(cell):
		name, cut = leadingCode().ReplaceAllString(cell, ""), true
	case t.numbers && leadingNumber().MatchString(cell):
		name = leadingNumber().ReplaceAllString(cell, "")
	case t.bullets:
		name = bullet().ReplaceAllString(cell, "")
	}
	if decoration().MatchString(name) {
		name, cut = decoration().ReplaceAllString(name, ""), true
	}
	if t.details && trailingDetail().MatchString(name) {
		name, cut = trailingDetail().ReplaceAllString(name, ""), true
	}
	return strings.TrimSpace(name), cut
}
