package store

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"syscall/js"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/browserdisk"
	"couillon/app/internal/system/disk"
)

// The tests of browserdisk run this program in Chromium.

func beforeTests() { must(browserdisk.Mount()) }

// longestWait is the longest that a browser's timer had to wait during some work.
func longestWait(work func()) (longest time.Duration) {
	last := time.Now()
	look := func() { longest, last = max(longest, time.Since(last)), time.Now() }
	onTimer := js.FuncOf(func(js.Value, []js.Value) any { look(); return nil })
	defer onTimer.Release()
	defer js.Global().Call("clearInterval", js.Global().Call("setInterval", onTimer, 1))
	work()
	look()
	return longest
}

func TestAnEventOfTheBrowsersCancelsALongQuery(t *testing.T) {
	d := fresh(t)
	d.play(d.start(), "A") // so that nothing more has to be read
	ctx, cancel := context.WithCancel(t.Context())
	onTimer := js.FuncOf(func(js.Value, []js.Value) any { cancel(); return nil })
	defer onTimer.Release()
	js.Global().Call("setTimeout", onTimer, 100)
	_, err := d.Writer.ExecContext(ctx, `WITH RECURSIVE c (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 1e8) SELECT max(n) FROM c`)
	if err == nil || !strings.Contains(err.Error(), "interrupt") {
		t.Errorf("the query ended with %v", err)
	}
}

// BenchmarkInABrowser is run once through, with -benchtime=1x, since each step needs the one before.
func BenchmarkInABrowser(b *testing.B) {
	for _, size := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) { benchmarkInABrowser(b, size) })
	}
}

func benchmarkInABrowser(b *testing.B, size int) {
	file, d := disk.Blocks.Temporary(), fresh(b)
	defer file.Close()
	writeDecade(file, size)
	measure := func(name string, work func()) {
		b.Run(name, func(b *testing.B) {
			b.ReportMetric(float64(longestWait(work).Milliseconds()), "ms-longest-wait")
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys>>20), "MiB-memory") // the most so far, as a browser never gets any back
		})
	}
	deals := func(b *testing.B) {
		j := d.journal(d.start())
		var times []time.Duration
		for range 31 {
			entry := move(j, 't')
			begun := time.Now()
			j = get(d.Append(j, entry, model.Hand{}))
			times = append(times, time.Since(begun))
			time.Sleep(20 * time.Millisecond)
		}
		slices.Sort(times)
		b.ReportMetric(float64(times[len(times)/2]), "ns/op")
		b.ReportMetric(float64(slices.Max(times).Milliseconds()), "ms-slowest")
	}
	d.NoSnapshots = true // the import's is left out
	measure("import", func() { get(d.Import(b.Context(), io.NewSectionReader(file, 0, file.Size()), clock, nil)) })
	measure("snapshot", func() { must(d.TakeSnapshot(database.AfterPlay, tick())) })
	measure("export", func() { must(d.Export(b.Context(), io.Discard, nil)) })
	measure("statistics", func() { get(d.Statistics(b.Context(), model.Filter{}, nil)) })
	must(d.Close())
	measure("open", func() { d = device{get(Open(d.Dir))} })
	b.Run("deal", deals)
	d.Snapshot(tick())
	b.Run("deal-during-a-snapshot", deals)
	must(d.Close())
}
