package club

import (
	"io"
	"strconv"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/papers"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// standingsScreen is the standings for the organiser, and the ways to hand them out.
type standingsScreen struct {
	*services.App
	tournament *tournamentScreen
	offersCopy bool
}

func (s *tournamentScreen) openStandings() { s.Push(&standingsScreen{App: s.App, tournament: s}) }

func (s *standingsScreen) Enter() {
	s.tournament.refresh()
	s.offersCopy = s.tournament.desk.Over() && s.EndOfPlay(true)
}

func (s *standingsScreen) View(f *kit.Frame) kit.View {
	say, e := s.Say, &s.tournament.desk.Evening
	ranking := organiser.NewRanking(say, e).InOrder(s.NameOrder())
	if ranking.Rows == nil {
		return kit.Page{Title: ranking.Title, Centred: true, Body: gameview.EmptyNote(f, say.T("evening.no-standings"))}
	}
	size := float32(29)
	if !f.Compact() && f.W > f.H {
		size = 35
	}
	var scrollBar float32 // an upright phone has it under the page
	if !f.Narrow {
		scrollBar = f.ByDevice(60, kit.ControlHeight) + f.Gap
	}
	t := hall.NewRankingLayout(f, say, ranking, size, f.InsideMargin(f.Rect).W-scrollBar)
	body := kit.Column{kit.If(e.Over(), s.CopyView(s.offersCopy)), t.Heading(), s.rows(f, t), kit.Divider()}
	if round := organiser.RoundInPlay(e); round >= 0 && len(e.Rounds[round].Missing()) > 0 {
		body = append(kit.Column{kit.Text{Text: say.T("evening.not-counted", "N", strconv.Itoa(round+1)), Size: kit.Small, Ink: chalk.Red}}, body...)
	}
	for _, line := range ranking.Legend {
		body = append(body, kit.Note(strings.TrimSuffix(line, ranking.Key)))
	}
	// The key stays in view while the rows scroll, unless the screen is too low for that.
	foot := s.handOuts(f, ranking.Title)
	if f.Short {
		body = append(kit.Column{kit.Note(ranking.Key)}, body...)
	} else {
		foot = kit.Column{kit.Note(ranking.Key), foot}
	}
	// Filled, since a page that is magnified would leave the table less room than it was laid out for.
	return kit.Page{Title: ranking.Title, MaxWidth: max(t.Width+scrollBar, 640), Body: kit.Fill{View: body}, Foot: foot}
}

// rows is the table's rows. That of a single player leads to their page.
func (s *standingsScreen) rows(f *kit.Frame, t hall.RankingLayout) kit.View {
	return kit.List{Count: len(t.Rows), RowHeight: max(t.RowHeight, kit.ControlHeight-f.Gap), Row: func(i int) kit.View {
		rank := t.Rows[i]
		return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
			whole := r.Inset(0, -f.Gap/2)
			if !s.tournament.desk.Pairs {
				f.AddControl(kit.Control{ID: "member " + rank.Name, Rect: whole, Tap: func() { s.Routes.Member(rank.Name) }})
			}
			if t.HasTwoLines() { // or the rounds might be read with the name under them
				kit.Divider().Draw(f, kit.Rect{X: whole.X, Y: whole.Y - 3, W: whole.W, H: 6})
			}
			t.Row(rank).Draw(f, r)
		}}
	}}
}

// handOuts is the ways to show the standings to others.
func (s *standingsScreen) handOuts(f *kit.Frame, title string) kit.View {
	file := func(id, label, extension string, write func(papers.Papers, io.Writer) error) kit.Button {
		return kit.Button{ID: id, Label: label, Tap: func() { s.tournament.saveDocument(title, extension, write) }}
	}
	short := func(b kit.Button) kit.View {
		if f.Narrow {
			return b.AtOwnWidth(f)
		}
		return b
	}
	day := s.tournament.desk.Day(f.Now.Location())
	return kit.Row{
		kit.Button{ID: "projector", Label: s.Say.T("evening.projector"), Tap: func() { hall.ProjectTournament(s.App, s.tournament.desk, hall.NoRound, true) }},
		file("ranking picture", s.Say.T("hall.picture"), ".png", func(p papers.Papers, w io.Writer) error {
			return papers.RankingPicture(w, p.Say, p.Tournament, day, p.Order)
		}),
		short(file("ranking pdf", "PDF", ".pdf", papers.Papers.Ranking)),
		short(file("standings csv", "CSV", ".csv", func(p papers.Papers, w io.Writer) error {
			return papers.Standings(w, papers.Excel, p.Say, p.Tournament)
		})),
	}
}
