package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"couillon/app/internal/journal"
	"couillon/scoring"
)

func mergingFile(name string) string {
	return string(get(os.ReadFile(filepath.Join("testdata/merging", name+".json"))))
}

func TestPlayAfterADeletionWinsInEitherOrder(t *testing.T) {
	played, deleted := mergingFile("played-on-22nd"), mergingFile("deleted-on-21st")
	deletedLater := strings.Replace(deleted, "2026-12-21", "2026-12-23", 1)
	for file, want := range map[string]string{deleted: "ABBB", deletedLater: ""} {
		one, other := inMemory(t), inMemory(t)
		one.restore(played)
		one.restore(file)
		other.restore(file)
		other.restore(played)
		same(t, one.boards(), want)
		same(t, one.backup(), other.backup())
	}
}

func TestADeletionHoldsForAVersionThatItNeverSaw(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start()
	there.restore(here.backup())
	there.play(id, "B")
	here.play(id, "A")
	must(here.Delete(id, tick()))
	first := here.backup()
	here.restore(there.backup())
	there.restore(first)
	same(t, here.boards()+there.boards(), "")
	same(t, len(get(there.Bin(0, 9))), 2)
}

func TestADeletionCountsThoughTheClockWentBack(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start()
	here.play(id, "A")
	there.restore(here.backup())
	must(here.Delete(id, clock.AddDate(-1, 0, 0)))
	there.restore(here.backup())
	same(t, here.boards()+there.boards(), "")
}

func TestTheSameCorrectionOnTwoDevicesIsNoQuestion(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start()
	here.play(id, "AB")
	there.restore(here.backup())
	here.play(id, "<")
	there.play(id, "<")
	same(t, here.restore(there.backup()), Merged{Known: 1})
	same(t, here.all()[0].ID, id)
	same(t, len(get(here.Bin(0, 9))), 0)

	there.play(id, "t")
	same(t, here.restore(there.backup()), Merged{Updated: 1})
	same(t, here.boards(), "At")
	must(here.Delete(here.all()[0].ID, tick()))
	same(t, here.boards(), "")
	same(t, len(get(here.Bin(0, 9))), 1)
	must(here.Undelete(get(here.Bin(0, 9))[0].ID, tick()))
	same(t, here.boards(), "At")
}

func TestAMatchMovedOutOfTheBinByHandIsInTheHistory(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start()
	here.play(id, "A")
	must(here.Delete(id, tick()))
	there.restore(strings.NewReplacer(`"matches":`, `"bin":`, `"bin":`, `"matches":`).Replace(here.backup()))
	same(t, there.boards(), "A")
}

// holdings is all that a user can see on a device, apart from which of two
// undecided versions counts: that is the one which was there first.
func (d device) holdings() string {
	var lines []string
	for place, matches := range map[string][]Listed{"history": d.all(), "bin": get(d.Bin(0, 1000))} {
		for _, l := range matches {
			lines = append(lines, fmt.Sprint(place, l.Started, l.Players, l.Substitutions, l.Bench, l.Note, l.Deals, l.Disputed))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

var namesToDraw = []string{"Odile", "Jeanne", "Jo", "Ann", "Bob"}

// doSomething does one thing that a user can do to a device.
func (d device) doSomething(r *rapid.T, action string) {
	matches, bin, players := d.all(), get(d.Bin(0, 9)), get(d.Players())
	pickPlayer := func() string { return rapid.SampledFrom(players).Draw(r, "player").ID }
	switch {
	case action == "start":
		d.start(rapid.Permutation(namesToDraw).Draw(r, "players")[:4]...)
	case action == "undelete" && len(bin) > 0:
		must(d.Undelete(bin[rapid.IntRange(0, len(bin)-1).Draw(r, "match")].ID, tick()))
	case action == "rename" && len(players) > 0:
		if err := d.Rename(pickPlayer(), rapid.SampledFrom(append([]string{"Mia", "Luc"}, namesToDraw...)).Draw(r, "name"), tick()); !errors.Is(err, ErrNameTaken) {
			must(err)
		}
	case action == "merge" && len(players) > 0:
		must(d.MergePlayers(pickPlayer(), pickPlayer(), tick()))
	case len(matches) > 0:
		d.doSomethingTo(r, matches[rapid.IntRange(0, len(matches)-1).Draw(r, "match")].ID, action)
	}
}

func (d device) doSomethingTo(r *rapid.T, id, action string) {
	switch j := d.journal(id); {
	case action == "A", action == "B", action == "+", action == "-", action == "<" && j.CanUndo(), action == ">" && j.CanRedo():
		d.play(id, action)
	case action == "correct" && len(j.Match.Deals) > 0:
		m := j.Match
		m.Deals = slices.Clone(m.Deals)
		m.Deals[0].Result, m.Deals[0].Add = rapid.SampledFrom([]scoring.Result{"A", "B", scoring.Tie, scoring.Adjust}).Draw(r, "result"), scoring.Amounts{}
		if m.Deals[0].Result == scoring.Adjust {
			m.Deals[0].Add = m.Adjustment(scoring.Counts{0, rapid.IntRange(1, 2).Draw(r, "add")}).Add
		}
		if change := journal.Between(j.Match, m); change != nil {
			must(d.Append(get(j.With(journal.Entry{Kind: journal.Correct, At: tick(), Change: change})), Hand{}))
		}
	case action == "note":
		d.label(id, func(l *scoring.Labels) { l.Note += "!" })
	case action == "redate":
		d.redate(id, j.Match.Started.AddDate(0, 0, rapid.SampledFrom([]int{-1, 1}).Draw(r, "days")))
	case action == "reseat":
		d.label(id, func(l *scoring.Labels) { l.Players = rapid.Permutation(namesToDraw).Draw(r, "players")[:4] })
	case action == "substitute":
		d.substitute(id, rapid.IntRange(0, 3).Draw(r, "seat"), rapid.SampledFrom(namesToDraw).Draw(r, "substitute"))
	case action == "take back":
		d.label(id, func(l *scoring.Labels) { *l = j.Match.SeatedAt(len(j.Match.Deals) - 1).Labels })
	case action == "arrive":
		d.label(id, func(l *scoring.Labels) {
			l.Bench.Waiting, l.Bench.Turn = []string{rapid.SampledFrom(namesToDraw).Draw(r, "waiting")}, rapid.SampledFrom(scoring.Turns()).Draw(r, "turn")
		})
	case action == "go home":
		d.label(id, func(l *scoring.Labels) { l.Bench = scoring.Bench{Leaving: []int{rapid.IntRange(0, 3).Draw(r, "seat")}} })
	case action == "delete":
		must(d.Delete(id, tick()))
	case action == "choose":
		must(d.Choose(id, tick()))
	case action == "keep all":
		must(d.KeepAll(id, tick()))
	}
}

func TestThreeDevicesEndAlikeInEveryOrderOfMerging(t *testing.T) {
	actions := strings.Split("A,B,+,-,<,<,>,correct,restore,restore,restore,delete,undelete,rename,rename,merge,choose,keep all,note,redate,redate,reseat,substitute,substitute,take back,arrive,go home,start", ",")
	rapid.Check(t, func(r *rapid.T) {
		clock = time.Date(2026, 3, 19, 19, 0, 0, 0, time.UTC)
		devices := []device{inMemory(r), inMemory(r), inMemory(r)}
		devices[0].play(devices[0].start("Odile", "Jeanne", "Jo", ""), "AB")
		backups := []string{devices[0].backup()}
		devices[1].restore(backups[0])
		devices[2].restore(backups[0])
		for range rapid.IntRange(5, 50).Draw(r, "steps") {
			d := devices[rapid.IntRange(0, 2).Draw(r, "device")]
			if action := rapid.SampledFrom(actions).Draw(r, "action"); action == "restore" {
				d.restore(backups[len(backups)-1-rapid.IntRange(0, len(backups)-1).Draw(r, "age")])
			} else {
				d.doSomething(r, action)
			}
			backups = append(backups, d.backup())
		}
		last := []string{devices[0].backup(), devices[1].backup(), devices[2].backup()}
		var want string
		check := func(how string, d device) {
			got := d.holdings()
			if want == "" {
				want = got
			}
			if got != want {
				r.Fatalf("%s holds\n%s\nand the first order\n%s", how, got, want)
			}
		}
		for _, order := range []string{"012", "021", "102", "120", "201", "210"} {
			d := inMemory(r)
			for i, from := range order {
				d.restore(last[from-'0'])
				if i == 0 && d.holdings() != devices[from-'0'].holdings() {
					r.Fatalf("the backup of\n%s\nrestores as\n%s", devices[from-'0'].holdings(), d.holdings())
				}
			}
			check("the order "+order, d)
			d.restore(rapid.SampledFrom(backups).Draw(r, "old backup"))
			check("after an old backup, the order "+order, d)
		}
		// Each device hands on what it has merged, rather than what it had.
		for _, from := range []int{0, 1, 2, 0} {
			devices[(from+1)%3].restore(devices[from].backup())
		}
		for i, d := range devices {
			check(fmt.Sprint("device ", i), d)
		}
	})
}

func TestASecondVersionThatCameAloneJoinsItsMatch(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start("Odile", "", "", "")
	here.play(id, "A")
	there.restore(here.backup())
	here.play(id, "A")
	there.play(id, "B")
	beforeMerging := here.backup()
	here.restore(there.backup())
	secondID := get(here.Versions(id))[1].ID
	second := here.matchFile(secondID) // it does not say of which match it is a version

	for name, files := range map[string][]string{
		"by a backup that holds both":      {second, here.backup()},
		"by the backups that it came from": {second, beforeMerging, there.backup()},
	} {
		t.Run(name, func(t *testing.T) {
			d := inMemory(t)
			for _, file := range files {
				d.restore(file)
			}
			same(t, len(d.all()), 2)
			same(t, len(get(d.Versions(id))), 2)
			same(t, d.people(), "Odile:1")
		})
	}

	for deleted, want := range map[string]string{id: "AB", secondID: "AA"} {
		t.Run("deleted as a double, which leaves "+want, func(t *testing.T) {
			d, other := inMemory(t), inMemory(t)
			d.restore(beforeMerging)
			d.restore(second)
			must(d.Delete(deleted, tick()))
			other.restore(here.backup())
			other.restore(d.backup())
			d.restore(here.backup())
			same(t, d.boards(), want)
			same(t, other.boards(), want)
		})
	}
}
