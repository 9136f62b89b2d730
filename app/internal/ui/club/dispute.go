package club

import (
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// firstDispute finds a table of a round for which another device has another result, or is -1.
func (s *tournamentScreen) firstDispute(round int) int {
	return slices.IndexFunc(s.desk.Disputes, func(d model.Dispute) bool { return d.Round == round })
}

func (s *tournamentScreen) hasDispute(round, table int) bool {
	return slices.ContainsFunc(s.desk.Disputes, func(d model.Dispute) bool { return d.Round == round && d.Table == table })
}

// disputeButton leads to the choice between a table's two results.
func (s *tournamentScreen) disputeButton(dispute int) kit.View {
	d := s.desk.Disputes[dispute]
	label := s.Say.T("evening.two-results", "N", strconv.Itoa(d.Table+1), "Round", strconv.Itoa(d.Round+1))
	b := kit.NextStep("two results", label, func() { s.askWhichResult(dispute) })
	b.Ink = chalk.Red
	return b
}

func (s *tournamentScreen) settle(dispute int, takeOther bool) {
	next := s.desk.Copy()
	next.Settle(dispute, takeOther)
	if s.checkChange(s.desk.SaveCopy(next)) {
		s.Pop()
	}
}

func (s *tournamentScreen) askWhichResult(dispute int) {
	s.pushQuestion(func(f *kit.Frame) kit.View {
		d := s.desk.Disputes[dispute]
		t := s.desk.Rounds[d.Round].Tables[d.Table]
		choice := func(id, label string, r model.Result, takeOther bool) kit.View {
			body := kit.Lines{kit.Text{Text: label}, s.resultView(r)}
			return kit.Button{ID: id, Body: body, IgnoreDoubleTap: true, Tap: func() { s.settle(dispute, takeOther) }}
		}
		return kit.Page{Title: words.Join(s.Say.Table(d.Table), s.Say.Round(d.Round)), Centred: true, Body: kit.Column{
			kit.Text{Text: s.Say.T("evening.which-result"), Size: kit.Heading, Ink: chalk.Yellow},
			sideBySide([2]string{s.sideNames(t, 0), s.sideNames(t, 1)}, kit.Body),
			choice("ours", s.Say.T("evening.result-here"), model.Result{Counts: t.Counts, Games: t.Games, Matches: t.Matches}, false),
			choice("theirs", s.Say.T("evening.result-there"), d.Result, true),
		}}
	})
}

// resultView shows a result with its games, since two may differ only in those.
func (s *tournamentScreen) resultView(r model.Result) kit.View {
	var lines kit.Lines
	if r.Counts != nil {
		lines = append(lines, sideBySide(figuresOf(*r.Counts), kit.Title+10))
	}
	var about []string
	for _, game := range r.Games {
		about = append(about, gameFigures(game))
	}
	if len(r.Matches) > 0 {
		about = append(about, s.Say.T("evening.on-the-board"))
	}
	if r.Counts == nil {
		about = append(about, s.Say.T("evening.result-unfinished"))
	}
	return append(lines, kit.Text{Text: words.Join(about...), Size: kit.Small, Ink: chalk.Grey})
}

func sideBySide(texts [2]string, size float32) kit.Row {
	return kit.Row{kit.Text{Text: texts[0], Size: size, Ink: picture.SideInk(scoring.A)}, kit.Text{Text: texts[1], Size: size, Ink: picture.SideInk(scoring.B)}}
}
