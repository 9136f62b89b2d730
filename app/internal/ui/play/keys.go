package play

import (
	"runtime"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/host"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

var arrowKeys = map[host.Key]kit.Sign{
	host.KeyLeft: kit.ArrowLeft, host.KeyRight: kit.ArrowRight, host.KeyUp: kit.ArrowUp, host.KeyDown: kit.ArrowDown,
}

// keysScreen lists the table's keys, from the buttons that have them.
func (s *tableScreen) keysScreen() kit.Screen {
	return kit.ScreenFunc(func(f *kit.Frame) kit.View {
		var rows []kit.View
		add := func(key host.Key, does string, ink chalk.Ink) {
			rows = append(rows, kit.Row{kit.Fixed{Width: f.ByDevice(130, 90), View: keyCaps(s.App, f, key)}, kit.Text{Text: does, Ink: ink, Align: chalk.Left}})
		}
		m := s.live.Match
		o := s.outcomes(m.Outcomes())
		for _, d := range m.Outcomes() {
			if winner := d.Result.Winner(); winner != "" {
				add(outcomeKey(m, d), words.Capital(s.Say.Deal(m, d)), picture.SideInk(winner))
			}
		}
		for _, buttons := range [][]kit.Button{o.middle, s.CallButtons(), {s.undoButton(), s.redoButton(), s.trumpButton()}} {
			for _, b := range buttons {
				add(b.Key, b.Label, chalk.White)
			}
		}
		add(adjustKey, s.Say.T("adjust.title"), chalk.White)
		add(host.KeyEnter, s.Say.T("table.rematch"), chalk.White)
		change := company.ChangeButton(s.App, s)
		if s.tournament == nil {
			add(change.Key, change.Label, chalk.White)
		}
		add(host.KeyEscape, s.Say.T("kit.back"), chalk.White)
		add(host.KeyF11, s.Say.T("settings.full-screen"), chalk.White)
		return kit.Page{Title: s.Say.T("keys.title"), MaxWidth: 1100, Body: kit.Column{
			kit.Grid{MinWidth: f.ByDevice(420, 300), Views: rows, KeepWidth: true}, kit.Note(s.Say.T("keys.answers")), kit.Note(s.Say.T("adjust.keys")),
		}}
	})
}

// keyCaps shows a key, and beside an arrow the letter that does the same.
func keyCaps(a *services.App, f *kit.Frame, key host.Key) kit.View {
	name := string(key)
	switch {
	case key == host.KeyEnter:
		name = a.Say.T("keys.enter")
	case key == host.KeyEscape:
		name = a.Say.T("keys.escape")
	case f.Window.Mobile:
		name = strings.TrimPrefix(name, "Ctrl+")
	case runtime.GOOS == "darwin":
		name = strings.Replace(name, "Ctrl", "Cmd", 1)
	default:
		name = strings.Replace(name, "Ctrl", a.Say.T("keys.control"), 1)
	}
	arrow, isArrow := arrowKeys[key]
	if !isArrow {
		return keyCap(f, kit.Text{Text: name})
	}
	letter := keyCap(f, kit.Text{Text: string(kit.LetterFor(key))})
	if runtime.GOOS == "android" { // where Fyne passes on no arrow
		return letter
	}
	return kit.Row{keyCap(f, arrow), letter}
}

func keyCap(f *kit.Frame, face kit.View) kit.View {
	return kit.Custom{FixedHeight: f.ByDevice(50, 38), Layout: func(f *kit.Frame, r kit.Rect) {
		kit.Outline(f, r, chalk.Grey, 0.45, 0)
		face.Draw(f, r.Centred(r.W-12, f.ByDevice(32, 26)))
	}}
}
