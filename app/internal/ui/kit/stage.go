package kit

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"couillon/app/internal/chalk"
)

// stage turns sprites into Fyne's objects. A sprite keeps its canvas.Image from
// frame to frame, so that it is uploaded once; images are reused, as Fyne holds
// on to the texture of a dropped one for a minute.
type stage struct {
	canvas  fyne.Canvas
	scale   float32 // pixels to Fyne's unit
	objects []fyne.CanvasObject
	slate   *canvas.Image
	glow    *canvas.Rectangle // on the control under a finger

	shown, before map[*chalk.Sprite][]*canvas.Image
	spare         []*canvas.Image
	clips         []*clip
	clipsUsed     int
	inside        *clip // where objects now go, if not on the slate itself
}

// unfiltered is an image that is laid pixel on pixel. Fyne's default mode
// rescales on the CPU, and its mobile painter does not know ImageScaleFastest.
func unfiltered() *canvas.Image { return &canvas.Image{ScaleMode: canvas.ImageScalePixels} }

func newStage(c fyne.Canvas) *stage {
	glow := canvas.NewRectangle(color.NRGBA{255, 255, 255, 36})
	glow.Hide()
	return &stage{canvas: c, slate: unfiltered(), glow: glow}
}

func (s *stage) begin(scale float32) {
	s.scale, s.clipsUsed = scale, 0
	s.before, s.shown = s.shown, map[*chalk.Sprite][]*canvas.Image{}
	s.objects = []fyne.CanvasObject{s.slate}
}

// wipeSlate makes a new slate only when the old one would be stretched out of
// shape. It is faint, so on a large screen a magnified one serves.
func (s *stage) wipeSlate(size fyne.Size) {
	const largest = 1920
	scale := min(s.scale, largest/max(size.Width, size.Height))
	w, h := max(int(size.Width*scale+0.5), 1), max(int(size.Height*scale+0.5), 1)
	near := func(a, b int) bool { return 4*a <= 5*b && 4*b <= 5*a }
	if old := s.slate.Image; old == nil || !near(old.Bounds().Dx(), w) || !near(old.Bounds().Dy(), h) {
		s.slate.Image = chalk.Slate(w, h)
		s.canvas.Refresh(s.slate)
	}
	s.slate.Resize(size)
}

func (s *stage) lay(sprite *chalk.Sprite, at image.Point) {
	var img *canvas.Image
	if was := s.before[sprite]; len(was) > 0 {
		img, s.before[sprite] = was[0], was[1:]
	} else {
		img = s.blank()
		img.Image = sprite.Image
		s.canvas.Refresh(img)
	}
	s.shown[sprite] = append(s.shown[sprite], img)
	s.place(img, sprite.Bounds().Add(at))
}

func (s *stage) blank() *canvas.Image {
	last := len(s.spare) - 1
	if last < 0 {
		return unfiltered()
	}
	img := s.spare[last]
	s.spare = s.spare[:last]
	return img
}

func (s *stage) place(o fyne.CanvasObject, at image.Rectangle) {
	if s.inside != nil {
		at = at.Sub(s.inside.corner)
		s.inside.objects = append(s.inside.objects, o)
	} else {
		s.objects = append(s.objects, o)
	}
	o.Move(fyne.NewPos(float32(at.Min.X)/s.scale, float32(at.Min.Y)/s.scale))
	o.Resize(fyne.NewSize(float32(at.Dx())/s.scale, float32(at.Dy())/s.scale))
}

// repaint uploads a sprite whose pixels have changed.
func (s *stage) repaint(sprite *chalk.Sprite) {
	for _, img := range s.shown[sprite] {
		s.canvas.Refresh(img)
	}
}

func (s *stage) end() {
	for _, unused := range s.before {
		for _, img := range unused {
			img.Image = nil
			s.canvas.Refresh(img) // frees its texture
			s.spare = append(s.spare, img)
		}
	}
	s.before = nil
	s.objects = append(s.objects, s.glow)
	s.canvas.Refresh(s.glow) // asks for a repaint without touching a texture
}

func (s *stage) clipTo(area image.Rectangle) {
	if s.clipsUsed == len(s.clips) {
		c := &clip{}
		c.ExtendBaseWidget(c)
		s.clips = append(s.clips, c)
	}
	c := s.clips[s.clipsUsed]
	s.clipsUsed++
	s.place(c, area)
	c.corner, c.objects, s.inside = area.Min, nil, c
}

func (s *stage) unclip() { s.inside = nil }

// clip hides what its objects have outside it.
type clip struct {
	widget.BaseWidget
	corner  image.Point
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
