package store

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"couillon/app/internal/sample"
	"couillon/scoring/tournament"
)

// entries is a model of what one device knows of one table: by number, each result that
// was ever entered, or nothing where it has been overruled. To merge is to pool that knowledge.
type entries map[int]string

func (known entries) learn(more entries) {
	for n, result := range more {
		if had, found := known[n]; !found || had != "" {
			known[n] = result
		}
	}
}

func (known entries) standing() []string {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(maps.Values(known))), func(result string) bool { return result == "" })
}

// shown is the results that an evening has for a table of its first round, in alphabetical order.
func (t Tournament) shown(table int) []string {
	results := strings.Split(strings.Fields(t.results(0))[table], "?")
	slices.Sort(results)
	return slices.DeleteFunc(results, func(result string) bool { return result == "-" })
}

// drawChange is a change that moves nobody in an announced round. It may be refused.
func drawChange(r *rapid.T, e Tournament) change {
	entrant, name := rapid.IntRange(0, len(e.Entrants)-1).Draw(r, "entrant"), fmt.Sprint("Newcomer ", tick().Unix())
	return rapid.SampledFrom([]change{
		join(name),
		update(entrant, func(n *tournament.Entrant) { n.Name = name }),
		update(entrant, func(n *tournament.Entrant) { n.Paid = !n.Paid }),
		update(entrant, func(n *tournament.Entrant) { n.Left = !n.Left }),
		update(entrant, func(n *tournament.Entrant) { n.Table = 1 }),
		func(e *tournament.Evening) error { return e.Remove(len(e.Entrants) - 1) },
		func(e *tournament.Evening) error { return e.KeepTogether(0, entrant) },
		func(e *tournament.Evening) error { return e.SetRounds(1 + entrant%2) },
		func(e *tournament.Evening) error { e.Name, e.Fee = name, entrant; return nil },
		func(e *tournament.Evening) error { return e.Close(0) },
	}).Draw(r, "change")
}

func (d device) try(t Tournament, change change) {
	err := change(&t.Evening)
	if _, refused := errors.AsType[*tournament.Error](err); !refused {
		must(err)
		get(d.SaveTournament(t, tick()))
	}
}

// carried is a file, with what the model says that it knows of each table.
type carried struct {
	text   string
	tables map[int]entries
}

func TestMergedEveningsHaveTheResultsThatNobodyOverruled(t *testing.T) {
	const tables = 2
	rapid.Check(t, func(r *rapid.T) {
		laptop, one, two := hall(r, sample.Evening(4*tables, 1, 0))
		devices, entered := []device{laptop, one, two}, 0
		var model [3][tables]entries
		var files []carried
		for i, d := range devices {
			d.change(func(e *tournament.Evening) error { e.Prizes = i + 1; return nil }) // from here on, no two make the very same change
			model[i] = [tables]entries{{}, {}}
		}
		for range 40 {
			who, table := rapid.IntRange(0, 2).Draw(r, "device"), rapid.IntRange(0, tables-1).Draw(r, "table")
			d, known := devices[who], model[who][table]
			e := d.evening()
			switch action := rapid.SampledFrom(strings.Fields("enter enter erase settle change change backup table restore restore restore")).Draw(r, "action"); action {
			case "enter", "erase", "settle":
				switch dispute := slices.IndexFunc(e.Disputes, func(d Dispute) bool { return d.Table == table }); {
				case action == "settle" && dispute >= 0:
					settled := e
					settled.Settle(dispute, rapid.Bool().Draw(r, "take"))
					get(d.SaveTournament(settled, tick()))
				case action == "erase":
					d.change(erase(0, table))
				default:
					d.change(result(0, table, rapid.IntRange(1, 3).Draw(r, "left"), 9))
				}
				if now := d.evening().results(0); now != e.results(0) {
					results := strings.Split(strings.Fields(now)[table], "?")
					for n, result := range known {
						if !slices.Contains(results[1:], result) {
							known[n] = ""
						}
					}
					entered++
					known[entered] = strings.TrimPrefix(results[0], "-")
				}
			case "change":
				d.try(e, drawChange(r, e))
			case "backup":
				files = append(files, carried{d.backup(), map[int]entries{0: maps.Clone(model[who][0]), 1: maps.Clone(model[who][1])}})
			case "table":
				files = append(files, carried{d.tableFile(0, table), map[int]entries{table: maps.Clone(known)}})
			case "restore":
				if len(files) == 0 {
					continue
				}
				file := files[len(files)-1-rapid.IntRange(0, len(files)-1).Draw(r, "age")]
				d.restore(file.text)
				for table, more := range file.tables {
					model[who][table].learn(more)
				}
				once := d.backup()
				if d.restore(file.text) != (Merged{}) || d.backup() != once {
					r.Fatal("restoring again changed something")
				}
			}
			for table, known := range model[who] {
				if got := d.evening().shown(table); !slices.Equal(got, known.standing()) {
					r.Fatalf("device %d shows %v at table %d, want %v", who, got, table, known.standing())
				}
			}
		}
		last := []string{laptop.backup(), one.backup(), two.backup()}
		for _, d := range devices {
			for _, file := range rapid.Permutation(last).Draw(r, "order") {
				d.restore(file)
			}
			for table := range tables {
				if !slices.Equal(d.evening().shown(table), laptop.evening().shown(table)) {
					r.Fatalf("%s in one order and %s in another", d.evening().results(0), laptop.evening().results(0))
				}
			}
		}
		laptop.restore(one.backup())
		laptop.restore(two.backup())
		for _, tablet := range devices[1:] {
			tablet.restore(laptop.backup())
			if jsonOf(tablet.evening().Evening) != jsonOf(laptop.evening().Evening) || laptop.restore(tablet.backup()) != (Merged{}) {
				r.Fatal("merging back did not converge")
			}
		}
	})
}

// played lists each result of each version, with its round and who played on each side.
func (d device) played() (all []string) {
	for _, t := range get(d.Tournaments(Filter{}, 99)) {
		all = append(all, t.played()...)
	}
	return all
}

func (t Tournament) played() (all []string) {
	note := func(round, table int, counts *[2]int) {
		if counts != nil {
			names := t.Names(t.Rounds[round].Tables[table])
			var sides [2][]string
			for seat, name := range names {
				sides[seat%2] = append(sides[seat%2], name)
				slices.Sort(sides[seat%2])
			}
			all = append(all, fmt.Sprint(round, sides, *counts))
		}
	}
	for r, round := range t.Rounds {
		for i, table := range round.Tables {
			note(r, i, table.Counts)
		}
	}
	for _, dispute := range t.Disputes {
		note(dispute.Round, dispute.Table, dispute.Counts)
	}
	return all
}

// handOver checks that a table's file is refused or adds that table's results, and takes none away.
func handOver(r *rapid.T, from, to device) {
	v := get(from.Tournaments(Filter{}, 99))[0]
	if v.Announced() == 0 {
		return
	}
	round := rapid.IntRange(0, v.Announced()-1).Draw(r, "round")
	table := rapid.IntRange(0, len(v.Rounds[round].Tables)-1).Draw(r, "table")
	var file strings.Builder
	must(from.ExportTable(r.Context(), &file, v.ID, round, table))
	want := to.played()
	if _, err := to.Import(r.Context(), strings.NewReader(file.String()), tick(), nil); !errors.Is(err, ErrTableNotHere) {
		must(err)
		want = append(want, v.with(v.copy().OnlyTable(round, table)).played()...)
	}
	sameResults(r, to.played(), want)
}

func sameResults(r *rapid.T, got, want []string) {
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(slices.Compact(got), slices.Compact(want)) {
		r.Fatalf("got %v\nwant %v", got, want)
	}
}

func TestNoResultIsLostOrGivenToOthersHoweverTheSeatingsChange(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		e := sample.Evening(rapid.IntRange(8, 11).Draw(r, "players"), 2, 0)
		must(e.SetLeftover(rapid.SampledFrom(e.Leftovers()).Draw(r, "leftover")))
		laptop, one, two := hall(r, e)
		devices := []device{laptop, one, two}
		for step := range 30 {
			d := rapid.SampledFrom(devices).Draw(r, "device")
			if rapid.IntRange(0, 3).Draw(r, "action") == 0 {
				from := devices[rapid.IntRange(0, 2).Draw(r, "from")]
				want := slices.Concat(d.played(), from.played())
				d.restore(from.backup())
				sameResults(r, d.played(), want)
				continue
			}
			if rapid.IntRange(0, 3).Draw(r, "hand over") == 0 {
				handOver(r, devices[rapid.IntRange(0, 2).Draw(r, "from")], d)
				continue
			}
			versions := get(d.Tournaments(Filter{}, 99))
			v := versions[rapid.IntRange(0, len(versions)-1).Draw(r, "version")]
			round, a, b := rapid.IntRange(0, 1).Draw(r, "round"), rapid.IntRange(0, len(v.Entrants)-1).Draw(r, "a"), rapid.IntRange(0, 7).Draw(r, "b")
			enter := func(e *tournament.Evening) error {
				if round >= len(e.Rounds) || len(e.Rounds[round].Missing()) == 0 {
					return nil
				}
				missing := e.Rounds[round].Missing()
				return e.Record(round, missing[a%len(missing)], [2]int{step, 0})
			}
			d.try(v, rapid.SampledFrom([]change{
				enter, enter, announce(round), join(fmt.Sprint("Newcomer ", step)),
				update(a, func(n *tournament.Entrant) { n.Left = !n.Left }),
				func(e *tournament.Evening) error { return e.Withdraw(round) },
				func(e *tournament.Evening) error { return e.Swap(round, a, b) },
				func(e *tournament.Evening) error { return e.StandIn(round, b, a) },
				func(e *tournament.Evening) error { return e.OpenTable(round) },
				func(e *tournament.Evening) error { return e.Remove(a) },
				func(e *tournament.Evening) error { return e.SetRounds(1 + round) },
				func(e *tournament.Evening) error { e.Redraw(uint64(step)); return nil },
			}).Draw(r, "change"))
		}
	})
}
