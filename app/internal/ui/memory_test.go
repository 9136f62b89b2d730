package ui

import (
	"fmt"
	"runtime"
	"testing"
)

// BenchmarkLiveHeap reports what the collector cannot free along 2,000 deals and 200 switches of board.
func BenchmarkLiveHeap(b *testing.B) {
	for b.Loop() {
		r := newRig(b)
		var ids [2]string
		for i, variant := range []string{"force", "malmedy"} {
			r.tap(variant, "seat 0")
			ids[i] = r.table().Match.ID
			r.tap("boards")
		}
		for deal := range 2000 {
			at := deal / 10 % 2
			if deal%10 == 0 {
				r.tap("open " + ids[at])
			}
			if r.deal([]string{"A", "B", "A"}[deal%3]); r.has("rematch") {
				r.tap("rematch")
				ids[at] = r.table().Match.ID
			}
			if deal%10 == 9 {
				r.tap("boards")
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
