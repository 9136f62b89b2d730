package club

import (
	"couillon/app/internal/chalk"
	"couillon/app/internal/fold"
	"couillon/app/internal/organiser"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// In place of a round: no seating, or that of whichever round is being played,
// so that a second window can stay on the projector all evening.
const (
	noRound       = -1
	followEvening = -2
)

const pageTime = hall.PageTime

// eveningShow is a tournament as the room sees it.
type eveningShow struct {
	*services.App
	id        string
	evening   tournament.Evening
	round     int // whose seating is shown
	standings bool
}

// openProjector shows a round's seating, the standings, or both.
func (s *eveningScreen) openProjector(round int, standings bool) {
	hall.Project(s.App, &eveningShow{App: s.App, id: s.desk.ID, round: round, standings: standings})
}

func (s *eveningShow) Load() error {
	t, err := s.Store.Tournament(s.id)
	if err == nil {
		s.evening = t.Evening
	}
	return err
}

func (s *eveningShow) Pages(f *kit.Frame, area kit.Rect) []hall.Page {
	if pages := append(s.seatingSlides(f, area), s.standingsSlides(f, area)...); pages != nil {
		return pages
	}
	return []hall.Page{{Title: s.evening.Name, Under: s.Say.Format(&s.evening), Body: kit.Text{Text: s.Say.T("evening.welcome"), Size: 120, Ink: chalk.Yellow}}}
}

func (s *eveningShow) seatingSlides(f *kit.Frame, area kit.Rect) []hall.Page {
	round := s.round
	if round == followEvening {
		round = s.evening.Announced() - 1
		if round >= 0 && s.evening.Rounds[round].Stage == tournament.Closed {
			return nil
		}
	}
	if round < 0 || round >= len(s.evening.Rounds) {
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
	if s.evening.Rounds[round].Stage == tournament.Draft {
		title = words.Join(title, s.Say.T("evening.stage.draft"))
	}
	var slides []hall.Page
	for _, seats := range hall.SplitEvenly(organiser.Seats(s.Say, &s.evening, round), across*down) {
		initial := func(seat organiser.Seat) string { return words.Capital(fold.Text(string([]rune(seat.Name)[:1]))) }
		letters := initial(seats[0]) + " – " + initial(seats[len(seats)-1])
		slides = append(slides, hall.Page{Title: words.Join(title, letters), Under: s.Say.T("evening.find-your-name"), Body: kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
			columns := hall.SplitEvenly(seats, down)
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

func (s *eveningShow) standingsSlides(f *kit.Frame, area kit.Rect) []hall.Page {
	if !s.standings {
		return nil
	}
	t := newRankTable(f, s.Say, organiser.NewRanking(s.Say, &s.evening), 35, area.W)
	legend := kit.Text{Text: words.Join(t.Legend...), Size: 20, Ink: chalk.Grey}
	legendHeight, headHeight := legend.Height(f, area.W), t.heading().Height(f, area.W)
	var slides []hall.Page
	first := 0
	for _, ranks := range hall.SplitEvenly(t.Rows, max(int((area.H-legendHeight-headHeight)/t.rowHeight()), 1)) {
		from := first
		first += len(ranks)
		slides = append(slides, hall.Page{Title: t.Title, Under: s.evening.Name, Body: kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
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
