package ui

import (
	"context"
	"image"
	"image/png"
	"io"

	"couillon/app/internal/chalk"
	"couillon/app/internal/picture"
	"couillon/app/internal/store"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// actions is what can be done with a past match.
func (s *matchScreen) actions() []kit.View {
	action := func(id, label string, ink chalk.Ink, act func()) kit.View {
		return kit.Button{ID: id, Label: label, Size: kit.Body - 2, Ink: ink, Tap: func() {
			if s.Depth() > s.depth { // on a phone these have a screen of their own
				s.Keep(s.depth)
			}
			if s.err == nil {
				act()
			}
		}}
	}
	play := action("resume", s.Say.T("history.resume"), chalk.Green, func() { s.resume(s.id) })
	if s.t.Score.Over() {
		play = action("again", s.Say.T("replay.again"), chalk.Green, func() {
			s.Push(&startScreen{app: s.app, match: table.Rematch(s.t.Match), house: true})
		})
	}
	return []kit.View{
		play,
		action("correct", s.Say.T("replay.correct"), chalk.White, s.correct),
		action("note", s.Say.T("replay.note"), chalk.White, s.annotate),
		action("picture", s.Say.T("replay.picture"), chalk.White, s.savePicture),
		action("file", s.Say.T("replay.file"), chalk.White, s.saveMatchFile),
		action("delete", s.Say.T("replay.delete"), chalk.Red, s.delete),
	}
}

// correct opens the match's deals over its table, where names and rules can be put right too.
func (s *matchScreen) correct() {
	s.openTable(s.depth, s.id)
	if t, opened := s.Top().(*tableScreen); opened {
		s.Push(&dealsScreen{t})
	}
}

// annotate takes a place and a note. Leaving by any way keeps them.
func (s *matchScreen) annotate() {
	place := s.NewField("place", s.t.Match.Place, 1, scoring.MaxNameLength, nil)
	note := s.NewField("note", s.t.Match.Note, 4, scoring.MaxNoteLength, nil)
	finish := func() {
		labels := s.t.Match.Labels
		labels.Place, labels.Note = place.Value(), note.Value()
		if s.saved(s.t.Label(labels)) {
			s.Pop()
		}
	}
	s.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		s.backSaves(f, finish)
		return kit.Page{
			Title: s.Say.T("replay.note"), Actions: []kit.Button{{ID: "done", Label: s.Say.T("app.done"), Main: true, Tap: finish}},
			Body: kit.Column{kit.Section(s.Say.T("replay.where")), place, kit.Section(s.Say.T("replay.remember")), note},
		}
	}))
}

func (s *matchScreen) fileName(extension string) string {
	return datedName(s.t.Match.Variant.Key, s.t.Match.Started.In(s.World.Now().Location()), extension)
}

func (s *matchScreen) savePicture() {
	m, say := s.t.Match, s.Say
	s.saveFile(s.fileName(".png"), func(_ context.Context, w io.Writer, _ store.Progress) error {
		return png.Encode(w, picture.Match(say, m, image.Pt(1600, 1000)))
	}, nil)
}

func (s *matchScreen) saveMatchFile() {
	m := s.t.Match
	s.saveFile(s.fileName(".json"), func(_ context.Context, w io.Writer, _ store.Progress) error { return scoring.Write(w, m) }, nil)
}

func (s *matchScreen) delete() {
	if !s.saved(s.db.Delete(s.id, s.World.Now())) {
		return
	}
	s.Pop()
	if s.onDelete != nil {
		s.onDelete()
	} else {
		s.Tell(s.Say.T("bin.title"), s.Say.T("history.deleted"))
	}
}
