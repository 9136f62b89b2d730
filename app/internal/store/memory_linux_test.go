//go:build !browser

package store

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/dev/xvfb"
)

// peakMB runs a program, and returns the most resident memory that it had. The
// figure that Wait gives would include this process's, from before the exec.
func peakMB(program string, args ...string) (peak float64) {
	cmd := exec.Command(program, args...)
	must(cmd.Start())
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)) // it is gone once the program ends
		var kilobytes float64
		if _, rest, found := strings.Cut(string(status), "VmHWM:"); found {
			get(fmt.Sscan(rest, &kilobytes))
		}
		peak = max(peak, kilobytes*1024/1e6)
		select {
		case err := <-ended:
			must(err)
			return peak
		case <-time.After(5 * time.Millisecond):
		}
	}
}

// BenchmarkPeakMemory measures the built program. With -short it leaves out the 100,000.
func BenchmarkPeakMemory(b *testing.B) {
	const mostMB = 150
	program := xvfb.Build(b, "couillon", "")
	for _, size := range []int{10_000, 100_000} {
		if size > 10_000 && testing.Short() {
			break
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			backup := filepath.Join(b.TempDir(), "backup.json")
			must(os.WriteFile(backup, []byte(decade(size)), 0o600))
			for b.Loop() {
				data := b.TempDir()
				report := func(unit string, peak float64) {
					b.ReportMetric(peak, unit)
					if peak > mostMB {
						b.Errorf("%s is %.0f, want at most %d", unit, peak, mostMB)
					}
				}
				report("import-MB", peakMB(program, "import", "-data", data, backup))
				report("export-MB", peakMB(program, "export", "-data", data, "-o", backup))
				report("import-again-MB", peakMB(program, "import", "-data", data, backup))
			}
		})
	}
}
