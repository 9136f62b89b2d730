package chalk

import (
	"image"
	"image/color"
)

// thumb is the state of a thumb at one place along its pass.
type thumb struct {
	drift, halfBreadth float32 // pixels
	contact            float32 // from 0 to 1, as it comes down and lifts
	load               float32 // how much dust it leaves
	change             float32 // from 0 to 1: how far its first streaks have given way to its second
}

// streak is one thin line of a pass.
type streak struct {
	first, second float32 // its dust, in two patterns that alternate along the way
	needs         float32 // the contact at which it begins, so that the ends of a pass are frayed
}

// Wipe draws the dust that one pass of a thumb, of some breadth, leaves of the pen's chalk.
func (p Pen) Wipe(from, to Point, breadth float32) *Sprite {
	length := max(hypot(to.X-from.X, to.Y-from.Y), 1)
	dx, dy := (to.X-from.X)/length, (to.Y-from.Y)/length
	// The thumb comes down before the mark, and lifts after it.
	overrun := min(breadth*0.5, length*0.16)
	from, length = Pt(from.X-dx*overrun, from.Y-dy*overrun), length+2*overrun
	pass, streaks := p.thumbPass(length, breadth), p.thumbStreaks(breadth)

	var bounds image.Rectangle
	for i, t := range pass {
		for _, across := range [...]float32{t.drift - t.halfBreadth, t.drift + t.halfBreadth} {
			x, y := floor(from.X+dx*float32(i)-dy*across), floor(from.Y+dy*float32(i)+dx*across)
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	sprite, slate := newSprite(bounds), surfaceUnder(0, p.Seed) // dust is finer than any stroke
	slate.graininess = 0.7
	sprite.drawnAt = make([]uint8, len(sprite.Image.Pix)/4)
	ink, white := p.Ink.Colour(), White.Colour()
	pale := color.RGBA{ink.R/2 + white.R/2, ink.G/2 + white.G/2, ink.B/2 + white.B/2, 255}
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			px, py := float32(bounds.Min.X+x)+0.5-from.X, float32(bounds.Min.Y+y)+0.5-from.Y
			along := px*dx + py*dy
			if along < 0 || along >= length {
				continue
			}
			t := pass[int(along)]
			across := (py*dx - px*dy - t.drift) / t.halfBreadth
			if across <= -1 || across >= 1 {
				continue
			}
			s := streaks[int((across+1)/2*float32(len(streaks)-1))]
			dust := t.load * (s.first + (s.second-s.first)*t.change) * smoothStep(clamp((t.contact-s.needs)*1.7))
			index := y*bounds.Dx() + x
			sprite.set(index, pale, clamp(dust*(0.66+0.55*slate.coverage(x, y, 0.6))))
			sprite.drawnAt[index] = uint8(254 * along / length)
		}
	}
	return sprite
}

// thumbPass is the thumb at each pixel along its way. It swings a little, and its dust comes in blotches.
func (p Pen) thumbPass(length, breadth float32) []thumb {
	pass := make([]thumb, ceil(length)+1)
	bow, ramp := min(breadth*0.25, length*0.06)*(2*random(p.Seed, 1, 1)-1), min(breadth*1.5, length*0.5)
	for i := range pass {
		along := float32(i)
		part, breadths := along/length, along/breadth
		pass[i] = thumb{
			drift:       bow*(4*part*(1-part)-0.6) + breadth*0.11*noise1D(p.Seed+1, breadths/2.2),
			halfBreadth: breadth / 2 * (0.92 + 0.14*noise1D(p.Seed+2, breadths/1.8)),
			contact:     min(clamp(along/(ramp*0.8)), clamp((length-along)/ramp)),
			load:        0.28 - 0.06*part + 0.09*noise1D(p.Seed+3, breadths/1.5),
			change:      0.5 + 0.5*noise1D(p.Seed+4, breadths/2),
		}
	}
	return pass
}

// thumbStreaks is the streaks across a thumb's breadth, which the ridges of its skin drag along.
func (p Pen) thumbStreaks(breadth float32) []streak {
	streaks := make([]streak, ceil(breadth)*subPixels+2)
	ridges := min(breadth/4.5, 19) // finer ones would only flicker
	for i := range streaks {
		across := 2*float32(i)/float32(len(streaks)-1) - 1
		body := smoothStep(clamp(1.12 * (1 - max(across, -across))))
		dust := func(seed uint32) float32 {
			return body * (0.64 + 0.27*noise1D(seed, across*4.6) + 0.27*noise1D(seed+1, across*ridges))
		}
		streaks[i] = streak{dust(p.Seed + 10), dust(p.Seed + 20), 0.14 + 0.14*noise1D(p.Seed+30, across*ridges*0.6) + 0.16*across*across}
	}
	return streaks
}
