package kit

import (
	"image"
	"time"

	"couillon/app/internal/drawing/chalk"
)

// FrameWidth is the width of the wood round the slate.
func (f *Frame) FrameWidth() float32 { return f.ByDevice(14, 5) }

// InsideMargin is a rectangle less the margin that screens keep, which clears the slate's frame.
func (f *Frame) InsideMargin(r Rect) Rect { return r.Inset(f.ByDevice(26, 8), f.ByDevice(22, 8)) }

// ShowTable ends the slate some height above the bottom of the screen, so that the table shows there.
func (f *Frame) ShowTable(height float32) { f.tableHeight = height }

// MarkLiveOnly has areas left out of the picture of the screen that a browser shows during its next launch.
func (f *Frame) MarkLiveOnly(areas ...Rect) {
	for _, area := range areas {
		f.shell.scene.LiveOnly = append(f.shell.scene.LiveOnly, f.shell.boxOf(area))
	}
}

// LargeText reports whether large text is asked for, to a layout that can make room for it.
func (f *Frame) LargeText() bool { return f.shell.LargeText }

type paintedBackdrop struct {
	chalk.Backdrop
	pixels *image.RGBA
}

// backdrops keeps the backdrop on show and the one before it, as play goes to and fro between the table and a page.
type backdrops struct {
	shown, before paintedBackdrop
	preparing     bool // a timer is set for preparePage
}

// imageFor is the one still image behind all that a frame shows. On a very large screen a magnified one serves.
func (b *backdrops) imageFor(f *Frame) *image.RGBA {
	const largest = 1920
	scale := min(f.scale, largest/max(f.W, f.H))
	if f.shell.RoughFirstFrame {
		scale /= 4
		f.RedrawIn(50 * time.Millisecond) // once this frame is on the screen
	}
	pixels := func(length float32) int { return max(int(length*scale+0.5), 1) }
	wanted := chalk.Backdrop{Size: image.Pt(pixels(f.W), pixels(f.H)), SlateHeight: pixels(f.H - f.tableHeight), FrameWidth: pixels(f.FrameWidth())}
	switch wanted {
	case b.shown.Backdrop:
	case b.before.Backdrop:
		b.shown, b.before = b.before, b.shown
	default:
		b.shown, b.before = paintedBackdrop{wanted, wanted.PaintFrom(b.shown.Backdrop, b.shown.pixels)}, b.shown
	}
	if b.needsPageBackdrop() && !b.preparing {
		b.preparing = true
		f.shell.Host.After(time.Second, f.shell.preparePage)
	}
	return b.shown.pixels
}

// needsPageBackdrop reports that the table's backdrop is on show, and that a page's has not been painted at this size.
// A small backdrop is painted quickly enough when it is needed, and is not worth its memory before then.
func (b *backdrops) needsPageBackdrop() bool {
	const small = 1_500_000 // pixels
	return b.shown.Size.X*b.shown.Size.Y > small && b.shown.SlateHeight < b.shown.Size.Y && b.before.Size != b.shown.Size
}

// preparePage paints the first screen unseen while the app is idle. Leaving the table
// then finds its sprites ready, and any other page its backdrop.
func (s *Shell) preparePage() {
	s.backdrops.preparing = false
	if !s.backdrops.needsPageBackdrop() || s.frame == nil {
		return
	}
	unseen := &Shell{
		Host: s.Host, BackLabel: s.BackLabel, Language: s.Language, SignName: s.SignName, LargeText: s.LargeText, NoAnimation: true, Panics: s.Panics,
		stack: s.stack[:1], sprites: s.sprites, backdrops: s.backdrops, zoom: s.zoom, narrow: s.narrow, short: s.short,
	}
	unseen.motion.shell, unseen.backdrops.preparing = unseen, true
	unseen.try("prepare a screen", func() { // a panic here is logged, and leaves the table alone
		if screen, ok := unseen.Top().(Enterer); ok {
			screen.Enter()
		}
		unseen.compose(unseen.newFrame(s.lastWindow))
		s.backdrops.before = unseen.backdrops.shown
	})
}
