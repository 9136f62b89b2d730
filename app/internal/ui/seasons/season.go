package seasons

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/scoring/season"
)

// seasonScreen is a season's own screen: its ranking, and the ways to change it and hand it out.
type seasonScreen struct {
	*services.App
	openSeason
	duplicates [][2]organiser.SeasonEvening
	lookalikes [][2]season.Standing

	totalsOnly bool
}

func seasonScreenFor(a *services.App, id string) *seasonScreen {
	return &seasonScreen{App: a, openSeason: openSeason{id: id}}
}

// OpenSeason shows a season's standings.
func OpenSeason(a *services.App, id string) { a.Push(seasonScreenFor(a, id)) }

func (s *seasonScreen) Enter() {
	s.load(s.App)
	s.duplicates, s.lookalikes = s.season.DuplicateEvenings(), s.season.LikelySamePeople()
}

func (s *seasonScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.season.Name, Centred: true}
	switch {
	case s.err != nil:
		page.Title, page.Body = s.Say.T("season.season"), s.ErrorView(s.err)
		return page
	case s.season.Removed:
		page.Body, page.Foot = kit.Text{Text: s.Say.T("season.is-deleted"), Size: kit.Heading}, kit.Row{putBackButton(s.App, s.id, s.Enter), doneButton(s.App)}
		return page
	}
	ranking := organiser.NewSeasonRanking(s.Say, s.season)
	body := s.warnings(ranking)
	if len(ranking.Rows) == 0 {
		body = append(body, gameview.EmptyNote(f, s.Say.T("season.empty")))
		page.Body, page.Foot = body, kit.Row(s.changeButtons())
		return page
	}
	scrollBar := f.ByDevice(60, kit.ControlHeight) + f.Gap
	if f.Narrow { // it lies under the ranking
		scrollBar = 0
	}
	const widest, rowPadding = 1400, 24
	size, width := f.ByDevice(31, 27), min(f.InsideMargin(f.Rect).W, widest)-scrollBar-rowPadding
	layout := newRankingLayout(f, s.Say, ranking, size, width)
	subtitle := kit.Row{kit.Text{Text: ranking.Subtitle}}
	if layout.lines > 1 { // the evenings then take most of the room
		subtitle = append(subtitle, kit.Button{ID: "totals only", Label: s.Say.T("season.totals-only"), Size: kit.Small, Quiet: true,
			Selected: s.totalsOnly, IgnoreDoubleTap: true, Tap: func() { s.totalsOnly = !s.totalsOnly }}.AtOwnWidth(f))
		if s.totalsOnly {
			layout = newRankingLayout(f, s.Say, ranking.Latest(s.Say, 0), size, width)
		}
	}
	page.Centred, page.NoScroll, page.MaxWidth = false, true, max(layout.width()+rowPadding+scrollBar, 1000)
	if len(subtitle) > 1 { // or the switch would move when it is tapped
		page.MaxWidth = widest
	}
	page.Body, page.Foot = underHeading(append(body, subtitle, layout.heading()), s.rows(layout), scrollBar), s.foot(f)
	if f.Short { // a foot would leave room for one line
		page.Foot, page.Actions = nil, []kit.Button{s.menuButton("more", s.Say.T("table.more"), s.allButtons)}
	}
	return page
}

// underHeading scrolls a body under a heading, which stays in view where it takes little of the room.
func underHeading(heading, body kit.View, scrollBar float32) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		height := heading.Height(f, r.W-scrollBar)
		if height > r.H*0.35 || height+f.Gap+body.Height(f, r.W) <= r.H {
			kit.Scroll{Body: kit.Column{heading, body}}.Draw(f, r)
			return
		}
		top := r.CutTop(height, f.Gap)
		top.CutRight(scrollBar, 0)
		heading.Draw(f, top)
		kit.Scroll{Body: body}.Draw(f, r)
	}}
}

// rows is a button for each person, and then the notes.
func (s *seasonScreen) rows(layout rankingLayout) kit.View {
	views := kit.Column{kit.List{Count: len(layout.Rows), RowHeight: max(layout.rowHeight()+6, kit.ControlHeight), Row: func(i int) kit.View {
		return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
			name := layout.Rows[i].Name
			kit.Divider().Draw(f, kit.Rect{X: r.X, Y: r.Y + r.H + f.Gap/2 - 3, W: r.W, H: 6})
			kit.Button{ID: "member " + name, Bare: true, Body: layout.row(i), Name: func() string { return layout.spoken(i) }, Tap: func() { s.Routes.Member(name) }}.Draw(f, r)
		}}
	}}}
	for _, note := range slices.Concat(layout.Legend, s.guestsNote(), layout.Key(s.Say)) {
		views = append(views, kit.Note(note))
	}
	return views
}

func (s *seasonScreen) guestsNote() []string {
	if len(s.season.Guests) == 0 {
		return nil
	}
	return []string{s.Say.Labelled(s.Say.T("season.guests"), s.Say.And(s.season.Guests))}
}

// warnings is what may make the ranking other than the club expects.
func (s *seasonScreen) warnings(ranking organiser.SeasonRanking) (views kit.Column) {
	warn := func(text string) {
		views = append(views, kit.Text{Text: text, Size: kit.Small, Ink: chalk.Red})
	}
	if button := s.versionsButton(); button != nil {
		views = append(views, button)
	}
	for _, why := range ranking.LeftOut {
		warn(why)
	}
	for _, e := range s.season.Counted {
		if e.Disputed {
			warn(s.Say.Labelled(organiser.EveningTitle(s.Say, e.Evening), s.Say.T("season.disputed")))
		}
	}
	for _, pair := range s.duplicates {
		warn(s.Say.T("season.double", "One", organiser.EveningTitle(s.Say, pair[0].Evening), "Other", organiser.EveningTitle(s.Say, pair[1].Evening)))
	}
	for _, pair := range s.lookalikes[:min(len(s.lookalikes), gameview.MostLookalikes)] {
		one, other := pair[0].Name, pair[1].Name
		views = append(views, gameview.LookalikeButton(s.Say, one, other, func() { s.Routes.Merge(one, other) }))
	}
	return views
}
