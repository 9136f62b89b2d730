package tournament

import (
	"cmp"
	"slices"
	"time"
)

// Check refuses an evening that the methods could not have led to, such as
// one from a damaged file. The error is an [*Error], or a [*scoring.Error] for
// the variant and its rules. The other methods expect an evening that passes.
func (e *Evening) Check() error {
	if err := cmp.Or(e.checkPlay(), e.checkLeftover(e.Leftover), e.checkRankBy(e.RankBy), e.checkDetails()); err != nil {
		return err
	}
	if err := checkSize(MinPlayers, len(e.Rounds)); err != nil {
		return err
	}
	if err := e.checkEntrants(e.Entrants); err != nil {
		return err
	}
	announced := e.Announced()
	for i, r := range e.Rounds {
		var sound bool
		switch r.Stage {
		case Draft:
			sound = !r.Begun()
		case Announced, Closed:
			sound = i < announced && len(r.Tables) > 0 && (r.Stage == Announced || r.complete())
		}
		if !sound {
			return unsound("rounds")
		}
		if err := e.checkTables(r); err != nil {
			return err
		}
	}
	return nil
}

func checkIndex(key string, index, count int) error {
	if index < 0 || index >= count {
		return unsound(key)
	}
	return nil
}

func (e *Evening) checkEntrantIndex(entrant int) error {
	return checkIndex("entrants", entrant, len(e.Entrants))
}

func (e *Evening) checkRoundIndex(round int) error { return checkIndex("rounds", round, len(e.Rounds)) }

func (e *Evening) checkTableIndex(round, table int) error {
	if err := e.checkRoundIndex(round); err != nil {
		return err
	}
	return checkIndex("tables", table, len(e.Rounds[round].Tables))
}

func (e *Evening) checkSeatIndex(round, table, seat int) error {
	if err := e.checkTableIndex(round, table); err != nil {
		return err
	}
	return checkIndex("seats", seat, min(len(e.Rounds[round].Tables[table].Seats), MaxSeats))
}

func (e *Evening) checkDetails() error {
	if _, err := time.Parse(time.DateOnly, e.Date); e.Date != "" && err != nil {
		return unsound("date")
	}
	return cmp.Or(checkIndex("fee", e.Fee, MaxFee+1), checkIndex("prizes", e.Prizes, MaxPlayers+1))
}

func checkSize(players, rounds int) error {
	switch {
	case players < MinPlayers:
		return &Error{Cause: TooFewPlayers, N: MinPlayers}
	case players > MaxPlayers:
		return &Error{Cause: TooManyPlayers, N: MaxPlayers}
	case rounds < 1 || rounds > MaxRounds:
		return &Error{Cause: RoundCount, N: MaxRounds}
	}
	return nil
}

func (e *Evening) checkPlay() error {
	if err := checkName(e.Name); err != nil {
		return err
	}
	if err := e.match().Check(); err != nil {
		return err
	}
	switch {
	case e.Rules.Deals > MaxDeals:
		return &Error{Cause: RoundLength, N: MaxDeals}
	case e.Rules.Deals > 0 && e.Games != 0:
		return unsound("games")
	case e.Rules.Deals == 0 && (e.Games < 1 || e.Games > MaxGames):
		return &Error{Cause: RoundLength, N: MaxGames}
	}
	return nil
}

func (e *Evening) checkTables(r Round) error {
	placed := slices.Clone(r.Out)
	for _, t := range r.Tables {
		if err := cmp.Or(e.checkSeats(t), e.checkResult(t)); err != nil {
			return err
		}
		entrants := slices.Clone(t.Seats)
		if e.Pairs {
			entrants = entrants[:2]
		}
		placed = append(placed, slices.DeleteFunc(entrants, func(entrant int) bool { return entrant == Volunteer })...)
	}
	slices.Sort(placed)
	for i, entrant := range placed {
		if entrant < 0 || entrant >= len(e.Entrants) || i > 0 && entrant == placed[i-1] {
			return unsound("seats")
		}
	}
	return nil
}

func (e *Evening) checkSeats(t Table) error {
	switch {
	case len(t.Seats) != 4 && len(t.Seats) != MaxSeats:
		return unsound("seats")
	case e.Pairs && (t.Seats[0] != t.Seats[2] || t.Seats[1] != t.Seats[3]):
		return unsound("tables")
	case slices.Max(t.Seats) == Volunteer:
		return unsound("seats")
	case len(t.Seats) == MaxSeats:
		if err := e.checkLeftover(TableOfSix); err != nil {
			return err
		}
	}
	for seat, guest := range t.Guests {
		if guest != "" && seat >= len(t.Seats) {
			return unsound("seats")
		}
		if err := checkName(guest); guest != "" && err != nil {
			return err
		}
	}
	return nil
}

func (e *Evening) checkResult(t Table) error {
	if len(t.Matches) > MaxGames {
		return unsound("tables")
	}
	all := slices.Clone(t.Earlier)
	if t.Counts != nil {
		all = append(all, *t.Counts)
	}
	for _, game := range t.Games {
		if err := game.check(); err != nil {
			return err
		}
	}
	for _, counts := range all {
		if err := checkCounts(counts); err != nil {
			return err
		}
	}
	if len(t.Games) == 0 {
		return nil
	}
	if whole := len(t.Games) == e.Games; len(t.Games) > e.Games || whole != (t.Counts != nil) || whole && *t.Counts != sumOf(t.Games) {
		return unsound("games")
	}
	return nil
}
