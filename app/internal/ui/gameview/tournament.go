package gameview

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// ListedTournament is a tournament as a list shows it.
type ListedTournament struct {
	model.Tournament
	winners []string // once it is over
}

// ListTournaments is the newest tournaments that pass a filter.
func ListTournaments(db *store.Store, by model.Filter, limit int) ([]ListedTournament, error) {
	found, err := db.Tournaments(by, limit)
	listed := make([]ListedTournament, len(found))
	for i, t := range found {
		listed[i].Tournament = t
		if !t.Over() {
			continue
		}
		for _, s := range t.Standings() {
			if s.Place == 1 {
				listed[i].winners = append(listed[i].winners, t.Entrants[s.Entrant].String())
			}
		}
	}
	return listed, err
}

// TournamentCard is a button that says how a tournament stands.
func TournamentCard(f *kit.Frame, say *words.Words, t ListedTournament, open func()) kit.View {
	state, ink := say.T("evening.not-begun"), chalk.Yellow
	if round := organiser.RoundInPlay(&t.Evening); t.Over() {
		state, ink = say.T("evening.first-place", "Names", say.And(t.winners)), chalk.White
	} else if round >= 0 {
		state = words.Join(say.Round(round), say.T("evening.stage."+string(t.Rounds[round].Stage)))
	}
	when := say.When(t.Started, f.Now)
	if t.Date != "" {
		when = say.Day(t.Day(f.Now.Location()), f.Now)
	}
	lines := kit.Lines{
		kit.Text{Text: t.Name, Size: kit.Heading, Ink: ink, Align: chalk.Left},
		kit.Paragraph(state),
		kit.Note(words.Join(words.Capital(when), say.EntrantCount(t.Pairs, len(t.Entrants)), say.Format(&t.Evening))),
		kit.If(len(t.Disputes) > 0, kit.Text{Text: words.Capital(say.T("evening.disputed")), Size: kit.Small, Ink: chalk.Red, Align: chalk.Left}),
		kit.If(t.Twin, kit.Text{Text: say.T("evening.twin"), Size: kit.Small, Ink: chalk.Red, Align: chalk.Left}),
	}
	return kit.Button{ID: "tournament " + t.ID, Body: lines, Ink: ink, Tap: open}
}
