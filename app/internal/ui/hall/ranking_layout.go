package hall

import (
	"image"
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// RankingLayout lays out the standings at a text size. The total comes straight after the name.
// Then there is a column for each round if there is room, and otherwise the rounds run on under the name.
type RankingLayout struct {
	organiser.Ranking
	Width, RowHeight float32

	say           *words.Words
	size, em      float32
	nameWidth     float32
	detailsHeight float32 // the height of the rounds under each name; 0 for columns

	wonLabel, bestLabel string
}

// The widths of the columns, in ems.
const (
	placeEms, totalEms, roundEms, tieBreakEms = 2.3, 2.7, 2.5, 2.6
)

const detailScale = 0.78

// NewRankingLayout makes a table that is no wider than it needs to be, or than some room.
func NewRankingLayout(f *kit.Frame, say *words.Words, ranking organiser.Ranking, size, room float32) RankingLayout {
	t := RankingLayout{Ranking: ranking, say: say, size: size, em: f.TextSize(size)}
	t.wonLabel, t.bestLabel = t.WonHeading(say), say.T("evening.column.best")
	beside := t.em * (placeEms + totalEms)
	if t.ByGames {
		beside += t.em * totalEms
	}
	wanted, columns := t.em*ranking.NameWidth(), t.em*(float32(len(ranking.Rounds))*roundEms+2*tieBreakEms)
	t.nameWidth = min(wanted, room-beside-columns)
	t.Width = beside + t.nameWidth + columns
	// Slightly smaller names are better than half as many on a page.
	if t.nameWidth < wanted*0.8 {
		t.nameWidth = min(wanted, room-beside)
		longest := kit.Text{Size: size * detailScale}
		for _, rank := range ranking.Rows {
			if details := t.details(rank); len(details) > len(longest.Text) {
				longest.Text = details
			}
		}
		t.Width = min(max(beside+t.nameWidth, t.em*(placeEms+1)+longest.Width(f)), room)
		t.detailsHeight = longest.Height(f, t.Width-t.em*placeEms)
	}
	smallLines := float32(2) // for the longest names
	if t.nameWidth < wanted*0.7 {
		smallLines = 4
	}
	t.RowHeight = max(t.em*1.2, smallLines*1.15*kit.MinTextSize) + t.detailsHeight
	return t
}

// widenedFor gives the names on one page whatever room is spare, as far as they need it.
func (t RankingLayout) widenedFor(page []organiser.Rank, room float32) RankingLayout {
	var needed float32
	for _, rank := range page {
		needed = max(needed, chalk.Width(rank.Label, t.em)+0.3*t.em-t.nameWidth)
	}
	more := min(needed, room-t.Width)
	t.nameWidth, t.Width = t.nameWidth+more, t.Width+more
	return t
}

func (t RankingLayout) details(rank organiser.Rank) string {
	return words.Join(words.Join(rank.Counts...), t.wonLabel+"\u00a0"+rank.Won, t.bestLabel+"\u00a0"+rank.Best)
}

// rankCells is the texts of a row.
type rankCells struct {
	place, name, games, total, won, best kit.Text
	rounds                               []kit.Text
}

func (t RankingLayout) draw(f *kit.Frame, r kit.Rect, c rankCells) {
	c.place.Draw(f, r.CutLeft(placeEms*t.em, 0))
	c.name.Align = chalk.Left
	c.name.Draw(f, r.CutLeft(t.nameWidth, 0))
	if t.ByGames {
		c.games.Draw(f, r.CutLeft(totalEms*t.em, 0))
	}
	c.total.Draw(f, r.CutLeft(totalEms*t.em, 0))
	if t.detailsHeight > 0 {
		return
	}
	for _, round := range c.rounds {
		round.Draw(f, r.CutLeft(roundEms*t.em, 0))
	}
	c.won.Draw(f, r.CutLeft(tieBreakEms*t.em, 0))
	c.best.Draw(f, r.CutLeft(tieBreakEms*t.em, 0))
}

// Heading is the row over the columns.
func (t RankingLayout) Heading() kit.View {
	head := func(text string) kit.Text { return kit.Text{Text: text, Size: t.size * 0.7, Ink: chalk.Grey} }
	c := rankCells{
		name: head(t.say.T("evening.column.name")), games: head(t.say.T("evening.column.games")), total: head(t.say.T("evening.column.total")),
		won: head(t.wonLabel), best: head(t.bestLabel),
	}
	for _, r := range t.Rounds {
		c.rounds = append(c.rounds, head(t.say.T("evening.column.round", "N", strconv.Itoa(r+1))))
	}
	return kit.Custom{FixedHeight: t.em * 0.85, Layout: func(f *kit.Frame, r kit.Rect) { t.draw(f, r, c) }}
}

// nameInk honours the prize places, or the first three where there are none.
func (t RankingLayout) nameInk(rank organiser.Rank) chalk.Ink {
	hasPrizes := t.Rows[0].Prize != organiser.NoPrize
	switch {
	case rank.Prize != organiser.NoPrize, !hasPrizes && rank.Standing.Place <= 3:
		return chalk.Yellow
	case rank.Left:
		return chalk.Grey
	}
	return chalk.White
}

func (t RankingLayout) cells(rank organiser.Rank) rankCells {
	large := func(text string, ink chalk.Ink) kit.Text { return kit.Text{Text: text, Size: t.size, Ink: ink} }
	figure := func(text string, ink chalk.Ink) kit.Text { return kit.Text{Text: text, Size: t.size * 0.88, Ink: ink} }
	c := rankCells{
		place: large(rank.Place, t.nameInk(rank)), name: large(rank.Label, t.nameInk(rank)),
		games: large(rank.Games, chalk.Yellow), total: large(rank.Total, chalk.Yellow),
		won: figure(rank.Won, chalk.Grey), best: figure(rank.Best, chalk.Grey),
	}
	if t.ByGames {
		c.total.Ink = chalk.White
	}
	switch rank.TieBreak {
	case tournament.ByTablesWon:
		c.won.Ink = chalk.Green
	case tournament.ByBestRound:
		c.best.Ink = chalk.Green
	}
	for i, r := range t.Rounds {
		ink := chalk.White
		if rank.Results[r].Source != tournament.Played {
			ink = chalk.Blue
		} else if slices.Contains(rank.Corrected, r) {
			ink = chalk.Red
		}
		c.rounds = append(c.rounds, figure(rank.Counts[i], ink))
	}
	return c
}

// HasTwoLines reports whether the rounds run on under each name.
func (t RankingLayout) HasTwoLines() bool { return t.detailsHeight > 0 }

// Row is one entrant's row.
func (t RankingLayout) Row(rank organiser.Rank) kit.View {
	return kit.Custom{FixedHeight: t.RowHeight, Layout: func(f *kit.Frame, r kit.Rect) {
		if t.detailsHeight > 0 {
			under := r.CutBottom(t.detailsHeight, 0)
			under.CutLeft(placeEms*t.em, 0)
			kit.Text{Text: t.details(rank), Size: t.size * detailScale, Ink: chalk.Grey, Align: chalk.Left}.Draw(f, under)
		}
		if place := (kit.Rect{X: r.X, Y: r.Y, W: placeEms * t.em, H: r.H}); rank.Prize != organiser.NoPrize {
			prizeRing(rank.Prize).Draw(f, place.Centred(t.em*1.9, t.em*1.15))
		}
		t.draw(f, r, t.cells(rank))
	}}
}

// prizeRing goes round a place that wins a prize. It is broken where the prize is tied.
func prizeRing(prize organiser.Prize) kit.View {
	return kit.Art{Name: kit.IndexedID("prize ring", int(prize)), Paint: func(size image.Point, scale float32) *chalk.Sprite {
		middle := chalk.Pt(float32(size.X)/2, float32(size.Y)/2)
		arc := func(from, to float32) chalk.Path {
			return chalk.Arc(middle, middle.X-2*scale, middle.Y-2*scale, from, to)
		}
		paths := []chalk.Path{arc(0, 1)}
		if prize == organiser.TiedForPrize {
			const dashes = 8
			paths = nil
			for i := range dashes {
				paths = append(paths, arc((float32(i)-0.25)/dashes, (float32(i)+0.25)/dashes))
			}
		}
		return chalk.Pen{Ink: chalk.Yellow, Width: 2.4 * scale, Steady: true}.Stroke(paths...)
	}}
}
