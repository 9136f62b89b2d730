package kit

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"couillon/app/internal/words"
	"couillon/scoring"
)

// BenchmarkAnimationFrame prepares the frames of each board's busiest deal, the
// winning one, on a board that fills a window of 2560x1600. It reports the mean
// frame and the slowest stage of the motion.
func BenchmarkAnimationFrame(b *testing.B) {
	for _, shown := range scoring.Boards() {
		b.Run(string(shown), func(b *testing.B) {
			file, err := scoring.Read(strings.NewReader(`{"variant":"malmedy","board":"` + string(shown) + `","rules":{"lines":5,"penalty":"stake"}}`))
			if err != nil {
				b.Fatal(err)
			}
			m := file.Matches[0]
			test.NewTempApp(b)
			var motion *fyne.Animation
			shell := NewShell(test.NewTempWindow(b, nil), World{Now: time.Now, Post: func(func()) {}, Animate: func(a *fyne.Animation) { motion = a }}, words.In("en"))
			shell.Push(ScreenFunc(func(*Frame) View { return Board{ID: "board", Match: m, Score: m.Score()} }))
			shell.Window.Resize(fyne.NewSize(2560, 1600))
			m = m.With(scoring.Deal{Result: "A", Call: scoring.Re, Sweep: true})
			shell.Redraw()

			const frames = 25
			var spent [frames]time.Duration
			n := 0
			for ; b.Loop(); n++ {
				start := time.Now()
				motion.Tick((float32(n%frames) + 0.5) / frames)
				spent[n%frames] += time.Since(start)
			}
			b.ReportMetric(slices.Max(spent[:]).Seconds()*1000/float64(max(n/frames, 1)), "slowest-ms")
		})
	}
}
