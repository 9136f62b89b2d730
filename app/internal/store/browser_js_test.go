package store

import (
	"context"
	"io"
	"runtime"
	"strings"
	"syscall/js"
	"testing"
	"time"

	"couillon/app/internal/browserdisk"
	"couillon/app/internal/disk"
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
	_, err := d.writer.ExecContext(ctx, `WITH RECURSIVE c (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 1e8) SELECT max(n) FROM c`)
	if err == nil || !strings.Contains(err.Error(), "interrupt") {
		t.Errorf("the query ended with %v", err)
	}
}

// BenchmarkInABrowser measures what BenchmarkScale cannot: how long events wait, and Go's memory, which a browser never gets back.
func BenchmarkInABrowser(b *testing.B) {
	for _, history := range []struct {
		name string
		size int
	}{{"1000", 1000}, {"10000", 10_000}} {
		file := disk.Blocks.Temporary()
		writeDecade(file, history.size)
		d := fresh(b)
		measure := func(name string, work func()) {
			b.Run(history.name+"/"+name, func(b *testing.B) {
				var longest time.Duration
				for b.Loop() {
					longest = max(longest, longestWait(work))
				}
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(longest.Milliseconds()), "ms-longest-wait")
				b.ReportMetric(float64(memory.Sys>>20), "MiB-memory")
			})
		}
		d.snapshots.busy = true // it is measured by itself
		measure("import", func() { get(d.Import(b.Context(), io.NewSectionReader(file, 0, file.Size()), clock, nil)) })
		measure("snapshot", func() { must(d.takeSnapshot(afterPlay, tick())) })
		measure("export", func() { must(d.Export(b.Context(), io.Discard, nil)) })
		measure("statistics", func() { get(d.Statistics(b.Context(), Filter{}, nil)) })
		must(file.Close())
	}
}
