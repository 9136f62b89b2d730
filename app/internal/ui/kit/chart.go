package kit

import (
	"fmt"
	"image"
	"math"
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
)

// Bar is a thin line, gone over thickly for a part of its length.
type Bar struct {
	Part        float32 // from 0 to 1
	Ink         chalk.Ink
	FixedHeight float32
}

// Height is FixedHeight.
func (b Bar) Height(*Frame, float32) float32 { return b.FixedHeight }

// Draw draws it midway between the top and bottom of its place.
func (b Bar) Draw(f *Frame, r Rect) {
	r = r.Centred(r.W, b.FixedHeight)
	Divider().Draw(f, r)
	if b.Part <= 0 {
		return
	}
	thick := r.H * 0.55
	r.W = max(r.W*min(b.Part, 1), thick+1)
	Art{Name: fmt.Sprint("bar ", b.Ink), Paint: func(size image.Point, scale float32) *chalk.Sprite {
		end, y := thick/2*scale, float32(size.Y)/2
		pen := chalk.Pen{Ink: b.Ink, Width: thick * scale, Seed: uint32(size.X), Steady: true}
		return pen.Stroke(chalk.Path{{X: end, Y: y}, {X: float32(size.X) - end, Y: y}})
	}}.Draw(f, r)
}

// Slider chooses a step from 0 to Last, by a finger, two buttons or the arrow
// keys. The buttons' IDs are ID+" less" and ID+" more".
type Slider struct {
	ID         string
	Step, Last int
	Move       func(to int)
}

// Height is a button's.
func (Slider) Height(f *Frame, _ float32) float32 { return f.ByDevice(60, ControlHeight) }

// Draw draws the buttons, and the track between them.
func (s Slider) Draw(f *Frame, r Rect) {
	less, more := Button{ID: s.ID + " less", Sign: ArrowLeft, Key: host.KeyLeft}, Button{ID: s.ID + " more", Sign: ArrowRight, Key: host.KeyRight}
	less.Tap, more.Tap = func() { s.Move(max(s.Step-1, 0)) }, func() { s.Move(min(s.Step+1, s.Last)) }
	less.Draw(f, r.CutLeft(f.ByDevice(80, 52), f.Gap))
	more.Draw(f, r.CutRight(f.ByDevice(80, 52), f.Gap))

	knob := f.ByDevice(38, 30)
	track, steps := r.Inset(knob/2, 0), float32(max(s.Last, 1))
	f.AddControl(Control{ID: s.ID, Rect: r, slider: &s, Slide: func(part float32) {
		along := (part*r.W - knob/2) / track.W
		s.Move(min(max(int(math.Round(float64(along*steps))), 0), s.Last))
	}})
	Art{Name: IndexedID("track", s.Last), Paint: func(size image.Point, scale float32) *chalk.Sprite {
		y := float32(size.Y) / 2
		paths := []chalk.Path{{{X: knob / 2 * scale, Y: y}, {X: (knob/2 + track.W) * scale, Y: y}}}
		for step := 0; step <= s.Last && track.W/steps >= 8; step++ {
			x := (knob/2 + track.W*float32(step)/steps) * scale
			paths = append(paths, chalk.Path{{X: x, Y: y - 7*scale}, {X: x, Y: y + 7*scale}})
		}
		return chalk.Pen{Ink: chalk.Grey, Width: 3 * scale, Steady: true}.Stroke(paths...)
	}}.Draw(f, r)
	Art{Name: "knob", Paint: func(size image.Point, scale float32) *chalk.Sprite {
		half := float32(size.X) / 2
		return chalk.Pen{Width: 5 * scale, Steady: true}.Fill(chalk.Arc(chalk.Pt(half, half), half-2*scale, half-2*scale, 0, 1))
	}}.Draw(f, Rect{r.X + track.W*float32(s.Step)/steps, r.Y + (r.H-knob)/2, knob, knob})
}

// Curve is one line of a [Chart].
type Curve struct {
	Name   string
	Ink    chalk.Ink
	Values []int // one for each step, from step 0
}

// Chart draws curves of equal length, each with its own dashes as well as its own ink, and a line at one step.
type Chart struct {
	Curves      []Curve
	Figure      func(value int) string // writes a value on the scale
	CurrentStep int
	FixedHeight float32
}

// Height is FixedHeight.
func (c Chart) Height(*Frame, float32) float32 { return c.FixedHeight }

// Draw draws the key, the scale and the curves.
func (c Chart) Draw(f *Frame, r Rect) {
	line, low, high := f.TextSize(Small)*1.25, 0, 1
	for i, place := range r.CutTop(max(line, 2*MinTextSize*chalk.Leading), 4).Columns(len(c.Curves), f.Gap) { // a long name may take two lines
		curve := c.Curves[i]
		low, high = min(low, slices.Min(curve.Values)), max(high, slices.Max(curve.Values))
		Art{Name: fmt.Sprint("key ", i, curve.Ink), Paint: func(size image.Point, scale float32) *chalk.Sprite {
			y := float32(size.Y) / 2
			return strokeCurve(chalk.Path{{X: 3 * scale, Y: y}, {X: float32(size.X) - 3*scale, Y: y}}, i, curve.Ink, scale)
		}}.Draw(f, place.CutLeft(min(f.ByDevice(48, 36), place.W/5), 4))
		Text{Text: curve.Name, Size: Small, Ink: curve.Ink, Align: chalk.Left, OneLine: true}.Draw(f, place)
	}
	figures := r.CutLeft(line*1.2, 0)
	for _, label := range []struct {
		value int
		place Rect
	}{{high, figures.CutTop(line, 0)}, {low, figures.CutBottom(line, 0)}} {
		Text{Text: c.Figure(label.value), Size: Small, Ink: chalk.Grey, OneLine: true}.Draw(f, label.place)
	}
	plot, last := r.Inset(8, line/2), len(c.Curves[0].Values)-1
	point := func(step, value int) (x, y float32) {
		return 8 + plot.W*float32(step)/float32(max(last, 1)), line/2 + plot.H*float32(high-value)/float32(high-low)
	}
	x, _ := point(c.CurrentStep, 0)
	Art{Name: "chart mark", Paint: func(size image.Point, scale float32) *chalk.Sprite {
		middle := float32(size.X) / 2
		return chalk.Pen{Width: 2 * scale, Steady: true}.Stroke(chalk.Path{{X: middle, Y: 2 * scale}, {X: middle, Y: float32(size.Y) - 2*scale}})
	}}.Draw(f, Rect{r.X + x - 4, r.Y, 8, r.H})
	Art{Name: fmt.Sprint("chart ", c.Curves), Paint: func(_ image.Point, scale float32) *chalk.Sprite {
		at := func(step, value int, lift float32) chalk.Point {
			x, y := point(step, value)
			return chalk.Pt(x*scale, (y+lift)*scale)
		}
		axes := chalk.Pen{Ink: chalk.Grey, Width: 1.6 * scale, Steady: true}
		sprites := []*chalk.Sprite{axes.Stroke(chalk.Path{at(0, high, 0), at(0, low, 0)}, chalk.Path{at(0, 0, 0), at(max(last, 1), 0, 0)})}
		for i, curve := range c.Curves {
			lift := float32(i)*3 - 1.5 // so that level counts do not hide each other
			var path chalk.Path
			for step := 0; step < last; step += 1 + last/200 {
				path = append(path, at(step, curve.Values[step], lift))
			}
			if last > 0 {
				sprites = append(sprites, strokeCurve(append(path, at(last, curve.Values[last], lift)), i, curve.Ink, scale))
			}
		}
		return chalk.Join(sprites...)
	}}.Draw(f, r)
}

// strokeCurve draws the first curve whole, the second in dashes and the third in dots.
func strokeCurve(path chalk.Path, nth int, ink chalk.Ink, scale float32) *chalk.Sprite {
	pen := chalk.Pen{Ink: ink, Width: 4.2 * scale, Seed: uint32(nth), Steady: true}
	if nth == 0 {
		return pen.Stroke(path)
	}
	dash, gap := scale*11/float32(nth*nth*nth), scale*9
	var dashes []chalk.Path
	var next float32 // how far along this stretch the next dash starts
	for i := 1; i < len(path); i++ {
		from, dx, dy := path[i-1], path[i].X-path[i-1].X, path[i].Y-path[i-1].Y
		length := float32(math.Hypot(float64(dx), float64(dy)))
		along := func(d float32) chalk.Point { return chalk.Pt(from.X+dx*d/length, from.Y+dy*d/length) }
		for ; next < length; next += dash + gap {
			dashes = append(dashes, chalk.Path{along(next), along(min(next+dash, length))})
		}
		next -= length
	}
	return pen.Stroke(dashes...)
}
