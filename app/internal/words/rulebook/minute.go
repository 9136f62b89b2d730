package rulebook

import (
	"strconv"

	"couillon/app/internal/words"
	"couillon/scoring"
)

// Minute is a game for someone who has never played it.
type Minute struct{ Aim, Worth, Trick, Marking string }

// InAMinute leaves out all that a first deal can be played without.
func InAMinute(say *words.Words, m scoring.Match) Minute {
	w := &pageWriter{say: say, m: m}
	end := say.T("book.minute.to-zero", "N", strconv.Itoa(m.Rules.Lines))
	switch {
	case m.Rules.Deals > 0:
		end = say.N("example.deals", m.Rules.Deals)
	case m.Variant.Cows > 0:
		end = say.T("book.minute.cows", "N", strconv.Itoa(m.Rules.Lines), "Cows", strconv.Itoa(m.Variant.Cows))
	}
	duty := say.T("book.minute.follow-or-trump")
	if m.Variant.MustTrump {
		duty = say.T("book.minute.must-trump")
	}
	marking := say.T("book.score.won", "N", strconv.Itoa(w.worth(noCall, false)))
	if added := w.trial(makersLose, 0).Added[0]; added > 0 {
		marking += " " + say.T("book.minute.penalty", "N", strconv.Itoa(added))
	}
	return Minute{say.T("book.minute.aim") + " " + end, say.T("book.minute.worth"), duty + " " + say.T("book.minute.trick"), marking}
}
