package kit

import (
	"image"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"couillon/app/internal/drawing/chalk"
)

// missingSprite is one that the cache lacks. Those of a frame are painted together at its end, on every core.
type missingSprite struct {
	key    spriteKey
	paint  func() *chalk.Sprite
	places []spritePlace
	sprite *chalk.Sprite
}

// spritePlace is an item of the scene that waits for its sprite.
type spritePlace struct {
	item int
	at   image.Point
}

// blank stands in for a missing sprite, so that the scene is sound even if a screen panics.
var blank = &chalk.Sprite{Image: image.NewRGBA(image.Rect(0, 0, 1, 1))}

// layCached lays the sprite with a key. Its paint function may run on another goroutine, after the screen has been drawn.
func (f *Frame) layCached(key spriteKey, at image.Point, paint func() *chalk.Sprite) {
	key.scale = f.scale
	if sprite := f.shell.sprites.find(key); sprite != nil {
		f.lay(sprite, at)
		return
	}
	if f.missing[key] == nil {
		f.missing[key] = &missingSprite{key: key, paint: paint}
	}
	f.missing[key].places = append(f.missing[key].places, spritePlace{len(f.shell.scene.Items), at})
	f.lay(blank, at)
}

// paintMissing paints the sprites that the frame lacks, and puts them in the scene.
func (f *Frame) paintMissing() {
	missing := slices.Collect(maps.Values(f.missing))
	f.missing = nil
	var taken atomic.Int64
	work := func() {
		defer func() { _ = recover() }() // the sprite is painted again below, where a panic is handled
		for i := taken.Add(1); i <= int64(len(missing)); i = taken.Add(1) {
			missing[i-1].sprite = missing[i-1].paint()
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(missing)) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()

	for _, m := range missing {
		if m.sprite == nil {
			m.sprite = m.paint()
		}
		f.shell.sprites.keep(m.key, m.sprite)
		for _, place := range m.places {
			item := &f.shell.scene.Items[place.item]
			item.Image, item.Area = m.sprite.Image, m.sprite.Bounds().Add(place.at)
		}
	}
}
