// Package ui is the app's screens, a file each.
package ui

import (
	"cmp"
	"errors"

	"couillon/app/internal/host"
	"couillon/app/internal/store"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// The keys of the settings.
const (
	keyLanguage  = "language"
	keyLargeText = "large-text"
	keyStill     = "still"
	keyFlat      = "flat"
	keyViewed    = "viewed" // the match last on the table
)

// app is what every screen shares.
type app struct {
	*kit.Shell
	options  Options
	db       *store.Store
	settings map[string]string
	awake    bool
	Say      *words.Words
}

func newApp(h host.Host, o Options) *app {
	a := &app{Shell: kit.NewShell(h), options: o}
	a.BackLabel = func() string { return a.Say.T("kit.back") }
	a.launch()
	return a
}

// launch opens the history, and returns to the match that was being played.
func (a *app) launch() {
	var err error
	if a.db, err = store.Open(a.options.Data); err == nil {
		a.settings, err = a.db.Settings()
	}
	a.applySettings()
	if err != nil {
		a.Keep(0, a.cannotOpen(err))
		return
	}
	if a.db.SnapshotAhead().Path != "" {
		a.Keep(0, &wentBackScreen{app: a})
		return
	}
	a.showLastScreen()
}

// showLastScreen shows what was on show when the app last stopped.
func (a *app) showLastScreen() {
	boards := &boardsScreen{app: a}
	if a.resumeEvening(boards) {
		return
	}
	t, err := a.tableToResume()
	if t == nil {
		a.Keep(0, boards)
	} else {
		a.Keep(0, boards, &tableScreen{app: a, t: t})
	}
	a.loaded(err)
}

func (a *app) tableToResume() (*table.Table, error) {
	t, err := table.Open(a.db, a.World.Now, a.settings[keyViewed])
	if errors.Is(err, store.ErrNoMatch) {
		var open []store.Listed
		if open, err = a.db.Unfinished(1); len(open) == 0 {
			return nil, err
		}
		t, err = table.Open(a.db, a.World.Now, open[0].ID)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

func (a *app) cannotOpen(err error) kit.Screen {
	if errors.Is(err, store.ErrDamaged) {
		return a.newRepair()
	}
	return kit.ScreenFunc(func(*kit.Frame) kit.View {
		return kit.Page{
			Title: a.Say.T("app.cannot-open"), Middle: true, Body: kit.Text{S: sentence(a.Say.Error(err)), Size: kit.Heading},
			Foot: kit.Button{ID: "retry", Label: a.Say.T("app.retry"), Main: true, Tap: func() {
				_ = a.close() // it is about to be opened afresh, or to fail again
				a.launch()
			}},
		}
	})
}

func (a *app) close() error {
	if a.db == nil {
		return nil
	}
	return a.db.Close()
}

func (a *app) applySettings() {
	code := cmp.Or(a.options.Language, a.settings[keyLanguage])
	if code == "" {
		code = words.System()
	}
	if a.Say == nil || a.Say.Code != code {
		a.Say = words.In(code)
	}
	a.LargeText, a.Still = a.is(keyLargeText), a.is(keyStill)
}

// is reports whether a switch is on.
func (a *app) is(key string) bool { return a.settings[key] != "" }

// remember keeps a setting. If it cannot be saved it holds until the app closes.
func (a *app) remember(key, value string) error {
	if a.settings[key] == value {
		return nil
	}
	a.settings[key] = value
	return a.db.Set(key, value)
}

// saved reports whether a change went through, and otherwise tells the user why not.
func (a *app) saved(err error) bool {
	if err != nil && !a.offerRepair(err) {
		a.Tell(a.Say.T("app.not-saved"), a.Say.T("app.not-saved-why", "Why", sentence(a.Say.Error(err))))
	}
	return err == nil
}

// loaded is saved for reading.
func (a *app) loaded(err error) bool {
	if err != nil && !a.offerRepair(err) {
		a.Tell(a.Say.T("app.not-loaded"), sentence(a.Say.Error(err)))
	}
	return err == nil
}

// backSaves makes Back finish a form. Where that fails the form still closes,
// under its message, so that nobody is held on it.
func (a *app) backSaves(f *kit.Frame, finish func()) {
	f.OnBack(func() {
		depth := a.Depth()
		if finish(); a.Depth() > depth {
			a.Keep(depth-1, a.Top())
		}
	})
}

// keepAwake keeps the screen from blanking, or lets it again.
func (a *app) keepAwake(awake bool) {
	if awake != a.awake {
		a.awake = awake
		a.World.KeepAwake(awake)
	}
}

// openTable puts a saved match on the table, over the first depth screens.
func (a *app) openTable(depth int, id string) {
	if t, err := table.Open(a.db, a.World.Now, id); a.loaded(err) {
		a.Keep(depth, &tableScreen{app: a, t: t})
	}
}

// startMatch saves a new match and puts it on the table. It is nil if that fails.
func (a *app) startMatch(m scoring.Match) *tableScreen {
	t, err := table.Start(a.db, a.World.Now, m)
	if !a.saved(err) {
		return nil
	}
	at := &tableScreen{app: a, t: t}
	a.Keep(1, at)
	return at
}
