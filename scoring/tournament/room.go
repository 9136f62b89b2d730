package tournament

import (
	"cmp"
	"slices"
)

// room is a field of single entrants that the usual search cannot seat, since it
// has couples, volunteers or a table of six. Players are numbered as in the field.
//
// A round is a row of places. Each table has four, of which the first two are
// side A. The last table may have two more, a third for each side.
type room struct {
	field
	mate       []int // each player's partner in a couple, or nobody
	volunteers int   // they have the last places
	thirds     int   // 2 with a table of six, else 0
}

func (e *Evening) room(f field) room {
	r, singles := room{field: f}, 0
	for _, entrant := range f.entrants {
		mate := slices.IndexFunc(f.entrants, func(other int) bool { return e.areCouple(entrant, other) })
		if mate < 0 {
			mate, singles = nobody, singles+1
		}
		r.mate = append(r.mate, mate)
	}
	switch left := len(f.entrants) % 4; {
	case e.Leftover == Volunteers:
		r.volunteers = (4 - left) % 4
	case e.Leftover == TableOfSix && left >= 2 && singles >= 2:
		r.thirds = 2
	}
	return r
}

func (r room) plain() bool { return r.volunteers+r.thirds == 0 && slices.Max(r.mate) == nobody }

func (r room) tables() int { return (len(r.entrants) + r.volunteers) / 4 }

// sittingOut is how many have no place in a round.
func (r room) sittingOut() int { return len(r.entrants) + r.volunteers - 4*r.tables() - r.thirds }

// volunteer is the number by which the search knows all the volunteers.
func (r room) volunteer() int { return len(r.entrants) }

func (r room) draw(rounds int, seed uint64) []Round {
	const movesPerPlace, mostMoves = 4000, 600_000
	past := r.newSearch(rounds, r.newDice(seed))
	moves := min(movesPerPlace*rounds*len(r.entrants), mostMoves)
	// Most evenings are easy, so the short searches come first.
	best := r.newRoomSearch(past).anneal(r.randomSeating(past), moves/16)
	for _, share := range []int{4, 1, 1} {
		if best.cost.repeats() == (cost{}) {
			break
		}
		if next := r.newRoomSearch(past).anneal(r.randomSeating(past), moves/share); next.cost.less(best.cost) {
			best = next
		}
	}
	return r.rounds(best.seating)
}

// randomSeating is fair about sitting out, keeps couples together, and no more.
func (r room) randomSeating(past *search) seating {
	satOut, lastOut := slices.Clone(past.satOut), past.lastOut
	all := make(seating, past.rounds)
	for round := range all {
		// Whoever did not sit out last comes first, and then whoever did so least. Among equals, spare a latecomer.
		claim := func(p int) []int { return []int{min(slices.Index(lastOut, p)+1, 1), satOut[p], past.missed[p]} }
		lastOut = r.chooseOut(past.dice.shuffled(len(r.entrants)), claim)
		for _, p := range lastOut {
			satOut[p]++
		}
		seated := slices.DeleteFunc(past.dice.shuffled(len(r.entrants)), func(p int) bool { return slices.Contains(lastOut, p) })
		all[round] = r.place(seated, past.dice)
	}
	return all
}

// chooseOut finds those with the least claim to play: singles, or a couple and
// perhaps a single. The order of the players decides among equals.
func (r room) chooseOut(players []int, claim func(p int) []int) []int {
	strongest := func(group ...int) (most []int) {
		for _, p := range group {
			for _, q := range []int{p, r.mate[p]} {
				if q != nobody && slices.Compare(claim(q), most) > 0 {
					most = claim(q)
				}
			}
		}
		return most
	}
	slices.SortStableFunc(players, func(a, b int) int { return slices.Compare(strongest(a), strongest(b)) })
	singles, couples := r.split(players)
	n := r.sittingOut()
	if n < 2 || len(couples) == 0 {
		return singles[:n]
	}
	withCouple := slices.Concat(couples[0], singles[:n-2])
	if len(singles) < n {
		return withCouple
	}
	order := cmp.Or(slices.Compare(strongest(withCouple...), strongest(singles[:n]...)), slices.Index(players, couples[0][0])-slices.Index(players, singles[n-1]))
	if order < 0 {
		return withCouple
	}
	return singles[:n]
}

// split sorts players into singles and couples, and keeps their order.
func (r room) split(players []int) (singles []int, couples [][]int) {
	for i, p := range players {
		if r.mate[p] == nobody {
			singles = append(singles, p)
		} else if !slices.Contains(players[:i], r.mate[p]) {
			couples = append(couples, []int{p, r.mate[p]})
		}
	}
	return singles, couples
}

// place gives each couple a side. The places beside a volunteer and the thirds need singles.
func (r room) place(players []int, dice *dice) []int {
	singles, sides := r.split(players)
	alone := r.thirds + r.volunteers%2
	sides = slices.AppendSeq(sides, slices.Chunk(singles[alone:], 2))
	var places []int
	for _, side := range dice.shuffled(len(sides)) {
		places = append(places, sides[side]...)
	}
	return slices.Concat(places, singles[:alone], slices.Repeat([]int{r.volunteer()}, r.volunteers))
}

func (r room) rounds(all seating) []Round {
	entrants := append(slices.Clip(r.entrants), Volunteer)
	rounds := make([]Round, len(all))
	for i, places := range all {
		round := Round{Stage: Draft, Tables: make([]Table, r.tables())}
		for t := range round.Tables {
			at := places[4*t:]
			round.Tables[t].Seats = []int{entrants[at[0]], entrants[at[2]], entrants[at[1]], entrants[at[3]]}
		}
		last := &round.Tables[r.tables()-1]
		for _, p := range places[4*r.tables():] {
			last.Seats = append(last.Seats, entrants[p])
		}
		for p, entrant := range r.entrants {
			if !slices.Contains(places, p) {
				round.Out = append(round.Out, entrant)
			}
		}
		rounds[i] = round
	}
	return rounds
}
