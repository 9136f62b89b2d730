package history

import (
	"slices"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// series is the matches that the same sides have played tonight.
type series struct {
	last scoring.Match
	wins scoring.Counts
}

// tonightsSeries lists the series of each group of players, starting with the one that played last.
func tonightsSeries(db *store.Store, now time.Time) (all []series, err error) {
	const most = 6
	matches, err := db.Tonight(now)
	for len(matches) > 0 && len(all) < most {
		last := matches[len(matches)-1]
		j, _, err := db.Load(last.ID)
		if err != nil {
			return nil, err
		}
		all = append(all, series{j.Match, stats.Series(last, matches)})
		matches = slices.DeleteFunc(matches, last.SameSides)
	}
	return all, err
}

func seriesView(a *services.App, f *kit.Frame, s series) kit.View {
	var teams kit.Row
	for i := range s.last.Variant.Sides {
		side := scoring.SideAt(i)
		teams = append(teams, kit.Text{Text: teamName(a, s.last, side), Ink: picture.SideInk(side)})
	}
	return kit.Column{kit.Lines{kit.Text{Text: gameview.WinsToday(a.Say, s.wins, s.last.Variant.Sides, f.Now), Size: kit.Title, Ink: chalk.White}, teams}, kit.Divider()}
}
