package papers

import (
	"context"
	"slices"
	"strconv"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store"
	"couillon/app/internal/words"
	"couillon/scoring"
)

var columns = []string{
	"match", "started", "variant", "place", "side-a", "side-b", "side-c", "players-a", "players-b", "players-c",
	"deal", "time", "dealer", "makers", "trump", "call", "mit-by", "result", "sweep", "counted",
	"left-a", "left-b", "left-c", "carry", "winner", "konter", "knocks",
}

// Deals fills a sheet with the history, a row for each deal and adjustment, and closes it. Times are in a zone.
func Deals(ctx context.Context, db *store.Store, sheet *Sheet, say *words.Words, zone *time.Location, progress model.Progress) error {
	heading := make([]Cell, len(columns))
	for i, column := range columns {
		heading[i] = Text(say.T("csv.column." + column))
	}
	if err := sheet.Row(heading...); err != nil {
		return err
	}
	if err := db.Every(ctx, progress, func(l model.Listed) error { return writeDeals(sheet, l, say, zone) }); err != nil {
		return err
	}
	return sheet.Close()
}

func writeDeals(sheet *Sheet, l model.Listed, say *words.Words, zone *time.Location) error {
	m, score := l.Match, l.Score()
	match := matchCells(m, say, zone)
	deals := 0
	for i, d := range m.Deals {
		seated := m.SeatedAt(i)
		if len(m.Substitutions) > 0 {
			match = matchCells(seated, say, zone)
		}
		var number, dealer Cell // an adjustment has neither
		if d.Result != scoring.Adjust {
			deals++
			number, dealer = Number(deals), Text(seatName(seated, d.Dealer, say))
		}
		counted := i < len(score.Steps)
		makers := m.Makers(d)
		if d.Result == scoring.Pass {
			makers = ""
		}
		var after [4]Cell
		if counted {
			for side := range m.Variant.Sides {
				after[side] = Number(score.Steps[i].Left[side])
			}
			after[3] = Number(score.Steps[i].Carry)
		}
		// Keywords are those of a match file, so that a formula written once serves in every language.
		deal := []Cell{
			number, timeCell(d.At, zone), dealer, {string(makers)}, {string(d.Trump)},
			{string(d.Call)}, {string(d.MitBy)}, {string(d.Result)}, boolCell(d.Sweep), boolCell(counted && !l.Spare),
		}
		if err := sheet.Row(slices.Concat(match, deal, after[:], []Cell{{string(score.Winner)}, boolCell(d.Konter), Number(d.Knocks)})...); err != nil {
			return err
		}
	}
	return nil
}

// matchCells is the columns that tell of a match, with its players as they are seated.
func matchCells(m scoring.Match, say *words.Words, zone *time.Location) []Cell {
	var sides, teams [3]Cell
	for i := range m.Variant.Sides {
		var names []string
		for seat := i; seat < m.Seats; seat += m.Variant.Sides {
			if m.Player(seat) != "" {
				names = append(names, m.Player(seat))
			}
		}
		sides[i], teams[i] = Text(sideName(m, scoring.SideAt(i), say)), Text(words.List(names))
	}
	return slices.Concat([]Cell{{m.ID}, timeCell(m.Started, zone), Text(say.Variant(m.Variant)), Text(m.Place)}, sides[:], teams[:])
}

// sideName does not name a team after its players, who have a column of their own.
func sideName(m scoring.Match, side scoring.Side, say *words.Words) string {
	if m.Seats > m.Variant.Sides {
		m.Players = nil
	}
	return say.Side(m, side)
}

// seatName tells an unnamed player by side and number. The screens' "On my left" would mean nothing in a sheet.
func seatName(m scoring.Match, seat int, say *words.Words) string {
	if m.Player(seat) != "" || m.IsDummy(seat) || m.Seats == m.Variant.Sides {
		return say.Seat(m, seat)
	}
	return say.T("csv.seat", "Side", sideName(m, m.Variant.SideOf(seat), say), "N", strconv.Itoa(seat/m.Variant.Sides+1))
}

// timeCell is a time in the one form that every region's Excel reads alike.
func timeCell(t time.Time, zone *time.Location) Cell {
	if t.IsZero() {
		return Cell{}
	}
	return Cell{t.In(zone).Format(time.DateTime)}
}

func boolCell(set bool) Cell {
	if set {
		return Number(1)
	}
	return Number(0)
}
