package web

import "testing"

func TestOnlyACanvasTooLargeForSafariLosesDensity(t *testing.T) {
	if got := densityWithinLimit(1366, 1024, 2); got != 2 {
		t.Errorf("a large iPad is drawn at a density of %v", got)
	}
	got := densityWithinLimit(3008, 1692, 2)
	if pixels := 3008 * got * 1692 * got; pixels > 4096*4096 || got < 1.8 {
		t.Errorf("a 6K screen is drawn at a density of %v, in %v pixels", got, pixels)
	}
}
