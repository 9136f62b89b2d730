package web

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"couillon/app/internal/host"
)

func TestDamageCoversEveryAreaOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var d damage
	var added []image.Rectangle
	for range 300 {
		area := image.Rect(0, 0, 1+random.IntN(40), 1+random.IntN(40)).Add(image.Pt(random.IntN(2000), random.IntN(2000)))
		d.add(area)
		added = append(added, area)
		for _, area := range added {
			if !slices.ContainsFunc(d, area.In) {
				t.Fatalf("%v is not in %v", area, d)
			}
		}
		for i, area := range d {
			if len(d) > maxDamagedAreas || slices.ContainsFunc(d[:i], area.Overlaps) {
				t.Fatalf("too many, or overlapping: %v", d)
			}
		}
	}
}

func TestOnlyWhatChangedIsDamaged(t *testing.T) {
	stays := host.Item{Image: &image.RGBA{}, Area: image.Rect(0, 0, 10, 10)}
	comes := host.Item{Image: &image.RGBA{}, Area: image.Rect(50, 50, 90, 90), Clip: image.Rect(0, 0, 100, 60)}
	var d damage
	if d.addChanges([]host.Item{stays}, []host.Item{stays}) || !d.addChanges([]host.Item{stays}, []host.Item{stays, comes}) {
		t.Error("it is wrong about whether anything changed")
	}
	if want := (damage{image.Rect(50, 50, 90, 60)}); !slices.Equal(d, want) {
		t.Errorf("got %v, want %v", d, want)
	}
}
