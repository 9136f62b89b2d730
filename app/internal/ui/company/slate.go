package company

import (
	"image"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/host"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// OpenEvening fills the screen with an evening's score, to hold up or to send. Only one that is over says who buys the round.
func OpenEvening(a *services.App, e evening.Evening, isOver bool) {
	a.Push(&slateScreen{App: a, evening: e, isOver: isOver})
}

// OpenEnding is [OpenEvening] for the moment at which an evening ends, when a copy of the history may be due.
func OpenEnding(a *services.App, e evening.Evening) {
	a.Push(&endingScreen{slateScreen: slateScreen{App: a, evening: e, isOver: true}})
}

type slateScreen struct {
	*services.App
	evening evening.Evening
	isOver  bool
}

func (s *slateScreen) View(f *kit.Frame) kit.View { return s.over(f, nil) }

// over is the slate over a foot, which may be nil.
func (s *slateScreen) over(f *kit.Frame, foot kit.View) kit.View {
	f.NameScreen(s.Say.T("tonight.title"))
	return gameview.SlateToShow(s.App, s.save, foot, func(f *kit.Frame, r kit.Rect) {
		gameview.DrawMarks(f, r, "", picture.EveningSlate(s.Say, s.evening, s.isOver, r.W, r.H))
		f.ReadAs(r, s.spoken)
	})
}

// spoken is what a screen reader says for the strokes and signs.
func (s *slateScreen) spoken() string {
	parts, score := []string{s.Say.Date(s.evening.Day)}, s.evening.Score()
	for _, p := range score {
		parts = append(parts, s.Say.Person(p), s.Say.N("table.wins", p.Won), s.Say.N("tonight.boules", p.Boules))
		if s.isOver && p.BuysRound && p.Side == "" {
			parts = append(parts, s.Say.T("round.one", "Name", p.Name))
		}
	}
	return words.Join(parts...)
}

func (s *slateScreen) save() {
	say, e, isOver := s.Say, s.evening, s.isOver
	gameview.SaveSlate(s.App, services.DatedName(say.T("tonight.file"), e.Day, ".png"), func(size image.Point) *image.RGBA {
		return picture.Evening(say, e, isOver, size)
	})
}

// endingScreen is the slate, with what is left to do before going home.
type endingScreen struct {
	slateScreen
	offersCopy bool
}

func (s *endingScreen) Enter() { s.offersCopy = s.EndOfPlay(false) }

func (s *endingScreen) View(f *kit.Frame) kit.View {
	f.AllowRestart()
	send := gameview.PictureButton(s.App, s.save)
	send.Size, send.Ink, send.Primary = kit.Heading, chalk.Yellow, true
	done := kit.Button{ID: "done", Label: s.Say.T("app.done"), Size: kit.Heading, Key: host.KeyEnter, Tap: func() { s.ReturnToFirst() }}
	copied := s.CopyView(s.offersCopy)
	if f.W > f.H && copied != nil {
		return s.over(f, kit.Row{kit.Fixed{Width: f.W * 0.52, View: copied}, send, done})
	}
	return s.over(f, kit.Lines{copied, kit.If(copied != nil, kit.Space(f.Gap)), kit.Row{send, done}})
}
