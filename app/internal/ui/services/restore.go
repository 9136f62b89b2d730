package services

import (
	"context"
	"io"
	"slices"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/report"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// Restore asks for a backup or a match file, shows what it will add, and adds it if the user
// agrees. It then calls done, which may be nil, and says what was added. If it fails it says why.
func (a *App) Restore(done func()) {
	s := &restoreScreen{App: a, done: done}
	db, now := a.Store, a.Host.Now()
	a.OpenFile(a.Say.T("restore.reading"), func(ctx context.Context, r io.Reader, progress model.Progress) (err error) {
		if s.file, err = db.ReadBackup(ctx, r, progress.Stage(0, 0.5)); err != nil {
			return err
		}
		if s.preview, err = db.Preview(ctx, s.file, now, progress.Stage(0.5, 1)); err != nil {
			s.file.Close()
		}
		s.preview = asListed(s.preview, s.file)
		return err
	}, s.show)
}

// asListed leaves the empty boards out of the new matches, as the history will, unless they are all that is new.
func asListed(r backup.Restored, file *backup.Incoming) backup.Restored {
	if r.Matches.Added > file.EmptyBoards {
		r.Matches.Added -= file.EmptyBoards
	}
	return r
}

// restoreScreen shows what a file will add, and who in it is taken for whom.
type restoreScreen struct {
	*App
	file    *backup.Incoming
	preview backup.Restored
	done    func()
	asked   []*backup.Guess // those that can be wrong
}

func (s *restoreScreen) show() {
	for i, g := range s.file.Guesses {
		if !g.IsPlain() {
			s.asked = append(s.asked, &s.file.Guesses[i])
		}
	}
	// Another name in a seat may be a correction, which the file would then bring.
	if s.preview.BringsNothing() && !slices.ContainsFunc(s.asked, func(g *backup.Guess) bool { return g.Why == backup.SameSeat }) {
		s.file.Close()
		s.Tell(s.Say.T("restore.title"), strings.Join(report.Restored(s.Say, s.preview), "\n"))
		return
	}
	nameorder.Sort(s.asked, s.NameOrder(), func(g *backup.Guess) string { return g.Name })
	s.Push(s)
}

func (s *restoreScreen) Leave() {
	if s.file != nil {
		s.file.Close()
	}
}

func (s *restoreScreen) confirm() {
	var restored backup.Restored
	// The job changes the file on its own goroutine, so the screen lets go of it.
	db, now, file := s.Store, s.Host.Now(), s.file
	s.file, s.asked = nil, nil
	s.runWithProgress(s.Say.T("backup.restoring"), func(ctx context.Context, progress model.Progress) (err error) {
		defer file.Close()
		restored, err = db.Restore(ctx, file, now, progress)
		restored = asListed(restored, file)
		return err
	}, func(err error) {
		s.Close(s)
		if s.readFailed(err) {
			return
		}
		s.NoteHistoryExists()
		if s.done != nil {
			s.done()
		}
		s.Tell(s.Say.T("backup.restored"), strings.Join(report.Restored(s.Say, restored), "\n"))
	})
}

func (s *restoreScreen) View(f *kit.Frame) kit.View {
	var lines kit.Lines
	for _, line := range report.Restored(s.Say, s.preview) {
		lines = append(lines, kit.Text{Text: line, Size: f.ByDevice(kit.Heading, kit.Body)})
	}
	confirm := kit.NextStep("confirm", s.Say.T("restore.confirm"), s.confirm)
	return kit.Page{Title: s.Say.T("restore.title"), Centred: true, MaxWidth: 1100, Body: kit.Column{lines, s.whoIsWho(f)}, Foot: kit.Row{
		kit.Button{ID: "cancel", Label: s.Say.T("app.cancel"), Tap: func() { s.Close(s) }}, confirm,
	}}
}

// whoIsWho is a switch for each guess, or nil if there is none.
func (s *restoreScreen) whoIsWho(f *kit.Frame) kit.View {
	if s.asked == nil {
		return nil
	}
	all := func(id, label string, accepted bool) kit.View {
		b := kit.Button{ID: id, Label: label, Size: kit.Small + 2, Tap: func() {
			for _, g := range s.asked {
				g.Accepted = accepted
			}
		}}
		b.Selected = !slices.ContainsFunc(s.asked, func(g *backup.Guess) bool { return g.Accepted != accepted })
		return b
	}
	tiles := kit.Tiles{Count: len(s.asked), MinWidth: f.ByDevice(330, 280), TileHeight: f.TextSize(1)*64 + 18, Tile: func(i int) kit.View {
		g := s.asked[i]
		b := kit.Button{ID: kit.IndexedID("same "+g.Name, i), Label: words.Short(g.Name), Note: s.Say.T("restore.someone-else"), IgnoreDoubleTap: true, Tap: func() { g.Accepted = !g.Accepted }}
		if g.Accepted {
			b.Note, b.Ink, b.Selected = s.Say.T("restore.is", "Name", words.Short(g.Here)), chalk.Green, true
		} else if g.Why == backup.SimilarName {
			b.Note, b.Ink = s.Say.T("restore.may-be", "Name", words.Short(g.Here)), chalk.Yellow
		}
		return b
	}}
	return kit.Column{
		kit.Section(s.Say.T("restore.who")), kit.Note(s.Say.T("restore.who-hint")), tiles,
		kit.If(len(s.asked) > 1, kit.Row{all("all the same", s.Say.T("restore.all-same"), true), all("all others", s.Say.T("restore.all-others"), false)}),
	}
}
