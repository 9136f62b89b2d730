package company

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// spoken is what a screen reader says for someone's strokes and signs.
func spoken(say *words.Words, p evening.Person) string {
	parts := []string{p.Name, say.N("table.wins", p.Won), say.N("tonight.boules", p.Boules)}
	if p.BuysRound {
		parts = append(parts, say.T("round.one", "Name", p.Name))
	}
	return words.Join(parts...)
}

// WhoBuysRound says who buys the round. It is empty until a match has been finished.
func (t Tonight) WhoBuysRound(f *kit.Frame, say *words.Words) string {
	if !t.HasScore(f.Now) {
		return ""
	}
	return picture.WhoBuysRound(say, t.Score)
}

// Wins tells how many matches everyone who is here has won tonight, the most first.
func (t Tonight) Wins(say *words.Words) string {
	present := evening.Present(t.Match)
	slices.SortStableFunc(present, func(a, b string) int { return t.Score.Of(b).Won - t.Score.Of(a).Won })
	for i, name := range present {
		present[i] = words.ShortAt(t.Match, name) + "\u00a0" + strconv.Itoa(t.Score.Of(name).Won)
	}
	return say.T("tonight.wins", "Wins", words.Join(present...))
}
