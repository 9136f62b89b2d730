package history

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// chooseVersion asks which version to keep of a match that was changed on two devices.
func (s *matchScreen) chooseVersion() {
	chosen := func(id string, err error) {
		if s.CheckWrite("choose a version", err) {
			s.id = id
			s.Pop()
		}
	}
	s.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		body := kit.Column{kit.Paragraph(s.Say.T("versions.why"))}
		for i, v := range s.versions {
			body = append(body, kit.Button{ID: kit.IndexedID("version", i), Body: s.version(f, v), Primary: true, Tap: func() {
				chosen(v.ID, s.Store.Choose(v.ID, s.Host.Now()))
			}})
		}
		return kit.Page{Title: s.Say.T("versions.title"), Centred: true, Body: body, Foot: kit.Button{
			ID: "keep all", Label: s.Say.T("versions.keep-all"), Tap: func() { chosen(s.id, s.Store.KeepAll(s.id)) },
		}}
	}))
}

func (s *matchScreen) version(f *kit.Frame, v model.Listed) kit.View {
	counts := s.Say.T("versions.counted")
	if v.Spare {
		counts = s.Say.T("versions.not-counted")
	}
	v.Disputed = false // so that its card shows its details, and not the warning
	return kit.Column{
		kit.Sized(matchCardHeight(f)-16, matchCard(s.App, f, v, s.Say.Briefly(v.Started, f.Now))),
		kit.If(v.Place != "" || v.Note != "", kit.Note(words.Join(v.Place, v.Note))),
		kit.Text{Text: words.Join(s.Say.T("versions.changed", "When", s.Say.When(v.Changed, f.Now)), counts), Size: kit.Small, Ink: chalk.Green},
	}
}
