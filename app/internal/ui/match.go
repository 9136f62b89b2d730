package ui

import (
	"strconv"
	"strings"

	"couillon/app/internal/board"
	"couillon/app/internal/chalk"
	"couillon/app/internal/picture"
	"couillon/app/internal/store"
	"couillon/app/internal/table"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// matchScreen replays a past match, deal by deal.
type matchScreen struct {
	*app
	id       string
	onDelete func() // may be nil
	depth    int
	t        *table.Table
	versions []store.Listed
	at       int // how many deals the board shows
	err      error
}

func (s *matchScreen) Enter() {
	s.keepAwake(false)
	s.depth = s.Depth()
	if s.t, s.err = table.Open(s.db, s.World.Now, s.id); s.err == nil {
		s.at = len(s.t.Score.Steps)
		s.versions, s.err = s.db.Versions(s.id)
	}
}

func (s *matchScreen) View(f *kit.Frame) kit.View {
	if s.err != nil {
		return kit.Page{Title: s.Say.T("history.title"), Middle: true, Body: s.fault(s.err)}
	}
	page := kit.Page{Title: s.Say.Variant(s.t.Match.Variant), Widest: 1400, Still: true, Body: kit.Custom{Place: s.layOut}}
	if f.Compact() {
		page.Actions = []kit.Button{{ID: "more", Label: s.Say.T("table.more"), Tap: func() {
			s.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
				return kit.Page{Title: page.Title, Middle: true, Body: kit.Grid{Least: 200, Views: s.actions()}}
			}))
		}}}
	} else {
		page.Foot = kit.Grid{Least: 180, Views: s.actions()}
	}
	return page
}

func (s *matchScreen) layOut(f *kit.Frame, r kit.Rect) {
	var replay kit.Rect
	if f.W > f.H {
		replay = r.CutLeft(r.W*0.52, f.Gap*2)
	} else {
		replay = r.CutTop(r.H*0.53, f.Gap)
	}
	m := s.t.Match
	m.Deals = m.Deals[:s.at]
	score := m.Score()
	kit.Column{
		s.counts(f, score),
		kit.Fill{View: gameview.Board{Say: s.Say, ID: "replay " + m.ID, Match: m, Score: score, WonCow: true}},
		kit.Sized(f.TextSize(kit.Body)*1.25, s.told()),
		kit.Slider{ID: "replay", At: s.at, Last: len(s.t.Score.Steps), Move: func(to int) { s.at = to }},
	}.Draw(f, replay)
	kit.Scroll{Body: s.story(f)}.Draw(f, r)
}

// counts is each side's name and count at the deal on show.
func (s *matchScreen) counts(f *kit.Frame, score scoring.Score) kit.View {
	left := board.Left(score, true)
	var row kit.Row
	for i := range s.t.Match.Variant.Sides {
		side := scoring.SideAt(i)
		ink, name, team := picture.SideInk(side), s.Say.ShortSide(s.t.Match, side), s.team(s.t.Match, side)
		if !f.Compact() && !strings.HasPrefix(team, name) {
			team = words.Join(name, team) // the deals speak of "Us" and "Them"
		}
		row = append(row, kit.Lines{
			kit.Text{S: team, Ink: ink, Single: true},
			kit.Text{S: board.Figure(left[i]), Size: f.Pick(64, 38), Ink: ink, Single: true},
		})
	}
	return row
}

// told is the deal on show, in words.
func (s *matchScreen) told() kit.View {
	text := s.Say.T("replay.start")
	if s.at > 0 {
		text = s.dealNumber(s.at-1) + " / " + strconv.Itoa(len(s.t.Score.Steps))
	}
	return kit.Text{S: text, Ink: chalk.Grey, Single: true}
}

// story is when and where the match was played, its chart, and its deals in words.
func (s *matchScreen) story(f *kit.Frame) kit.View {
	m := s.t.Match
	story := kit.Column{
		kit.If(len(s.versions) > 1, kit.Button{ID: "versions", Label: s.Say.T("versions.flag"), Ink: chalk.Red, Main: true, Tap: s.chooseVersion}),
		kit.Note(words.Join(capital(s.Say.When(m.Started, f.Now)), m.Place, s.length(m), s.Say.HouseRules(m.Variant, m.Rules))),
		kit.If(m.Note != "", kit.Paragraph(m.Note)),
	}
	if len(m.Deals) == 0 {
		return append(story, kit.Paragraph(s.Say.T("deals.empty")))
	}
	story = append(story, s.chart(f), kit.List{
		Count: len(m.Deals), RowHeight: f.TextSize(1)*f.Pick(62, 84) + 16, Row: func(i int) kit.View { return s.deal(f, i) },
	})
	for i := range m.Variant.Sides {
		side := scoring.SideAt(i)
		if partners := s.Say.Partners(m, side); partners != "" {
			story = append(story, kit.Text{S: s.Say.T("told.side", "Side", s.Say.Side(m, side), "What", partners), Size: kit.Small, Ink: picture.SideInk(side), Align: chalk.Left})
		}
	}
	return story
}

func (s *matchScreen) chart(f *kit.Frame) kit.View {
	m := s.t.Match
	chart := kit.Chart{Figure: board.Figure, At: s.at, High: f.Pick(210, 130)}
	for i := range m.Variant.Sides {
		side := scoring.SideAt(i)
		curve := kit.Curve{Name: s.Say.ShortSide(m, side), Ink: picture.SideInk(side), Values: []int{m.Rules.Lines}}
		for _, step := range s.t.Score.Steps {
			curve.Values = append(curve.Values, step.Left[i])
		}
		chart.Curves = append(chart.Curves, curve)
	}
	return chart
}

func (s *matchScreen) deal(f *kit.Frame, at int) kit.View {
	m, steps := s.t.Match, s.t.Score.Steps
	d, after := m.Deals[at], s.Say.After(m, s.t.Score, at)
	shown := at+1 == s.at
	return kit.Button{ID: kit.Nth("deal", at+1), Quiet: !shown, Main: shown, Tap: func() { s.at = min(at+1, len(steps)) }, Body: kit.Row{
		kit.Fixed{Width: f.Pick(44, 26), View: kit.Text{S: strconv.Itoa(at + 1), Single: true}},
		kit.Lines{kit.Text{S: capital(s.Say.Deal(m, d)), Ink: picture.SideInk(d.Result.Winner()), Align: chalk.Left}, kit.Note(after)},
	}}
}
