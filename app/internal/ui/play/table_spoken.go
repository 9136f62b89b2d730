package play

import (
	"strconv"
	"strings"

	"couillon/app/internal/host"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model/board"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// sayChange has the device say what has just been done to the score, if anything has.
func (s *tableScreen) sayChange() {
	if len(s.live.Entries) != s.entriesSaid && s.live.Last().Kind != journal.Label {
		s.Speak(s.news)
	}
	s.entriesSaid = len(s.live.Entries)
}

// news is the last thing done to the score, the counts and who deals. It holds no
// time, so that a screen reader speaks after a deal and not every minute.
func (s *tableScreen) news() string {
	m, score := s.live.Match, s.live.Score
	var last, carry, dealer string
	switch kind := s.live.Last().Kind; {
	case kind == journal.Undo:
		last = s.Say.T("table.said-undone")
	case kind == journal.Correct:
		last = s.Say.T("table.said-corrected")
	case len(m.Deals) == 0:
		last = s.Say.T("table.no-deal")
	default:
		last = s.Say.Entry(m, len(m.Deals)-1)
	}
	if s.Playing() {
		dealer = s.Say.Dealer(m, table.NextDealer(m))
		if score.Now.Carry > 0 {
			carry = s.Say.Carry(score.Now.Carry)
		}
	}
	return words.Join(last, s.Say.Standing(m, score), carry, dealer)
}

// spokenStatus is the news, or the question that awaits an answer.
func (s *tableScreen) spokenStatus(f *kit.Frame) host.Status {
	m, text := s.live.Match, s.news()
	if side := s.touchedSide(f); side != "" {
		text = s.Say.DidTheyWin(m, side)
	} else if s.Playing() && s.live.Hand.Asking != nil {
		known, asked := s.question()
		text = s.Say.T("table.asking", "What", known, "Question", asked)
	}
	counts := board.CountsShown(s.live.Score, s.cowOnShow(f))
	left := make([]string, m.Variant.Sides)
	for i := range left {
		left[i] = strconv.Itoa(counts[i])
	}
	return host.Status{Text: text, Left: strings.Join(left, " ")}
}
