package tournament_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func playing(t rapid.TB, variant string, deals, games int) *tournament.Evening {
	v, err := scoring.Lookup(variant)
	must(t, err)
	e := &tournament.Evening{Name: "Oudler", Variant: v, Rules: v.Rules, Games: games, Seed: 7}
	e.Rules.Deals = deals
	if deals > 0 && variant == "malmedy" {
		e.Rules.Tie = scoring.TieBothWin
	}
	return e
}

func entrant(number int, pair bool) tournament.Entrant {
	n := tournament.Entrant{Name: fmt.Sprint("Player ", number)}
	if pair {
		n.Partner = fmt.Sprint("Partner ", number)
	}
	return n
}

func evening(t rapid.TB, entrants, rounds int, pairs bool) *tournament.Evening {
	t.Helper()
	e := playing(t, "malmedy", 8, 0)
	e.Pairs = pairs
	must(t, e.SetRounds(rounds))
	var all []tournament.Entrant
	for i := range entrants {
		all = append(all, entrant(i, pairs))
	}
	must(t, e.Join(all...))
	return e
}

func play(t rapid.TB, e *tournament.Evening, round int) {
	t.Helper()
	must(t, e.Announce(round))
	for table := range e.Rounds[round].Tables {
		must(t, e.Record(round, table, [2]int{table, 9}))
	}
	must(t, e.Close(round))
}

func encoded(t rapid.TB, e *tournament.Evening) string {
	text, err := json.Marshal(e)
	must(t, err)
	return string(text)
}

func cause(err error) tournament.Cause {
	if fault, ok := errors.AsType[*tournament.Error](err); ok {
		return fault.Cause
	}
	return ""
}

func TestFixedPairsPlayARoundRobin(t *testing.T) {
	for _, pairs := range []int{2, 5, 6, 11, 22} {
		e := evening(t, pairs, pairs-1+pairs%2, true)
		partners, opponents := meetings(e.Rounds)
		if len(partners) > 0 || again(opponents) > 0 || len(opponents) != pairs*(pairs-1)/2 {
			t.Errorf("%d pairs: %d of them met, %d again", pairs, len(opponents), again(opponents))
		}
		checkTurnsOut(t, e.Rounds, 0)
		table := e.Rounds[0].Tables[0]
		a, b := e.Entrants[table.Seats[0]], e.Entrants[table.Seats[1]]
		if got := e.Names(table); !slices.Equal(got, []string{a.Name, b.Name, a.Partner, b.Partner}) {
			t.Errorf("%s against %s are seated %v", a, b, got)
		}
	}
}

func TestALatecomerPlaysAtOnceAndALeaverNoMore(t *testing.T) {
	for seed := range uint64(10) {
		e := evening(t, 35, 4, false)
		e.Redraw(seed)
		play(t, e, 0)
		must(t, e.Join(entrant(35, false)))
		must(t, e.Update(3, tournament.Entrant{Name: "Player 3", Left: true}))
		if _, _, seated := e.Rounds[1].Find(35); !seated || slices.Contains(placed(e.Rounds[1]), 3) {
			t.Fatalf("round 2 is %+v", e.Rounds[1])
		}
		if got := tournament.CountRepeats(e.Rounds); got != (tournament.Repeats{}) {
			t.Errorf("%+v", got)
		}
	}
}

func TestKeptPlayersStayAtTheirTables(t *testing.T) {
	for _, size := range [][2]int{{16, 5}, {12, 7}, {23, 6}} {
		e := evening(t, size[0], size[1], false)
		kept := map[int]int{2: 1, 5: size[0] / 4, 9: 2}
		must(t, e.Update(2, tournament.Entrant{Name: "Odile", Table: 1}))
		must(t, e.Update(5, tournament.Entrant{Name: "Léon", Table: 40})) // not laid: the highest instead
		must(t, e.Update(9, tournament.Entrant{Name: "Jeanne", Table: 2}))
		for who, want := range kept {
			for r, round := range e.Rounds {
				if table, _, seated := round.Find(who); seated && table+1 != want {
					t.Errorf("%v, round %d: %d is at table %d, want %d", size, r+1, who, table+1, want)
				}
			}
		}
		if got := tournament.CountRepeats(e.Rounds).Partners; got > 0 {
			t.Errorf("%v: %d repeated partners", size, got)
		}
	}
}

func TestAddingARoundKeepsTheDraftsUnlessThatCostsARepeat(t *testing.T) {
	e := evening(t, 44, 3, false)
	before := e.Clone()
	must(t, e.SetRounds(4))
	if !reflect.DeepEqual(e.Rounds[:3], before.Rounds) {
		t.Error("drafts changed for nothing")
	}
	must(t, e.SetRounds(3))
	if !reflect.DeepEqual(e.Rounds, before.Rounds) {
		t.Error("dropping the round did not restore the evening")
	}
	e = evening(t, 16, 6, false)
	must(t, e.SetRounds(7))
	if got := tournament.CountRepeats(e.Rounds); got != (tournament.Repeats{}) {
		t.Errorf("%+v", got)
	}
}

func TestSwapStandInAndGuest(t *testing.T) {
	e := evening(t, 22, 3, false)
	must(t, e.Announce(0))
	round := func() tournament.Round { return e.Rounds[0] }
	a, b, out := round().Tables[0].Seats[1], round().Tables[3].Seats[2], slices.Clone(round().Out)

	must(t, e.Swap(0, a, b))
	if round().Tables[0].Seats[1] != b || round().Tables[3].Seats[2] != a {
		t.Errorf("after the swap: %+v", round())
	}
	must(t, e.Swap(0, a, out[0]))
	must(t, e.SetGuest(0, 0, 1, "  The  landlord "))
	if got := e.NewMatch(round().Tables[0]).Players[1]; got != "The landlord" {
		t.Errorf("the guest is %q", got)
	}
	must(t, e.StandIn(0, b, out[1]))
	if got := round(); got.Tables[0].Seats[1] != out[1] || got.Tables[0].Guests[1] != "" || !slices.Equal(got.Out, []int{a}) {
		t.Errorf("after standing in: %+v", got)
	}
	checkTurnsOut(t, e.Rounds, 1)
	if got := tournament.CountRepeats(e.Rounds); got != (tournament.Repeats{}) {
		t.Errorf("the drafts were not mended: %+v", got)
	}
}

func TestWithdrawRedrawsOnlyIfPeopleChanged(t *testing.T) {
	e := evening(t, 20, 2, false)
	before := encoded(t, e)
	must(t, e.Announce(0))
	must(t, e.Withdraw(0))
	if encoded(t, e) != before {
		t.Error("the seating changed")
	}
	must(t, e.Announce(0))
	must(t, e.Join(entrant(20, false)))
	must(t, e.Withdraw(0))
	if len(placed(e.Rounds[0])) != 21 {
		t.Error("the latecomer is not in the draft")
	}
}

func TestRemoveKeepsEveryoneElseInTheirSeat(t *testing.T) {
	e := evening(t, 22, 2, false)
	must(t, e.Update(4, tournament.Entrant{Name: "Never came", Left: true}))
	play(t, e, 0)
	seated, out := e.Names(e.Rounds[0].Tables[2]), e.Entrants[e.Rounds[0].Out[0]]
	must(t, e.Remove(4))
	if len(e.Entrants) != 21 || !slices.Equal(e.Names(e.Rounds[0].Tables[2]), seated) || e.Entrants[e.Rounds[0].Out[0]] != out {
		t.Errorf("after removing: %+v", e)
	}
}

func TestOverOnceEveryRoundIsClosed(t *testing.T) {
	e := evening(t, 4, 1, false)
	before := e.Over()
	play(t, e, 0)
	closed := e.Over()
	e.Erase(0, 0)
	if before || !closed || e.Over() || e.Rounds[0].Stage != tournament.Announced {
		t.Errorf("over: %v, %v, %v", before, closed, e.Over())
	}
}

func TestRefusedChangesChangeNothing(t *testing.T) {
	type E = tournament.Evening
	// Round 1 is closed, round 2 has a result at table 1, rounds 3 and 4 are drafts.
	e := evening(t, 21, 4, false)
	must(t, e.Update(7, tournament.Entrant{Name: "Odile", Table: 2}))
	play(t, e, 0)
	must(t, e.Announce(1))
	must(t, e.Record(1, 0, [2]int{1, 2}))
	must(t, e.Join(entrant(21, false)))
	done, free := e.Rounds[1].Tables[0].Seats[0], e.Rounds[1].Tables[2].Seats[0]
	long := strings.Repeat("é", 201)
	refused := map[tournament.Cause]bool{}
	for i, c := range []struct {
		want   string
		change func(*E) error
	}{
		{"two players are called ODILE", func(e *E) error { return e.Join(tournament.Entrant{Name: " ODILE"}) }},
		{"a name is missing", func(e *E) error { return e.Join(tournament.Entrant{Name: " "}) }},
		{"a name is longer than 200 characters", func(e *E) error { return e.SetGuest(1, 0, 0, long) }},
		{"a tournament takes at most 400 players", func(e *E) error { return e.Join(make([]tournament.Entrant, 379)...) }},
		{"table 2 is already kept for Odile", func(e *E) error { return e.Update(0, tournament.Entrant{Name: "A", Table: 2}) }},
		{"table 2 is already kept for Odile", func(e *E) error { return e.Join(tournament.Entrant{Name: "A", Table: 2}) }},
		{"that would lose a result of round 1", func(e *E) error { return e.Remove(0) }},
		{"that would lose a result of round 2", func(e *E) error { return e.Withdraw(1) }},
		{"that would lose a result of round 2", func(e *E) error { return e.Swap(1, free, done) }},
		{"that would lose a result of round 2", func(e *E) error { return e.StandIn(1, done, 21) }},
		{"the tournament's seats do not fit together", func(e *E) error { return e.StandIn(1, free, done) }},
		{"the tournament's seats do not fit together", func(e *E) error { return e.Swap(1, free, 21) }},
		{"round 1 is not at the stage for that", func(e *E) error { return e.Swap(0, 1, 2) }},
		{"round 1 is not at the stage for that", func(e *E) error { return e.Withdraw(0) }},
		{"round 2 is not at the stage for that", func(e *E) error { return e.SetRounds(1) }},
		{"round 3 is not at the stage for that", func(e *E) error { return e.StandIn(2, 1, 2) }},
		{"round 3 is not at the stage for that", func(e *E) error { return e.SetGuest(2, 0, 0, "A") }},
		{"round 3 is not at the stage for that", func(e *E) error { return e.Record(2, 0, [2]int{}) }},
		{"round 3 is not at the stage for that", func(e *E) error { return e.Close(2) }},
		{"round 3 is not at the stage for that", func(e *E) error { return e.Follow(2, 0, nil) }},
		{"the tournament's tables do not fit together", func(e *E) error { return e.Follow(1, 0, make([]scoring.Match, 2)) }},
		{"round 4 is not at the stage for that", func(e *E) error { return e.Announce(3) }},
		{"table 2 has no result", func(e *E) error { return e.Close(1) }},
		{"a count must be between -999 and 999", func(e *E) error { return e.Record(1, 1, [2]int{0, -1000}) }},
		{"too few are waiting to fill a table", func(e *E) error { return e.OpenTable(1) }},
		{"round 1 is not at the stage for that", func(e *E) error { return e.OpenTable(0) }},
		{"the tournament's seats do not fit together", func(e *E) error { return e.RelieveVolunteer(1, 2, 0, 21) }},
		{"the tournament's games do not fit together", func(e *E) error { return e.RecordGame(1, 1, 0, tournament.Game{Winner: scoring.A}) }},
		{"the tournament's rank_by do not fit together", func(e *E) error { return e.SetRankBy(tournament.GamesWon) }},
		{"the tournament's entrants do not fit together", func(e *E) error { return e.KeepTogether(3, 3) }},
		{"the tournament's entrants do not fit together", func(e *E) error { return e.Separate(3) }},
		{"this game has no table of six", func(*E) error { return playing(t, "couillon", 0, 3).SetLeftover(tournament.TableOfSix) }},
		{"ranking by games won needs each game of round 1 entered by itself", func(e *E) error {
			inGames := e.Clone()
			inGames.Rules, inGames.Games = e.Variant.Rules, 3
			return inGames.SetRankBy(tournament.GamesWon)
		}},
		{"a tournament has from 1 to 50 rounds", func(e *E) error { return e.SetRounds(51) }},
		{"a tournament needs at least 4 players", func(*E) error { return evening(t, 3, 1, false).Announce(0) }},
		{"a round has from 1 to 60 deals or games", func(*E) error { return playing(t, "malmedy", 61, 0).Check() }},
	} {
		copied := e.Clone()
		err := c.change(&copied)
		if err == nil || err.Error() != c.want || encoded(t, &copied) != encoded(t, e) {
			t.Errorf("case %d: %v, want %q and no change", i, err, c.want)
		}
		refused[cause(err)] = true
	}
	for _, c := range tournament.Causes() {
		if !refused[c] {
			t.Errorf("no case for %s", c)
		}
	}
}

func TestCheckRefusesADamagedEvening(t *testing.T) {
	type E = tournament.Evening
	sound := evening(t, 5, 2, true)
	play(t, sound, 0)
	must(t, sound.Check())
	for want, damages := range map[string][]func(*E){
		"name is missing":    {func(e *E) { e.Name = "" }, func(e *E) { e.Entrants[1].Partner = "" }, func(e *E) { e.Rounds[0].Tables[0].Guests[2] = " " }},
		"variant is missing": {func(e *E) { e.Variant = scoring.Variant{} }},
		"games do not":       {func(e *E) { e.Games = 3 }, func(e *E) { e.Rounds[0].Tables[0].Games = []tournament.Game{{Winner: scoring.A}} }},
		"date do not":        {func(e *E) { e.Date = "2026-02-30" }},
		"fee do not":         {func(e *E) { e.Fee = -1 }, func(e *E) { e.Fee = tournament.MaxFee + 1 }},
		"prizes do not":      {func(e *E) { e.Prizes = -1 }},
		"leftover do not":    {func(e *E) { e.Leftover = "bar" }},
		"no table of six":    {func(e *E) { e.Leftover = tournament.TableOfSix }, func(e *E) { e.Rounds[0].Tables[0].Seats = append(e.Rounds[0].Tables[0].Seats, -1, -1) }},
		"1 to 20":            {func(e *E) { e.Rules = e.Variant.Rules }},
		"1 to 50":            {func(e *E) { e.Rounds = nil }},
		"entrants do not":    {func(e *E) { e.Pairs = false }, func(e *E) { e.Entrants[0].Table = -1 }, func(e *E) { e.Entrants[0].Couple = 1 }},
		"tables do not":      {func(e *E) { e.Rounds[0].Tables[0].Seats[2] = e.Rounds[0].Out[0] }},
		"-999":               {func(e *E) { e.Rounds[0].Tables[0].Counts[0] = 1000 }},
		"seats do not": {
			func(e *E) { e.Rounds[0].Out[0] = 5 },
			func(e *E) { e.Rounds[0].Out[0] = -1 },
			func(e *E) { e.Rounds[0].Tables[0].Seats = []int{-1, -1, -1, -1} },
			func(e *E) { e.Rounds[0].Tables[0].Seats = append(e.Rounds[0].Tables[0].Seats, -1) },
			func(e *E) { e.Rounds[0].Tables[0].Seats = nil },
			func(e *E) { e.Rounds[0].Tables[0].Guests[4] = "The landlord" },
			func(e *E) { e.Rounds[0].Out[0] = e.Rounds[0].Tables[0].Seats[0] },
		},
		"rounds do not": {
			func(e *E) { e.Rounds[0].Stage = "postponed" },
			func(e *E) { e.Rounds[0].Stage = tournament.Draft },
			func(e *E) { e.Rounds[0].Tables = nil },
			func(e *E) { e.Rounds[0].Tables[1].Counts = nil },
			func(e *E) { slices.Reverse(e.Rounds) },
		},
	} {
		for i, damage := range damages {
			e := sound.Clone()
			damage(&e)
			if err := e.Check(); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s, %d: %v", want, i, err)
			}
		}
	}
}

// results lists every result by round and name, whatever the indexes are.
func results(e *tournament.Evening) map[string][2]int {
	all := map[string][2]int{}
	for r, round := range e.Rounds {
		for _, table := range round.Tables {
			for seat, who := range table.Seats {
				if table.Counts != nil {
					all[fmt.Sprint(r, " ", e.Entrants[who], " ", seat)] = *table.Counts
				}
			}
		}
	}
	return all
}

func TestWhateverHappensTheEveningStaysSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pairs := rapid.Bool().Draw(t, "pairs")
		e := evening(t, rapid.IntRange(26, 34).Draw(t, "entrants"), 3, pairs)
		joined := 100
		pick := func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "index") }
		anyone := func() int { return pick(len(e.Entrants)) }
		latest := func() int { return max(e.Announced()-1, 0) }
		update := func(change func(*tournament.Entrant)) error {
			i := anyone()
			to := e.Entrants[i]
			change(&to)
			return e.Update(i, to)
		}
		actions := map[string]func(*rapid.T){}
		for name, change := range map[string]func() error{
			"join":     func() error { joined++; return e.Join(entrant(joined, pairs)) },
			"leave":    func() error { return update(func(n *tournament.Entrant) { n.Left = !n.Left }) },
			"keep":     func() error { return update(func(n *tournament.Entrant) { n.Table = pick(3) }) },
			"remove":   func() error { return e.Remove(anyone()) },
			"rounds":   func() error { return e.SetRounds(1 + pick(4)) },
			"announce": func() error { return e.Announce(min(e.Announced(), len(e.Rounds)-1)) },
			"withdraw": func() error { return e.Withdraw(latest()) },
			"close":    func() error { return e.Close(latest()) },
			"swap":     func() error { return e.Swap(latest(), anyone(), anyone()) },
			"stand in": func() error { return e.StandIn(latest(), anyone(), len(e.Entrants)-1) },
			"record": func() error {
				if missing := e.Rounds[latest()].Missing(); len(missing) > 0 {
					return e.Record(latest(), missing[pick(len(missing))], [2]int{pick(20) - 5, pick(20) - 5})
				}
				return nil
			},
		} {
			actions[name] = func(t *rapid.T) {
				before := e.Clone()
				if err := change(); err != nil && encoded(t, e) != encoded(t, &before) {
					t.Fatalf("refused (%v) but changed", err)
				}
				now := results(e)
				for key, counts := range results(&before) {
					if got, kept := now[key]; !kept || got != counts {
						t.Fatalf("the result %s vanished", key)
					}
				}
				if name == "swap" || name == "stand in" {
					return
				}
				for r := range min(e.Announced(), before.Announced()) {
					for i, table := range e.Rounds[r].Tables {
						if !slices.Equal(e.Names(table), before.Names(before.Rounds[r].Tables[i])) {
							t.Fatalf("announced round %d was redrawn", r+1)
						}
					}
				}
			}
		}
		actions[""] = func(t *rapid.T) {
			var read tournament.Evening
			must(t, json.Unmarshal([]byte(encoded(t, e)), &read))
			must(t, read.Check())
			var present []int
			for i, n := range e.Entrants {
				if !n.Left {
					present = append(present, i)
				}
			}
			for _, draft := range e.Rounds[e.Announced():] {
				if !slices.Equal(placed(draft), present) {
					t.Fatalf("a draft places %v, but present are %v", placed(draft), present)
				}
			}
			// The first draft may have been swapped by hand.
			checkTurnsOut(t, e.Rounds, e.Announced()+1)
		}
		t.Repeat(actions)
	})
}
