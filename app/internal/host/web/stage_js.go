package web

import (
	"image"
	"math"
	"syscall/js"

	"couillon/app/internal/host"
)

// stage paints scenes on the canvas. It copies each image to the browser once, and repaints only what has changed.
type stage struct {
	canvas, context js.Value
	bounds          image.Rectangle
	density         float32
	resized         bool

	scene     host.Scene
	highlight host.Highlight
	sprites   map[*image.RGBA]*sprite
	damage    damage
	changes   int // counts the scenes that differed from the one before
}

// sprite is the browser's copy of an image.
type sprite struct {
	canvas  js.Value // undefined until it is first painted
	current bool
	inScene bool
}

func newStage(canvas js.Value) *stage {
	context := js.Global().Call("contextOf", canvas, false)
	return &stage{canvas: canvas, context: context, sprites: map[*image.RGBA]*sprite{}}
}

func (s *stage) show(scene *host.Scene, window host.Window) {
	bounds := image.Rect(0, 0, round(window.Width*window.Density), round(window.Height*window.Density))
	s.resized = s.resized || bounds != s.bounds
	s.bounds, s.density = bounds, window.Density
	if s.resized || scene.Background != s.scene.Background {
		s.damage.add(bounds)
	}
	before := s.scene.Items
	s.scene = *scene
	s.scene.Items = make([]host.Item, 0, len(scene.Items))
	s.keep(scene.Background)
	for _, item := range scene.Items {
		if item.Image != nil { // a field is an element of the page
			s.scene.Items = append(s.scene.Items, item)
			s.keep(item.Image)
		}
	}
	if s.damage.addChanges(before, s.scene.Items) {
		s.changes++
	}
	s.dropUnusedSprites()
}

func (s *stage) keep(pixels *image.RGBA) {
	if s.sprites[pixels] == nil {
		s.sprites[pixels] = &sprite{}
	}
	s.sprites[pixels].inScene = true
}

func (s *stage) dropUnusedSprites() {
	for pixels, sprite := range s.sprites {
		if !sprite.inScene {
			delete(s.sprites, pixels)
			if !sprite.canvas.IsUndefined() {
				sprite.canvas.Set("width", 0) // frees its memory now, of which Safari allows little
			}
		}
		sprite.inScene = false
	}
}

// forgetPixels has everything copied and painted anew.
func (s *stage) forgetPixels() {
	for _, sprite := range s.sprites {
		sprite.current = false
	}
	s.damage.add(s.bounds)
}

// Repaint has an image copied again, and its places painted.
func (h *Host) Repaint(pixels *image.RGBA) {
	s := h.stage
	for _, item := range s.scene.Items {
		if item.Image == pixels {
			s.sprites[pixels].current = false
			s.damage.add(visiblePart(item))
		}
	}
}

// Highlight lights up a place, or nothing.
func (h *Host) Highlight(place host.Highlight) {
	s := h.stage
	s.damage.add(s.highlightArea())
	s.highlight = place
	s.damage.add(s.highlightArea())
}

func (s *stage) highlightArea() image.Rectangle {
	light, d := s.highlight, s.density
	return image.Rect(round(light.X*d), round(light.Y*d), round((light.X+light.Width)*d), round((light.Y+light.Height)*d))
}

// paint reports whether there was anything to paint.
func (s *stage) paint() (painted bool) {
	if s.resized {
		s.resized = false
		s.canvas.Set("width", s.bounds.Dx())
		s.canvas.Set("height", s.bounds.Dy())
	}
	for _, area := range s.damage {
		s.paintArea(area)
	}
	painted, s.damage = len(s.damage) > 0, s.damage[:0]
	return painted
}

// noteScreen tells the worker's script what it has on the canvas, for the picture of the last board.
func (s *stage) noteScreen() {
	var blanks []any
	for _, box := range s.scene.LiveOnly {
		blanks = append(blanks, []any{box.X * s.density, box.Y * s.density, box.Width * s.density, box.Height * s.density})
	}
	js.Global().Call("noteScreen", s.canvas, blanks)
}

func (s *stage) paintArea(area image.Rectangle) {
	c := s.context
	c.Call("save")
	c.Call("beginPath")
	c.Call("rect", area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	c.Call("clip")
	c.Set("imageSmoothingEnabled", false)
	if s.scene.Background != nil {
		c.Call("drawImage", s.canvasOf(s.scene.Background), 0, 0, s.bounds.Dx(), s.bounds.Dy())
	}
	for _, item := range s.scene.Items {
		if to := visiblePart(item).Intersect(area); !to.Empty() {
			from := to.Min.Sub(item.Area.Min)
			c.Call("drawImage", s.canvasOf(item.Image), from.X, from.Y, to.Dx(), to.Dy(), to.Min.X, to.Min.Y, to.Dx(), to.Dy())
		}
	}
	if light := s.highlightArea(); light.Overlaps(area) {
		c.Set("fillStyle", "#ffffff24")
		c.Call("beginPath")
		c.Call("roundRect", light.Min.X, light.Min.Y, light.Dx(), light.Dy(), s.highlight.CornerRadius*s.density)
		c.Call("fill")
	}
	c.Call("restore")
}

func (s *stage) canvasOf(pixels *image.RGBA) js.Value {
	sprite := s.sprites[pixels]
	if !sprite.current {
		size := pixels.Rect.Size()
		bytes := js.Global().Get("Uint8ClampedArray").New(len(pixels.Pix))
		js.CopyBytesToJS(bytes, pixels.Pix)
		sprite.canvas = js.Global().Call("fillCanvas", sprite.canvas, bytes, size.X, size.Y, pixels.Stride, pixels == s.scene.Background)
		sprite.current = true
	}
	return sprite.canvas
}

func round(x float32) int { return int(math.Round(float64(x))) }
