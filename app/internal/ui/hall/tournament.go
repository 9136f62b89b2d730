package hall

import (
	"slices"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// In place of a round: no seating, or that of whichever round is being played.
const (
	NoRound          = -1
	FollowTournament = -2
)

// tournamentShow is a tournament's pages on the projector.
type tournamentShow struct {
	*services.App
	id         string
	tournament tournament.Evening
	round      int // whose seating is shown
	standings  bool
	stage      int
}

// ProjectTournament shows the seating of a tournament's round, its standings, or both.
func ProjectTournament(a *services.App, desk *organiser.Desk, round int, standings bool) {
	Project(a, &tournamentShow{App: a, id: desk.ID, tournament: desk.Clone(), round: round, standings: standings})
}

// Load starts to follow the tournament once that moves on from the round that
// was asked for, so that the projector can be left alone.
func (s *tournamentShow) Load() error {
	t, err := s.Store.Tournament(s.id)
	if err != nil {
		return err
	}
	sameStages := slices.EqualFunc(t.Rounds, s.tournament.Rounds, func(a, b tournament.Round) bool { return a.Stage == b.Stage })
	if !sameStages || organiser.RoundToSeat(&t.Evening) != organiser.RoundToSeat(&s.tournament) {
		s.round, s.standings, s.stage = FollowTournament, true, s.stage+1
	}
	s.tournament = t.Evening
	return nil
}

func (s *tournamentShow) Stage() int { return s.stage }

func (s *tournamentShow) Pages(f *kit.Frame, area kit.Rect) []Page {
	if pages := append(s.seatingPages(f, area), s.standingsPages(f, area)...); pages != nil {
		return pages
	}
	welcome := kit.Text{Text: s.Say.T("evening.welcome"), Size: 120, Ink: chalk.Yellow}
	return []Page{{Title: s.tournament.Name, Under: s.Say.Format(&s.tournament), Body: welcome}}
}

// seatedRound is the round whose seating is shown, or less than 0.
func (s *tournamentShow) seatedRound() int {
	if s.round != FollowTournament {
		return s.round
	}
	return organiser.RoundToSeat(&s.tournament)
}

func (s *tournamentShow) seatingPages(f *kit.Frame, area kit.Rect) (pages []Page) {
	round := s.seatedRound()
	if round < 0 || round >= len(s.tournament.Rounds) {
		return nil
	}
	const size = TextSize
	em, order := f.TextSize(size), s.NameOrder()
	headHeight, rowHeight := em*0.85, max(em*1.28, 32)
	if f.Narrow { // where a long name takes three lines
		rowHeight = max(rowHeight, 3.7*kit.MinTextSize)
	}
	across, down := max(int(area.W/(15*em)), 1), max(int((area.H-headHeight)/rowHeight), 1)
	for _, seats := range SplitEvenly(organiser.SeatsByName(s.Say, &s.tournament, round, order), across*down) {
		letters := order.Initial(seats[0].Name) + " – " + order.Initial(seats[len(seats)-1].Name)
		body := kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
			columns := seatColumns(f, SplitEvenly(seats, down), r.W)
			r = r.Centred(widthOf(columns, em), r.H)
			for _, c := range columns {
				place := r.CutLeft(c.width(em), em)
				c.heading(s.Say).Draw(f, place.CutTop(headHeight, 0))
				place.H *= float32(len(c.seats)) / float32(len(columns[0].seats)) // so that the rows of a shorter column stay level
				Rows(len(c.seats), rowHeight-1, c.seat).Draw(f, place)
			}
		}}
		pages = append(pages, Page{Title: words.Join(organiser.RoundTitle(s.Say, &s.tournament, round), letters), Under: s.Say.T("evening.find-your-name"), Body: body})
	}
	return pages
}

func (s *tournamentShow) standingsPages(f *kit.Frame, area kit.Rect) (pages []Page) {
	if !s.standings {
		return nil
	}
	t := NewRankingLayout(f, s.Say, organiser.NewRanking(s.Say, &s.tournament).InOrder(s.NameOrder()), TextSize, area.W)
	legend := kit.Text{Text: words.Join(t.Legend...), Size: f.ByDevice(20, 16), Ink: chalk.Grey}
	legendHeight, headHeight := legend.Height(f, area.W), t.Heading().Height(f, area.W)
	for _, ranks := range SplitEvenly(t.Rows, int((area.H-legendHeight-headHeight)/t.RowHeight)) {
		t := t.widenedFor(ranks, area.W)
		pages = append(pages, Page{Title: t.Title, Under: s.tournament.Name, Body: kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
			legend.Draw(f, r.CutBottom(legendHeight, 0))
			r = r.Centred(t.Width, r.H)
			t.Heading().Draw(f, r.CutTop(headHeight, 0))
			Rows(len(ranks), t.RowHeight, func(i int) kit.View { return t.Row(ranks[i]) }).Draw(f, r)
		}}})
	}
	return pages
}

// Foot says which tables are still playing, and how much time they have.
func (s *tournamentShow) Foot(f *kit.Frame) kit.View {
	var views kit.Row
	if playing := organiser.StillPlaying(s.Say, &s.tournament); playing != "" {
		views = append(views, kit.Text{Text: playing, Size: f.ByDevice(kit.Heading, kit.Small), Ink: chalk.Green})
	}
	if clock := roundClock(s.App); clock.TournamentID == s.id && IsUnfinished(&s.tournament, clock.Round) {
		face := clockFace(f, s.Say, clock, f.ByDevice(64, 30))
		// Figures differ in width, and the words beside them must not move at each second.
		width := max(face.Width(f), f.TextSize(face.Size)*3)
		views = append(views, kit.Fixed{Width: min(width, f.W*0.4), View: face})
	}
	return kit.If(views != nil, kit.Sized(f.ByDevice(72, 40), views))
}

// IsUnfinished reports whether a round has tables without a result, so that a clock has a use.
func IsUnfinished(e *tournament.Evening, round int) bool {
	return round >= 0 && round < len(e.Rounds) && len(e.Rounds[round].Missing()) > 0
}
