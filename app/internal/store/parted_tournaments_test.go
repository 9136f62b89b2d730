package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/disk"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

type change = func(*tournament.Evening) error

// evening is the device's only tournament.
func (d device) evening() model.Tournament {
	all := get(d.Tournaments(model.Filter{}, 9))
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
func resultsOf(t model.Tournament, round int) string {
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

func byGames(players, rounds int) tournament.Evening {
	e := sample.Tournament(players, rounds, 0)
	e.Rules, e.Games = e.Variant.Rules, 2
	return e
}

func game(table, number, left int) change {
	return func(e *tournament.Evening) error {
		return e.RecordGame(0, table, number, tournament.Game{Left: [2]int{0, left}, Winner: scoring.A})
	}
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
	same(t, resultsOf(e, 1), "9:13 14:11 12:10")
	same(t, e.Twin, false)
	same(t, len(e.Entrants), 14)
	same(t, len(d.journal(e.Rounds[1].Tables[1].Matches[0]).Match.Deals), 2)
}

// hall is a laptop that has announced the first round of an evening, and two tablets that have restored its backup.
func hall(t interface{ Cleanup(func()) }, e tournament.Evening) (laptop, one, two device) {
	laptop, one, two = inMemory(t), inMemory(t), inMemory(t)
	must(e.Announce(0))
	get(laptop.SaveTournament(model.Tournament{Evening: e}, tick()))
	one.restore(laptop.backup())
	two.restore(laptop.backup())
	return laptop, one, two
}

func TestAPartedCopyGivesUpItsResultsAndIsNotKept(t *testing.T) {
	laptop, one, two := hall(t, sample.Tournament(12, 2, 0))
	laptop.change(result(0, 2, 5, 6), join("Rita"), update(0, func(n *tournament.Entrant) { n.Paid = true }))
	one.change(result(0, 0, 1, 2))
	two.change(result(0, 1, 3, 4), result(0, 2, 5, 6))
	for _, tablet := range []device{one, two} {
		same(t, laptop.restore(tablet.backup()), backup.Restored{Results: 1})
		same(t, laptop.restore(tablet.backup()), backup.Restored{Tournaments: backup.Changes{Known: 1}})
	}
	same(t, resultsOf(laptop.evening(), 0), "1:2 3:4 5:6")
	same(t, one.restore(laptop.backup()), backup.Restored{Tournaments: backup.Changes{Forward: 1}})
	same(t, resultsOf(one.evening(), 0), "1:2 3:4 5:6")
}

func TestAnotherResultIsAQuestionThatIsAskedOnce(t *testing.T) {
	for takeOther, want := range map[bool]string{false: "1:2 -", true: "3:4 -"} {
		laptop, one, _ := hall(t, sample.Tournament(8, 2, 0))
		laptop.change(result(0, 0, 1, 2))
		one.change(result(0, 0, 3, 4))
		same(t, laptop.restore(one.backup()), backup.Restored{Questions: 1})
		same(t, resultsOf(laptop.evening(), 0), "1:2?3:4 -")
		laptop.settle(takeOther)
		same(t, laptop.restore(one.backup()).BringsNothing(), true)
		same(t, resultsOf(laptop.evening(), 0), want)
	}
}

func TestAResultThatWasCorrectedHereStaysCorrected(t *testing.T) {
	laptop, one, _ := hall(t, sample.Tournament(8, 2, 0))
	laptop.change(result(0, 0, 1, 2), result(0, 0, 2, 1))
	one.change(result(0, 0, 1, 2))
	same(t, laptop.restore(one.backup()).BringsNothing(), true)
	same(t, resultsOf(laptop.evening(), 0), "2:1 -")
}

func TestGamesGrowIntoAResult(t *testing.T) {
	laptop, one, two := hall(t, byGames(8, 2))
	laptop.change(game(0, 0, 3), game(1, 0, 1))
	one.change(game(0, 0, 3), game(0, 1, 4))
	two.change(game(1, 0, 2))
	laptop.restore(one.backup())
	laptop.restore(two.backup())
	same(t, resultsOf(laptop.evening(), 0), "0:7 -g?-g")
}

func TestACopyStaysAsASecondVersionOnlyIfSomethingElseWouldBeLost(t *testing.T) {
	for name, other := range map[string]change{
		"a latecomer": join("Rita"), "a paid tick": update(1, func(n *tournament.Entrant) { n.Paid = true }), "a round": announce(1),
		"a name":  func(e *tournament.Evening) error { e.Name = "Cup"; return nil },
		"a guest": func(e *tournament.Evening) error { return e.SetGuest(0, 1, 0, "Gaston") },
	} {
		t.Run(name, func(t *testing.T) {
			laptop, one, _ := hall(t, sample.Tournament(8, 2, 0))
			laptop.change(result(0, 1, 3, 4))
			one.change(other, result(0, 0, 1, 2))
			same(t, laptop.restore(one.backup()), backup.Restored{Tournaments: backup.Changes{Parted: 1}, Results: 1})
			versions := get(laptop.TournamentVersions(one.evening().Identity))
			same(t, fmt.Sprint(resultsOf(versions[0], 0), versions[0].Twin, versions[0].Disputed, versions[1].Twin), "1:2 3:4false true true")
			must(laptop.KeepVersion(versions[1].Identity))
			same(t, laptop.evening().ID, versions[1].ID)
			same(t, laptop.evening().Twin || laptop.evening().Disputed, false)
			same(t, laptop.restore(one.backup()).BringsNothing(), true)
		})
	}
}

func TestAResultGoesOnlyToThePeopleWhoPlayedIt(t *testing.T) {
	laptop, one, _ := hall(t, sample.Tournament(8, 2, 0))
	seats := laptop.evening().Rounds[0].Tables[0].Seats
	laptop.change(func(e *tournament.Evening) error { return e.Swap(0, seats[0], seats[1]) })
	one.change(result(0, 0, 1, 2), result(0, 1, 3, 4))
	same(t, laptop.restore(one.backup()), backup.Restored{Tournaments: backup.Changes{Parted: 1}, Results: 1})
	same(t, resultsOf(get(laptop.TournamentVersions(one.evening().Identity))[0], 0), "- 3:4")
}

func TestALatecomerInAVolunteersChairGetsTheResult(t *testing.T) {
	e := sample.Tournament(7, 1, 0)
	must(e.SetLeftover(tournament.Volunteers))
	laptop, one, _ := hall(t, e)
	table := slices.IndexFunc(e.Rounds[0].Tables, func(t tournament.Table) bool { return slices.Contains(t.Seats, tournament.Volunteer) })
	seat := slices.Index(e.Rounds[0].Tables[table].Seats, tournament.Volunteer)
	laptop.change(join("Rita"), func(e *tournament.Evening) error { return e.RelieveVolunteer(0, table, seat, 7) })
	one.change(result(0, table, 1, 2))
	same(t, laptop.restore(one.backup()), backup.Restored{Results: 1})
}

func TestAReleasedTablesFileBringsItsResultToThoseWhoPlayed(t *testing.T) {
	d := inMemory(t)
	_, err := d.Import(t.Context(), strings.NewReader(restoring("table")), tick(), nil)
	fails(t, err, model.ErrEveningNotHere)
	for _, file := range []string{"club-matches", "evening-plain", "table", "table"} {
		d.restore(restoring(file))
	}
	same(t, resultsOf(d.evening(), 0), "- 9:12")
	const people = "Anne:3 Els:2 Jean:4 Jos:3 Luc:3 Marc:2 Marco:3 Marie:4"
	same(t, d.people(), people)
	other := inMemory(t)
	other.restore(d.backup())
	same(t, other.people(), people)
	same(t, other.lists(), d.lists())
}

func TestAReleasedTableIsRefusedWithItsNamesAndResultIfItsSeatingIsNotHere(t *testing.T) {
	d := inMemory(t)
	d.restore(restoring("evening-plain"))
	d.change(func(e *tournament.Evening) error { return e.Swap(0, 2, 5) })
	before := d.backup()
	_, err := d.Import(t.Context(), strings.NewReader(restoring("table")), tick(), nil)
	fails(t, err, model.ErrTableNotHere)
	same(t, strings.Contains(words.In("en").Error(err), "table 2 of round 1 is Marie & Jos against Marco & Papy, with 9 / 12"), true)
	same(t, d.backup(), before)
}

func TestBackupsOfReleasedTabletsBringEveryResult(t *testing.T) {
	d := inMemory(t)
	for name := range strings.FieldsSeq("laptop typed handed-out on-the-board") {
		d.restore(tablets(name + ".json"))
	}
	isTheTabletsEvening(t, d)
}

func TestTheUpdateGivesTheResultsOfSecondVersionsToTheFirst(t *testing.T) {
	dir := newFolder(t)
	must(disk.WriteFile(filepath.Join(dir, database.FileName), []byte(tablets(database.FileName))))
	d := openAt(t, dir)
	versions := get(d.TournamentVersions(get(d.Tournaments(model.Filter{}, 1))[0].Identity))
	// The first table has another entrant in the copies, so they stay, and so does its result.
	same(t, fmt.Sprint(len(versions), " ", resultsOf(versions[0], 1), ", ", resultsOf(versions[1], 1)), "3 - 14:11 12:10, 9:13 - -")
	same(t, d.restore(tablets("typed.json")).BringsNothing(), true)
}

func TestAVersionThatWasChosenStaysTheOneThatCounts(t *testing.T) {
	laptop, one, two := hall(t, sample.Tournament(8, 2, 0))
	laptop.change(join("Rita"))
	two.restore(laptop.backup())
	one.change(join("Luc"))
	laptop.restore(one.backup())
	chosen := get(laptop.TournamentVersions(one.evening().Identity))[1]
	must(errors.Join(laptop.KeepVersion(chosen.Identity), laptop.UndoRestore(tick())))
	same(t, laptop.evening().ID, chosen.ID)

	two.change(join("Mia")) // it goes on from the one in the bin
	same(t, laptop.restore(two.backup()).Tournaments, backup.Changes{Parted: 1})
	same(t, get(laptop.TournamentVersions(chosen.Identity))[0].ID, chosen.ID)
}

func TestAnEntrantWhoseNameNoPlayerCanHaveStopsNoBackup(t *testing.T) {
	// The first release took a name that shows nothing. The second name is too long once it is tidied.
	for name, shown := range map[string]string{"\ufeff": "?", strings.Repeat("\u0958", 150): strings.Repeat("\u0958", 150)} {
		laptop, one := inMemory(t), inMemory(t)
		laptop.restore(strings.Replace(restoring("evening-plain"), `"entrants":[{"name":"Jean"`, `"entrants":[{"name":"`+name+`"`, 1))
		laptop.change(result(0, 1, 3, 4), join("Rita"))
		one.restore(laptop.backup())
		same(t, one.evening().Entrants[0].Name, shown)
		same(t, resultsOf(one.evening(), 0), "- 3:4")
	}
}
