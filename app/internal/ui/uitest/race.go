package uitest

import (
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
)

// withBackgroundWork holds the names of the tests that have called [HasBackgroundWork].
var withBackgroundWork sync.Map

// HasBackgroundWork is the first line of a test that should also run under the race detector.
// That makes drawing many times slower, so the other tests of the screens are skipped there.
func HasBackgroundWork(t *testing.T) { withBackgroundWork.Store(t.Name(), true) }

func skipUnderRaceDetector(t testing.TB) {
	test, _, _ := strings.Cut(t.Name(), "/")
	_, isWanted := withBackgroundWork.Load(test)
	if build, known := debug.ReadBuildInfo(); !isWanted && known && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("it has no background work for the race detector")
	}
}
