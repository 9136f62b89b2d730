package store

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/disk"
	"couillon/app/internal/sample"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

type change = func(*tournament.Evening) error

// evening is the device's only tournament.
func (d device) evening() Tournament {
	all := get(d.Tournaments(Filter{}, 9))
	if len(all) != 1 {
		panic(fmt.Sprint(len(all), " tournaments"))
	}
	return all[0]
}

func (d device) change(changes ...change) {
	for _, change := range changes {
		t := d.evening()
		must(change(&t.Evening))
		get(d.SaveTournament(t, tick()))
	}
}

func (d device) settle(takeOther bool) {
	t := d.evening()
	t.Settle(0, takeOther)
	get(d.SaveTournament(t, tick()))
}

func result(round, table, a, b int) change {
	return func(e *tournament.Evening) error { return e.Record(round, table, [2]int{a, b}) }
}

func erase(round, table int) change {
	return func(e *tournament.Evening) error { e.Erase(round, table); return nil }
}

func join(name string) change {
	return func(e *tournament.Evening) error { return e.Join(tournament.Entrant{Name: name}) }
}

func update(entrant int, edit func(*tournament.Entrant)) change {
	return func(e *tournament.Evening) error {
		n := e.Entrants[entrant]
		edit(&n)
		return e.Update(entrant, n)
	}
}

func announce(round int) change {
	return func(e *tournament.Evening) error { return e.Announce(round) }
}

// results is a round's results, each followed by those that dispute it.
func (t Tournament) results(round int) string {
	show := func(counts *[2]int, games []tournament.Game) string {
		if counts == nil {
			return "-" + strings.Repeat("g", len(games))
		}
		return fmt.Sprint(counts[0], ":", counts[1])
	}
	var all []string
	for i, table := range t.Rounds[round].Tables {
		text := show(table.Counts, table.Games)
		for _, d := range t.Disputes {
			if d.Round == round && d.Table == i {
				text += "?" + show(d.Counts, d.Games)
			}
		}
		all = append(all, text)
	}
	return strings.Join(all, " ")
}

func (d device) tournamentFile() string {
	var file strings.Builder
	must(d.ExportTournament(context.Background(), &file, d.evening().ID))
	return file.String()
}

func (d device) tableFile(round, table int) string {
	var file strings.Builder
	must(d.ExportTable(context.Background(), &file, d.evening().ID, round, table))
	return file.String()
}

// asReleased is a backup without the keys that releases up to database version 4 drop.
func asReleased(backup string) string {
	var file map[string]json.RawMessage
	var evenings []map[string]json.RawMessage
	must(json.Unmarshal([]byte(backup), &file))
	must(json.Unmarshal(file[tournamentsSection], &evenings))
	for _, e := range evenings {
		var rounds []tournament.Round
		must(json.Unmarshal(e["rounds"], &rounds))
		for _, r := range rounds {
			for t := range r.Tables {
				r.Tables[t].Games, r.Tables[t].Earlier = nil, nil
			}
		}
		e["rounds"] = get(json.Marshal(rounds))
		delete(e, "ledger")
		delete(e, "player_ids")
	}
	file[tournamentsSection] = get(json.Marshal(evenings))
	return string(get(json.Marshal(file)))
}

// hall is a laptop that has announced the first round of an evening, and two tablets that have been given it.
func hall(t interface{ Cleanup(func()) }, e tournament.Evening) (laptop, one, two device) {
	laptop, one, two = inMemory(t), inMemory(t), inMemory(t)
	must(e.Announce(0))
	get(laptop.SaveTournament(Tournament{Evening: e}, tick()))
	one.restore(laptop.tournamentFile())
	two.restore(laptop.tournamentFile())
	return laptop, one, two
}

func byGames(players, rounds int) tournament.Evening {
	e := sample.Evening(players, rounds, 0)
	e.Rules, e.Games = e.Variant.Rules, 2
	return e
}

func game(table, number, left int) change {
	return func(e *tournament.Evening) error {
		return e.RecordGame(0, table, number, tournament.Game{Left: [2]int{0, left}, Winner: scoring.A})
	}
}

// carriers are the ways in which a tablet's table of the first round gets to the laptop.
var carriers = map[string]func(d device, table int) string{
	"a backup":          func(d device, _ int) string { return d.backup() },
	"a released backup": func(d device, _ int) string { return asReleased(d.backup()) },
	"a table":           func(d device, table int) string { return d.tableFile(0, table) },
}

func eachCarrier(t *testing.T, test func(t *testing.T, carry func(d device, table int) string)) {
	for name, carry := range carriers {
		t.Run(name, func(t *testing.T) { test(t, carry) })
	}
}

func TestTwoTabletsMakeOneEveningWhateverTheLaptopDidMeanwhile(t *testing.T) {
	eachCarrier(t, func(t *testing.T, carry func(device, int) string) {
		laptop, one, two := hall(t, sample.Evening(12, 3, 0))
		laptop.change(join("Struck Off"), join("Rita"))
		one.restore(laptop.backup())
		one.change(result(0, 0, 1, 2))
		two.change(result(0, 1, 3, 4))
		seats := laptop.evening().Rounds[0].Tables[0].Seats
		laptop.change(result(0, 2, 5, 6), join("Hubert"), func(e *tournament.Evening) error { return e.Remove(12) },
			update(seats[0], func(n *tournament.Entrant) { n.Name = "Someone Else" }),
			update(seats[1], func(n *tournament.Entrant) { n.Paid, n.Left = true, true }),
			func(e *tournament.Evening) error { e.Name, e.Fee = "Kermesse", 500; return e.SetRounds(4) }, announce(1))
		must(laptop.Rename(laptop.player(laptop.evening().Entrants[seats[2]].Name), "New Name", tick()))
		want := laptop.evening()
		must(result(0, 0, 1, 2)(&want.Evening))
		must(result(0, 1, 3, 4)(&want.Evening))

		for table, tablet := range []device{one, two} {
			report := laptop.restore(carry(tablet, table))
			same(t, counts(report), Merged{Tournaments: 1, Tables: 1})
			same(t, slices.Equal(report.TournamentIDs(), []string{want.ID}), true)
		}
		same(t, jsonOf(laptop.evening().Evening), jsonOf(want.Evening))
		merged := laptop.backup()
		for table, tablet := range []device{one, two} {
			same(t, laptop.restore(carry(tablet, table)), Merged{})
			tablet.restore(merged)
			same(t, jsonOf(tablet.evening().Evening), jsonOf(want.Evening))
		}
		same(t, laptop.backup(), merged)
		same(t, slices.ContainsFunc(get(laptop.Players()), func(p Player) bool { return p.Name == "Struck Off" }), false)
	})
}

func jsonOf[T any](value T) string { return string(get(json.Marshal(value))) }

func TestOnlyTwoDifferentResultsAreAQuestionAndItIsAskedOnce(t *testing.T) {
	eachCarrier(t, func(t *testing.T, carry func(device, int) string) {
		for takeOther, want := range map[bool]string{false: "1:2 5:6", true: "1:2 3:4"} {
			laptop, one, two := hall(t, sample.Evening(8, 1, 0))
			laptop.change(result(0, 0, 1, 2), result(0, 1, 5, 6))
			one.change(result(0, 0, 1, 2))
			two.change(result(0, 1, 3, 4))
			same(t, laptop.restore(carry(one, 0)), Merged{})
			same(t, counts(laptop.restore(carry(two, 1))), Merged{Tournaments: 1, Questions: 1})
			same(t, laptop.restore(carry(two, 1)), Merged{})
			same(t, laptop.evening().results(0), "1:2 5:6?3:4")
			asking := laptop.backup()
			one.restore(asking)

			shared := laptop.evening()
			before, settled := jsonOf(shared), shared
			settled.Settle(0, takeOther)
			same(t, jsonOf(shared), before)
			get(laptop.SaveTournament(settled, tick()))
			two.change(join("Rita")) // so that its next backup is not one that the laptop has seen
			one.change(join("Hubert"))
			for _, file := range []string{asking, carry(two, 1), one.backup()} {
				same(t, laptop.restore(file).Questions, 0)
				same(t, laptop.evening().results(0), want)
			}
			same(t, len(laptop.evening().Rounds[0].Tables[1].Earlier) > 0, takeOther)
		}
	})
}

func TestAQuestionThatIsSettledBothWaysIsAskedAgain(t *testing.T) {
	laptop, one, _ := hall(t, sample.Evening(4, 1, 0))
	laptop.change(result(0, 0, 1, 2))
	one.change(result(0, 0, 3, 4))
	laptop.restore(one.backup())
	one.restore(laptop.backup())
	laptop.settle(false)
	one.settle(true)
	laptop.restore(one.backup())
	same(t, laptop.evening().results(0), "1:2?3:4")
	laptop.change(erase(0, 0))
	same(t, laptop.evening().results(0), "3:4")
}

func TestCorrectionsTravelAndAreNotUndone(t *testing.T) {
	eachCarrier(t, func(t *testing.T, carry func(device, int) string) {
		laptop, one, _ := hall(t, sample.Evening(8, 1, 0))
		laptop.change(result(0, 1, 7, 7))
		var older []string
		for _, left := range []int{1, 2, 1} {
			one.change(result(0, 0, left, 9))
			older = append(older, carry(one, 0))
			for _, file := range slices.Backward(older) {
				laptop.restore(file)
				same(t, laptop.evening().results(0), fmt.Sprint(left, ":9 7:7"))
			}
		}
		for want, correction := range map[string]change{"5:9 7:7": result(0, 0, 5, 9), "- 7:7": erase(0, 0)} {
			laptop.change(correction)
			one.change(join("Before " + want))
			for _, file := range append(older, carry(one, 0)) {
				laptop.restore(file)
				same(t, laptop.evening().results(0), want)
			}
		}
	})
}

func TestGamesGrowIntoAResult(t *testing.T) {
	laptop, one, two := hall(t, byGames(12, 1))
	laptop.change(game(0, 0, 3), game(1, 0, 2), result(0, 2, 0, 7))
	one.change(game(0, 0, 3), game(0, 1, 4), game(2, 0, 3), game(2, 1, 4))
	two.change(game(1, 0, 1))
	same(t, counts(laptop.restore(one.backup())), Merged{Tournaments: 1, Tables: 2})
	laptop.restore(two.tableFile(0, 1))
	same(t, laptop.evening().results(0), "0:7 -g?-g 0:7")
	same(t, len(laptop.evening().Rounds[0].Tables[2].Games), 2)
}

func TestWhatATabletChangedComesWithItsBackupButNotWithItsTable(t *testing.T) {
	laptop, one, _ := hall(t, sample.Evening(8, 2, 0))
	one.play(one.start("Mia", "Luc", "", ""), "A")
	one.change(result(0, 0, 1, 2), result(0, 1, 3, 4), update(0, func(n *tournament.Entrant) { n.Name, n.Paid = "Hubert", true }),
		func(e *tournament.Evening) error { return e.Join(tournament.Entrant{Name: "Joseph", Partner: "Anne"}) })
	must(one.Rename(one.player(one.evening().Entrants[1].Name), "New Name", tick()))
	laptop.change(join("Rita"))
	want, players := laptop.evening(), jsonOf(get(laptop.Players()))
	table, _, _ := want.Rounds[0].Find(0)
	want.Rounds[0].Tables[table].Counts = one.evening().Rounds[0].Tables[table].Counts
	laptop.restore(one.tableFile(0, table))
	same(t, jsonOf(laptop.evening().Evening), jsonOf(want.Evening))
	same(t, jsonOf(get(laptop.Players())), players)
	same(t, len(laptop.all()), 0)

	laptop.restore(one.backup())
	merged := laptop.evening()
	same(t, merged.results(0), "1:2 3:4")
	same(t, merged.Entrants[0], tournament.Entrant{Name: "Hubert", Paid: true})
	same(t, merged.Entrants[1].Name, "New Name")
	same(t, fmt.Sprint(merged.Entrants[8:]), "[Rita Joseph Anne]")
	partner, _ := merged.PartnerOf(9)
	same(t, partner, 10)
	same(t, len(merged.Rounds[1].Tables), 0) // neither draft seats everyone
}

func TestDraftsStayOnlyIfTheyWereDrawnForTheMergedEvening(t *testing.T) {
	couple := func(e *tournament.Evening) error { return e.KeepTogether(0, 1) }
	keep := update(2, func(n *tournament.Entrant) { n.Table = 3 })
	swap := func(e *tournament.Evening) error {
		return e.Swap(1, e.Rounds[1].Tables[0].Seats[0], e.Rounds[1].Tables[1].Seats[0])
	}
	for name, c := range map[string]struct {
		onLaptop, onTablet []change
		draftsOf           string
	}{
		"a swap here, a result there":       {[]change{swap}, []change{result(0, 0, 1, 2)}, "laptop"},
		"a result here, a couple there":     {[]change{result(0, 0, 1, 2)}, []change{couple}, "tablet"},
		"one couple on both":                {[]change{couple}, []change{couple, result(0, 0, 1, 2)}, "laptop"},
		"a swap here, a couple there":       {[]change{swap}, []change{couple}, "neither"},
		"a couple here, a kept table there": {[]change{couple}, []change{keep}, "neither"},
		"announced here, a couple there":    {[]change{announce(1)}, []change{couple}, "neither"},
	} {
		t.Run(name, func(t *testing.T) {
			laptop, tablet, _ := hall(t, sample.Evening(12, 3, 0))
			laptop.change(c.onLaptop...)
			tablet.change(c.onTablet...)
			want := map[string]tournament.Round{"laptop": laptop.evening().Rounds[2], "tablet": tablet.evening().Rounds[2], "neither": {Stage: tournament.Draft}}
			laptop.restore(tablet.backup())
			same(t, jsonOf(laptop.evening().Rounds[2]), jsonOf(want[c.draftsOf]))
		})
	}
}

func TestAResultWithoutATableIsKeptInATwin(t *testing.T) {
	laptop, one, two := hall(t, sample.Evening(12, 1, 0))
	tables := laptop.evening().Rounds[0].Tables
	reseat := swap(tables[0].Seats[0], tables[1].Seats[0])
	laptop.change(reseat)
	one.change(result(0, 0, 1, 2))
	two.change(result(0, 2, 3, 4))
	laptop.restore(two.backup())
	same(t, laptop.evening().results(0), "- - 3:4")
	_, err := inMemory(t).Import(t.Context(), strings.NewReader(one.tableFile(0, 0)), tick(), nil)
	fails(t, err, ErrEveningNotHere)

	same(t, counts(laptop.restore(one.backup())), Merged{Twins: 1})
	same(t, laptop.restore(one.backup()), Merged{})
	twin := get(laptop.Tournaments(Filter{}, 9))[0]
	same(t, twin.Twin, true)
	same(t, twin.results(0), "1:2 - -")
	season := get(laptop.SaveSeason(Season{Evenings: []SeasonEvening{{Tournament: twin.ID}}}, tick()))

	one.change(erase(0, 0), reseat, result(0, 0, 5, 6))
	laptop.restore(one.backup())
	same(t, laptop.evening().results(0), "5:6 - 3:4")
	same(t, get(laptop.Season(season.ID)).Evenings[0].Tournament, laptop.evening().ID)
}

func TestATabletMayAnnounceARoundItself(t *testing.T) {
	laptop, one, two := hall(t, sample.Evening(8, 2, 0))
	laptop.change(result(0, 0, 1, 2))
	one.change(announce(1), result(1, 0, 3, 4))
	two.change(announce(1), result(1, 1, 5, 6))
	laptop.restore(one.tableFile(1, 0))
	laptop.restore(asReleased(two.backup()))
	same(t, laptop.evening().results(0)+" "+laptop.evening().results(1), "1:2 - 3:4 5:6")
}

func TestAnAnnouncementThatWasTakenBackStaysSoUnlessPlayHasBegun(t *testing.T) {
	laptop, one, _ := hall(t, sample.Evening(8, 2, 0))
	laptop.change(func(e *tournament.Evening) error { return e.Withdraw(0) })
	one.change(update(0, func(n *tournament.Entrant) { n.Paid = true }))
	laptop.restore(one.backup())
	same(t, laptop.evening().Rounds[0].Stage, tournament.Draft)
	one.change(result(0, 1, 1, 2))
	laptop.restore(one.backup())
	same(t, laptop.evening().results(0), "- 1:2")
}

// tablets is a file of testdata/tablets, which the release of database version 4 wrote. One tablet typed
// table 1 and one played table 2 on the board, while the laptop typed table 3, took in a latecomer and
// changed a name at table 1. The database is the laptop's, with both backups restored as twins.
func tablets(name string) string {
	return string(get(os.ReadFile(filepath.Join("testdata/tablets", name))))
}

func isTheTabletsEvening(t *testing.T, d device) {
	t.Helper()
	e := d.evening()
	same(t, e.results(1), "9:13 14:11 12:10")
	same(t, e.Twin, false)
	same(t, len(e.Entrants), 14)
	same(t, len(d.journal(e.Rounds[1].Tables[1].Matches[0]).Match.Deals), 2)
	same(t, formatOf(d.backup()), 1)
}

func TestBackupsOfTheReleasedProgramMakeOneEveningInAnyOrder(t *testing.T) {
	for _, order := range []string{"laptop typed on-the-board", "typed laptop handed-out on-the-board", "handed-out on-the-board typed laptop"} {
		d := inMemory(t)
		for name := range strings.FieldsSeq(order) {
			d.restore(tablets(name + ".json"))
		}
		isTheTabletsEvening(t, d)
	}
}

func TestTheUpdateJoinsTwins(t *testing.T) {
	dir := newFolder(t)
	must(disk.WriteFile(filepath.Join(dir, FileName), []byte(tablets(FileName))))
	d := openAt(t, dir)
	isTheTabletsEvening(t, d)
	e := d.evening()
	same(t, e.Names(e.Rounds[1].Tables[0])[0], "Hubert Renamed")
	same(t, len(get(d.Players())), 14)
	same(t, d.restore(tablets("typed.json")), Merged{})
}

func TestABoardUnderEarlierRulesKeepsItsResult(t *testing.T) {
	laptop, one, two := hall(t, sample.Evening(8, 1, 0))
	deals := func(n int) change { return func(e *tournament.Evening) error { e.Rules.Deals = n; return nil } }
	laptop.change(deals(10))
	one.change(result(0, 0, 1, 2), func(e *tournament.Evening) error { e.Rounds[0].Tables[0].Matches = []string{"a match"}; return nil })
	laptop.restore(one.backup())
	same(t, laptop.evening().results(0), "1:2 -")
	same(t, len(laptop.evening().Rounds[0].Tables[0].Matches), 0)

	two.change(deals(4))
	one.restore(two.backup())
	same(t, one.evening().Rules.Deals, 8)
}
