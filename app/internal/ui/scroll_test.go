package ui_test

import (
	"math"
	"testing"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/ui/uitest"
)

// wholeOnShow notes the lines and buttons that can be seen, and fails on any that is cut by the edge of the page.
func wholeOnShow(r *uitest.Rig, seen map[string]float32) {
	r.T.Helper()
	for _, c := range r.Frame().Controls {
		if shown := c.Rect.Within(c.Clip).H; shown > 1.5 && shown < c.Rect.H-1.5 {
			r.T.Errorf("at %v, %q is cut", r.Size, c.ID)
		}
	}
	for _, text := range r.Frame().Texts {
		line := text.Size * chalk.Leading
		shown := max(text.Rect.Within(text.Clip).H, 0)
		lines := float32(math.Round(float64(shown / line)))
		if whole := shown > text.Rect.H-1.5; !whole && max(shown-lines*line, lines*line-shown) > 1.5 {
			r.T.Errorf("at %v, a line of %q is cut", r.Size, text.Text)
		}
		seen[text.Text] += shown / text.Rect.H
	}
}

func TestAScrolledPageCutsThroughNothingAndSkipsNothing(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	for _, path := range [][]string{{}, {"malmedy", "house rules"}, {"settings", "about"}} {
		for _, size := range []uitest.Size{uitest.SmallPhone, uitest.PhoneOnSide, uitest.Tablet} {
			r.ReturnToFirst()
			r.Resize(size)
			r.Tap(path...)
			for _, way := range []string{"scroll down", "scroll up"} {
				seen := map[string]float32{}
				for wholeOnShow(r, seen); r.Has(way); wholeOnShow(r, seen) {
					r.Tap(way)
				}
				for text, part := range seen {
					if part < 0.9 {
						t.Errorf("at %v, %s shows only %.0f%% of %q", size, way, 100*part, text)
					}
				}
			}
			r.Device.Touch(host.Touch{Kind: host.Press, X: size.Width / 3, Y: size.Height / 2})
			r.Device.Touch(host.Touch{Kind: host.Drag, DY: -137})
			r.Device.Touch(host.Touch{Kind: host.DragEnd})
			wholeOnShow(r, map[string]float32{})
		}
	}
}
