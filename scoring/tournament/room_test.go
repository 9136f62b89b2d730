package tournament_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"couillon/scoring/tournament"
)

// village is an evening whose couples are the first entrants, two by two.
func village(t rapid.TB, players, couples, rounds int, leftover tournament.Leftover, seed uint64) *tournament.Evening {
	t.Helper()
	e := playing(t, "malmedy", 8, 0)
	e.Seed = seed
	must(t, e.SetLeftover(leftover))
	must(t, e.SetRounds(rounds))
	var all []tournament.Entrant
	for i := range players - couples {
		all = append(all, entrant(i, i < couples))
	}
	must(t, e.Join(all...))
	must(t, e.Check())
	return e
}

// checkDrafts fails unless each draft places everyone present once, with each couple on one side or out together.
func checkDrafts(t rapid.TB, e *tournament.Evening) {
	t.Helper()
	for _, r := range e.Rounds[e.Announced():] {
		where := map[int][]string{}
		for _, out := range r.Out {
			where[out] = append(where[out], "out")
		}
		for i, table := range r.Tables {
			for seat, who := range table.Seats {
				where[who] = append(where[who], fmt.Sprint(i, seat%2))
			}
		}
		for i, n := range e.Entrants {
			if len(where[i]) > 1 || (where[i] == nil) != n.Left {
				t.Fatalf("%v is placed %q in %+v", n, where[i], r)
			}
			if partner, coupled := e.PartnerOf(i); coupled && where[i] != nil && where[partner] != nil && where[i][0] != where[partner][0] {
				t.Fatalf("the couple %d and %d are parted in %+v", i, partner, r)
			}
		}
	}
}

func TestCouplesStayPartnersAmongSinglesWhoChange(t *testing.T) {
	for _, leftover := range []tournament.Leftover{tournament.SitOut, tournament.Volunteers, tournament.TableOfSix} {
		for seed := range uint64(5) {
			e := village(t, 22, 3, 4, leftover, seed)
			checkDrafts(t, e)
			checkTurnsOut(t, e.Rounds, 0)
			if got := e.Repeats(); len(e.Entrants) != 22 || got != (tournament.Repeats{}) {
				t.Errorf("%q, seed %d: %d entrants, %+v", leftover, seed, len(e.Entrants), got)
			}
		}
	}
}

func TestEveryRoomIsSeated(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players := rapid.IntRange(4, 45).Draw(t, "players")
		couples := rapid.IntRange(0, players/2).Draw(t, "couples")
		leftover := rapid.SampledFrom([]tournament.Leftover{tournament.SitOut, tournament.Volunteers, tournament.TableOfSix}).Draw(t, "leftover")
		e := village(t, players, couples, 3, leftover, rapid.Uint64().Draw(t, "seed"))
		checkDrafts(t, e)
		singles, out := players-2*couples, players%4
		if leftover == tournament.Volunteers {
			out = 0
		} else if leftover == tournament.TableOfSix && singles >= 2 {
			out %= 2
		}
		for i, r := range e.Rounds {
			for number, table := range r.Tables {
				if number < len(r.Tables)-1 && (len(table.Seats) != 4 || slices.Contains(table.Seats, tournament.Volunteer)) {
					t.Fatalf("table %d is not the last: %+v", number, r)
				}
			}
			if len(r.Out) != out {
				t.Fatalf("%d sit out, want %d", len(r.Out), out)
			}
			// A lone single among couples has nobody to play with.
			if i > 0 && singles != 1 && slices.ContainsFunc(r.Out, func(p int) bool { return slices.Contains(e.Rounds[i-1].Out, p) }) {
				t.Fatalf("%v sit out after %v", r.Out, e.Rounds[i-1].Out)
			}
		}
	})
}

func TestPlayersTakeTurnsWithTheVolunteers(t *testing.T) {
	for _, pairs := range []bool{false, true} {
		e := evening(t, 13, 4, pairs)
		must(t, e.SetLeftover(tournament.Volunteers))
		must(t, e.Check())
		met := map[int]bool{}
		for _, r := range e.Rounds {
			met[slices.Max(r.Tables[len(r.Tables)-1].Seats)] = true
			if r.Out != nil || !slices.Contains(r.Tables[len(r.Tables)-1].Seats, tournament.Volunteer) {
				t.Errorf("pairs %t: %+v", pairs, r)
			}
		}
		if len(met) != 4 {
			t.Errorf("pairs %t: only %v meet the volunteers", pairs, met)
		}
	}
}

func TestKeptPlayersStayAtTheirTablesAmongCouples(t *testing.T) {
	for _, players := range []int{22, 120} {
		e := village(t, players, 3, 4, tournament.TableOfSix, 1)
		kept := map[int]int{1: 2, 10: 5, 11: 1}
		for _, who := range []int{1, 10, 11} {
			must(t, e.Update(who, tournament.Entrant{Name: e.Entrants[who].Name, Table: kept[who]}))
		}
		checkDrafts(t, e)
		for who, want := range kept {
			for _, r := range e.Rounds {
				if table, _, _ := r.Find(who); table+1 != want {
					t.Errorf("%d players: %d is at table %d, want %d", players, who, table+1, want)
				}
			}
		}
	}
}

func TestThreeRestingAndALatecomerOpenATable(t *testing.T) {
	e := evening(t, 11, 3, false)
	must(t, e.Announce(0))
	must(t, e.Record(0, 0, [2]int{4, 9}))
	before := e.Clone().Rounds[0]
	must(t, e.Join(entrant(11, false)))
	must(t, e.OpenTable(0))
	must(t, e.Check())
	r := e.Rounds[0]
	if len(r.Tables) != 3 || len(r.Out) > 0 || !reflect.DeepEqual(r.Tables[:2], before.Tables) ||
		!slices.Equal(slices.Sorted(slices.Values(r.Tables[2].Seats)), append(before.Out, 11)) {
		t.Errorf("%+v became %+v", before, r)
	}
	if got := e.Repeats(); got != (tournament.Repeats{}) {
		t.Errorf("the drafts were not mended: %+v", got)
	}
}

func TestThoseWhoRestAreSeatedBeforeLatecomers(t *testing.T) {
	e := evening(t, 11, 2, false)
	must(t, e.Announce(0))
	must(t, e.Join(entrant(11, false), entrant(12, false)))
	must(t, e.OpenTable(0))
	if waiting := e.Waiting(0); len(e.Rounds[0].Out) > 0 || len(waiting) != 1 || waiting[0] < 11 {
		t.Errorf("%v wait in %+v", waiting, e.Rounds[0])
	}
}

func TestASideOfVolunteersIsInNoMeanAndNoWorstCount(t *testing.T) {
	e := evening(t, 8, 1, false)
	const v = tournament.Volunteer
	e.Rounds[0] = tournament.Round{Stage: tournament.Closed, Tables: []tournament.Table{table(0, 1, 2, 3, 2, 9), table(4, v, 5, v, 1, 20)}, Out: []int{6}}
	must(t, e.Check())
	totals := map[int]float64{}
	for _, s := range e.Standings() {
		totals[s.Entrant] = s.Total
	}
	if want := map[int]float64{0: 2, 1: 9, 2: 2, 3: 9, 4: 1, 5: 1, 6: 4, 7: 9}; !reflect.DeepEqual(totals, want) {
		t.Errorf("%v, want %v", totals, want)
	}
}

func TestATableOfSixIsTwoSidesOfThree(t *testing.T) {
	e := village(t, 6, 0, 1, tournament.TableOfSix, 1)
	must(t, e.Announce(0))
	must(t, e.SetGuest(0, 0, 5, "The landlord"))
	six := e.Rounds[0].Tables[0]
	m := e.NewMatch(six)
	if err := m.Check(); err != nil || m.Seats != 6 || m.Players[5] != "The landlord" || m.Players[4] != e.Entrants[six.Seats[4]].Name {
		t.Errorf("%+v: %v", m, err)
	}
	must(t, e.Record(0, 0, [2]int{3, 8}))
	for _, s := range e.Standings() {
		if want := [2]float64{3, 8}[slices.Index(six.Seats, s.Entrant)%2]; s.Total != want {
			t.Errorf("%+v, want a total of %v", s, want)
		}
	}
}

func TestWhateverHappensInAVillageTheEveningStaysSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e, joined := village(t, rapid.IntRange(30, 35).Draw(t, "players"), 3, 3, tournament.Volunteers, 1), 100
		pick := func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "index") }
		anyone := func() int { return pick(len(e.Entrants)) }
		latest := func() int { return max(e.Announced()-1, 0) }
		actions := map[string]func(*rapid.T){}
		for name, change := range map[string]func() error{
			"join": func() error { joined++; return e.Join(entrant(joined, pick(2) == 0)) },
			"leave": func() error {
				i := anyone()
				return e.Update(i, tournament.Entrant{Name: e.Entrants[i].Name, Left: !e.Entrants[i].Left})
			},
			"remove":     func() error { return e.Remove(anyone()) },
			"couple":     func() error { return e.KeepTogether(anyone(), anyone()) },
			"separate":   func() error { return e.Separate(pick(6)) },
			"leftover":   func() error { return e.SetLeftover(e.Leftovers()[pick(3)]) },
			"announce":   func() error { return e.Announce(min(e.Announced(), 2)) },
			"withdraw":   func() error { return e.Withdraw(latest()) },
			"open table": func() error { return e.OpenTable(latest()) },
			"stand in":   func() error { return e.StandIn(latest(), anyone(), len(e.Entrants)-1) },
			"relieve": func() error {
				return e.RelieveVolunteer(latest(), len(e.Rounds[latest()].Tables)-1, pick(4), len(e.Entrants)-1)
			},
		} {
			actions[name] = func(t *rapid.T) {
				before := encoded(t, e)
				if err := change(); err != nil && encoded(t, e) != before {
					t.Fatalf("refused (%v) but changed", err)
				}
				var read tournament.Evening
				must(t, json.Unmarshal([]byte(encoded(t, e)), &read))
				must(t, read.Check())
				// A round that is taken back keeps what was changed in it by hand.
				if name != "withdraw" && encoded(t, e) != before && name != "announce" && name != "leftover" {
					checkDrafts(t, e)
				}
			}
		}
		t.Repeat(actions)
	})
}

func BenchmarkDrawWithCouples(b *testing.B) {
	for _, size := range [][2]int{{22, 4}, {14, 8}, {400, 10}} {
		b.Run(fmt.Sprintf("%d_players_%d_rounds", size[0], size[1]), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				village(b, size[0], size[0]/7, size[1], tournament.SitOut, seed)
			}
		})
	}
}

func TestNoTableIsOpenedForSomeoneWhoIsOutTwice(t *testing.T) {
	e := evening(t, 5, 1, false)
	e.Rounds[0] = tournament.Round{Stage: tournament.Announced, Tables: []tournament.Table{{}}, Out: []int{-1, -1, 0, 0}}
	if refusal, _ := errors.AsType[*tournament.Error](e.OpenTable(0)); refusal == nil || refusal.Cause != tournament.Unsound {
		t.Errorf("got %v", refusal)
	}
}
