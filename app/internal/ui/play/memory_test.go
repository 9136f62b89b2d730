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
		for i, variant := range []string{"force", "malmedy"} {
			r.Tap(variant, "seat 0")
			ids[i] = r.LiveMatch().Match.ID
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
				ids[at] = r.LiveMatch().Match.ID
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
