package matches

import (
	"slices"

	"couillon/app/internal/store/database"
	"couillon/scoring"
)

// VariantsByUse lists every variant, those played most in the latest matches first and the rest in
// their usual order. It reads only those matches, so a long history costs nothing. After an error it still lists them all.
func (s MatchService) VariantsByUse() ([]scoring.Variant, error) {
	const latest = 100
	keys, err := database.List(s.DB, "list the games played", database.ScanValue[string], `SELECT variant FROM matches WHERE `+counted+` ORDER BY started DESC LIMIT ?`, latest)
	played := map[string]int{}
	for _, key := range keys {
		played[key]++
	}
	variants := scoring.Variants()
	slices.SortStableFunc(variants, func(a, b scoring.Variant) int { return played[b.Key] - played[a.Key] })
	return variants, err
}
