package history

import (
	"context"
	"io"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// actions is what can be done with a past match.
func (s *matchScreen) actions() []kit.View {
	action := func(id, label string, ink chalk.Ink, act func()) kit.View {
		return kit.Button{ID: id, Label: label, Size: kit.Body - 2, Ink: ink, Tap: func() {
			if s.Top() != kit.Screen(s) { // on a phone these have a screen of their own
				s.ReturnTo(s)
			}
			if s.err == nil {
				act()
			}
		}}
	}
	play := action("resume", s.Say.T("history.resume"), chalk.Green, func() { s.Routes.ResumeMatch(s.id) })
	if s.live.Score.Over() {
		play = action("again", s.Say.T("boards.new"), chalk.Green, func() { s.Routes.NewMatch(s.live.Match) })
	}
	return []kit.View{
		action("correct", s.Say.T("replay.correct"), chalk.White, func() { s.Routes.CorrectMatch(s.id) }),
		action("note", s.Say.T("replay.note"), chalk.White, s.editNote),
		action("picture", gameview.PictureButton(s.App, nil).Label, chalk.White, s.savePicture),
		action("file", s.Say.T("replay.file"), chalk.White, s.saveMatchFile),
		action("delete", s.Say.T("replay.delete"), chalk.Red, s.delete),
		play, // last, far from the slider, where it would be taken for the playback
	}
}

// editNote takes a place and a note. Leaving by any way keeps them.
func (s *matchScreen) editNote() {
	place := s.NewField("place", s.live.Match.Place, 1, scoring.MaxNameLength, nil)
	note := s.NewField("note", s.live.Match.Note, 4, scoring.MaxNoteLength, nil)
	finish := func() {
		labels := s.live.Match.Labels
		labels.Place, labels.Note = place.Value(), note.Value()
		if s.CheckWrite("save a note", s.live.Label(labels)) {
			s.Pop()
		}
	}
	s.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		s.SaveOnBack(f, finish)
		return kit.Page{
			Title: s.Say.T("replay.note"), Actions: []kit.Button{{ID: "done", Label: s.Say.T("app.done"), Primary: true, Tap: finish}},
			Body: kit.Column{kit.Section(s.Say.T("replay.where")), place, kit.Section(s.Say.T("replay.remember")), note},
		}
	}))
}

func (s *matchScreen) fileName(extension string) string {
	return services.DatedName(s.live.Match.Variant.Key, s.live.Match.Started.In(s.Host.Now().Location()), extension)
}

func (s *matchScreen) savePicture() { gameview.SavePicture(s.App, s.live.Match) }

func (s *matchScreen) saveMatchFile() {
	m := s.live.Match
	s.SaveFile(s.fileName(".json"), func(_ context.Context, w io.Writer, _ model.Progress) error { return scoring.Write(w, m) }, nil)
}

func (s *matchScreen) delete() {
	if !s.CheckWrite("delete a match", s.Store.Delete(s.id, s.Host.Now())) {
		return
	}
	s.Pop()
	if s.onDelete != nil {
		s.onDelete()
	} else {
		s.Tell(s.Say.T("bin.title"), s.Say.T("history.deleted"))
	}
}
