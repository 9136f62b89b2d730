// Package report puts in words what the store has done, for the screens and the commands alike.
package report

import (
	"couillon/app/internal/store"
	"couillon/app/internal/words"
)

// Merged tells what an import did, a sentence for each thing.
func Merged(say *words.Words, m store.Merged) []string {
	var lines []string
	tell := func(key string, n int) {
		if n > 0 {
			lines = append(lines, say.N(key, n))
		}
	}
	tell("merged.added", m.Added)
	tell("merged.updated", m.Updated)
	tell("merged.known", m.Known)
	tell("merged.disputed", m.Disputed)
	tell("merged.deleted", m.Deleted)
	tell("merged.without-journal", m.WithoutJournal)
	tell("merged.players", m.Players)
	tell("merged.house-rules", m.HouseRules)
	tell("merged.tournaments", m.Tournaments)
	tell("merged.twins", m.Twins)
	if lines == nil {
		return []string{say.T("merged.nothing")}
	}
	return lines
}
