package hall

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// windowScreen is the projector in a window of its own, which stays up wherever the organiser goes.
type windowScreen struct {
	app       *services.App
	shell     *kit.Shell
	window    host.SecondWindow
	projector *projector
	followed  revision
}

// revision changes whenever the history or a setting may have.
type revision struct {
	store  *store.Store
	writes uint64
}

func revisionOf(a *services.App) revision {
	if a.Store == nil {
		return revision{}
	}
	return revision{a.Store, a.Store.Writes()}
}

// projectInWindow uses the second window, and opens it if need be. It reports false on a device that has none.
func projectInWindow(a *services.App, p *projector) bool {
	if a.SecondWindow == nil && !openWindow(a) {
		return false
	}
	s := &windowScreen{app: a, shell: a.SecondWindow, projector: p, followed: revisionOf(a)}
	s.window = s.shell.Host.(host.SecondWindow)
	s.shell.Panics, s.shell.LargeText, a.AfterRedraw = s, a.LargeText, s.follow
	s.shell.StartOver(s)
	s.window.Raise()
	return true
}

func openWindow(a *services.App) bool {
	opener, ok := a.Host.(host.WindowOpener)
	if !ok {
		return false
	}
	window := opener.OpenWindow(words.Join("Couillon", a.Say.T("evening.projector")), func() {
		a.SecondWindow.CloseAll()
		a.SecondWindow, a.AfterRedraw = nil, nil
	})
	if window != nil {
		a.SecondWindow = a.ForWindow(window)
	}
	return window != nil
}

// follow is called after all that happens in the first window, which gets to show it first.
func (s *windowScreen) follow() {
	if now := revisionOf(s.app); now != s.followed {
		s.followed = now
		s.shell.Post(func() {
			s.shell.LargeText = s.app.LargeText
			s.projector.load()
		})
	}
}

func (s *windowScreen) KeepsAwake() bool { return true }

func (s *windowScreen) View(f *kit.Frame) kit.View {
	say := s.app.Say
	if f.Window.FullScreen {
		shrink := func() { s.window.SetFullScreen(false) }
		f.OnBack(shrink)
		return s.projector.view(quietButton("shrink", say.T("hall.shrink"), shrink), nil)
	}
	f.OnBack(s.window.Close)
	fill := kit.Button{ID: "full screen", Label: say.T("hall.full-screen"), Ink: chalk.Yellow, Primary: true, Tap: func() { s.window.SetFullScreen(true) }}
	advice := kit.Row{kit.Text{Text: say.T("hall.drag", "Button", fill.Label), Size: kit.Small, Align: chalk.Right}, fill.AtOwnWidth(f)}
	return s.projector.view(quietButton("close", say.T("hall.close"), s.window.Close), advice)
}

func (s *windowScreen) LogPanic(operation string, value any) { s.app.Log.Panic(operation, value) }

// ShowPanic gives up the show, and leaves the organiser's window as it is.
func (s *windowScreen) ShowPanic() {
	s.app.AfterRedraw = nil
	s.shell.StartOver(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		f.OnBack(s.window.Close)
		return kit.Page{
			Title: s.app.Say.T("faults.title"), Centred: true, Body: kit.Text{Text: s.app.Say.T("hall.stopped"), Size: kit.Heading},
			Foot: kit.Button{ID: "close", Label: s.app.Say.T("hall.close"), Primary: true, Tap: s.window.Close},
		}
	}))
}
