package tournament

// roomSearch improves a [room]'s seating by simulated annealing. It changes who
// sits where, and never who sits out.
type roomSearch struct {
	room
	dice   *dice
	wanted []int   // for each player, the table from 1 that they or their partner must stay at, or 0
	met    []tally // of players a < b, at b*(b-1)/2+a; the volunteers are the last player
	cost   cost
}

func (r room) newRoomSearch(past *search) *roomSearch {
	n := len(r.entrants)
	s := &roomSearch{room: r, dice: past.dice, wanted: append(keptTables(r.kept, r.tables()), 0), met: make([]tally, n*(n+1)/2)}
	for p, mate := range r.mate {
		if mate > p && s.wanted[p] != 0 {
			s.wanted[mate] = 0 // a couple cannot be at two tables
		}
	}
	number := map[int]int{Volunteer: r.volunteer()}
	for p, entrant := range r.entrants {
		number[entrant] = p
	}
	for _, round := range r.past {
		for _, t := range round.Tables {
			t.meetings(func(a, b int, partners bool) {
				p, here := number[a]
				if q, alsoHere := number[b]; here && alsoHere {
					s.meet(p, q, partners, 1)
				}
			})
		}
	}
	s.cost = cost{}
	return s
}

// meet adds a meeting to the tallies and the cost, or with by = -1 takes it away.
func (s *roomSearch) meet(a, b int, partners bool, by int16) {
	a, b = min(a, b), max(a, b)
	if a == b || s.mate[a] == b {
		return
	}
	t := &s.met[b*(b-1)/2+a]
	times, repeats := &t.opponents, &s.cost.opponents
	if partners {
		times, repeats = &t.partners, &s.cost.partners
	}
	*times += min(by, 0)
	s.cost.meetings += int(by * (t.partners + t.opponents))
	// Meeting volunteers again is no repeat, though all should take turns at it.
	if b != s.volunteer() {
		*repeats += int(by * *times)
	}
	*times += max(by, 0)
}

func (s *roomSearch) tableOf(place int) int { return min(place/4, s.tables()-1) }

// count is [roomSearch.meet] for everyone at a table.
func (s *roomSearch) count(places []int, table int, by int16) {
	// Moving someone who cannot move about is worse than any repeats.
	const misplaced = 100_000
	sides := [6]int{0, 0, 1, 1, 0, 1}
	at := places[4*table:]
	if table < s.tables()-1 {
		at = at[:4]
	}
	for i, p := range at {
		if s.wanted[p] != 0 && s.wanted[p] != table+1 {
			s.cost.partners += int(by) * misplaced
		}
		for j, q := range at[:i] {
			s.meet(p, q, sides[i] == sides[j], by)
		}
	}
}

// exchange swaps some places from i on with as many from j on. Doing so again takes it back.
func (s *roomSearch) exchange(places []int, i, j, length int) {
	both := func(by int16) {
		s.count(places, s.tableOf(i), by)
		if s.tableOf(j) != s.tableOf(i) {
			s.count(places, s.tableOf(j), by)
		}
	}
	both(-1)
	for k := range length {
		places[i+k], places[j+k] = places[j+k], places[i+k]
	}
	both(1)
}

// propose picks two singles or two sides to exchange. The length is 0 if chance chose a forbidden move.
func (s *roomSearch) propose(places []int) (i, j, length int) {
	movable := len(places) - s.volunteers
	i, j = s.dice.below(movable), s.dice.below(movable)
	if table := s.wanted[places[i]]; table != 0 {
		j = min(4*(table-1)+s.dice.below(4), movable-1)
	}
	singles := s.mate[places[i]] == nobody && s.mate[places[j]] == nobody
	sidesMove := max(i, j)|1 < min(movable, 4*s.tables())
	switch {
	case singles && (!sidesMove || s.dice.below(4) > 0):
		return i, j, 1
	case sidesMove:
		return i &^ 1, j &^ 1, 2
	}
	return 0, 0, 0
}

// anneal returns the best seating that it meets in so many moves. It changes the one that it starts from.
func (s *roomSearch) anneal(now seating, moves int) found {
	for _, places := range now {
		for table := range s.tables() {
			s.count(places, table, 1)
		}
	}
	best := found{now.clone(), s.cost}
	for move := 0; move < moves && best.cost != (cost{}); move++ {
		s.dice.mayPause(move)
		places := now[s.dice.below(len(now))]
		i, j, length := s.propose(places)
		if length == 0 || i == j {
			continue
		}
		before := s.cost
		s.exchange(places, i, j, length)
		worse := int64(s.cost.weight(usualPrices) - before.weight(usualPrices))
		heat := int64(hot) - int64(hot-frozen)*int64(move)/int64(moves)
		switch {
		case s.cost.less(best.cost):
			best.cost = s.cost
			for r := range now {
				best.seating[r] = append(best.seating[r][:0], now[r]...)
			}
		case worse > 0 && worse<<16 > heat*int64(s.dice.luck()):
			s.exchange(places, i, j, length)
		}
	}
	return best
}
