package history

import (
	"strconv"
	"strings"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// matchScreen replays a past match, deal by deal.
type matchScreen struct {
	*services.App
	id         string
	onDelete   func() // may be nil
	live       *table.LiveMatch
	versions   []model.Listed
	dealsShown int       // how many deals and adjustments the board shows
	nextDealAt time.Time // when a playback shows one more; zero while there is none
	err        error
}

func (s *matchScreen) Enter() {
	s.live, s.err = table.Open(s.Store, s.Host.Now, s.id)
	if s.err == nil {
		s.showDeals(len(s.live.Score.Steps))
		s.versions, s.err = s.Store.Versions(s.id)
	}
	s.Log.Error("open a past match", s.err)
}

func (s *matchScreen) View(f *kit.Frame) kit.View {
	if s.err != nil {
		return kit.Page{Title: s.Say.T("history.title"), Centred: true, Body: s.ErrorView(s.err)}
	}
	page := kit.Page{Title: s.Say.Game(s.live.Match), MaxWidth: 1400, NoScroll: true, Body: kit.Custom{Layout: s.layOut}}
	if f.Compact() {
		page.Actions = []kit.Button{{ID: "more", Label: s.Say.T("table.more"), Tap: func() {
			s.Push(kit.ScreenFunc(func(*kit.Frame) kit.View {
				return kit.Page{Title: page.Title, Centred: true, Body: kit.Grid{MinWidth: 200, Views: s.actions()}}
			}))
		}}}
	} else {
		page.Foot = kit.Grid{MinWidth: 180, Views: s.actions()}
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
	m := s.live.Match.SeatedAt(max(s.dealsShown-1, 0))
	m.Deals, m.Substitutions = m.Deals[:s.dealsShown], nil // only those who played the deal on show are named
	score := m.Score()
	kit.Column{
		s.counts(f, m, score),
		kit.Fill{View: gameview.Board{Say: s.Say, ID: "replay " + m.ID, Match: m, Score: score, WonCow: true}},
		kit.Row{s.playbackButton(f), s.dealCaption()},
		kit.Slider{ID: "replay", Step: s.dealsShown, Last: len(s.live.Score.Steps), Move: s.showDeals},
	}.Draw(f, replay)
	kit.Scroll{Body: s.detailsView(f)}.Draw(f, r)
}

// counts is each side's name and count at the deal on show.
func (s *matchScreen) counts(f *kit.Frame, m scoring.Match, score scoring.Score) kit.View {
	left := board.CountsShown(score, true)
	var row kit.Row
	for i := range m.Variant.Sides {
		side := scoring.SideAt(i)
		ink, name, team := picture.SideInk(side), s.Say.ShortSide(m, side), teamName(s.App, m, side)
		if !f.Compact() && s.Say.Partners(m, side) != "" && !strings.HasPrefix(team, name) {
			team = words.Join(name, team) // while a player lacks a name, the deals speak of us and them
		}
		count := board.Figure(left[i])
		if endedInCows(m, score) {
			count = s.Say.N("history.cows", score.Now.Cows[i])
		}
		row = append(row, kit.Lines{
			kit.Text{Text: team, Ink: ink, OneLine: true},
			kit.Text{Text: count, Size: f.ByDevice(64, 38), Ink: ink, OneLine: true},
		})
	}
	return row
}

// dealCaption is the deal on show, in words.
func (s *matchScreen) dealCaption() kit.View {
	m, text := s.live.Match, s.Say.T("replay.start")
	if last := s.dealsShown - 1; last >= 0 {
		text = s.Say.EntryTitle(m, last)
		if m.Deals[last].Result != scoring.Adjust {
			text += " / " + strconv.Itoa(scoring.CountDeals(m.Deals[:len(s.live.Score.Steps)]))
		}
	}
	return kit.Text{Text: text, Ink: chalk.Grey, OneLine: true}
}

// detailsView is when and where the match was played, its chart, and its deals in words.
func (s *matchScreen) detailsView(f *kit.Frame) kit.View {
	m := s.live.Match
	story := kit.Column{
		kit.If(len(s.versions) > 1, kit.Button{ID: "versions", Label: s.Say.T("versions.flag"), Ink: chalk.Red, Primary: true, Tap: s.chooseVersion}),
		kit.Button{ID: "date", Label: words.Capital(s.Say.Played(m.Started, f.Now)), Note: s.Say.T("date.change"), Align: chalk.Left, Quiet: true, Tap: func() {
			s.Push(newDateScreen(s.App, s.live))
		}},
		kit.Note(words.Join(m.Place, matchLength(s.App, m), s.Say.HouseRules(m.Variant, m.Rules))),
		kit.If(m.Note != "", kit.Paragraph(m.Note)),
	}
	for _, h := range table.Handovers(m.Labels) {
		story = append(story, gameview.Handover(s.Say, m, h))
	}
	if len(m.Deals) == 0 {
		return append(story, kit.Paragraph(s.Say.T("deals.empty")))
	}
	story = append(story, s.chart(f), kit.List{
		Count: len(m.Deals), RowHeight: f.TextSize(1)*f.ByDevice(62, 84) + 16, Row: func(i int) kit.View { return s.dealRow(f, i) },
	})
	for i := range m.Variant.Sides {
		side := scoring.SideAt(i)
		if partners := s.Say.Partners(m, side); partners != "" {
			story = append(story, kit.Text{Text: s.Say.Labelled(s.Say.Side(m, side), partners), Size: kit.Small, Ink: picture.SideInk(side), Align: chalk.Left})
		}
	}
	return story
}

func (s *matchScreen) chart(f *kit.Frame) kit.View {
	m := s.live.Match
	chart := kit.Chart{Figure: board.Figure, CurrentStep: s.dealsShown, FixedHeight: f.ByDevice(210, 130)}
	for i := range m.Variant.Sides {
		side := scoring.SideAt(i)
		curve := kit.Curve{Name: s.Say.ShortSide(m, side), Ink: picture.SideInk(side), Values: []int{m.Rules.Lines}}
		for _, step := range s.live.Score.Steps {
			curve.Values = append(curve.Values, step.Left[i])
		}
		chart.Curves = append(chart.Curves, curve)
	}
	return chart
}

func (s *matchScreen) dealRow(f *kit.Frame, at int) kit.View {
	m, steps := s.live.Match, s.live.Score.Steps
	d, after := m.Deals[at], s.Say.After(m, s.live.Score, at)
	shown := at+1 == s.dealsShown
	return kit.Button{ID: kit.IndexedID("deal", at+1), Quiet: !shown, Primary: shown, Tap: func() { s.showDeals(min(at+1, len(steps))) }, Body: kit.Row{
		kit.Fixed{Width: f.ByDevice(44, 26), View: kit.Text{Text: words.EntryNumber(m, at), OneLine: true}},
		kit.Lines{kit.Text{Text: words.Capital(s.Say.DealAt(m, at)), Ink: picture.SideInk(d.Result.Winner()), Align: chalk.Left}, kit.Note(after)},
	}}
}
