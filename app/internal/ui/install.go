package ui

import (
	"image"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// shouldInstallFirst reports a tab on an iPad in which nothing has been played
// yet. Later it is too late, as the home screen's app starts with no history.
func shouldInstallFirst(a *services.App) bool {
	if a.Host.Window().Storage != host.StorageInTab || a.HasTickets() { // a camera opens tickets in a tab, whatever is installed
		return false
	}
	matches, err := a.Store.History(model.Filter{}, 0, 1)
	a.Log.Error("look for a first match", err)
	return err == nil && len(matches) == 0
}

// installScreen shows how to put the web app on the home screen of an iPad or iPhone.
func installScreen(a *services.App) kit.Screen {
	return kit.ScreenFunc(func(f *kit.Frame) kit.View {
		side := f.ByDevice(76, 44)
		step := func(text, name string, paths []chalk.Path) kit.View {
			sign := kit.Art{Name: name, FixedHeight: side, Paint: func(size image.Point, _ float32) *chalk.Sprite { return paintInSquare(paths, size) }}
			return kit.Row{kit.Fixed{Width: side + f.Gap, View: kit.Lines{sign}}, kit.Text{Text: text, Size: f.ByDevice(kit.Heading, kit.Body), Align: chalk.Left}}
		}
		return kit.Page{
			Title: a.Say.T("install.title"), Centred: true, MaxWidth: 820,
			Body: kit.Column{
				step(a.Say.T("install.share"), "share sign", shareSign),
				step(a.Say.T("install.add"), "add sign", addSign),
				step(a.Say.T("install.open"), "icon sign", iconSign),
				kit.Text{Text: a.Say.T("install.why"), Size: f.ByDevice(kit.Body, kit.Small), Ink: chalk.Yellow, Align: chalk.Left},
			},
			Foot: kit.Button{ID: "play here", Label: a.Say.T("install.play-here"), Quiet: true, Tap: a.Pop},
		}
	})
}

// The signs to look for on the device, in a square of 1 by 1.
var (
	shareSign = []chalk.Path{
		{{X: 0.36, Y: 0.38}, {X: 0.2, Y: 0.38}, {X: 0.2, Y: 0.92}, {X: 0.8, Y: 0.92}, {X: 0.8, Y: 0.38}, {X: 0.64, Y: 0.38}},
		{{X: 0.5, Y: 0.66}, {X: 0.5, Y: 0.08}},
		{{X: 0.34, Y: 0.23}, {X: 0.5, Y: 0.07}, {X: 0.66, Y: 0.23}},
	}
	square   = chalk.Path{{X: 0.14, Y: 0.14}, {X: 0.86, Y: 0.14}, {X: 0.86, Y: 0.86}, {X: 0.14, Y: 0.86}, {X: 0.14, Y: 0.14}}
	addSign  = []chalk.Path{square, {{X: 0.32, Y: 0.5}, {X: 0.68, Y: 0.5}}, {{X: 0.5, Y: 0.32}, {X: 0.5, Y: 0.68}}}
	iconSign = []chalk.Path{
		square, {{X: 0.5, Y: 0.26}, {X: 0.5, Y: 0.74}}, {{X: 0.5, Y: 0.36}, {X: 0.66, Y: 0.36}},
		{{X: 0.3, Y: 0.5}, {X: 0.7, Y: 0.5}}, {{X: 0.3, Y: 0.64}, {X: 0.7, Y: 0.64}},
	}
)

func paintInSquare(paths []chalk.Path, size image.Point) *chalk.Sprite {
	side := float32(size.Y)
	var placed []chalk.Path
	for _, path := range paths {
		placed = append(placed, path.Into(chalk.Point{}, chalk.Pt(side, side)))
	}
	return chalk.Pen{Ink: chalk.Blue, Width: side * 0.06, Steady: true}.Stroke(placed...)
}
