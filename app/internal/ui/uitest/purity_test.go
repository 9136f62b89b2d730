package uitest

import (
	"fmt"
	"strings"
	"testing"

	"couillon/app/internal/ui/kit"
)

// complaints is a test that notes its errors instead of failing.
type complaints struct {
	testing.TB
	all string
}

func (c *complaints) Errorf(format string, args ...any) { c.all += fmt.Sprintf(format, args...) }

type drawnScreen struct {
	whileDrawing func(*drawnScreen)
	counts       map[string][]int
}

func (s *drawnScreen) View(*kit.Frame) kit.View {
	return kit.Custom{Layout: func(*kit.Frame, kit.Rect) { s.whileDrawing(s) }}
}

type heirScreen struct{ *drawnScreen }

func TestAScreenThatIsNotPureIsCaught(t *testing.T) {
	c := &complaints{TB: t}
	r := NewLayoutOnly(c)
	screen := func(whileDrawing func(*drawnScreen)) *drawnScreen {
		return &drawnScreen{whileDrawing, map[string][]int{"A": {1, 2}, "B": {3}}}
	}
	for _, example := range []struct {
		screen kit.Screen
		want   string
	}{
		{screen(func(*drawnScreen) {}), ""},
		{screen(func(*drawnScreen) { r.PastMatches() }), "reached the database"},
		{screen(func(*drawnScreen) { r.Must(r.Store.Set("key", "value")) }), "reached the database"},
		{screen(func(s *drawnScreen) { s.counts["A"][1] = 5 }), "changed something"},
		{screen(func(*drawnScreen) { r.Host.KeepAwake(true) }), "changed something"},
		{&heirScreen{screen(func(*drawnScreen) {})}, "embeds the screen"},
	} {
		c.all = ""
		r.Push(example.screen)
		if !strings.Contains(c.all, example.want) || example.want == "" && c.all != "" {
			t.Errorf("got %q, want %q", c.all, example.want)
		}
	}
}
