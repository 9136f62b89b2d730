package store

import (
	"database/sql"

	"couillon/scoring"
)

// archiveFormat is the lowest file format that holds the whole history, with
// the bin and all that was undone or removed, since a backup holds those too.
func archiveFormat(tx *sql.Tx) (format int, err error) {
	err = tx.QueryRow(`SELECT max(format) FROM (SELECT 1 AS format UNION ALL SELECT max(format) FROM matches UNION ALL SELECT max(format) FROM tournaments)`).Scan(&format)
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
