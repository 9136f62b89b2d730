package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
	"couillon/scoring"
)

// decade is the backup of a club of 60 that has played some matches of every
// variant over ten years, each with the journal that the table would have left.
func decade(size int) string {
	var backup strings.Builder
	writeDecade(&backup, size)
	return backup.String()
}

func writeDecade(w io.Writer, size int) {
	before := `{"matches":[`
	playDecade(size, func(m scoring.Match, _ []journal.Entry) {
		fmt.Fprintf(w, "%s%s", before, get(json.Marshal(m)))
		before = ","
	})
	before = `],"records":{`
	playDecade(size, func(m scoring.Match, entries []journal.Entry) {
		fmt.Fprintf(w, `%s%q:{"journal":%s}`, before, m.ID, get(json.Marshal(entries)))
		before = ","
	})
	fmt.Fprint(w, "}}")
}

func playDecade(size int, visit func(scoring.Match, []journal.Entry)) {
	r := rand.New(rand.NewPCG(1, 1))
	first, variants := time.Date(2016, 1, 1, 0, 0, 0, 0, time.UTC), scoring.Variants()
	for i := range size {
		m := scoring.NewMatch(variants[i%len(variants)])
		m.ID, m.Started, m.Place = model.DerivedID(fmt.Sprint(i)), first.Add(time.Duration(i)*(3650*24*time.Hour/time.Duration(size))).Truncate(time.Second), "Café du Marché"
		for _, member := range r.Perm(60)[:m.Seats] {
			m.Players = append(m.Players, fmt.Sprint("Léon ", member))
		}
		played := sample.Played(r, m, 200)
		entries := []journal.Entry{{Kind: journal.Start, At: m.Started, Match: &m}}
		for n := range played.Deals {
			d := &played.Deals[n]
			d.At = m.Started.Add(time.Duration(n+1) * 97_531 * time.Millisecond)
			entries = append(entries, journal.Entry{Kind: journal.Deal, At: d.At, Deal: d})
		}
		visit(played, entries)
	}
}

// BenchmarkScale measures a long history. With -short it leaves out the 100,000.
func BenchmarkScale(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		if size == 10_000 || !testing.Short() {
			b.Run(fmt.Sprint(size), func(b *testing.B) { benchmarkScale(b, size) })
		}
	}
}

func benchmarkScale(b *testing.B, size int) {
	ctx, file := context.Background(), decade(size)
	var d device
	b.Run("import", func(inner *testing.B) {
		for inner.Loop() {
			d = fresh(b)
			same(inner, d.restore(file).Matches.Added, size)
			must(d.Close()) // with its snapshot
		}
		inner.ReportMetric(float64(len(file))/(1<<20), "MiB")
	})
	empty := fresh(b)
	d = openAt(b, d.Dir)
	ids := map[string]string{d.Dir: d.start("Léon 1", "Léon 2", "Léon 3", "Léon 4"), empty.Dir: empty.start("Léon 1", "Léon 2", "Léon 3", "Léon 4")}
	must(errors.Join(d.Close(), empty.Close()))
	b.Run("launch", func(b *testing.B) {
		versusEmpty(b, d, empty, func(d device) {
			d = device{get(Open(d.Dir))}
			get(d.Settings())
			get(d.Unplayed())
			d.journal(ids[d.Dir])
			must(d.Close())
		})
	})
	d, empty = openAt(b, d.Dir), openAt(b, empty.Dir)
	deal := func(b *testing.B) {
		journals := map[string]journal.Journal{d.Dir: d.journal(ids[d.Dir]), empty.Dir: empty.journal(ids[empty.Dir])}
		versusEmpty(b, d, empty, func(d device) {
			j := journals[d.Dir]
			if len(j.Entries) > 12 {
				j = d.journal(d.start())
			}
			journals[d.Dir] = get(d.Append(j, move(j, 't'), model.Hand{}))
		})
	}
	b.Run("deal", deal)
	b.Run("deal-during-snapshots", func(b *testing.B) {
		copying, stop := context.WithCancel(ctx)
		var copier sync.WaitGroup
		defer copier.Wait()
		copier.Go(func() {
			for copying.Err() == nil {
				must(d.TakeSnapshot(database.AfterPlay, time.Now()))
			}
		})
		deal(b)
		stop()
		d.WaitForSnapshots()
	})
	page := func(f model.Filter) func() { return func() { get(d.History(f, 0, 20)) } }
	for _, c := range []struct {
		name string
		work func()
	}{
		{"first-page", func() { page(model.Filter{})(); _, _, err := d.LastBackup(); must(err) }},
		{"search-all-hit", page(model.Filter{Search: "LEON"})},
		{"search-none-hit", page(model.Filter{Search: "marche nobody"})},
		{"players", func() { get(d.Players()) }},
		{"statistics", func() { same(b, get(d.Statistics(ctx, model.Filter{}, func(float64) {})).Matches, size) }},
		{"honours", func() {
			first := model.StartOfDate(2020, time.January, 1, time.UTC)
			evening.HonoursOf(get(d.Evenings(first, first.AddDate(1, 0, 0))))
		}},
		{"export", func() { must(d.Export(ctx, io.Discard, nil)) }},
		{"import-again", func() {
			same(b, get(d.Import(ctx, strings.NewReader(file), clock, nil)), onlyMatches(backup.Changes{Known: size}))
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.work()
			}
		})
	}
}

// versusEmpty does some work on two stores in turn, and reports the median of the first and its ratio to the other's.
func versusEmpty(b *testing.B, full, empty device, work func(device)) {
	var times [2][]time.Duration
	for b.Loop() {
		for i, d := range []device{full, empty} {
			begun := time.Now()
			work(d)
			times[i] = append(times[i], time.Since(begun))
		}
	}
	median := func(all []time.Duration) float64 { return float64(slices.Sorted(slices.Values(all))[len(all)/2]) }
	b.ReportMetric(median(times[0]), "ns/op")
	b.ReportMetric(median(times[0])/median(times[1]), "x-empty")
}
