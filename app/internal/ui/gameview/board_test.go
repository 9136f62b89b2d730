package gameview

import (
	"math/rand"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/quick"
	"time"

	"couillon/app/internal/host/headless"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/kit"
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
			device, say := headless.New(time.Now()), words.In("en")
			shell := kit.NewShell(device)
			shell.Push(kit.ScreenFunc(func(*kit.Frame) kit.View { return Board{ID: "board", Say: say, Match: m, Score: m.Score()} }))
			device.Resize(2560, 1600)
			m = m.With(scoring.Deal{Result: "A", Call: scoring.Re, Sweep: true})
			shell.Redraw()

			const frames = 25
			var spent [frames]time.Duration
			n := 0
			for ; b.Loop(); n++ {
				start := time.Now()
				device.Animations[0].Frame((float32(n%frames) + 0.5) / frames)
				spent[n%frames] += time.Since(start)
			}
			b.ReportMetric(slices.Max(spent[:]).Seconds()*1000/float64(max(n/frames, 1)), "slowest-ms")
		})
	}
}

func TestAMarkComesBackWholeFromTheKit(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 20 {
		value, _ := quick.Value(reflect.TypeFor[board.Mark](), random)
		if m := value.Interface().(board.Mark); boardMark(kitMark(m)) != m {
			t.Fatalf("%+v came back as %+v", m, boardMark(kitMark(m)))
		}
	}
}
