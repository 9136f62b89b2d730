package signup

import (
	"context"
	"io"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/lists/roster"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// Admit adds entrants to a tournament, of whom some may be coming back. It calls done if that was saved.
type Admit func(entrants []tournament.Entrant, done func())

// Door lets people into one tournament. It reads the club's players once, so make a new one whenever they may have changed.
type Door struct {
	*services.App
	desk    *organiser.Desk
	admit   Admit
	players *knownPlayers // loaded at first need
}

// NewDoor is a door to a tournament, which it changes only through admit.
func NewDoor(a *services.App, desk *organiser.Desk, admit Admit) *Door {
	return &Door{App: a, desk: desk, admit: admit}
}

// knownPlayers is the club's players, and those who have joined since they were read.
func (d *Door) knownPlayers() knownPlayers {
	if d.players == nil {
		d.players = new(loadKnownPlayers(d.App))
	}
	var tonight []string
	for _, n := range d.desk.Entrants {
		tonight = append(tonight, n.Names()...)
	}
	return knownPlayers{d.App, d.players.known.With(tonight...)}
}

// Paste previews the list on the clipboard.
func (d *Door) Paste() {
	d.Host.ReadClipboard(func(text string) { d.Act("paste a list", func() { d.readPasted(text) }) })
}

func (d *Door) readPasted(text string) {
	sheet, err := roster.Read(strings.NewReader(text))
	if err != nil {
		d.Log.Error("read a pasted list", err)
		d.Tell(d.Say.T("app.not-loaded"), d.Explain(err)+"\n"+d.Say.T("evening.paste-hint"))
		return
	}
	d.preview(sheet)
}

// ReadFile asks for a list, and previews it.
func (d *Door) ReadFile() { openSheet(d.App, d.preview) }

func openSheet(a *services.App, show func(*roster.Sheet)) {
	var sheet *roster.Sheet
	a.OpenFile(a.Say.T("evening.from-file"), func(_ context.Context, r io.Reader, _ model.Progress) (err error) {
		sheet, err = roster.Read(r)
		return err
	}, func() { show(sheet) })
}

// addButton admits some entrants, and closes the screen that it is on.
func (d *Door) addButton(screen kit.Screen, entrants []tournament.Entrant) kit.Button {
	who := d.Say.EntrantCount(d.desk.Pairs, organiser.IndexEntrants(&d.desk.Evening).Arriving(entrants))
	b := footButton("add these", d.Say.T("evening.add-these", "Who", who), chalk.Yellow, nil)
	if len(entrants) > 0 {
		b.Tap = func() { d.admit(entrants, func() { d.Close(screen) }) }
	}
	return b
}

// withProposals puts beside a button that adds names one that accepts all the regulars who are proposed for them.
func withProposals(say *words.Words, proposals map[string]string, accept func(), add kit.Button) kit.View {
	if len(proposals) == 0 {
		return add
	}
	add.Primary, add.Ink, add.Size = false, chalk.White, kit.Body
	return kit.Row{add, kit.Button{ID: "accept all", Label: say.N("preview.accept", len(proposals)), Ink: chalk.Yellow, Primary: true, IgnoreDoubleTap: true, Tap: accept}}
}

func footButton(id, label string, ink chalk.Ink, tap func()) kit.Button {
	return kit.Button{ID: id, Label: label, Size: kit.Heading, Ink: ink, Primary: true, IgnoreDoubleTap: true, Tap: tap}
}

// nameTiles is [gameview.NameTiles] for names from a file, which may be far too long.
func nameTiles(f *kit.Frame, count int, twoNames bool, tile func(index int, shorten func(string) string) kit.View) kit.View {
	width := gameview.NameTileWidth(f, twoNames)
	shorten := func(text string) string { return shortened(f, text, kit.Body, 1.6*min(width, f.W-60)) }
	return gameview.NameTiles(f, count, twoNames, func(i int) kit.View { return tile(i, shorten) })
}
