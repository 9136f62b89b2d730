package ui

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/assets"
	"couillon/scoring"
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
		kit.If(s.HasFolders(), kit.Column{kit.Section(s.Say.T("backup.title")), s.copyFolder(f)}),
		kit.Divider(),
		kit.Row{
			kit.Button{ID: "backup", Label: s.Say.T("backup.title"), Ink: chalk.Green, Tap: s.Routes.Backup},
			kit.If(s.Options.Browser == nil, kit.Button{ID: "web address", Label: s.Say.T("ticket.address"), Quiet: true, Tap: s.Routes.WebAddress}),
			kit.Button{ID: "about", Label: s.Say.T("settings.about"), Quiet: true, Tap: func() { s.Push(kit.ScreenFunc(s.about)) }},
		},
	}}
}

func (s *settingsScreen) about(f *kit.Frame) kit.View {
	v := scoring.Variants()[0]
	return kit.Page{Title: s.Say.T("settings.about"), MaxWidth: 860, Centred: true, Body: kit.Column{
		kit.Text{Text: "Couillon " + s.Options.Version, Size: kit.Heading, Ink: chalk.Yellow},
		kit.If(!f.Short, gameview.Thumbnail(sample.Midway(v, v.Rules), 130)),
		kit.Text{Text: s.Say.T("settings.purpose")}, kit.Text{Text: s.Say.T("settings.credits"), Size: kit.Small, Ink: chalk.Grey},
	}, Foot: kit.Row{
		kit.Button{ID: "licence", Label: s.Say.T("settings.font-licence"), Quiet: true, Tap: func() { s.Push(kit.ScreenFunc(s.fontLicence)) }}, saveLogButton(s.App),
	}}
}

func (s *settingsScreen) fontLicence(*kit.Frame) kit.View {
	var body kit.Column
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(assets.FontLicence, "\r", ""), "\n\n") {
		body = append(body, kit.Note(strings.Join(strings.Fields(strings.ReplaceAll(paragraph, "--", "")), " ")))
	}
	return kit.Page{Title: s.Say.T("settings.font-licence"), MaxWidth: 760, Body: body}
}

// copyFolder chooses the folder that gets a copy after each evening.
func (s *settingsScreen) copyFolder(f *kit.Frame) kit.View {
	choose := kit.Button{ID: "copy folder", Label: s.Say.T("copy.folder"), Note: s.Say.T("settings.off"), Quiet: true, Tap: s.ChooseCopyFolder}
	if s.CopyFolder() == "" {
		return choose
	}
	state, why := s.FolderCopyState()
	choose.Note = cmp.Or(state, filepath.Base(s.CopyFolder()))
	stop := kit.Button{ID: "stop copies", Label: s.Say.T("copy.stop"), Quiet: true, Tap: s.StopFolderCopies}
	return kit.Column{kit.Row{choose, stop.AtOwnWidth(f)}, kit.If(why != "", kit.Text{Text: why, Size: kit.Small, Ink: chalk.Red})}
}
