package store

import (
	"database/sql"
	"reflect"
	"slices"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

// clubFormat is the format of an archive with a season, a table that is handed over, or a tournament that is not plain.
const clubFormat = 3

// archiveFormat is the lowest file format that holds the whole history, with
// the bin and all that was undone or removed, since a backup holds those too.
func archiveFormat(tx *sql.Tx) (format int, err error) {
	err = tx.QueryRow(`SELECT max(format) FROM (SELECT 1 AS format UNION ALL SELECT max(format) FROM matches
		UNION ALL SELECT max(format) FROM tournaments UNION ALL SELECT ? FROM seasons)`, clubFormat).Scan(&format)
	if err != nil {
		return 0, err
	}
	houses, err := collect(tx, scanHouseRules, selectHouseRules)
	for _, h := range houses {
		format = max(format, formatOfRules(h.Variant, h.Rules))
	}
	return format, err
}

func formatOfRules(v scoring.Variant, rules scoring.Rules) int {
	return scoring.Match{Variant: v, Rules: rules}.LowestFormat()
}

// lowestFormat is the lowest format whose readers take the whole tournament and rank it rightly.
// They drop an unknown key without a word, so all is compared with the fields that they have.
func (t Tournament) lowestFormat() int {
	plain := tournament.Evening{
		Name: t.Name, Variant: t.Variant, Rules: t.Rules, Games: t.Games, Pairs: t.Pairs, Seed: t.Seed, Entrants: t.Entrants, Rounds: t.Rounds,
	}
	if len(t.Disputes) > 0 || !reflect.DeepEqual(t.Evening, plain) || slices.ContainsFunc(t.Entrants, entrantNeedsClubFormat) ||
		slices.ContainsFunc(t.Rounds, func(r tournament.Round) bool { return slices.ContainsFunc(r.Tables, tableNeedsClubFormat) }) {
		return clubFormat
	}
	return formatOfRules(t.Variant, t.Rules)
}

func entrantNeedsClubFormat(n tournament.Entrant) bool {
	return n != tournament.Entrant{Name: n.Name, Partner: n.Partner, Table: n.Table, Left: n.Left}
}

// tableNeedsClubFormat passes over the games of a table that is scored on the board, since they follow from its matches.
func tableNeedsClubFormat(t tournament.Table) bool {
	return len(t.MoreSeats) > 0 || slices.Contains(t.Seats[:], tournament.Volunteer) || len(t.Earlier) > 0 || len(t.Games) > 0 && len(t.Matches) == 0
}
