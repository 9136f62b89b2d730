package speed

import (
	"bytes"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"couillon/app/internal/dev/xvfb"
	"couillon/app/internal/live/table"
)

// BenchmarkScreens times the built program from the lift of a finger to the first
// pixel of each screen of the tour, and reports the medians as ratios to a deal's key.
// Escape from the table is timed on launches of its own, when nothing else has been drawn.
func BenchmarkScreens(b *testing.B) {
	b.Run("a-year", func(b *testing.B) { timeScreens(b, tour, 50, 6) })
	b.Run("ten-years", func(b *testing.B) { timeScreens(b, yearsTour, 520, 18) })
}

func timeScreens(b *testing.B, tour []step, weeks, perWeek int) {
	d, program := xvfb.Start(b, largeWindow.Dx(), largeWindow.Dy()), xvfb.Build(b, "couillon", "")
	var keys []float64
	screens := samples{}
	for b.Loop() {
		guide, dir := newGuide(b, weeks, perWeek), filepath.Join(b.TempDir(), "data")
		guide.Stop()
		guide.Must(os.CopyFS(dir, os.DirFS(guide.Dir)))
		guide.Start()
		guide.LayoutOnly = true
		for range 3 {
			p := launchLarge(d, program, dir)
			time.Sleep(2*time.Second + rand.N(17*time.Millisecond))
			screens.add("escape", responseMS(d, largeWindow, "key --delay 0 Escape"))
			d.Kill(p)
		}
		p := launchLarge(d, program, dir)
		for i := range 6 {
			settle(d)
			keys = append(keys, responseMS(d, largeWindow, "key --delay 0 "+[]string{"Left", "Right"}[i%2]))
			settle(d)
			d.Do("key ctrl+z") // so that the screens stay as the guide has them
		}
		guide.Deal("A by A")
		guide.Tap("undo")
		for _, s := range tour {
			place := s.place(guide)
			tap(guide, place)
			settle(d)
			d.Do("mousemove %d %d mousedown 1", centre(place).X, centre(place).Y)
			settle(d)
			if ms := responseMS(d, beside(place), "mouseup 1"); s.measure != "" {
				screens.add(s.measure, ms)
			}
		}
		d.Kill(p)
	}
	var worst float64
	for name, times := range screens {
		b.ReportMetric(median(times)/median(keys), name+"-ratio")
		worst = max(worst, median(times)/median(keys))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(keys), "key-ms")
	b.ReportMetric(worst, "worst-ratio")
}

// launchLarge starts the program, and waits until its table fills the large window.
func launchLarge(d *xvfb.Display, program, dir string) *xvfb.Program {
	p := d.Run(program, "-data", dir, "-lang", "en")
	d.Do("windowmove %[1]s 0 0 windowsize %[1]s %d %d windowfocus %[1]s", d.Window("Couillon"), largeWindow.Dx(), largeWindow.Dy())
	d.Until("the large table", func() bool { return d.Chalked(image.Rectangle{largeWindow.Max.Mul(3).Div(4), largeWindow.Max}) })
	return p
}

// beside is the larger part of the window above or below a control, where the end of its highlight does not show.
func beside(control image.Rectangle) image.Rectangle {
	area := largeWindow
	if centre(control).Y < area.Dy()/2 {
		area.Min.Y = control.Max.Y
	} else {
		area.Max.Y = control.Min.Y
	}
	return area
}

// settle waits until the window has stood still for longer than an accident takes, and is out of step with the frames.
func settle(d *xvfb.Display) {
	look, since := d.AppendPixels(nil, largeWindow), time.Now()
	d.Until("the screen to stand still", func() bool {
		time.Sleep(100*time.Millisecond + rand.N(17*time.Millisecond))
		if now := d.AppendPixels(nil, largeWindow); !bytes.Equal(now, look) {
			look, since = now, time.Now()
		}
		return time.Since(since) > table.DoubleTapWindow
	})
}

// BenchmarkPainting is the processor time that each step of the tour takes without a
// window. It is the app's own share of [BenchmarkScreens], and the one to profile.
func BenchmarkPainting(b *testing.B) {
	used := func() float64 {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
	}
	screens := samples{}
	for b.Loop() {
		guide := newGuide(b, 50, 6)
		guide.LayoutOnly = false
		guide.Redraw()
		for _, s := range tour {
			place, before := s.place(guide), used()
			tap(guide, place)
			screens.add(s.measure, used()-before)
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, times := range screens {
		if name != "" {
			b.ReportMetric(median(times), name+"-cpu-ms")
		}
	}
}
