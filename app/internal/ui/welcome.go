package ui

import (
	"fmt"
	"image"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/play"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// welcomeIfDue greets a tab on an iPad in which nothing has been played yet. Later it is too late
// to send people to the home screen, as the app there starts with no history.
func welcomeIfDue(a *services.App) {
	if a.Host.Window().Storage != host.StorageInTab || a.HasTickets() { // a camera opens tickets in a tab, whatever is installed
		return
	}
	empty, err := a.Store.IsEmpty()
	a.Log.Error("look for a first match", err)
	if err != nil || !empty {
		return
	}
	game, found, err := a.OurGame()
	a.Log.Error("find the table's game", err)
	if !found {
		game.Match = scoring.NewMatch(scoring.Variants()[0])
	}
	a.StartOver(&welcomeScreen{a, sample.MidwayLike(game.Match)})
}

// welcomeScreen shows the slate, and points at the browser's own Share button.
type welcomeScreen struct {
	*services.App
	example scoring.Match
}

func (s *welcomeScreen) View(f *kit.Frame) kit.View {
	title := s.Say.Game(s.example)
	f.NameScreen(title)
	reason := kit.Lines{kit.Text{Text: title, Size: kit.Title + 10}, kit.Text{Text: s.Say.T("install.why"), Size: kit.Heading, Ink: chalk.Yellow}}
	steps := kit.Lines{
		kit.Text{Text: s.Say.T("install.how"), Size: f.ByDevice(kit.Heading, kit.Body), Ink: chalk.Green, Align: chalk.Right},
		kit.Text{Text: s.Say.T("install.online"), Size: kit.Small, Ink: chalk.Grey, Align: chalk.Right},
	}
	board := gameview.Board{Say: s.Say, Match: s.example, Score: s.example.Score()}
	playHere := kit.Button{ID: "play here", Label: s.Say.T("install.play-here"), Ink: chalk.Grey, Quiet: true, Tap: func() { s.StartOver(play.FirstScreen(s.App)) }}
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		r = f.InsideMargin(r)
		// Safari has the button at the top right, except on an upright iPhone, where its bar is at the bottom.
		cut, below := r.CutTop, f.Narrow
		if below {
			cut = r.CutBottom
		}
		side := f.ByDevice(120, 64)
		pointer := cut(max(steps.Height(f, r.W-side-f.Gap), side), f.Gap)
		arrow(below).Draw(f, pointer.CutRight(side, f.Gap))
		steps.Draw(f, pointer)
		if r.W > r.H {
			board.Draw(f, r.CutLeft(r.W*0.52, 2*f.Gap))
			kit.Column{kit.Fill{View: reason}, playHere}.Draw(f, r)
			return
		}
		kit.Column{reason, kit.Fill{View: board}, playHere}.Draw(f, r)
	}}
}

// arrow leads off the slate, upwards or down.
func arrow(down bool) kit.View {
	paths := []chalk.Path{
		chalk.Curve(chalk.Pt(0.05, 0.85), chalk.Pt(0.4, 0.9), chalk.Pt(0.62, 0.6), chalk.Pt(0.62, 0.05)),
		{{X: 0.4, Y: 0.3}, {X: 0.62, Y: 0.04}, {X: 0.85, Y: 0.3}},
	}
	return kit.Art{Name: fmt.Sprint("arrow off the slate ", down), Paint: func(size image.Point, scale float32) *chalk.Sprite {
		from, to := chalk.Point{}, chalk.Pt(float32(size.X), float32(size.Y))
		if down {
			from.Y, to.Y = to.Y, 0
		}
		return chalk.Pen{Ink: chalk.Green, Width: 5 * scale, Steady: true}.Stroke(paths[0].Into(from, to), paths[1].Into(from, to))
	}}
}
