package tournament

import (
	"math/bits"
	"math/rand/v2"
)

// dice gives the draw its chance. It uses whole numbers only: floating point
// rounds differently from one processor to the next, and a seed must mean the
// same on all of them.
type dice struct {
	source rand.PCG
	pause  func() // nil unless the draw is to give way
}

// mayPause is called at each move of a search, and now and then gives way.
func (d *dice) mayPause(move int) {
	const movesInATurn = 2048
	if d.pause != nil && move%movesInATurn == 0 {
		d.pause()
	}
}

// below returns a number from 0 to n-1.
func (d *dice) below(n int) int {
	return int(d.source.Uint64() >> 32 * uint64(n) >> 32)
}

// luck returns about -256·log2(u) for u uniform between 0 and 1: each further
// 256 is half as likely.
func (d *dice) luck() int {
	u := d.source.Uint64()
	return bits.LeadingZeros64(u)<<8 | int(u&255)
}

func (d *dice) shuffle(order []int) {
	for i := range order {
		j := d.below(i + 1)
		order[i], order[j] = order[j], order[i]
	}
}

func (d *dice) shuffled(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	d.shuffle(order)
	return order
}
