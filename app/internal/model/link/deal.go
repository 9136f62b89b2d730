package link

import (
	"math"
	"slices"

	"couillon/scoring"
)

// A deal is one number, whose digits are places in these lists. What every deal has comes first, so most take one byte.
var (
	results  = []scoring.Result{"A", "B", scoring.Tie, scoring.Pass, scoring.Adjust}
	dealers  = []int{0, 1, 2, 3, 4, 5}
	makers   = []scoring.Side{"", scoring.A, scoring.B, scoring.Nobody}
	calls    = []scoring.Call{"", scoring.Mit, scoring.Contra, scoring.Re}
	mitSides = []scoring.Side{"", scoring.A, scoring.B}
	trumps   = []scoring.Suit{"", scoring.Spades, scoring.Hearts, scoring.Diamonds, scoring.Clubs}
	noOrYes  = []bool{false, true}
)

type digits struct{ value, weight int }

func putDigit[T comparable](d *digits, choices []T, value T) {
	d.value += d.weight * max(slices.Index(choices, value), 0)
	d.weight *= len(choices)
}

func takeDigit[T comparable](rest *int, choices []T) T {
	digit := *rest % len(choices)
	*rest /= len(choices)
	return choices[digit]
}

func (w *writer) deal(d scoring.Deal) {
	n := &digits{weight: 1}
	putDigit(n, results, d.Result)
	putDigit(n, dealers, d.Dealer)
	putDigit(n, makers, d.Maker)
	putDigit(n, noOrYes, d.Sweep)
	putDigit(n, calls, d.Call)
	putDigit(n, mitSides, d.MitBy)
	putDigit(n, trumps, d.Trump)
	putDigit(n, noOrYes, d.Konter)
	putDigit(n, noOrYes, d.Corrected)
	w.number(n.value + n.weight*d.Knocks)
	if d.Result == scoring.Adjust {
		w.counts([2]int(d.Add.Counts[:]))
	}
}

func (r *reader) deal() (d scoring.Deal) {
	n := r.number(math.MaxInt32)
	d.Result = takeDigit(&n, results)
	d.Dealer = takeDigit(&n, dealers)
	d.Maker = takeDigit(&n, makers)
	d.Sweep = takeDigit(&n, noOrYes)
	d.Call = takeDigit(&n, calls)
	d.MitBy = takeDigit(&n, mitSides)
	d.Trump = takeDigit(&n, trumps)
	d.Konter = takeDigit(&n, noOrYes)
	d.Corrected = takeDigit(&n, noOrYes)
	d.Knocks = n
	if d.Result == scoring.Adjust {
		add := r.counts()
		d.Add = scoring.Amounts{Counts: scoring.Counts{add[0], add[1]}, Sides: 2}
	}
	return d
}
