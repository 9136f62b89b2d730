package seasons

import (
	"cmp"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
)

// mostEvenings is as far as the steppers go: more than two evenings a week for a year.
const mostEvenings = 120

// rulesForm asks for a season's name, and how many evenings count and are needed.
type rulesForm struct {
	name        *kit.Field
	best, least int
}

// newRulesForm keeps the name that it starts with if the field is left empty.
func newRulesForm(a *services.App, s model.Season) rulesForm {
	form := rulesForm{name: a.NewField("season name", s.Name, 1, scoring.MaxNameLength, nil), best: s.Best, least: max(s.Least, 1)}
	form.name.Placeholder = s.Name
	return form
}

func (form *rulesForm) applyTo(s *model.Season) {
	s.Name, s.Best, s.Least = cmp.Or(scoring.TidyName(form.name.Value()), form.name.Placeholder), form.best, form.least
}

func (form *rulesForm) view(a *services.App, f *kit.Frame) kit.View {
	stepper := func(id, label, value string, n *int, least int) kit.View {
		step := func(by int) { *n = min(max(*n+by, least), mostEvenings) }
		return kit.Column{kit.Text{Text: label, Size: kit.Small, Ink: chalk.Grey}, gameview.SpacedStepper(f, id, value, step)}
	}
	best := a.Say.N("season.best-n", form.best)
	if form.best == 0 {
		best = a.Say.T("season.best-all")
	}
	return kit.Column{kit.Note(a.Say.T("season.name")), form.name, kit.Grid{MinWidth: f.ByDevice(400, 300), Views: []kit.View{
		stepper("best", a.Say.T("season.best"), best, &form.best, 0),
		stepper("least", a.Say.T("season.least"), strconv.Itoa(form.least), &form.least, 1),
	}}}
}

// rulesScreen changes a season's rules, and leads to its guests and to deleting it.
type rulesScreen struct {
	*services.App
	parent *seasonScreen
	form   rulesForm
}

func (s *rulesScreen) save() bool {
	return change(s.App, s.parent.id, "change a season's rules", s.form.applyTo)
}

func (s *rulesScreen) saveAndClose() {
	if s.save() {
		s.Close(s)
	}
}

// remove leaves the user on the season's own screen, which then offers to put it back.
func (s *rulesScreen) remove() {
	if change(s.App, s.parent.id, "delete a season", func(season *model.Season) { s.form.applyTo(season); season.Removed = true }) {
		s.Close(s)
	}
}

func (s *rulesScreen) View(f *kit.Frame) kit.View {
	s.SaveOnBack(f, s.saveAndClose)
	return kit.Page{Title: s.Say.T("season.rules"), Centred: true, Body: kit.Column{
		s.form.view(s.App, f), kit.Note(s.Say.T("season.legend.points")), kit.Divider(),
		kit.Grid{MinWidth: f.ByDevice(400, 300), Views: []kit.View{
			kit.Button{ID: "guests", Label: s.Say.T("season.guests"), Note: s.Say.T("season.guests-note"), Tap: func() { s.Push(newGuestsScreen(s.App, s.parent.id)) }},
			kit.Button{ID: "delete", Label: s.Say.T("season.delete"), Note: s.Say.T("season.delete-note"), Ink: chalk.Red, Tap: s.remove},
		}},
	}, Foot: kit.Button{ID: "save", Label: s.Say.T("deal.save"), Primary: true, Tap: s.saveAndClose}}
}
