package native

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"couillon/app/internal/host"
)

// Show turns a scene into Fyne's objects.
func (h *Host) Show(scene *host.Scene) {
	h.restyle(fieldStyle{scene.TextSize, scene.CornerRadius, scene.Zoom})
	s := h.stage
	s.begin(h.density(), len(scene.Items))
	// Fyne's fonts take much memory, which a match that is only resumed and played on can do without.
	if shown, next := s.background.Image, scene.Background; shown != nil && next != nil && shown != image.Image(next) && shown.Bounds() == next.Rect {
		h.loadFontsSoon()
	}
	s.showBackground(scene.Background, h.surface.Size())
	for _, item := range scene.Items {
		s.clipTo(item.Clip)
		if item.Field != nil {
			s.place(h.editorOf(item.Field), item.Area)
		} else {
			s.place(s.objectOf(item.Image), item.Area)
		}
	}
	s.end()
	h.dropUnusedEditors()
}

// Repaint uploads an image whose pixels have changed.
func (h *Host) Repaint(pixels *image.RGBA) {
	for _, object := range h.stage.shown[pixels] {
		h.stage.canvas.Refresh(object)
	}
}

// Highlight lights up a place, or nothing.
func (h *Host) Highlight(place host.Highlight) {
	light := h.stage.highlight
	if place == (host.Highlight{}) {
		light.Hide()
		return
	}
	light.CornerRadius = place.CornerRadius
	light.Move(fyne.NewPos(place.X, place.Y))
	light.Resize(fyne.NewSize(place.Width, place.Height))
	light.Show()
}

// stage holds the objects on the screen. An image keeps its canvas.Image from
// scene to scene, so that it is uploaded once. Those out of use are recycled,
// as Fyne holds on to the texture of a dropped one for a minute.
type stage struct {
	canvas     fyne.Canvas
	density    float32 // at which the objects were placed; 0 before the first scene
	objects    []fyne.CanvasObject
	background *canvas.Image
	highlight  *canvas.Rectangle

	shown, previous map[*image.RGBA][]*canvas.Image
	spare           []*canvas.Image
	clips           []*clip
	clipsUsed       int
	currentClip     *clip // where objects now go, if not on the background itself
}

// unfiltered is an image that is laid pixel on pixel. Fyne's default mode
// rescales on the CPU, and its mobile painter does not know ImageScaleFastest.
func unfiltered() *canvas.Image { return &canvas.Image{ScaleMode: canvas.ImageScalePixels} }

func newStage(c fyne.Canvas) *stage {
	highlight := canvas.NewRectangle(color.NRGBA{255, 255, 255, 36})
	highlight.Hide()
	return &stage{
		canvas: c, background: unfiltered(), highlight: highlight,
		shown: map[*image.RGBA][]*canvas.Image{}, previous: map[*image.RGBA][]*canvas.Image{},
	}
}

func (s *stage) begin(density float32, items int) {
	s.density, s.clipsUsed, s.currentClip = density, 0, nil
	s.previous, s.shown = s.shown, s.previous
	// A new list each time, because Fyne may be walking through the old one.
	s.objects = append(make([]fyne.CanvasObject, 0, items+2), s.background)
}

func (s *stage) showBackground(pixels *image.RGBA, size fyne.Size) {
	if pixels != nil && s.background.Image != image.Image(pixels) {
		s.background.Image = pixels
		s.canvas.Refresh(s.background)
	}
	s.background.Resize(size)
}

// objectOf is an object that shows an image: if possible, one that did so in the last scene.
func (s *stage) objectOf(pixels *image.RGBA) *canvas.Image {
	var object *canvas.Image
	if earlier := s.previous[pixels]; len(earlier) > 0 {
		object, s.previous[pixels] = earlier[0], earlier[1:]
	} else {
		object = s.spareObject()
		object.Image = pixels
		s.canvas.Refresh(object)
	}
	s.shown[pixels] = append(s.shown[pixels], object)
	return object
}

func (s *stage) spareObject() *canvas.Image {
	last := len(s.spare) - 1
	if last < 0 {
		return unfiltered()
	}
	object := s.spare[last]
	s.spare = s.spare[:last]
	return object
}

func (s *stage) place(o fyne.CanvasObject, at image.Rectangle) {
	if c := s.currentClip; c != nil {
		at = at.Sub(c.area.Min)
		c.objects = append(c.objects, o)
	} else {
		s.objects = append(s.objects, o)
	}
	o.Move(fyne.NewPos(float32(at.Min.X)/s.density, float32(at.Min.Y)/s.density))
	o.Resize(fyne.NewSize(float32(at.Dx())/s.density, float32(at.Dy())/s.density))
}

func (s *stage) end() {
	for _, unused := range s.previous {
		for _, object := range unused {
			object.Image = nil
			s.canvas.Refresh(object) // frees its texture
			s.spare = append(s.spare, object)
		}
	}
	clear(s.previous)
	s.objects = append(s.objects, s.highlight)
	s.requestPaint()
}

// requestPaint refreshes the one object that has no texture to upload.
func (s *stage) requestPaint() { s.canvas.Refresh(s.highlight) }

// clipTo makes the objects that follow show only inside an area, or with an empty one, anywhere.
func (s *stage) clipTo(area image.Rectangle) {
	if s.currentClip != nil && s.currentClip.area == area {
		return
	}
	s.currentClip = nil
	if area.Empty() {
		return
	}
	if s.clipsUsed == len(s.clips) {
		c := &clip{}
		c.ExtendBaseWidget(c)
		s.clips = append(s.clips, c)
	}
	c := s.clips[s.clipsUsed]
	s.clipsUsed++
	s.place(c, area)
	c.area, c.objects, s.currentClip = area, nil, c
}

// clip hides what its objects have outside it.
type clip struct {
	widget.BaseWidget
	area    image.Rectangle
	objects []fyne.CanvasObject
}

func (c *clip) CreateRenderer() fyne.WidgetRenderer { return clipRenderer{c} }

type clipRenderer struct{ clip *clip }

func (r clipRenderer) Objects() []fyne.CanvasObject { return r.clip.objects }
func (clipRenderer) IsClip()                        {}
func (clipRenderer) MinSize() fyne.Size             { return fyne.Size{} }
func (clipRenderer) Layout(fyne.Size)               {}
func (clipRenderer) Refresh()                       {}
func (clipRenderer) Destroy()                       {}
