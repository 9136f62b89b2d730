package table

import "couillon/scoring"

// SameName finds two seats that have one name. No match starts so, because the
// statistics would take the two for one person; a file may still hold one.
func SameName(l scoring.Labels) (first, second int, found bool) {
	seatOf := map[string]int{}
	for seat := range l.Players {
		key := scoring.NameKey(l.Player(seat))
		if other, taken := seatOf[key]; taken && key != "" {
			return other, seat, true
		}
		seatOf[key] = seat
	}
	return 0, 0, false
}
