package ui_test

import (
	"strings"
	"testing"

	"couillon/app/internal/ui/uitest"
)

func TestSettings(t *testing.T) {
	r := uitest.New(t)
	r.Tap("force", "seat 0", "more", "settings", "language 2", "large-text", "flat")
	r.Sees("Instellingen")
	r.Restart()
	r.Sees("Ik geef")
	if n := strings.Count(r.Text(), "\nWij\n"); n != 3 || !r.LargeText {
		t.Errorf("the name is there %d times, and large text is %v", n, r.LargeText)
	}
}
