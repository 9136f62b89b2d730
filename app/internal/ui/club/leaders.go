package club

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/kit"
)

// leaders is the first three places, or those that win a prize. All who share one are shown, or the alphabet would seem to have decided.
func (s *tournamentScreen) leaders(f *kit.Frame) kit.Column {
	const podium, size = 3, 30
	ranking := organiser.NewRanking(s.Say, &s.desk.Evening).InOrder(s.NameOrder())
	ranks := slices.DeleteFunc(ranking.Rows, func(r organiser.Rank) bool { return r.Standing.Place > max(podium, s.desk.Prizes) })
	if len(ranks) == 0 {
		return nil
	}
	var widest float32
	for _, rank := range ranks {
		widest = max(widest, kit.Text{Text: rank.Label, Size: size}.Width(f))
	}
	lines := kit.Column{kit.Section(ranking.Title)}
	for _, rank := range ranks {
		var name kit.View = kit.Text{Text: rank.Label, Size: size, Align: chalk.Left}
		if !f.Narrow { // so that the total stands close to it
			name = kit.Fixed{Width: min(widest, f.W*0.45), View: name}
		}
		games := kit.Text{Text: s.Say.T("evening.games-won", "Games", rank.Games), Size: kit.Small, Ink: chalk.Yellow}
		lines = append(lines, kit.Row{
			kit.Fixed{Width: f.ByDevice(60, 36), View: kit.Text{Text: rank.Place, Size: size, Ink: chalk.Yellow}},
			name,
			kit.If(ranking.ByGames, kit.Fixed{Width: f.ByDevice(170, 80), View: games}),
			kit.Fixed{Width: f.ByDevice(110, 70), View: kit.Text{Text: rank.Total, Size: size, Ink: chalk.Yellow}},
		})
	}
	shared := organiser.SharedPlaceNote(s.Say, ranks)
	return append(lines, kit.If(shared != "", kit.Note(shared)))
}
