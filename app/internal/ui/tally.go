package ui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"couillon/app/internal/chalk"
	"couillon/app/internal/picture"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// tally is a count of matches won, from the left side to the right: "3 to 2 this evening".
func (a *app) tally(wins scoring.Counts, sides int, now time.Time) string {
	var counts []string
	for _, n := range wins[:sides] {
		counts = append(counts, strconv.Itoa(n))
	}
	return a.thisEvening(strings.Join(counts, " "+a.Say.T("tally.to")+" "), now)
}

func (a *app) thisEvening(text string, now time.Time) string {
	if now.Sub(store.DayStart(now)) < 12*time.Hour {
		return a.Say.T("tally.today", "Tally", text)
	}
	return a.Say.T("tally.evening", "Tally", text)
}

// tonight is the tally at the end of a match, or nil.
func (s *tableScreen) tonight() kit.View {
	now := s.World.Now()
	wins, err := s.db.Tally(s.t.Match.ID, now)
	sides := s.t.Match.Variant.Sides
	if s.t.Score.Winner == scoring.B && sides == 2 { // it is written for the winners, so theirs comes first
		wins[0], wins[1] = wins[1], wins[0]
	}
	text := s.tally(wins, sides, now)
	if sides > 2 {
		text = s.thisEvening(s.Say.Counts(s.t.Match, wins), now)
	}
	return kit.If(err == nil && wins != scoring.Counts{}, kit.Text{S: text, Size: kit.Heading})
}

// series is the matches that the same sides have played tonight.
type series struct {
	last scoring.Match
	wins scoring.Counts
}

// tonightsSeries lists each table's, the one that played last first.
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

func (a *app) seriesView(f *kit.Frame, s series) kit.View {
	var teams kit.Row
	for i := range s.last.Variant.Sides {
		side := scoring.SideAt(i)
		teams = append(teams, kit.Text{S: a.team(s.last, side), Ink: picture.SideInk(side)})
	}
	return kit.Column{kit.Lines{kit.Text{S: a.tally(s.wins, s.last.Variant.Sides, f.Now), Size: kit.Title, Ink: chalk.White}, teams}, kit.Rule()}
}
