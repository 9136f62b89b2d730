package play

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

func (s *tableScreen) finalSlateButton() kit.Button {
	return s.unlessDoubleTap(kit.Button{ID: "final slate", Label: s.Say.T("final.show"), Size: 30, Ink: chalk.Green, Bare: true, Tap: func() {
		s.Push(&finalScreen{App: s.App, match: s.live.Match})
	}})
}

// finalScreen is the slate of a finished match with nothing else on it, to hold up or to save.
type finalScreen struct {
	*services.App
	match scoring.Match
}

func (s *finalScreen) View(f *kit.Frame) kit.View {
	f.NameScreen(s.Say.T("final.show"))
	return gameview.SlateToShow(s.App, s.save, nil, func(f *kit.Frame, r kit.Rect) {
		gameview.DrawMarks(f, r, "", picture.WholeSlate(s.Say, s.match, f.Now.Location(), r.W, r.H))
	})
}

func (s *finalScreen) save() { gameview.SavePicture(s.App, s.match) }
