package matches

import (
	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
)

// Unplayed is the newest match that is unfinished or an empty board, if there is one.
func (s MatchService) Unplayed() ([]model.Listed, error) {
	return s.listMatches("find a match to go on with", `n IN (SELECT n FROM matches WHERE state = 'open' UNION ALL SELECT n FROM matches WHERE state = 'empty')
		AND shelf IN ('history', 'apart') ORDER BY +started DESC, n DESC LIMIT 1`)
}

// DropEmptyBoard erases the newest empty board but one, which takes its place. A board stays if it
// is a tournament's, or has a note.
func (s MatchService) DropEmptyBoard(but string) error {
	return s.Write("drop an empty board", func(tx *database.Tx) error {
		found, err := Load(tx, `n = (SELECT n FROM matches WHERE state = 'empty' AND shelf = 'history' AND id != ? AND NOT `+inTournament+`
			AND NOT EXISTS (SELECT 1 FROM matches other WHERE other.origin = matches.origin AND other.n != matches.n) ORDER BY started DESC, n DESC)`, but)
		if len(found) == 0 || found[0].Journal.Match.Note != "" {
			return err
		}
		return tx.Erase(`n = ?`, found[0].Row)
	})
}
