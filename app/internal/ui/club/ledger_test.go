package club_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// ledger is a club secretary's own reckoning, from the names on the screen and
// the figures on the slips. It shares no code with the app, and counts in
// 720ths so that means over 10, 16 or 18 sides are exact.
type ledger map[string]*ledgerLine

type ledgerLine struct {
	rounds           []string
	total, won, best int
}

const ledgerUnit = 720

func newLedger(names []string) ledger {
	l := ledger{}
	for _, name := range names {
		l[name] = &ledgerLine{best: 99}
	}
	return l
}

func ledgerFigure(n int) string {
	return strconv.FormatFloat(math.Round(float64(n)/ledgerUnit*100)/100, 'f', -1, 64)
}

func (l ledger) addRound(tables [][2][]string, slips [][2]int, present []string) {
	sum, worst, counts := 0, math.MinInt, map[string]int{}
	for i, table := range tables {
		for side, names := range table {
			count := slips[i][side]
			sum, worst = sum+count, max(worst, count)
			for _, name := range names {
				if l[name] == nil { // a volunteer
					continue
				}
				counts[name], l[name].best = count, min(l[name].best, count)
				if count < slips[i][1-side] {
					l[name].won++
				}
			}
		}
	}
	for name, line := range l {
		count, mark := worst*ledgerUnit, "**"
		if played, ok := counts[name]; ok {
			count, mark = played*ledgerUnit, ""
		} else if slices.Contains(present, name) {
			count, mark = sum*ledgerUnit/(2*len(tables)), "*"
		}
		line.total, line.rounds = line.total+count, append(line.rounds, ledgerFigure(count)+mark)
	}
}

func (l ledger) place(name string) (place int, shared bool) {
	place, line := 1, l[name]
	for otherName, other := range l {
		switch order := cmp.Or(other.total-line.total, line.won-other.won, other.best-line.best); {
		case order < 0:
			place++
		case order == 0 && otherName != name:
			shared = true
		}
	}
	return place, shared
}

func placeText(place int, shared bool) string {
	if shared {
		return strconv.Itoa(place) + "="
	}
	return strconv.Itoa(place)
}

func (l ledger) standings() (rows []string) {
	for name, line := range l {
		rows = append(rows, fmt.Sprintf("%s | %s | %s | %s | %d | %d",
			placeText(l.place(name)), name, ledgerFigure(line.total), strings.Join(line.rounds, " | "), line.won, line.best))
	}
	return rows
}
