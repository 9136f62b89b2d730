package club

import (
	"slices"
	"strconv"
	"time"

	"couillon/app/internal/chalk"
	"couillon/app/internal/fold"
	"couillon/app/internal/host"
	"couillon/app/internal/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// pageTime is long enough to find a name and read across.
const pageTime = 12 * time.Second

// projectorScreen fills the screen with the seating and the standings, and turns its own pages.
type projectorScreen struct {
	*services.App
	evening       *eveningScreen
	round         int // whose seating is shown
	standings     bool
	page          int
	turnedAt      time.Time
	wasFullScreen bool
}

// slide is one page on the projector.
type slide struct {
	title, under string
	body         kit.View
}

// In place of a round: no seating, or that of whichever round is being played,
// so that a second window can stay on the projector all evening.
const (
	noRound       = -1
	followEvening = -2
)

// openProjector shows a round's seating, the standings, or both.
func (s *eveningScreen) openProjector(round int, standings bool) {
	p := &projectorScreen{App: s.App, evening: s, round: round, standings: standings, turnedAt: s.Host.Now(), wasFullScreen: s.Host.Window().FullScreen}
	s.Push(p)
	s.Host.SetFullScreen(true)
}

func (s *projectorScreen) KeepsAwake() bool { return true }

func (s *projectorScreen) Leave() { s.Host.SetFullScreen(s.wasFullScreen) }

// turnTo shows a page, going on from the last to the first. It also loads what another window may have changed.
func (s *projectorScreen) turnTo(page int) {
	s.page, s.turnedAt = page, s.Host.Now()
	s.evening.reload() // after an error the old pages stay up; the organiser's screen shows the error
}

// untilNextPage is how long the page has left. It is nothing if the clock has been set far back.
func (s *projectorScreen) untilNextPage(now time.Time) time.Duration {
	shown := now.Sub(s.turnedAt)
	if shown.Abs() >= pageTime {
		return 0
	}
	return pageTime - shown
}

// splitEvenly cuts a list into the fewest pages of at most some length, all about as long.
func splitEvenly[T any](list []T, most int) [][]T {
	if len(list) == 0 {
		return nil
	}
	pages := (len(list) + most - 1) / most
	return slices.Collect(slices.Chunk(list, (len(list)+pages-1)/pages))
}

func (s *projectorScreen) seatingSlides(f *kit.Frame, area kit.Rect) []slide {
	round := s.round
	if round == followEvening {
		round = s.evening.roundOnShow()
	}
	if round < 0 || round >= len(s.evening.desk.Rounds) {
		return nil
	}
	const size = 35
	em := f.TextSize(size)
	headHeight, rowHeight := em*0.85, max(em*1.42, 32)
	across, down := max(int(area.W/(15*em)), 1), max(int((area.H-headHeight)/rowHeight), 1)
	row := func(r kit.Rect, name, table, partner kit.Text) {
		side := (r.W - 2.2*em) / 2
		name.Align, partner.Align = chalk.Left, chalk.Left
		name.Draw(f, r.CutLeft(side*1.12, 0))
		table.Draw(f, r.CutLeft(2.2*em, 0))
		partner.Draw(f, r)
	}
	head := func(name string) kit.Text {
		return kit.Text{Text: s.Say.T("evening.column." + name), Size: size * 0.65, Ink: chalk.Grey}
	}
	title := s.Say.Round(round)
	if s.evening.desk.Rounds[round].Stage == tournament.Draft {
		title = words.Join(title, s.Say.T("evening.stage.draft"))
	}
	var slides []slide
	for _, seats := range splitEvenly(organiser.Seats(s.Say, &s.evening.desk.Evening, round), across*down) {
		initial := func(seat organiser.Seat) string { return words.Capital(fold.Text(string([]rune(seat.Name)[:1]))) }
		letters := initial(seats[0]) + " – " + initial(seats[len(seats)-1])
		slides = append(slides, slide{words.Join(title, letters), s.Say.T("evening.find-your-name"), kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
			columns := splitEvenly(seats, down)
			pitch := min((r.H-headHeight)/float32(len(columns[0])), rowHeight*1.3)
			for i, place := range r.Centred(float32(len(columns))*22*em, r.H).Columns(len(columns), em) {
				row(place.CutTop(headHeight, 0), head("name"), head("table"), head("partner"))
				for _, seat := range columns[i] {
					line := place.CutTop(pitch, 0)
					kit.Divider().Draw(f, kit.Rect{X: line.X, Y: line.Y - 3, W: line.W, H: 6})
					row(line.Inset(0, 0.5), kit.Text{Text: seat.Name, Size: size}, kit.Text{Text: seat.Table, Size: size * 1.25, Ink: chalk.Yellow},
						kit.Text{Text: seat.Partner, Size: size * 0.8, Ink: chalk.Blue})
				}
			}
		}}})
	}
	return slides
}

func (s *projectorScreen) standingsSlides(f *kit.Frame, area kit.Rect) []slide {
	if !s.standings {
		return nil
	}
	t := newRankTable(f, s.Say, organiser.NewRanking(s.Say, &s.evening.desk.Evening), 35, area.W)
	legend := kit.Text{Text: words.Join(t.Legend...), Size: 20, Ink: chalk.Grey}
	legendHeight, headHeight := legend.Height(f, area.W), t.heading().Height(f, area.W)
	var slides []slide
	first := 0
	for _, ranks := range splitEvenly(t.Rows, max(int((area.H-legendHeight-headHeight)/t.rowHeight()), 1)) {
		from := first
		first += len(ranks)
		slides = append(slides, slide{t.Title, s.evening.desk.Name, kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
			legend.Draw(f, r.CutBottom(legendHeight, 0))
			t.heading().Draw(f, r.CutTop(headHeight, 0))
			pitch := min(r.H/float32(len(ranks)), t.rowHeight()*1.4)
			for i := range ranks {
				line := r.CutTop(pitch, 0)
				kit.Divider().Draw(f, kit.Rect{X: line.X, Y: line.Y - 3, W: line.W, H: 6})
				t.row(from+i).Draw(f, line.Centred(line.W, t.rowHeight()))
			}
		}}})
	}
	return slides
}

func (s *projectorScreen) View(f *kit.Frame) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		r = f.InsideMargin(r).Inset(f.ByDevice(10, 0), 0)
		side := f.ByDevice(56, kit.ControlHeight)
		bar := r.CutTop(f.ByDevice(98, 56), f.Gap/2)
		tools := &bar
		if f.Narrow {
			tools = new(r.CutBottom(side, f.Gap))
		}
		slides := append(s.seatingSlides(f, r), s.standingsSlides(f, r)...)
		if slides == nil {
			slides = []slide{{s.evening.desk.Name, s.Say.Format(&s.evening.desk.Evening), kit.Text{Text: s.Say.T("evening.welcome"), Size: 120, Ink: chalk.Yellow}}}
		}
		page := (s.page%len(slides) + len(slides)) % len(slides)
		next := func() { s.turnTo(page + 1) }
		f.CallIn(s.untilNextPage(f.Now), next)
		tool := func(place kit.Rect, b kit.Button) {
			b.Quiet = true
			b.Draw(f, place.Centred(place.W, side))
		}
		leave := kit.Button{ID: "back", Label: s.Say.T("kit.back"), Size: kit.Small, Ink: chalk.Grey, Tap: s.Pop}
		tool(tools.CutLeft(leave.Width(f), f.Gap), leave)
		if len(slides) > 1 {
			tool(tools.CutRight(side, 0), kit.Button{ID: "next page", Sign: kit.ArrowRight, Key: host.KeyRight, Tap: next})
			kit.Text{Text: strconv.Itoa(page+1) + "/" + strconv.Itoa(len(slides)), Ink: chalk.Grey}.Draw(f, tools.CutRight(side*1.2, 0))
			tool(tools.CutRight(side, f.Gap), kit.Button{ID: "last page", Sign: kit.ArrowLeft, Key: host.KeyLeft, Tap: func() { s.turnTo(page - 1) }})
		}
		shown := slides[page]
		kit.Text{Text: shown.title, Size: 56, Ink: chalk.Yellow}.Draw(f, bar.CutTop(bar.H*0.65, 0))
		kit.Text{Text: shown.under, Size: 28}.Draw(f, bar)
		shown.body.Draw(f, r)
	}}
}
