package speed

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/dev/xvfb"
	"couillon/scoring"
)

var (
	window = image.Rect(0, 0, 1280, 800)
	middle = image.Rect(440, 200, 840, 480)
)

// midMatch is a Couillon match with wiped lines, boules and a carry, long enough for a run of keys.
const midMatch = `{"variant":"couillon","rules":{"lines":9},"sides":["Nous","Eux"],"players":["Odile","Jeanne","Marcel","Léon"],
"deals":[{"result":"B","maker":"B"},{"result":"A","maker":"B"},{"result":"B","maker":"A"},{"result":"tie"}]}`

func importedHistory(b *testing.B, program, file string) string {
	dir := b.TempDir()
	c := exec.Command(program, "import", "-data", dir, "-")
	c.Stdin = strings.NewReader(file)
	if out, err := c.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return dir
}

// cpuTime is the time that a process's threads have run, which the scheduler keeps to the nanosecond.
func cpuTime(p *xvfb.Program) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.Process.Pid))
	for _, path := range threads {
		var ran time.Duration
		text, _ := os.ReadFile(path) // a thread that has ended counts for nothing
		_, _ = fmt.Sscan(string(text), &ran)
		total += ran
	}
	return total
}

func residentMB(b *testing.B, p *xvfb.Program) float64 {
	var size, resident float64
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.Process.Pid))
	if err == nil {
		_, err = fmt.Sscan(string(text), &size, &resident)
	}
	if err != nil {
		b.Fatal(err)
	}
	return resident * float64(os.Getpagesize()) / 1e6
}

// responseMS sends input and returns the milliseconds until a pixel of an area changes.
func responseMS(d *xvfb.Display, area image.Rectangle, input string) float64 {
	before := d.AppendPixels(nil, area)
	now := make([]byte, 0, len(before))
	start := time.Now()
	d.Do("%s", input)
	d.Until("an answer to "+input, func() bool { return !bytes.Equal(before, d.AppendPixels(now, area)) })
	return time.Since(start).Seconds() * 1000
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// samples holds the values of each measure, by its unit.
type samples map[string][]float64

func (f samples) add(unit string, value float64) { f[unit] = append(f[unit], value) }

func (f samples) launch(d *xvfb.Display, command []string) *xvfb.Program {
	start := time.Now()
	p := d.Run(command[0], command[1:]...)
	d.Until("the first frame", func() bool { return d.Chalked(middle) })
	f.add("launch-ms", time.Since(start).Seconds()*1000)
	return p
}

func (f samples) measure(b *testing.B, d *xvfb.Display, name string, command ...string) {
	for range 2 {
		d.Kill(f.launch(d, command))
	}
	p := f.launch(d, command)
	d.Do("windowfocus %s", d.Window(name))
	for i := range 10 {
		// Longer than the guard against accidents, and out of step with the frames.
		time.Sleep(800*time.Millisecond + rand.N(17*time.Millisecond))
		f.add("key-ms", responseMS(d, window, "key --delay 0 "+[]string{"Left", "Right"}[i%2]))
	}
	time.Sleep(2 * time.Second)
	start, before := time.Now(), cpuTime(p)
	time.Sleep(5 * time.Second)
	f.add("idle-%", 100*(cpuTime(p)-before).Seconds()/time.Since(start).Seconds())
	f.add("memory-MB", residentMB(b, p))
	d.Kill(p)
}

// BenchmarkAgainstBaseline runs the baseline and the app in turn, and reports medians and their ratios.
func BenchmarkAgainstBaseline(b *testing.B) {
	d := xvfb.Start(b, window.Dx(), window.Dy())
	program, baseline := xvfb.Build(b, "couillon", ""), xvfb.Build(b, "couillon/app/internal/host/native/baseline", "")
	base, app := samples{}, samples{}
	for b.Loop() {
		base.measure(b, d, "Baseline", baseline, b.TempDir())
		app.measure(b, d, "Couillon", program, "-data", importedHistory(b, program, midMatch))
	}
	b.ReportMetric(0, "ns/op")
	for unit := range base {
		b.ReportMetric(median(base[unit]), "base-"+unit)
		b.ReportMetric(median(app[unit]), "app-"+unit)
		b.ReportMetric(median(app[unit])/median(base[unit]), strings.Split(unit, "-")[0]+"-ratio")
	}
}

// BenchmarkLongEvening reports resident memory along 2,000 deals and 200 switches of board.
func BenchmarkLongEvening(b *testing.B) {
	const twoBoards = `{"variant":"force","rules":{"lines":30},"deals":[{"result":"A"}]},{"variant":"malmedy","rules":{"lines":30},"deals":[{"result":"A"}]}`
	const open = 40 // enough to fill the first screen's list, however many of them end
	d := xvfb.Start(b, window.Dx(), window.Dy())
	program := xvfb.Build(b, "couillon", "")
	for b.Loop() {
		dir := importedHistory(b, program, `{"matches":[`+strings.Repeat(twoBoards+",", open/2-1)+twoBoards+`]}`)
		p := samples{}.launch(d, []string{program, "-data", dir})
		d.Do("windowfocus %s", d.Window("Couillon"))
		time.Sleep(time.Second)
		for deal := 1; deal <= 2000; deal++ {
			// The undo and redo lift the guard against accidents, which would make this take half an hour. Return is the rematch.
			d.Do("key --delay 2 %s ctrl+z ctrl+y Return sleep 0.02", []string{"Left", "Right", "Left"}[deal%3])
			if deal%10 != 0 {
				continue
			}
			d.Until(fmt.Sprint("deal ", deal), func() bool { time.Sleep(300 * time.Millisecond); return dealsIn(b, program, dir) == open+deal })
			// The other open matches lie below the last one, in two columns.
			d.Do("key Escape sleep 0.2 mousemove %d 440 click 1 sleep 0.2", 300+600*(deal/10%2))
			if deal%500 == 0 {
				b.ReportMetric(residentMB(b, p), fmt.Sprintf("MB-at-%d", deal))
			}
		}
		d.Kill(p)
	}
	b.ReportMetric(0, "ns/op")
}

func dealsIn(b *testing.B, program, dir string) (deals int) {
	out, err := exec.Command(program, "export", "-data", dir).Output()
	if err != nil {
		b.Fatal(err)
	}
	file, err := scoring.Read(bytes.NewReader(out))
	if err != nil {
		b.Fatal(err)
	}
	for _, m := range file.Matches {
		deals += len(m.Deals)
	}
	return deals
}
