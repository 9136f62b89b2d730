package words

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"couillon/scoring/tournament"
)

// Decimal is a count with at most two decimals, as the language writes them.
func (w *Words) Decimal(count float64) string {
	rounded := math.Round(count*100) / 100
	if rounded == 0 {
		return "0" // never "-0"
	}
	return strings.Replace(strconv.FormatFloat(rounded, 'f', -1, 64), ".", w.T("evening.decimal-mark"), 1)
}

// Euros is an amount without its sign, as the language writes it: 5, or 2,50.
func (w *Words) Euros(cents int) string {
	if cents%100 == 0 {
		return strconv.Itoa(cents / 100)
	}
	return fmt.Sprintf("%d%s%02d", cents/100, w.T("evening.decimal-mark"), cents%100)
}

// Money is [Words.Euros] with the sign.
func (w *Words) Money(cents int) string { return w.T("evening.money", "Amount", w.Euros(cents)) }

// Round is "Round 1" for the round at index 0.
func (w *Words) Round(index int) string { return w.T("evening.round", "N", strconv.Itoa(index+1)) }

// Rounds is "Rounds 1 to 4" for those from index 0 to 3, or a single [Words.Round].
func (w *Words) Rounds(first, last int) string {
	if first == last {
		return w.Round(first)
	}
	return w.T("evening.rounds-from-to", "First", strconv.Itoa(first+1), "Last", strconv.Itoa(last+1))
}

// Table is "Table 1" for the table at index 0.
func (w *Words) Table(index int) string { return w.T("evening.table", "N", strconv.Itoa(index+1)) }

// SittingOut names those who do not play in a round.
func (w *Words) SittingOut(names []string) string {
	return w.N("evening.sitting-out", len(names), "Names", strings.Join(names, ", "))
}

// Format says what is played in a tournament's rounds.
func (w *Words) Format(e *tournament.Evening) string {
	length := w.N("evening.games-a-round", e.Games)
	if e.Rules.Deals > 0 {
		length = w.N("evening.deals-a-round", e.Rules.Deals)
	}
	return Join(w.Variant(e.Variant), length)
}

// Repeats says how many meetings a seating repeats, or nothing if it has none.
func (w *Words) Repeats(r tournament.Repeats) string {
	var parts []string
	if r.Partners > 0 {
		parts = append(parts, w.N("evening.repeated-partners", r.Partners))
	}
	if r.Opponents > 0 {
		parts = append(parts, w.N("evening.repeated-opponents", r.Opponents))
	}
	return joinWith(", ", parts...)
}
