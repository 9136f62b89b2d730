package history

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// tournamentRanking is everyone by the tournaments that they won, and then by their mean place.
func (s *statisticsScreen) tournamentRanking(f *kit.Frame) kit.Column {
	rows := kit.Tiles{Count: len(s.records), MinWidth: f.ByDevice(520, 340), TileHeight: twoLineHeight(f), Tile: func(i int) kit.View {
		r := s.records[i]
		place := 1 + slices.IndexFunc(s.records, func(other organiser.Record) bool { return other.Compare(r) == 0 })
		about := words.Join(s.Say.N("season.evenings", r.Tournaments), s.Say.N("stats.evenings-won", r.Wins), s.Say.T("stats.mean-place-of", "Place", s.Say.Decimal(r.MeanPlace())))
		return placeButton(f, "entrant "+r.Name, place, r.Name, about, func() { s.openPlayer(r.Name) })
	}}
	return kit.Column{kit.Section(s.Say.N("stats.tournaments", s.tournaments)), kit.Note(s.Say.T("stats.tournaments-hint")), rows}
}

// tournamentFigures is one person's record.
func (s *statisticsScreen) tournamentFigures(f *kit.Frame, r organiser.Record) kit.Column {
	return kit.Column{kit.Section(s.Say.T("evening.tournaments")), figureGrid(f, []kit.View{
		figure(r.Tournaments, s.Say.N("stats.evenings", r.Tournaments)),
		bigFigure(strconv.Itoa(r.Wins), s.Say.N("stats.first-places", r.Wins), chalk.Yellow),
		figure(r.BestPlace, s.Say.T("stats.best-place")),
		bigFigure(s.Say.Decimal(r.MeanPlace()), s.Say.T("stats.mean-place"), chalk.White),
		bigFigure(percent(s.Say, r.TablesWon, r.Tables), s.Say.T("stats.tables-won", "Won", strconv.Itoa(r.TablesWon), "N", strconv.Itoa(r.Tables)), chalk.Green),
	}), kit.Note(s.Say.T("stats.without-files"))}
}
