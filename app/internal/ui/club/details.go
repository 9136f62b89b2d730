package club

import (
	"slices"
	"strconv"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// detailsScreen is the part of the set-up that a simple tournament does without. The set-up saves it.
type detailsScreen struct {
	*services.App
	setUp *setUpScreen
	fee   *kit.Field
}

// day is the tournament's date, whether or not one has been set.
func (s *setUpScreen) day(now time.Time) time.Time {
	t := model.Tournament{Identity: model.Identity{Started: now}, Evening: s.format}
	if s.tournament != nil {
		t.Started = s.tournament.desk.Started
	}
	return t.Day(now.Location())
}

// detailsButton says what is set, since a new tournament takes over the last one's.
func (s *setUpScreen) detailsButton(f *kit.Frame) kit.Button {
	e := &s.format
	set := []string{s.Say.Date(s.day(f.Now))}
	add := func(applies bool, text string) {
		if applies {
			set = append(set, text)
		}
	}
	add(e.Fee > 0, s.Say.Money(e.Fee))
	add(e.Prizes > 0, s.Say.N("evening.prize-count", e.Prizes))
	add(e.Leftover != tournament.SitOut && slices.Contains(e.Leftovers(), e.Leftover), leftoverName(s.Say, e.Leftover))
	return kit.Button{ID: "details", Label: s.Say.T("evening.details"), Note: words.Join(set...), Quiet: true, Tap: s.openDetails}
}

func (s *setUpScreen) openDetails() {
	const longest = 12
	fee := ""
	if s.format.Fee > 0 {
		fee = s.Say.Euros(s.format.Fee)
	}
	details := &detailsScreen{App: s.App, setUp: s, fee: s.NewField("fee", fee, 1, longest, func(text string) {
		if cents, ok := organiser.ParseFee(text); ok {
			s.format.Fee = cents
		}
	})}
	details.fee.Placeholder = "0"
	s.Push(details)
}

func (s *detailsScreen) View(f *kit.Frame) kit.View {
	e, day := &s.setUp.format, s.setUp.day(f.Now)
	prizes := s.Say.N("evening.prize-count", e.Prizes)
	if e.Prizes == 0 {
		prizes = s.Say.T("evening.no-prizes")
	}
	done := kit.NextStep("done", s.Say.T("app.done"), s.Pop)
	var badFee kit.View
	if _, ok := organiser.ParseFee(s.fee.Value()); !ok {
		done.Tap = nil
		badFee = kit.Text{Text: s.Say.T("evening.bad-fee", "Example", s.Say.Euros(250), "Most", strconv.Itoa(tournament.MaxFee/100)), Size: kit.Small, Ink: chalk.Red}
	}
	return kit.Page{Title: s.Say.T("evening.details"), MaxWidth: 900, Foot: done, Body: kit.Column{
		kit.Section(words.Capital(s.Say.Date(day))),
		gameview.DateSteppers(f, s.Say, day, func(to time.Time) { e.Date = to.Format(time.DateOnly) }),
		kit.Divider(),
		kit.Row{kit.Text{Text: s.Say.T("evening.fee"), Align: chalk.Left}, kit.Fixed{Width: f.ByDevice(150, 110), View: s.fee}},
		badFee,
		boundedStepper(f, "prizes", words.Capital(prizes), &e.Prizes, 0, tournament.MaxPlayers),
		kit.Section(s.Say.T("evening.leftover")), leftoverChoices(s.Say, e, func(choice tournament.Leftover) { e.Leftover = choice }),
	}}
}
