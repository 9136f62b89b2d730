package scoring

// MaxSeats is the most seats that any variant is played with.
func MaxSeats() (most int) {
	for _, v := range registry {
		for _, d := range v.dealings {
			most = max(most, d.Seats)
		}
	}
	return most
}
