package history

import (
	"cmp"
	"slices"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
)

type listedEvening struct {
	evening.Evening
	score evening.Score
}

// eveningCard is an evening's day and winner, over its people.
func (s *historyScreen) eveningCard(f *kit.Frame, e listedEvening) kit.View {
	day := kit.Text{Text: words.Capital(s.Say.Day(e.Day, model.DayStart(f.Now))), Size: kit.Body + 2, Align: chalk.Left, OneLine: true}
	winners := kit.Text{Text: s.Say.EveningWinners(e.score), Size: kit.Body + 2, Ink: chalk.Yellow, Align: chalk.Right}
	who := peopleOf(e.Evening)
	if e.InTournament {
		who, winners.Text = s.Say.T("evening.tournament"), ""
	}
	if slices.ContainsFunc(e.All, func(m evening.Match) bool { return m.Spare }) {
		winners.Text, winners.Ink = s.Say.T("versions.flag"), chalk.Red
	}
	people := kit.Note(words.Join(matchesOf(s.Say, e.Evening), who))
	body := kit.Lines{kit.Row{day, winners}, people}
	if f.Narrow {
		winners.Align = chalk.Left
		body = kit.Lines{day, winners, people}
	}
	return kit.Button{ID: "evening " + e.All[0].ID, Body: body, Quiet: true, Tap: func() {
		s.open(&eveningScreen{App: s.App, matchList: matchList{app: s.App}, evening: e.Evening})
	}}
}

// matchesOf counts an evening's finished matches as its slate does, and the others apart.
func matchesOf(say *words.Words, e evening.Evening) string {
	var parts []string
	if len(e.Matches) > 0 {
		parts = append(parts, say.N("players.matches", len(e.Matches)))
	}
	if open := len(slices.DeleteFunc(slices.Clone(e.All), func(m evening.Match) bool { return m.Spare || m.Winner != "" })); open > 0 {
		parts = append(parts, say.N("tonight.unfinished", open))
	}
	return words.Join(parts...)
}

func peopleOf(e evening.Evening) string {
	const most = 8
	people := e.People()
	var names []string
	for _, name := range people[:min(len(people), most)] {
		names = append(names, words.Short(name, people[:min(len(people), 4*most)]...))
	}
	if len(people) > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

// eveningScreen is the matches of one evening.
type eveningScreen struct {
	*services.App
	matchList
	evening evening.Evening
	known   []string // the IDs of its matches, also of those that have since been deleted or moved
}

// Enter finds the evening again by its matches, since a correction may have changed its people.
func (s *eveningScreen) Enter() {
	for _, m := range s.evening.All {
		if !slices.Contains(s.known, m.ID) {
			s.known = append(s.known, m.ID)
		}
	}
	day := s.evening.Day
	evenings, err := s.Store.Evenings(day, day.AddDate(0, 0, 1))
	s.evening = evening.Evening{Day: day}
	if at := slices.IndexFunc(evenings, func(e evening.Evening) bool { return slices.ContainsFunc(s.known, e.Has) }); at >= 0 {
		s.evening = evenings[at]
	}
	s.load(func(offset, limit int) ([]model.Listed, error) {
		var ids []string
		for _, m := range slices.Backward(s.evening.All[:max(len(s.evening.All)-offset, 0)]) {
			ids = append(ids, m.ID)
		}
		return s.Store.Some(ids[:min(len(ids), limit)])
	})
	s.err = cmp.Or(err, s.err)
	s.Log.Error("list an evening's matches", s.err)
}

func (s *eveningScreen) View(f *kit.Frame) kit.View {
	e := s.evening
	newer, older := pageTurners(s.App, &s.matchPages, s.Enter)
	slate := kit.Button{ID: "slate", Label: s.Say.T("tonight.title"), Note: s.Say.EveningWinners(e.Score()), Ink: chalk.Green, Tap: func() {
		s.justDeleted = ""
		company.OpenEvening(s.App, e, true)
	}}
	body := kit.Column{s.ErrorView(s.err), newer, s.tiles(f, s.matches), older}
	if len(s.matches) == 0 && s.err == nil {
		body = kit.Column{gameview.EmptyNote(f, s.Say.T("tonight.emptied"))}
	}
	return kit.Page{
		Title: words.Capital(s.Say.Day(e.Day, model.DayStart(f.Now))), MaxWidth: 1400, Body: kit.Fill{View: body},
		Foot: s.orPutBack(kit.If(len(e.Matches) > 0 && !e.InTournament, slate), s.Enter),
	}
}
