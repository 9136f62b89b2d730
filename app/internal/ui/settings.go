package ui

import (
	"slices"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/assets"
)

// settingsScreen is the language, the display and the ways to the backup and About.
type settingsScreen struct{ *services.App }

func (s *settingsScreen) View(f *kit.Frame) kit.View {
	var names []string
	for _, l := range words.Languages {
		names = append(names, l.Name)
	}
	chosen := slices.IndexFunc(words.Languages, func(l words.Language) bool { return l.Code == s.Say.Code })
	full := f.Window.FullScreen
	return kit.Page{Title: s.Say.T("settings.title"), Centred: true, Body: kit.Column{
		kit.Section(s.Say.T("settings.language")),
		kit.Choices("language", names, chosen, f.ByDevice(180, 130), func(i int) {
			s.Options.Language = "" // a choice made here outranks the flag
			s.ChangeSetting(services.KeyLanguage, words.Languages[i].Code)
		}),
		kit.Section(s.Say.T("settings.display")),
		kit.Grid{MinWidth: f.ByDevice(340, 260), KeepWidth: true, Views: []kit.View{
			s.Switch(services.KeyLargeText, s.Say.T("settings.large-text"), s.LargeText, s.Toggler(services.KeyLargeText)),
			s.Switch("motion", s.Say.T("settings.motion"), !s.NoAnimation, s.Toggler(services.KeyNoAnimation)),
			s.Switch(services.KeyLiesFlat, s.Say.T("settings.flat"), s.IsOn(services.KeyLiesFlat), s.Toggler(services.KeyLiesFlat)),
			s.SpeechSwitch(),
			kit.If(!f.Window.Mobile, s.Switch("full screen", s.Say.T("settings.full-screen"), full, func() { s.Host.SetFullScreen(!full) })),
		}},
		kit.Note(s.Say.T("settings.flat-hint")),
		kit.Divider(),
		kit.Row{
			kit.Button{ID: "backup", Label: s.Say.T("backup.title"), Ink: chalk.Green, Tap: s.Routes.Backup},
			kit.If(s.Options.Browser == nil, kit.Button{ID: "web address", Label: s.Say.T("ticket.address"), Quiet: true, Tap: s.Routes.WebAddress}),
			kit.Button{ID: "about", Label: s.Say.T("settings.about"), Quiet: true, Tap: func() { s.Push(kit.ScreenFunc(s.about)) }},
		},
	}}
}

func (s *settingsScreen) about(*kit.Frame) kit.View {
	body := kit.Column{kit.Section("Couillon " + s.Options.Version), kit.Paragraph(s.Say.T("settings.credits")), kit.Divider()}
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(assets.FontLicence, "\r", ""), "\n\n") {
		body = append(body, kit.Note(strings.Join(strings.Fields(strings.ReplaceAll(paragraph, "--", "")), " ")))
	}
	return kit.Page{Title: s.Say.T("settings.about"), MaxWidth: 760, Body: body, Foot: saveLogButton(s.App)}
}
