package company

import (
	"slices"
	"strconv"

	"couillon/app/internal/model/evening"
	"couillon/app/internal/words"
)

// Wins tells how many matches everyone who is here has won tonight, the most first.
func (t Tonight) Wins(say *words.Words) string {
	present := evening.Present(t.Match)
	slices.SortStableFunc(present, func(a, b string) int { return t.Score.Of(b).Won - t.Score.Of(a).Won })
	for i, name := range present {
		present[i] = words.ShortAt(t.Match, name) + "\u00a0" + strconv.Itoa(t.Score.Of(name).Won)
	}
	return say.T("tonight.wins", "Wins", words.Join(present...))
}
