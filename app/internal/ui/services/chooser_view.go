package services

import (
	"image"
	"path/filepath"
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/host"
	"couillon/app/internal/system/folders"
	"couillon/app/internal/ui/kit"
)

func (s *chooserScreen) View(f *kit.Frame) kit.View {
	f.OnKey(func(key host.Key) bool { return s.onKey(f, key) })
	f.OnRune(s.onRune)
	title, confirm := s.Say.T("files.choose"), kit.Button{ID: "choose", Label: s.Say.T("files.open"), Ink: chalk.Green, Primary: true}
	if s.saving() {
		title, confirm.Label = s.Say.T("files.where"), s.Say.T("files.save")
	}
	if s.wantsFolder {
		title, confirm.Label = s.Say.T("copy.folder"), s.Say.T("chooser.this-folder")
	}
	if s.canSubmit() {
		confirm.Tap = s.submit
	}
	foot := kit.Column{kit.If(s.problem != "", kit.Text{Text: s.problem, Size: kit.Small + 2, Ink: chalk.Red, Align: chalk.Left})}
	if f.Narrow {
		foot = append(foot, s.name, confirm)
	} else {
		foot = append(foot, kit.Row{s.name, kit.Fixed{Width: max(confirm.Width(f), f.ByDevice(200, 120)), View: confirm}})
	}
	return kit.Page{Title: title, NoScroll: true, MaxWidth: 1200, Body: kit.Custom{Layout: s.drawBody}, Foot: foot}
}

func (s *chooserScreen) drawBody(f *kit.Frame, r kit.Rect) {
	places, list := kit.Scroll{ID: "places ", Body: s.placesView()}, kit.Scroll{Body: s.entriesView(f)}
	if f.Compact() {
		if s.showingPlaces {
			list = places
		}
		kit.Column{s.folderBar(f), kit.Fill{View: list}}.Draw(f, r)
		return
	}
	side := r.CutLeft(min(r.W*0.3, 290), 2*f.Gap)
	kit.Column{s.folderBar(f), kit.Fill{View: list}}.Draw(f, r) // first, so that the page keys turn it
	places.Draw(f, side)
}

// folderBar says which folder is on show, and leads out of it.
func (s *chooserScreen) folderBar(f *kit.Frame) kit.View {
	up := kit.Button{ID: "up", Label: s.Say.T("chooser.up"), Sign: kit.ArrowUp}
	if s.folder != "" && filepath.Dir(s.folder) != s.folder {
		up.Tap = s.goUp
	}
	path := oneLine{text: s.folder, size: kit.Body, ink: chalk.Yellow}
	if s.listing {
		path.ink = chalk.Grey
	}
	places := kit.Button{ID: "places", Label: s.Say.T("chooser.places"), Selected: s.showingPlaces, IgnoreDoubleTap: true, Tap: func() { s.showingPlaces = !s.showingPlaces }}
	switch {
	case f.Narrow:
		return kit.Column{kit.Row{places, up}, path}
	case f.Short:
		return kit.Row{kit.Fixed{Width: places.Width(f) + 16, View: places}, up.AtOwnWidth(f), path}
	}
	return kit.Row{up.AtOwnWidth(f), path}
}

func (s *chooserScreen) placesView() kit.View {
	var buttons kit.Column
	for i, p := range s.places {
		b := kit.Button{ID: kit.IndexedID("place", i), Label: s.placeName(p), Selected: p.Path == s.folder, Tap: func() { s.show(p.Path) }}
		if p.Kind == folders.Drive {
			b.Note = s.Say.T("chooser.drive")
		}
		buttons = append(buttons, b)
	}
	return buttons
}

func (s *chooserScreen) placeName(p folders.Place) string {
	switch p.Kind {
	case folders.Documents:
		return s.Say.T("chooser.documents")
	case folders.Downloads:
		return s.Say.T("chooser.downloads")
	case folders.Desktop:
		return s.Say.T("chooser.desktop")
	case folders.Home:
		return s.Say.T("chooser.home")
	}
	return lastPart(p.Path)
}

func entryHeight(f *kit.Frame) float32 { return f.ByDevice(60, kit.ControlHeight) }

func (s *chooserScreen) entriesView(f *kit.Frame) kit.View {
	if len(s.entries) == 0 && !s.listing && !s.wantsFolder {
		return kit.Column{kit.Space(f.Gap), kit.Text{Text: s.Say.T("chooser.empty"), Ink: chalk.Grey}}
	}
	return kit.List{Count: len(s.entries), RowHeight: entryHeight(f), Row: func(i int) kit.View {
		e := s.entries[i]
		row := kit.Row{oneLine{text: e.Name, size: kit.Body, keepsStart: true}}
		if e.IsFolder {
			row = kit.Row{kit.Fixed{Width: f.ByDevice(40, 32), View: kit.Art{Name: "folder", Paint: folderSign}}, row[0]}
		} else if f.W > 700 && f.W > f.H {
			changed := kit.Text{Text: s.Say.Briefly(e.Changed, f.Now), Size: kit.Small, Ink: chalk.Grey, Align: chalk.Right, OneLine: true}
			row = append(row, kit.Fixed{Width: changed.Width(f), View: changed})
		}
		row = append(row, kit.Fixed{Width: f.ByDevice(10, 8), View: kit.Space(0)}) // for the tick
		b := kit.Button{ID: "entry " + e.Name, Body: row, Quiet: true, Selected: !e.IsFolder && e.Name == s.name.Text, Tap: func() { s.pick(e) }}
		if i == s.cursor {
			b.Primary, b.Ink = true, chalk.Yellow
		}
		return b
	}}
}

func folderSign(size image.Point, scale float32) *chalk.Sprite {
	width := float32(size.X)
	top := (float32(size.Y) - width) / 2
	outline := chalk.Path{{X: 0.08, Y: 0.82}, {X: 0.08, Y: 0.18}, {X: 0.38, Y: 0.18}, {X: 0.48, Y: 0.32}, {X: 0.92, Y: 0.32}, {X: 0.92, Y: 0.82}, {X: 0.08, Y: 0.82}}
	return chalk.Pen{Ink: chalk.Yellow, Width: 2.6 * scale, Steady: true}.Stroke(outline.Into(chalk.Pt(0, top), chalk.Pt(width, top+width)))
}

// oneLine is a name or a path at the left of its place. If it is too long it
// shrinks a little and then loses characters, but never its end, where names differ most.
type oneLine struct {
	text       string
	size       float32
	ink        chalk.Ink
	keepsStart bool // it loses its middle rather than its start
}

func (l oneLine) Height(f *kit.Frame, _ float32) float32 { return f.TextSize(l.size) * chalk.Leading }

func (l oneLine) Draw(f *kit.Frame, r kit.Rect) {
	line := kit.Text{Text: l.text, Size: l.size, Ink: l.ink, Align: chalk.Left, OneLine: true}
	if line.Width(f) > r.W {
		line.Size = l.size * 0.8
	}
	letters := []rune(l.text)
	for kept := len(letters); line.Width(f) > r.W && kept > 0; {
		kept = min(kept-1, int(float32(kept)*r.W/line.Width(f)))
		start := 0
		if l.keepsStart {
			start = kept / 2
		}
		line.Text = string(letters[:start]) + "…" + string(letters[len(letters)-(kept-start):])
	}
	line.Draw(f, r)
}

// onKey takes the keys while the field does not have them.
func (s *chooserScreen) onKey(f *kit.Frame, key host.Key) bool {
	switch key {
	case host.KeyUp:
		s.moveCursor(f, s.cursor-1)
	case host.KeyDown:
		s.moveCursor(f, s.cursor+1)
	case host.KeyHome:
		s.moveCursor(f, 0)
	case host.KeyEnd:
		s.moveCursor(f, len(s.entries)-1)
	case host.KeyLeft:
		s.stepPlace(-1)
	case host.KeyRight:
		s.stepPlace(1)
	case host.KeyBackspace:
		s.goUp()
	case host.KeyEnter:
		s.onReturn()
	default:
		return false
	}
	return true
}

func (s *chooserScreen) onReturn() {
	if s.cursor >= 0 {
		e := s.entries[s.cursor]
		s.pick(e)
		if e.IsFolder {
			return
		}
	}
	s.submit()
}

func (s *chooserScreen) moveCursor(f *kit.Frame, to int) {
	s.cursor, s.showingPlaces = max(min(to, len(s.entries)-1), -1), false
	above := int(f.ByDevice(3, 1)) // entries that stay in view over the cursor
	s.ScrollTo(float32(max(s.cursor-above, 0)) * (entryHeight(f) + f.Gap))
}

// stepPlace goes to the next or the previous place, past one that could not be opened.
func (s *chooserScreen) stepPlace(step int) {
	if len(s.places) == 0 {
		return
	}
	at := slices.IndexFunc(s.places, func(p folders.Place) bool { return p.Path == s.asked })
	if at < 0 && step < 0 {
		at = 0
	}
	s.show(s.places[(at+step+len(s.places))%len(s.places)].Path)
}

// onRune starts a name in the field, in place of the one that it holds.
func (s *chooserScreen) onRune(r rune) {
	text := string(r)
	if s.typing {
		text = s.name.Text + text
	}
	s.typing, s.cursor = true, -1
	s.name.SetText(text)
	s.Focus(s.name)
}
