package play

import (
	"strconv"
	"strings"

	"couillon/app/internal/board"
	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// spokenStatus is the last deal and the counts, or the question that awaits an answer. It holds
// no time, so that a screen reader speaks after a deal and not every minute.
func (s *tableScreen) spokenStatus(f *kit.Frame) host.Status {
	m := s.table.Match
	last := s.Say.T("table.no-deal")
	if n := len(m.Deals); n > 0 {
		last = s.Say.Entry(m, n-1)
	}
	text := words.Join(last, s.Say.Standing(m, s.table.Score))
	if s.Playing() && s.table.Hand.Asking != nil {
		_, text = s.answers()
	}
	counts := board.Left(s.table.Score, s.cowOnShow(f))
	left := make([]string, m.Variant.Sides)
	for i := range left {
		left[i] = strconv.Itoa(counts[i])
	}
	return host.Status{Text: text, Left: strings.Join(left, " ")}
}
