package ui

import (
	"slices"
	"strings"

	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/assets"
)

type settingsScreen struct{ *app }

func (a *app) set(key, value string) {
	err := a.remember(key, value)
	a.applySettings()
	a.saved(err)
}

// toggle is a switch that says in words how it stands.
func (a *app) toggle(id, label string, on bool, flip func()) kit.View {
	state := a.Say.T("settings.off")
	if on {
		state = a.Say.T("settings.on")
	}
	return kit.Button{ID: id, Label: label, Note: state, Size: 30, On: on, Once: true, Tap: flip}
}

func (a *app) flip(key string) func() {
	return func() {
		if a.is(key) {
			a.set(key, "")
		} else {
			a.set(key, "on")
		}
	}
}

func (a *app) flatSwitch() kit.View {
	return a.toggle(keyFlat, a.Say.T("settings.flat"), a.is(keyFlat), a.flip(keyFlat))
}

func (s *settingsScreen) View(f *kit.Frame) kit.View {
	var names []string
	for _, l := range words.Languages {
		names = append(names, l.Name)
	}
	chosen := slices.IndexFunc(words.Languages, func(l words.Language) bool { return l.Code == s.Say.Code })
	full := f.Window.FullScreen
	return kit.Page{Title: s.Say.T("settings.title"), Body: kit.Column{
		kit.Section(s.Say.T("settings.language")),
		kit.Choices("language", names, chosen, f.Pick(180, 130), func(i int) {
			s.options.Language = "" // a choice made here outranks the flag
			s.set(keyLanguage, words.Languages[i].Code)
		}),
		kit.Section(s.Say.T("settings.display")),
		kit.Grid{Least: f.Pick(340, 260), Even: true, Views: []kit.View{
			s.toggle(keyLargeText, s.Say.T("settings.large-text"), s.LargeText, s.flip(keyLargeText)),
			s.toggle("motion", s.Say.T("settings.motion"), !s.Still, s.flip(keyStill)),
			s.flatSwitch(),
			kit.If(!f.Window.Mobile, s.toggle("full screen", s.Say.T("settings.full-screen"), full, func() { s.World.SetFullScreen(!full) })),
		}},
		kit.Note(s.Say.T("settings.flat-hint")),
		kit.Rule(),
		kit.Button{ID: "about", Label: s.Say.T("settings.about"), Quiet: true, Tap: func() { s.Push(kit.ScreenFunc(s.about)) }},
	}}
}

func (s *settingsScreen) about(*kit.Frame) kit.View {
	body := kit.Column{kit.Section("Couillon " + s.options.Version), kit.Paragraph(s.Say.T("settings.credits")), kit.Rule()}
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(assets.FontLicence, "\r", ""), "\n\n") {
		body = append(body, kit.Note(strings.Join(strings.Fields(strings.ReplaceAll(paragraph, "--", "")), " ")))
	}
	return kit.Page{Title: s.Say.T("settings.about"), Body: body}
}
