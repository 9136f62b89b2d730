package organiser

import (
	"strconv"
	"strings"

	"couillon/internal/pattern"
	"couillon/scoring/tournament"
)

// Takings is what has been paid and what is still owed, in cents. Both of a fixed pair pay the fee.
func Takings(e *tournament.Evening) (paid, owed int) {
	for _, n := range e.Entrants {
		if n.Paid {
			paid += e.Fee * len(n.Names())
		} else {
			owed += e.Fee * len(n.Names())
		}
	}
	return paid, owed
}

var amount = pattern.Lazy(`^([0-9]{1,4})(?:[.,]([0-9]{1,2}|-)?)?$`)

// ParseFee reads an amount in euros, such as 5, 2,50 or € 2.5, as cents. Nothing at all is no fee.
func ParseFee(text string) (cents int, ok bool) {
	text = strings.TrimSpace(strings.ReplaceAll(text, "€", ""))
	parts := amount().FindStringSubmatch(text)
	if parts == nil {
		return 0, text == ""
	}
	cents, err := strconv.Atoi(parts[1] + (strings.Trim(parts[2], "-") + "00")[:2])
	return cents, err == nil && cents <= tournament.MaxFee
}
