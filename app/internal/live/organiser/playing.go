package organiser

import (
	"strconv"

	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// mostTablesListed is as many table numbers as can be read at a glance.
const mostTablesListed = 12

// StillPlaying tells which tables have no result yet, in the first round that waits for any. It is empty if no round is being played.
func StillPlaying(say *words.Words, e *tournament.Evening) (news string) {
	for i, round := range e.Rounds {
		if round.Stage != tournament.Announced {
			continue
		}
		missing := round.Missing()
		switch {
		case missing == nil:
			news = words.Join(say.Round(i), say.T("evening.all-in"))
			continue
		case len(missing) > mostTablesListed, len(missing) == len(round.Tables) && len(missing) > 1:
			return words.Join(say.Round(i), say.N("hall.playing-count", len(missing)))
		}
		var numbers []string
		for _, table := range missing {
			numbers = append(numbers, strconv.Itoa(table+1))
		}
		return words.Join(say.Round(i), say.N("hall.playing", len(missing), "Tables", say.And(numbers)))
	}
	return news
}
