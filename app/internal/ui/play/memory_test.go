package play_test

import (
	"fmt"
	"runtime"
	"testing"

	"couillon/app/internal/ui/uitest"
)

// BenchmarkLiveHeap reports what the collector cannot free along 2,000 deals and 200 switches of board.
func BenchmarkLiveHeap(b *testing.B) {
	for b.Loop() {
		r := uitest.New(b)
		var ids [2]string
		// An empty board is not listed, so each new one gets a deal at once.
		keepOpen := func(at int) {
			r.Deal("A")
			ids[at] = r.LiveMatch().Match.ID
		}
		for i, variant := range []string{"force", "malmedy"} {
			if i > 0 {
				r.Tap("other games")
			}
			r.Tap(variant, "seat 0")
			keepOpen(i)
			r.Tap("boards")
		}
		for deal := range 2000 {
			at := deal / 10 % 2
			if deal%10 == 0 {
				r.Tap("open " + ids[at])
			}
			r.Deal([]string{"A", "B", "A"}[deal%3])
			if r.Has("rematch") {
				r.Tap("rematch")
				keepOpen(at)
			}
			if deal%10 == 9 {
				r.Tap("boards")
			}
			if deal%500 == 499 {
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(memory.HeapAlloc)/1e6, fmt.Sprintf("MB-at-%d", deal+1))
			}
		}
	}
}
