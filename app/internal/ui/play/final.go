package play

import (
	"couillon/app/internal/picture"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

func (s *tableScreen) finalSlateButton() kit.Button {
	return kit.Button{ID: "final slate", Label: s.Say.T("final.show"), Size: kit.Heading, Tap: s.unlessBounced(func() {
		s.Push(&finalScreen{App: s.App, match: s.table.Match})
	})}
}

// finalScreen is the slate of a finished match with nothing else on it, to hold up or to save.
type finalScreen struct {
	*services.App
	match scoring.Match
}

func (s *finalScreen) View(f *kit.Frame) kit.View {
	f.NameScreen(s.Say.T("final.show"))
	return kit.Custom{Layout: s.layOut}
}

func (s *finalScreen) layOut(f *kit.Frame, r kit.Rect) {
	r = f.InsideMargin(r)
	bar := kit.Rect{X: r.X, Y: r.Y, W: r.W, H: f.ByDevice(56, kit.ControlHeight)}
	corner := bar.W * picture.FreeCorner
	if f.W <= f.H {
		r.CutTop(bar.H, 0)
		corner = bar.W / 2
	}
	back := kit.Button{ID: "back", Sign: kit.ArrowLeft, Label: s.BackLabel(), Bare: true, Tap: s.Back}
	save := kit.Button{ID: "save picture", Label: s.Say.T("replay.picture"), Bare: true, Tap: s.save}
	back.Draw(f, bar.CutLeft(min(back.Width(f), corner), 0))
	save.Draw(f, bar.CutRight(min(save.Width(f), corner), 0))
	gameview.DrawMarks(f, r, "", picture.WholeSlate(s.Say, s.match, f.Now.Location(), r.W, r.H))
}

func (s *finalScreen) save() { gameview.SavePicture(s.App, s.match) }
