// Package nameorder sorts people's names, as they are written or by surname.
package nameorder

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"couillon/app/internal/names/fold"
	"couillon/app/internal/names/nameparts"
	"couillon/internal/pattern"
)

// Order is what names are sorted by.
type Order int

// The orders.
const (
	AsWritten Order = iota
	// BySurname keeps a surname whole, as in Belgium: van den Berg is among the Vs.
	// A name of one word stands among the surnames, and a pair goes by the first of the two.
	BySurname
)

// Sort sorts as a dictionary does, so that Émile is among the Es, and puts Table 9 before Table 10.
// The four languages agree on that, and the library's tables for all others would add 0.6 MB to the web app's download.
func Sort[T any](list []T, by Order, name func(T) string) {
	keys := map[string]string{}
	for _, item := range list {
		keys[name(item)] = figures().ReplaceAllStringFunc(by.key(name(item)), func(number string) string { return fmt.Sprintf("%020s", number) })
	}
	slices.SortStableFunc(list, func(a, b T) int {
		return cmp.Or(strings.Compare(keys[name(a)], keys[name(b)]), strings.Compare(name(a), name(b)))
	})
}

// Names sorts plain names.
func Names(names []string, by Order) { Sort(names, by, func(name string) string { return name }) }

var figures = pattern.Lazy(`[0-9]+`)

// Initial is the capital, without its accent, under which a name is found.
func (o Order) Initial(name string) string {
	for _, first := range o.key(name) {
		return strings.ToUpper(string(first))
	}
	return ""
}

func (o Order) key(name string) string {
	if o == AsWritten {
		return fold.Text(name)
	}
	people := nameparts.People(name)
	if len(people) > 1 {
		people[0], _ = nameparts.ShareSurname(people[0], people[1])
	}
	given, surname := nameparts.Split(people[0])
	// Spaces do not count, so that Van den Berg stands beside Vandenberg.
	first := fold.Letters(cmp.Or(surname, given))
	return strings.TrimSpace(first + " " + fold.Text(given+" "+name))
}
