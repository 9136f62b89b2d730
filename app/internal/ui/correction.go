package ui

import (
	"strconv"

	"couillon/app/internal/chalk"
	"couillon/app/internal/picture"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// correction is the match as it would be, offered for a choice.
type correction struct {
	id    string
	label func() string
	match scoring.Match
}

// saying is the label under a key.
func (a *app) saying(key string) func() string { return func() string { return a.Say.T(key) } }

// correct applies a correction, and shows the board that it gives.
func (s *tableScreen) correct(m scoring.Match) {
	s.home()
	s.saved(s.t.Correct(m))
}

// endsEarlier reports whether a correction would end the match sooner than it stands to end now.
func (s *tableScreen) endsEarlier(m scoring.Match) bool {
	was, is := s.t.Score, m.Score()
	return is.Over() && (!was.Over() || is.Uncounted > was.Uncounted)
}

// warning says how a correction would move the end of the match.
func (s *tableScreen) warning(m scoring.Match) string {
	switch is := m.Score(); {
	case s.endsEarlier(m):
		ends := s.Say.T("correct.ends", "N", strconv.Itoa(len(is.Steps)))
		if is.Uncounted > 0 {
			ends += " " + s.Say.N("correct.uncounted", is.Uncounted)
		}
		return ends
	case s.t.Score.Over() && !is.Over():
		return s.Say.T("correct.reopens")
	}
	return ""
}

// offer shows what each correction would give, and applies the one that is tapped.
func (s *tableScreen) offer(title func() string, corrections ...correction) {
	s.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		body := kit.Column{kit.Text{S: s.Say.T("correct.now", "Standing", s.Say.Standing(s.t.Match, s.t.Score)), Ink: chalk.Grey}}
		for _, c := range corrections {
			m := c.match
			text := kit.Lines{
				kit.Text{S: c.label(), Size: kit.Heading, Align: chalk.Left},
				kit.Text{S: s.Say.Standing(m, m.Score()), Ink: chalk.Yellow, Align: chalk.Left},
				kit.Note(s.Say.T("table.dealer", "Name", s.Say.ShortSeat(m, table.NextDealer(m)))),
				kit.Text{S: s.warning(m), Ink: chalk.Red, Align: chalk.Left},
			}
			row := kit.Row{kit.Fixed{Width: f.Pick(190, 90), View: gameview.Thumbnail(m, f.Pick(140, 76))}, text}
			body = append(body, kit.Button{ID: c.id, Body: row, Main: true, Tap: func() { s.correct(m) }})
		}
		return kit.Page{Title: title(), Middle: true, Body: body, Foot: kit.Button{ID: "cancel", Label: s.Say.T("correct.leave"), Tap: s.home}}
	}))
}

// changeRules asks for each fact that new rules need of the deals already
// marked, and then shows the match rescored.
func (s *tableScreen) changeRules(m scoring.Match) {
	depth := s.Depth()
	var ask func(m scoring.Match)
	ask = func(m scoring.Match) {
		s.Keep(depth)
		if at := table.Lacking(m); at >= 0 {
			s.Push(s.factScreen(m, at, ask))
		} else {
			s.offer(s.saying("correct.rescored"), correction{"apply", s.saying("correct.use-rules"), m})
		}
	}
	ask(m)
}

func (s *tableScreen) factScreen(m scoring.Match, at int, answered func(scoring.Match)) kit.Screen {
	return kit.ScreenFunc(func(*kit.Frame) kit.View {
		question, answers := m.Open(m.Deals[at])
		var row kit.Row
		for _, d := range answers {
			side := answerOf(question, d)
			row = append(row, kit.Button{
				ID: "answer " + string(side), Label: s.Say.ShortSide(m, side), Size: kit.Heading, Ink: picture.SideInk(side), Least: 96,
				Tap: func() { answered(table.Replaced(m, at, d)) },
			})
		}
		return kit.Page{Title: s.dealNumber(at), Middle: true, Foot: row, Body: kit.Column{
			kit.Text{S: s.Say.T("correct.needs-fact"), Ink: chalk.Grey},
			kit.Text{S: capital(s.Say.Deal(m, m.Deals[at])), Size: kit.Heading},
			kit.Text{S: s.prompt(question), Size: kit.Title, Ink: chalk.Green},
		}}
	})
}
