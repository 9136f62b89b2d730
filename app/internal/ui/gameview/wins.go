package gameview

import (
	"strconv"
	"strings"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// WinsToday is the matches that each side has won, from left to right: "3 to 2 this evening".
func WinsToday(say *words.Words, wins scoring.Counts, sides int, now time.Time) string {
	var counts []string
	for _, n := range wins[:sides] {
		counts = append(counts, strconv.Itoa(n))
	}
	return WithTimeOfDay(say, strings.Join(counts, " "+say.T("tally.to")+" "), now)
}

// WithTimeOfDay adds "today" or "this evening" to a count of wins.
func WithTimeOfDay(say *words.Words, wins string, now time.Time) string {
	if now.Sub(model.DayStart(now)) < 12*time.Hour {
		return say.T("tally.today", "Tally", wins)
	}
	return say.T("tally.evening", "Tally", wins)
}
