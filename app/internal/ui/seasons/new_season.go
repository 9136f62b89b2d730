package seasons

import (
	"fmt"
	"slices"
	"time"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// newSeasonScreen asks for a season's rules and its first tournaments.
type newSeasonScreen struct {
	*services.App
	form   rulesForm
	draft  model.Season
	choice tournamentChoice
}

// firstDay is the 1 August before a day, since clubs play through the winter and rest in summer.
func firstDay(day time.Time) time.Time {
	year := day.Year()
	if day.Month() < time.August {
		year--
	}
	return model.StartOfDate(year, time.August, 1, day.Location())
}

// openNewSeason ticks the tournaments of the club's year that are in no season yet. That is
// the year of the tournament that the user came from, if any, and it is ticked in any case.
func openNewSeason(a *services.App, tournamentID string) {
	s := &newSeasonScreen{App: a}
	others, err := a.Store.Seasons()
	if err == nil {
		err = s.choice.load(a)
	}
	if !a.CheckRead("list the tournaments for a season", err) {
		return
	}
	now := a.Host.Now()
	from := firstDay(now)
	if at := slices.IndexFunc(s.choice.tournaments, func(t model.Tournament) bool { return t.ID == tournamentID }); at >= 0 {
		from = firstDay(s.choice.tournaments[at].Day(now.Location()))
	}
	for _, t := range slices.Backward(s.choice.tournaments) {
		taken := slices.ContainsFunc(others, func(other model.Season) bool { return organiser.HasTournament(other, t.ID) })
		if t.ID == tournamentID || !taken && !t.Twin && firstDay(t.Day(now.Location())).Equal(from) {
			organiser.SetTournament(&s.draft, t.ID, true)
		}
	}
	s.draft.Name = a.Say.T("season.usual-name", "Years", fmt.Sprintf("%d–%02d", from.Year(), (from.Year()+1)%100))
	s.form = newRulesForm(a, s.draft)
	a.Push(s)
}

func (s *newSeasonScreen) start() {
	s.form.applyTo(&s.draft)
	saved, err := s.Store.SaveSeason(s.draft, s.Host.Now())
	if s.CheckWrite("start a season", err) {
		s.Replace(seasonScreenFor(s.App, saved.ID))
	}
}

func (s *newSeasonScreen) View(f *kit.Frame) kit.View {
	body := kit.Column{s.form.view(s.App, f)}
	if len(s.choice.tournaments) > 0 {
		set := func(id string, belongs bool) { organiser.SetTournament(&s.draft, id, belongs) }
		body = append(body, kit.Section(s.Say.T("season.which-tournaments")), s.choice.view(s.App, f, s.draft, set))
	}
	return kit.Page{Title: s.Say.T("season.new"), MaxWidth: 1000, Centred: true, Body: append(body, kit.Note(s.Say.T("season.files-later"))),
		Foot: kit.NextStep("start season", s.Say.T("season.start"), s.start)}
}
