package hall

import (
	"slices"

	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// Page is what the room sees at one time.
type Page struct {
	Title, Under string
	Body         kit.View // is given all of the area
}

// Show is something to project. It may outlast the screen that opened it, so it must use nothing of that screen.
type Show interface {
	// Load reads what the pages show, and writes nothing. It is called first, and again whenever that may have
	// changed. A repair replaces the store, so it takes that from the App each time. If it fails it keeps what it had.
	Load() error
	// Pages is at least one page, each with a body that fits an area. Like a View it reads and changes nothing.
	Pages(f *kit.Frame, area kit.Rect) []Page
}

// Footer is a [Show] with news that stays under all its pages.
type Footer interface {
	// Foot is nil while there is none.
	Foot(f *kit.Frame) kit.View
}

// Staged is a [Show] that starts again from its first page whenever it has moved on.
type Staged interface {
	// Stage changes when a load has brought other pages.
	Stage() int
}

// TextSize is that of a name which is to be read from the back of the room.
const TextSize = 35

// Project puts a show before the room, or says why it cannot be loaded. On a desktop it goes
// in the second window, in place of what was there. Elsewhere it fills the only one.
func Project(a *services.App, show Show) {
	if !a.CheckRead("load what to project", show.Load()) {
		return
	}
	if p := newProjector(a, show); !projectInWindow(a, p) {
		a.Push(&fullScreen{App: a, projector: p, wasFullScreen: a.Host.Window().FullScreen})
		a.Host.SetFullScreen(true)
	}
}

// SplitEvenly cuts a list into the fewest pages of at most some length, all about as long.
func SplitEvenly[T any](list []T, most int) [][]T {
	if len(list) == 0 {
		return nil
	}
	most = max(most, 1)
	pages := (len(list) + most - 1) / most
	return slices.Collect(slices.Chunk(list, (len(list)+pages-1)/pages))
}

// Rows spreads some rows of a height over a page's body, each under a line.
func Rows(count int, height float32, row func(index int) kit.View) kit.View {
	return kit.Custom{FixedHeight: float32(count) * height, Layout: func(f *kit.Frame, r kit.Rect) {
		pitch := min(r.H/float32(count), height*1.4)
		for i := range count {
			line := r.CutTop(pitch, 0)
			kit.Divider().Draw(f, kit.Rect{X: line.X, Y: line.Y - 3, W: line.W, H: 6})
			row(i).Draw(f, line.Centred(line.W, height))
		}
	}}
}
