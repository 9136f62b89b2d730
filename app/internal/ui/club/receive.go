package club

import (
	"strconv"
	"strings"

	"couillon/app/internal/chalk"
	"couillon/app/internal/link"
	"couillon/app/internal/organiser"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
)

// receipt is what came of the last code that a round was shown.
type receipt struct {
	verdict string
	ink     chalk.Ink
	// Unless it was refused, the table's names and the code's counts.
	names, counts [2]string
}

func (r receipt) view(size float32) kit.View {
	if r.verdict == "" {
		return nil
	}
	return kit.Lines{kit.Text{Text: r.verdict, Size: size, Ink: r.ink}, sideBySide(r.counts, size*2), sideBySide(r.names, size)}
}

// receiveText takes what was scanned or pasted.
func (s *roundScreen) receiveText(text string) {
	switch read, err := link.Read(text); read := read.(type) {
	case link.Result:
		s.receive(read)
	case link.Ticket:
		s.refuse(s.Say.T("ticket.is-a-ticket", "N", strconv.Itoa(read.Table+1)))
	default:
		s.refuse(s.Explain(err))
	}
}

func (s *roundScreen) refuse(why string) { s.receipt = receipt{verdict: why, ink: chalk.Red} }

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
	e, table := s.evening, strconv.Itoa(r.Table+1)
	s.ScrollTo(0) // where the receipt is
	e.reload()
	if misfit := e.desk.MisfitOf(r); misfit != organiser.OtherTournament && r.Round != s.round {
		s.refuse(s.Say.T("ticket.other-round", "N", table, "Round", strconv.Itoa(r.Round+1), "Here", strconv.Itoa(s.round+1)))
		return
	} else if misfit != organiser.Fits {
		s.refuse(whyRefused(s.Say, e.desk, r))
		return
	}
	s.receipt = receipt{}
	outcome, err := e.desk.Receive(r, e.matchNote(r.Round, r.Table))
	if !e.checkChange(err) {
		return
	}
	t := e.desk.Rounds[r.Round].Tables[r.Table]
	s.receipt = receipt{s.Say.T("ticket.taken", "N", table), chalk.Green, e.cardNames(t), figuresOf(r.Counts)}
	switch {
	case outcome == store.Taken:
	case e.hasDispute(r.Round, r.Table):
		s.receipt.verdict, s.receipt.ink = s.Say.T("ticket.queried", "N", table), chalk.Red
	case t.Counts != nil:
		s.receipt.verdict, s.receipt.ink, s.receipt.counts = s.Say.T("ticket.already-in", "N", table), chalk.Yellow, figuresOf(*t.Counts)
	}
}

// whyRefused names what a result belongs to, and gives its counts, which can still be typed.
func whyRefused(say *words.Words, desk *organiser.Desk, r link.Result) string {
	table, round, counts := strconv.Itoa(r.Table+1), strconv.Itoa(r.Round+1), resultLine(say, r.Table, r.Counts)
	switch desk.MisfitOf(r) {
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
