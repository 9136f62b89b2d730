package club

import (
	"strconv"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// cardText is the text size that lets the tables of 44 players fit a tablet without scrolling.
const cardText = 23

// cardScale makes the cards larger where there are few enough to leave room for that.
func (s *roundScreen) cardScale(f *kit.Frame) float32 {
	r, most := s.tournament.desk.Rounds[s.round], 6
	if r.Stage == tournament.Draft || hasTableOfSix(r) { // a draft has the choice for those left over under its cards
		most = 4
	}
	if len(r.Tables) <= most && !f.Compact() && f.W > f.H {
		return 1.3
	}
	return 1
}

// tableCards is a card for each table of the round.
func (s *roundScreen) tableCards(f *kit.Frame) kit.View {
	tables, lines := s.tournament.desk.Rounds[s.round].Tables, float32(4)
	if hasTableOfSix(s.tournament.desk.Rounds[s.round]) {
		lines = 6
	}
	scale := s.cardScale(f)
	return kit.Tiles{
		Count: len(tables), MinWidth: f.ByDevice(360, 310) * scale, TileHeight: f.TextSize(cardText*scale)*1.15*lines + f.ByDevice(18, 16),
		Tile: func(i int) kit.View { return s.tableCard(f, i) },
	}
}

// emptyChairs lists the seats of a table that has no result yet, whose entrant has left and has no stand-in.
func (s *tournamentScreen) emptyChairs(t tournament.Table) (seats []int) {
	for seat, entrant := range t.Seats {
		if t.Counts == nil && entrant != tournament.Volunteer && s.desk.Entrants[entrant].Left && t.Guests[seat] == "" {
			seats = append(seats, seat)
		}
	}
	return seats
}

// cardNames is each side's names, one to a line.
func (s *tournamentScreen) cardNames(t tournament.Table) [2]string {
	names := organiser.Names(s.Say, &s.desk.Evening, t)
	for _, seat := range s.emptyChairs(t) {
		names[seat] += " (" + s.Say.T("evening.has-left") + ")"
	}
	var sides [2][]string
	for seat, name := range names {
		sides[seat%2] = append(sides[seat%2], name)
	}
	return [2]string{strings.Join(sides[0], "\n"), strings.Join(sides[1], "\n")}
}

func (s *roundScreen) tableCard(f *kit.Frame, number int) kit.View {
	r := s.tournament.desk.Rounds[s.round]
	t, names := r.Tables[number], s.tournament.cardNames(r.Tables[number])
	b := kit.Button{ID: kit.IndexedID("table", number), Quiet: true, Tap: func() { s.openResult(number) }}
	counts, state := [2]string{}, ""
	switch {
	case r.Stage == tournament.Draft:
		b.Tap = func() { s.tournament.askSwap(s.round) }
	case t.Counts != nil:
		counts = figuresOf(*t.Counts)
	case len(t.Matches) > 0:
		b.Ink, b.Quiet, state = chalk.Green, false, s.Say.T("evening.on-the-board")
	case len(t.Games) > 0:
		b.Ink, b.Quiet, state = chalk.Green, false, s.tournament.gameName(len(t.Games))
	case !organiser.HasAResult(r): // nobody is late yet
		b.Quiet, counts = false, [2]string{"?", "?"}
	default:
		b.Ink, b.Primary, counts = chalk.Red, true, [2]string{"?", "?"}
	}
	scale, byGames := s.cardScale(f), t.Counts != nil && s.tournament.desk.RankBy == tournament.GamesWon
	b.Body = kit.Custom{Layout: func(f *kit.Frame, in kit.Rect) {
		left := in.CutLeft(f.ByDevice(56, 46)*scale, f.Gap)
		kit.Text{Text: strconv.Itoa(number + 1), Size: 52 * scale, Ink: b.Ink}.Draw(f, left)
		if state != "" {
			kit.Text{Text: state, Size: kit.Small, Ink: b.Ink}.Draw(f, in.CutRight(f.ByDevice(84, 66), 0))
		}
		for side, place := range in.Rows(2, 4) {
			ink := picture.SideInk(scoring.SideAt(side))
			if counts[side] != "" {
				figure := kit.Text{Text: counts[side], Size: 44 * scale, Ink: ink}
				if t.Counts == nil {
					figure.Ink = b.Ink
				} else if len(t.Earlier) > 0 {
					figure.Text += organiser.CorrectedSign
				}
				figure.Draw(f, place.CutRight(f.ByDevice(62, 46)*scale, 0))
			}
			if byGames { // since the lower count may be the losers'
				won := s.Say.T("evening.games-won", "Games", strconv.Itoa(t.GamesWon()[side]))
				kit.Text{Text: won, Size: kit.Small, Ink: ink}.Draw(f, place.CutRight(f.ByDevice(100, 76)*scale, 0))
			}
			kit.Text{Text: names[side], Size: cardText * scale, Ink: ink, Align: chalk.Left}.Draw(f, place)
		}
	}}
	return b
}

// corrections says what each corrected table of the round had before.
func (s *roundScreen) corrections() kit.View {
	var lines kit.Lines
	for number, t := range s.tournament.desk.Rounds[s.round].Tables {
		if t.Counts != nil && len(t.Earlier) > 0 {
			was := figuresOf(t.Earlier[len(t.Earlier)-1])
			lines = append(lines, kit.Note(organiser.CorrectedSign+" "+s.Say.T("evening.corrected-from", "N", strconv.Itoa(number+1), "A", was[0], "B", was[1])))
		}
	}
	return kit.If(lines != nil, lines)
}
