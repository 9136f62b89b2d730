package web

import (
	"image"

	"couillon/app/internal/host"
)

// maxDamagedAreas is how many areas are repainted one by one, before a single one round them all is quicker.
const maxDamagedAreas = 24

// damage is the areas of the canvas that are out of date. None overlaps another.
type damage []image.Rectangle

func (d *damage) add(area image.Rectangle) {
	if area.Empty() {
		return
	}
	for i, other := range *d {
		if other.Overlaps(area) || len(*d) >= maxDamagedAreas {
			*d = append((*d)[:i], (*d)[i+1:]...)
			d.add(area.Union(other))
			return
		}
	}
	*d = append(*d, area)
}

// addChanges adds the places of the items that have come or gone, and reports whether there were any.
func (d *damage) addChanges(before, after []host.Item) (changed bool) {
	balance := make(map[host.Item]int, len(after))
	for _, item := range before {
		balance[item]--
	}
	for _, item := range after {
		balance[item]++
	}
	for item, count := range balance {
		if count != 0 {
			d.add(visiblePart(item))
			changed = true
		}
	}
	return changed
}

func visiblePart(item host.Item) image.Rectangle {
	if item.Clip.Empty() {
		return item.Area
	}
	return item.Area.Intersect(item.Clip)
}
