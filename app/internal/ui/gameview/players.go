package gameview

import (
	"strings"

	"couillon/app/internal/fold"
	"couillon/app/internal/host"
	"couillon/app/internal/store"
	"couillon/scoring"
)

// SideKey is one of three keys: for the left side, the middle one of three, or the right.
func SideKey(m scoring.Match, side scoring.Side, left, middle, right host.Key) host.Key {
	switch side.Index() {
	case 0:
		return left
	case m.Variant.Sides - 1:
		return right
	}
	return middle
}

// ByName orders players alphabetically, whatever their accents and case.
func ByName(a, b store.Player) int { return strings.Compare(fold.Text(a.Name), fold.Text(b.Name)) }
