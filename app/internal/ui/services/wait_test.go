package services_test

import (
	"errors"
	"testing"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/uitest"
)

func TestTheScreenIsDrawnWhileItWaitsAndNoKeyGetsPast(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := uitest.NewLayoutOnly(t)
	release, refused := make(chan struct{}), errors.New("refused")
	var got error
	r.Act("start slow work", func() {
		r.RunAndWait("Drawing", func() error { <-release; return refused }, func(err error) func() { return func() { got = err } })
	})
	r.Device.Key(host.KeyEscape)
	r.Sees("Drawing")
	close(release)
	r.WaitForJobs()
	r.Sees("Which game?")
	if !errors.Is(got, refused) {
		t.Errorf("it ended with %v", got)
	}
}
