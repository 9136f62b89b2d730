package company

import (
	"context"
	"image"
	"image/png"
	"io"
	"time"

	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// OpenEvening fills the screen with an evening's score, dated, to hold up or to save.
func OpenEvening(a *services.App, e evening.Evening, day time.Time) {
	a.Push(&slateScreen{App: a, evening: e, day: day})
}

type slateScreen struct {
	*services.App
	evening evening.Evening
	day     time.Time
}

func (s *slateScreen) View(f *kit.Frame) kit.View {
	f.NameScreen(s.Say.T("tonight.title"))
	return gameview.SlateToShow(s.App, s.save, func(f *kit.Frame, r kit.Rect) {
		gameview.DrawMarks(f, r, "", picture.EveningSlate(s.Say, s.evening, s.day, r.W, r.H))
		f.ReadAs(r, s.spoken)
	})
}

func (s *slateScreen) spoken() string {
	parts := []string{s.Say.Date(s.day)}
	for _, p := range s.evening.Score() {
		parts = append(parts, spoken(s.Say, p))
	}
	return words.Join(parts...)
}

func (s *slateScreen) save() {
	say, e, day := s.Say, s.evening, s.day
	s.SaveFile(services.DatedName(say.T("tonight.file"), day, ".png"), func(_ context.Context, w io.Writer, _ model.Progress) error {
		return png.Encode(w, picture.Evening(say, e, day, image.Pt(1600, 1000)))
	}, nil)
}
