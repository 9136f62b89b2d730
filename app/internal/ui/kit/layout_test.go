package kit_test

import (
	"testing"

	"couillon/app/internal/ui/kit"
)

// On a tablet, neighbours are 12 units apart.
func TestViewsShareTheirPlace(t *testing.T) {
	a, b, c, d := box("a", 50), box("b", 50), box("c", 50), box("d", 50)
	for name, test := range map[string]struct {
		view kit.View
		want map[string][4]float32 // x, y, width and height
	}{
		"a column stacks, and skips nil": {
			kit.Column{a, kit.If(false, c), b},
			map[string][4]float32{"a": {0, 0, 612, 50}, "b": {0, 62, 612, 50}},
		},
		"a fill takes what is left of a column": {
			kit.Column{a, kit.Fill{View: b}, c},
			map[string][4]float32{"b": {0, 62, 612, 176}, "c": {0, 250, 612, 50}},
		},
		"a row shares what its fixed views leave": {
			kit.Row{kit.Fixed{Width: 100, View: a}, b, c},
			map[string][4]float32{"a": {0, 0, 100, 300}, "b": {112, 0, 244, 300}, "c": {368, 0, 244, 300}},
		},
		"lines stand in the middle": {
			kit.Lines{a, b},
			map[string][4]float32{"a": {0, 100, 612, 50}, "b": {0, 150, 612, 50}},
		},
		"lines that are too high shrink alike": {
			kit.Lines{box("a", 400), box("b", 200)},
			map[string][4]float32{"a": {0, 0, 612, 200}, "b": {0, 200, 612, 100}},
		},
		"a grid evens out its rows": {
			kit.Grid{MinWidth: 190, Views: []kit.View{a, b, c, d}},
			map[string][4]float32{"b": {312, 0, 300, 50}, "c": {0, 62, 300, 50}},
		},
		"a grid can keep its columns": {
			kit.Grid{MinWidth: 190, KeepWidth: true, Views: []kit.View{a, b, c, d}},
			map[string][4]float32{"c": {416, 0, 196, 50}, "d": {0, 62, 196, 50}},
		},
		"a spread fills its place": {
			kit.Spread{AspectRatio: 2, Views: []kit.View{a, b, c, d}},
			map[string][4]float32{"a": {0, 0, 300, 144}, "d": {312, 156, 300, 144}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.show(placed(kit.Rect{W: 612, H: 300}, test.view))
			for id, want := range test.want {
				equal(t, id, r.place(id), kit.Rect{X: want[0], Y: want[1], W: want[2], H: want[3]})
			}
		})
	}
}

func TestTheLayoutFollowsTheWindow(t *testing.T) {
	type layout struct {
		narrow, short bool
		zoom          float32
	}
	for size, want := range map[[2]float32]layout{
		{960, 580}:   {zoom: 1},
		{800, 1280}:  {zoom: 1},
		{2560, 1600}: {zoom: 2},
		{360, 740}:   {narrow: true, zoom: 1},
		{740, 360}:   {short: true, zoom: 1},
		{180, 320}:   {narrow: true, zoom: 0.5},
	} {
		r := newRig(t)
		r.show(kit.Space(0))
		r.device.Resize(size[0], size[1])
		if got := (layout{r.Frame().Narrow, r.Frame().Short, r.Zoom()}); got != want {
			t.Errorf("%v has the layout %+v, want %+v", size, got, want)
		}
	}
}

func TestAMagnifiedPageDoesNotGrowAgain(t *testing.T) {
	r, height := newRig(t), float32(100)
	r.Push(kit.ScreenFunc(func(*kit.Frame) kit.View { return kit.Page{Body: box("body", height)} }))
	if got := r.place("body").H; got <= 100 {
		t.Errorf("a short body is %v high, and so not magnified", got)
	}
	r.Act("lengthen", func() { height = 650 })
	equal(t, "a body that needs the room", r.place("body").H, 650)
	r.Act("shorten", func() { height = 100 })
	equal(t, "the short body again", r.place("body").H, 100)
}
