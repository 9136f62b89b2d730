package gameview

import (
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// SlateToShow is a screen with nothing on it but a slate, and the words to go back and to save it.
// On a wide screen those stand in the corners, which the slate must leave free.
// If there is a foot it stands under the slate, and has the button to save instead.
func SlateToShow(a *services.App, save func(), foot kit.View, drawSlate func(f *kit.Frame, r kit.Rect)) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		r = f.InsideMargin(r)
		bar := kit.Rect{X: r.X, Y: r.Y, W: r.W, H: f.ByDevice(56, kit.ControlHeight)}
		corner := bar.W * picture.FreeCorner
		if f.W <= f.H {
			r.CutTop(bar.H, 0)
			corner = bar.W / 2
		}
		back := kit.Button{ID: "back", Sign: kit.ArrowLeft, Label: a.BackLabel(), Bare: true, Tap: a.Back}
		back.Draw(f, bar.CutLeft(min(back.Width(f), corner), 0))
		var footPlace kit.Rect
		if foot == nil {
			button := PictureButton(a, save)
			button.Bare = true
			button.Draw(f, bar.CutRight(min(button.Width(f), corner), 0))
		} else {
			footPlace = r.CutBottom(min(foot.Height(f, r.W), r.H*0.3), f.Gap)
		}
		drawSlate(f, r)
		if foot != nil {
			foot.Draw(f, footPlace)
		}
	}}
}

// PictureButton sends a picture where there is a share sheet, and elsewhere saves it.
func PictureButton(a *services.App, save func()) kit.Button {
	b := kit.Button{ID: "save picture", Label: a.Say.T("replay.picture"), Tap: save}
	if a.Host.Window().HasShareSheet {
		b.Label = a.Say.T("replay.send")
	}
	return b
}
