package gameview

import (
	"context"
	"image"
	"image/png"
	"io"

	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// SavePicture asks where to save a picture of a match's whole slate, and saves it.
func SavePicture(a *services.App, m scoring.Match) {
	say, zone := a.Say, a.Host.Now().Location()
	SaveSlate(a, services.DatedName(m.Variant.Key, m.Started.In(zone), ".png"), func(size image.Point) *image.RGBA {
		return picture.Match(say, m, zone, size)
	})
}

// SaveSlate asks where to save a picture, and saves it. It is drawn in the background.
func SaveSlate(a *services.App, name string, draw func(size image.Point) *image.RGBA) {
	a.SaveFile(name, func(_ context.Context, w io.Writer, _ model.Progress) error {
		return png.Encode(w, draw(image.Pt(1600, 1000)))
	}, nil)
}
