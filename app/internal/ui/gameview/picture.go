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
	a.SaveFile(services.DatedName(m.Variant.Key, m.Started.In(zone), ".png"), func(_ context.Context, w io.Writer, _ model.Progress) error {
		return png.Encode(w, picture.Match(say, m, zone, image.Pt(1600, 1000)))
	}, nil)
}
