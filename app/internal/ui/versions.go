package ui

import (
	"couillon/app/internal/chalk"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// chooseVersion asks which version to keep of a match that was changed on two devices.
func (s *matchScreen) chooseVersion() {
	chosen := func(id string, err error) {
		if s.saved(err) {
			s.id = id
			s.Pop()
		}
	}
	s.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		body := kit.Column{kit.Paragraph(s.Say.T("versions.why"))}
		for i, v := range s.versions {
			body = append(body, kit.Button{ID: kit.Nth("version", i), Body: s.version(f, v), Main: true, Tap: func() {
				chosen(v.ID, s.db.Choose(v.ID, s.World.Now()))
			}})
		}
		return kit.Page{Title: s.Say.T("versions.title"), Middle: true, Body: body, Foot: kit.Button{
			ID: "keep all", Label: s.Say.T("versions.keep-all"), Tap: func() { chosen(s.id, s.db.KeepAll(s.id, s.World.Now())) },
		}}
	}))
}

func (s *matchScreen) version(f *kit.Frame, v store.Listed) kit.View {
	counts := s.Say.T("versions.counted")
	if v.Spare {
		counts = s.Say.T("versions.not-counted")
	}
	v.Disputed = false // here it is shown for what it holds
	return kit.Column{
		kit.Sized(matchCardHeight(f)-16, s.matchCard(f, v, "")),
		kit.If(v.Place != "" || v.Note != "", kit.Note(words.Join(v.Place, v.Note))),
		kit.Text{S: words.Join(s.Say.T("versions.changed", "When", s.Say.When(v.Changed, f.Now)), counts), Size: kit.Small, Ink: chalk.Green},
	}
}
