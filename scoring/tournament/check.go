package tournament

import "slices"

// Check refuses an evening that the methods could not have led to, such as
// one from a damaged file. The error is an [*Error], or a [*scoring.Error] for
// the variant and its rules. The other methods expect an evening that passes.
func (e *Evening) Check() error {
	if err := e.checkPlay(); err != nil {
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
		if e.Pairs && (t.Seats[0] != t.Seats[2] || t.Seats[1] != t.Seats[3]) || len(t.Matches) > MaxGames {
			return unsound("tables")
		}
		placed = append(placed, t.Seats[:4/e.entrantSize()]...)
		for _, guest := range t.Guests {
			if err := checkName(guest); guest != "" && err != nil {
				return err
			}
		}
		if t.Counts != nil {
			if err := checkCounts(*t.Counts); err != nil {
				return err
			}
		}
	}
	slices.Sort(placed)
	for i, entrant := range placed {
		if entrant < 0 || entrant >= len(e.Entrants) || i > 0 && entrant == placed[i-1] {
			return unsound("seats")
		}
	}
	return nil
}
