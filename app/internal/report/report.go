// Package report puts in words what the store has done, for the screens and the commands alike.
package report

import (
	"path/filepath"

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
	tell("merged.tables", m.Tables)
	tell("merged.questions", m.Questions)
	tell("merged.twins", m.Twins)
	tell("merged.seasons", m.Seasons)
	if lines == nil {
		return []string{say.T("merged.nothing")}
	}
	return lines
}

// Repaired tells what a repair did, a sentence for each thing.
func Repaired(say *words.Words, r store.Repaired) []string {
	var lines []string
	switch {
	case r.Replaced:
	case r.Merged == store.Merged{}:
		lines = []string{say.T("repair.sound")}
	default:
		lines = Merged(say, r.Merged)
	}
	lines = append(lines, say.N("repair.recovered", r.Recovered))
	if r.Unreadable {
		lines = append(lines, say.T("repair.unreadable"))
	} else {
		lines = append(lines, say.N("repair.lost", r.Lost))
	}
	if r.CutShort > 0 {
		lines = append(lines, say.N("repair.cut-short", r.CutShort))
	}
	if r.SetAside != "" {
		lines = append(lines, say.T("repair.set-aside", "Name", filepath.Base(r.SetAside)))
	}
	return lines
}
