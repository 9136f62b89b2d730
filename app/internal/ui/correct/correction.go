package correct

import (
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// correction is the match as it would be, offered for a choice.
type correction struct {
	id    string
	label func() string
	match scoring.Match
}

// labelFor looks a label up only when it is drawn, so that it is in the language of the moment.
func (s *Corrector) labelFor(key string) func() string {
	return func() string { return s.Say.T(key) }
}

// Apply applies a correction, and shows the board that it gives.
func (s *Corrector) Apply(m scoring.Match) {
	s.returnToTable()
	s.CheckChange("correct a match", s.Live.Correct(m))
}

// endsEarlier reports whether a correction would end the match sooner than it stands to end now.
func (s *Corrector) endsEarlier(m scoring.Match) bool {
	was, is := s.Live.Score, m.Score()
	return is.Over() && (!was.Over() || is.Uncounted > was.Uncounted)
}

// endWarning says how a correction would move the end of the match.
func (s *Corrector) endWarning(m scoring.Match) string {
	switch is := m.Score(); {
	case s.endsEarlier(m):
		ends := s.Say.T("correct.ends", "N", strconv.Itoa(scoring.CountDeals(m.Deals[:len(is.Steps)])))
		if later := scoring.CountDeals(m.Deals[len(is.Steps):]); later > 0 {
			ends += " " + s.Say.N("correct.uncounted", later)
		}
		return ends
	case s.Live.Score.Over() && !is.Over():
		return s.Say.T("correct.reopens")
	}
	return ""
}

// offerCorrections shows what each correction would give, and applies the one that is tapped.
func (s *Corrector) offerCorrections(title func() string, corrections ...correction) {
	s.offerThen(s.Apply, title, corrections...)
}

func (s *Corrector) offerThen(chosen func(scoring.Match), title func() string, corrections ...correction) {
	s.Push(kit.ScreenFunc(func(f *kit.Frame) kit.View {
		body := kit.Column{kit.Text{Text: s.Say.T("correct.now", "Standing", s.Say.Standing(s.Live.Match, s.Live.Score)), Ink: chalk.Grey}}
		for _, c := range corrections {
			m := c.match
			text := kit.Lines{
				kit.Text{Text: c.label(), Size: kit.Heading, Align: chalk.Left},
				kit.Text{Text: s.Say.Standing(m, m.Score()), Ink: chalk.Yellow, Align: chalk.Left},
				kit.Note(s.Say.Dealer(m, table.NextDealer(m))),
				kit.Text{Text: s.endWarning(m), Ink: chalk.Red, Align: chalk.Left},
			}
			row := kit.Row{kit.Fixed{Width: f.ByDevice(190, 90), View: gameview.Thumbnail(m, f.ByDevice(140, 76))}, text}
			body = append(body, kit.Button{ID: c.id, Body: row, Primary: true, Tap: func() { chosen(m) }})
		}
		return kit.Page{Title: title(), Centred: true, Body: body, Foot: kit.Button{ID: "cancel", Label: s.Say.T("correct.leave"), Tap: s.returnToTable}}
	}))
}

// ChangeRules asks for each fact that new rules need of the deals already
// recorded, and then shows the match rescored.
func (s *Corrector) ChangeRules(m scoring.Match) {
	askedFrom := s.Top()
	var ask func(m scoring.Match)
	ask = func(m scoring.Match) {
		s.ReturnTo(askedFrom)
		if at := table.FirstIncompleteDeal(m); at >= 0 {
			s.Push(s.factScreen(m, at, ask))
		} else {
			s.offerCorrections(s.labelFor("correct.rescored"), correction{"apply", s.labelFor("correct.use-rules"), m})
		}
	}
	ask(m)
}

func (s *Corrector) factScreen(m scoring.Match, at int, answered func(scoring.Match)) kit.Screen {
	return kit.ScreenFunc(func(*kit.Frame) kit.View {
		question, answers := m.Open(m.Deals[at])
		var row kit.Row
		for _, d := range answers {
			side := gameview.AnswerOf(question, d)
			row = append(row, kit.Button{
				ID: "answer " + string(side), Label: s.Say.ShortSide(m.SeatedAt(at), side), Size: kit.Heading, Ink: picture.SideInk(side), MinHeight: 96,
				Tap: func() { answered(table.Replaced(m, at, d)) },
			})
		}
		return kit.Page{Title: s.Say.EntryTitle(m, at), Centred: true, Foot: row, Body: kit.Column{
			kit.Text{Text: s.Say.T("correct.needs-fact"), Ink: chalk.Grey},
			kit.Text{Text: words.Capital(s.Say.DealAt(m, at)), Size: kit.Heading},
			kit.Text{Text: s.Say.Question(m.Variant, question), Size: kit.Title, Ink: chalk.Green},
		}}
	})
}
