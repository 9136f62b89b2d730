package club

import (
	"strconv"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/model/link"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// receipt is what came of the last code that a round was shown.
type receipt struct {
	verdict func() string // in the language of the moment; nil if there is nothing to tell
	ink     chalk.Ink
	// Unless it was refused, the table's names and counts.
	names, counts [2]string
}

func (r receipt) view(size float32) kit.View {
	if r.verdict == nil {
		return nil
	}
	return kit.Lines{kit.Text{Text: r.verdict(), Size: size, Ink: r.ink}, sideBySide(r.counts, size*2), sideBySide(r.names, size)}
}

// receiveText takes what was scanned or pasted.
func (s *roundScreen) receiveText(text string) {
	s.ScrollTo(0) // where the receipt is
	switch read, err := link.Read(text); read := read.(type) {
	case link.Result:
		s.receive(read)
	case link.Ticket:
		s.refuse(func() string { return s.Say.T("ticket.is-a-ticket", "N", strconv.Itoa(read.Table+1)) })
	default:
		s.refuse(func() string { return s.Explain(err) })
	}
}

func (s *roundScreen) refuse(why func() string) { s.receipt = receipt{verdict: why, ink: chalk.Red} }

func (s *roundScreen) paste() {
	s.Host.ReadClipboard(func(text string) {
		s.Act("paste a result", func() {
			if s.Top() == kit.Screen(s) { // a browser may first have asked the user
				s.receiveText(text)
			}
		})
	})
}

func (s *roundScreen) receive(r link.Result) {
	e := s.tournament
	e.reload()
	switch mismatch := e.desk.MismatchOf(r); {
	case mismatch != organiser.OtherTournament && r.Round != s.round:
		s.refuse(func() string {
			return s.Say.T("ticket.other-round", "N", strconv.Itoa(r.Table+1), "Round", strconv.Itoa(r.Round+1), "Here", strconv.Itoa(s.round+1))
		})
	case mismatch != organiser.Fits:
		asItWas := *e.desk
		s.refuse(func() string { return whyRefused(s.Say, &asItWas, r) })
	default:
		s.receipt = receipt{}
		if outcome, err := e.desk.Receive(r, e.matchNote(r.Round, r.Table)); e.checkChange(err) {
			s.receipt = s.receiptFor(r, outcome)
		}
	}
}

func (s *roundScreen) receiptFor(r link.Result, outcome model.Offered) receipt {
	e, number := s.tournament, strconv.Itoa(r.Table+1)
	t := e.desk.Rounds[r.Round].Tables[r.Table]
	switch {
	case outcome == model.Taken:
		return receipt{func() string { return s.Say.T("ticket.taken", "N", number) }, chalk.Green, e.cardNames(t), figuresOf(r.Counts)}
	case e.hasDispute(r.Round, r.Table) || t.Counts == nil:
		return receipt{func() string { return s.Say.T("ticket.queried", "N", number) }, chalk.Red, e.cardNames(t), figuresOf(r.Counts)}
	}
	return receipt{func() string { return s.Say.T("ticket.already-in", "N", number) }, chalk.Yellow, e.cardNames(t), figuresOf(*t.Counts)}
}

// whyRefused names what a result belongs to, and gives its counts, which can still be typed.
func whyRefused(say *words.Words, desk *organiser.Desk, r link.Result) string {
	table, round, counts := strconv.Itoa(r.Table+1), strconv.Itoa(r.Round+1), resultLine(say, r.Table, r.Counts)
	switch desk.MismatchOf(r) {
	case organiser.OtherTournament:
		return say.T("ticket.other-tournament", "Name", r.Title)
	case organiser.NoSuchTable:
		return say.T("ticket.no-such-table", "N", table, "Round", round, "Result", counts)
	default:
		sides := organiser.Sides(say, &desk.Evening, desk.Rounds[r.Round].Tables[r.Table])
		now := say.T("evening.against", "A", strings.Join(sides[0], " & "), "B", strings.Join(sides[1], " & "))
		return say.T("ticket.other-seating", "N", table, "Names", now, "Result", counts)
	}
}
