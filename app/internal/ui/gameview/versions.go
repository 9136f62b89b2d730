package gameview

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

// Version is one of the versions of a tournament or a season.
type Version struct {
	model.Identity
	Title string
	About func() string // what it holds, to tell it from the others
}

// VersionsButton leads to the choice between the versions of something that was changed on two
// devices. The function list loads them, and chosen is called once the question has closed.
func VersionsButton(a *services.App, list func() ([]Version, error), chosen func(id string)) kit.Button {
	return kit.Button{ID: "versions", Label: a.Say.T("versions.flag"), Ink: chalk.Red, Primary: true, Tap: func() {
		versions, err := list()
		if !a.CheckRead("list versions", err) {
			return
		}
		a.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
			body := kit.Column{kit.Paragraph(a.Say.T("versions.why-other"))}
			for i, v := range versions {
				counts := a.Say.T("versions.counted")
				if v.Twin {
					counts = a.Say.T("versions.not-counted")
				}
				card := kit.Lines{
					kit.Text{Text: v.Title, Size: kit.Heading, Ink: chalk.Yellow, Align: chalk.Left}, kit.Paragraph(v.About()),
					kit.Text{Text: words.Join(a.Say.T("versions.changed", "When", a.Say.When(v.Changed, f.Now)), counts), Size: kit.Small, Ink: chalk.Green, Align: chalk.Left},
				}
				body = append(body, kit.Button{ID: kit.IndexedID("version", i), Body: card, Primary: true, IgnoreDoubleTap: true, Tap: func() {
					if a.CheckWrite("choose a version", a.Store.KeepVersion(v.Identity)) {
						a.Pop()
						chosen(v.ID)
					}
				}})
			}
			return kit.Page{Title: a.Say.T("versions.title"), Centred: true, Body: body}
		}))
	}}
}
