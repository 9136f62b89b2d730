package gameview

import (
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// SlateToShow is a screen with nothing on it but a slate, and the words to go back and to save it.
// On a wide screen those stand in the corners, which the slate must leave free.
func SlateToShow(a *services.App, save func(), drawSlate func(f *kit.Frame, r kit.Rect)) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		r = f.InsideMargin(r)
		bar := kit.Rect{X: r.X, Y: r.Y, W: r.W, H: f.ByDevice(56, kit.ControlHeight)}
		corner := bar.W * picture.FreeCorner
		if f.W <= f.H {
			r.CutTop(bar.H, 0)
			corner = bar.W / 2
		}
		back := kit.Button{ID: "back", Sign: kit.ArrowLeft, Label: a.BackLabel(), Bare: true, Tap: a.Back}
		save := kit.Button{ID: "save picture", Label: a.Say.T("replay.picture"), Bare: true, Tap: save}
		back.Draw(f, bar.CutLeft(min(back.Width(f), corner), 0))
		save.Draw(f, bar.CutRight(min(save.Width(f), corner), 0))
		drawSlate(f, r)
	}}
}
