package history

import (
	"context"
	"io"
	"slices"
	"strconv"
	"time"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/papers"
	"couillon/app/internal/store"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
	"couillon/scoring/stats"
)

// worthWaiting is how long the screen waits for its figures before it shows a progress bar.
const worthWaiting = 40 * time.Millisecond

// statisticsScreen shows the figures of everyone, or of the filter's player.
type statisticsScreen struct {
	*services.App
	by  filter
	job *services.Job // while they are being worked out
	figures
	err error

	showsTournaments bool // rather than matches
}

// figures is what the statistics show.
type figures struct {
	stats.Report
	comeback scoring.Match

	records     []organiser.Record
	tournaments int // that are over
}

func newStatisticsScreen(a *services.App, by filter) *statisticsScreen {
	by.Search = ""
	return &statisticsScreen{App: a, by: by}
}

func (s *statisticsScreen) Enter() {
	s.cancelJob()
	db, by := s.Store, s.by.Filter
	// Most histories are added up at once, and a progress bar would only flash by.
	soon, cancel := context.WithTimeout(context.Background(), worthWaiting)
	defer cancel()
	found, err := addUp(soon, db, by, nil)
	if err == nil {
		s.figures, s.err = found, nil
		return
	}
	var started *services.Job
	started = s.StartJob(func(ctx context.Context, progress model.Progress) (err error) {
		found, err = addUp(ctx, db, by, progress)
		return err
	}, func(err error) {
		if s.job == started {
			s.job, s.figures, s.err = nil, found, err
			s.Log.Error("work out the statistics", err)
		}
	})
	s.job = started
}

func addUp(ctx context.Context, db *store.Store, by model.Filter, progress model.Progress) (found figures, err error) {
	found.Report, err = db.Statistics(ctx, by, progress)
	if err != nil {
		return found, err
	}
	if found.records, found.tournaments, err = organiser.LoadRecords(ctx, db, by); err != nil {
		return found, err
	}
	if id := found.Comeback.ID; id != "" {
		j, _, err := db.Load(id)
		if err != nil {
			return found, err
		}
		found.comeback = j.Match
	}
	return found, nil
}

func (s *statisticsScreen) Leave() { s.cancelJob() }

func (s *statisticsScreen) cancelJob() {
	if s.job != nil {
		s.job.Cancel()
		s.job = nil
	}
}

func (s *statisticsScreen) View(f *kit.Frame) kit.View {
	page := kit.Page{Title: s.Say.T("stats.title"), MaxWidth: 1200}
	if s.by.playerName == "" {
		page.Foot = kit.Button{ID: "csv", Label: s.Say.T("backup.csv"), Quiet: true, Tap: s.saveCSV}
	}
	body := kit.Column{kit.Row{variantFilter(s.App, &s.by), periodFilter(s.App, &s.by)}}
	player := slices.IndexFunc(s.Players, func(p stats.Player) bool { return p.Name == s.by.playerName })
	entrant := slices.IndexFunc(s.records, func(r organiser.Record) bool { return r.Name == s.by.playerName })
	if s.by.playerName != "" {
		page.Title = words.Short(s.by.playerName)
	}
	switch {
	case s.job != nil:
		body = append(body, kit.Space(f.H/8), s.job.Bar(), kit.Button{ID: "cancel", Label: s.Say.T("app.cancel"), Tap: s.Pop})
	case s.err != nil:
		body = append(body, s.ErrorView(s.err))
	case player >= 0 && entrant >= 0:
		body = slices.Concat(body, s.tournamentFigures(f, s.records[entrant]), kit.Column{kit.Section(s.Say.T("stats.at-the-table"))}, s.ofPlayer(f, s.Players[player]))
	case player >= 0:
		body = append(body, s.ofPlayer(f, s.Players[player])...)
	case entrant >= 0:
		body = append(body, s.tournamentFigures(f, s.records[entrant])...)
	case s.Matches+s.tournaments > 0 && s.by.playerName == "":
		body = append(body, s.matchesOrTournaments(f)...)
	case s.by.Filter != model.Filter{}:
		body = append(body, gameview.EmptyNote(f, s.Say.T("stats.none-found")))
	default:
		body = kit.Column{gameview.EmptyNote(f, s.Say.T("stats.empty"))}
	}
	page.Body = kit.Fill{View: body}
	return page
}

// matchesOrTournaments is everyone's figures of one kind. Both lists can be long, so where there are both the user chooses.
func (s *statisticsScreen) matchesOrTournaments(f *kit.Frame) kit.Column {
	switch {
	case s.tournaments == 0:
		return s.ofEveryone(f)
	case s.Matches == 0:
		return s.tournamentRanking(f)
	}
	kind := func(id, label string, tournaments bool) kit.View {
		return kit.Button{ID: id, Label: label, Selected: tournaments == s.showsTournaments, Tap: func() { s.showsTournaments = tournaments }}
	}
	choice := kit.Column{kit.Row{kind("of matches", s.Say.T("stats.at-the-table"), false), kind("of tournaments", s.Say.T("evening.tournaments"), true)}}
	if s.showsTournaments {
		return append(choice, s.tournamentRanking(f)...)
	}
	return append(choice, s.ofEveryone(f)...)
}

func (s *statisticsScreen) ofEveryone(f *kit.Frame) kit.Column {
	body := kit.Column{kit.Note(s.Say.T("stats.no-players"))}
	if len(s.Players) > 0 {
		body = kit.Column{s.ranking(f), kit.Note(s.Say.T("stats.wins-hint"))}
	}
	body = append(body, figureGrid(f, append([]kit.View{
		figure(s.Matches, s.Say.N("stats.matches", s.Matches)), figure(s.Deals, s.Say.N("stats.deals", s.Deals)),
	}, featFigures(s.App, s.Feats)...)))
	if s.Comeback.ID == "" {
		return body
	}
	card := matchCard(s.App, f, model.Listed{Match: s.comeback}, s.Say.Briefly(s.comeback.Started, f.Now))
	return append(body, kit.Section(s.Say.N("stats.comeback-of", s.Comeback.Comeback)), kit.Sized(matchCardHeight(f), kit.Button{
		ID: "comeback", Body: card, Quiet: true, Tap: func() { s.Push(&matchScreen{App: s.App, id: s.Comeback.ID}) },
	}))
}

// ranking is the players by their wins. Those with the same wins in as many matches share a place.
func (s *statisticsScreen) ranking(f *kit.Frame) kit.View {
	return kit.Column{kit.Section(s.Say.T("stats.wins")), recordList(f, len(s.Players), func(i int) kit.View {
		p := s.Players[i]
		place := 1 + slices.IndexFunc(s.Players, func(other stats.Player) bool { return other.Won == p.Won && other.Matches == p.Matches })
		ink := chalk.White
		if place == 1 {
			ink = chalk.Yellow
		}
		return kit.Button{ID: "player " + p.Name, Quiet: true, Tap: func() { s.openPlayer(p.Name) }, Body: kit.Row{
			kit.Fixed{Width: f.ByDevice(52, 28), View: kit.Text{Text: strconv.Itoa(place), Size: kit.Heading + 4, Ink: ink, OneLine: true}},
			recordRow(f, p.Name, float32(p.Won)/float32(max(s.Players[0].Won, 1)), ink, wonOf(s.App, p.Record)),
		}}
	})}
}

func (s *statisticsScreen) openPlayer(name string) {
	by := s.by
	by.playerName = name
	s.Push(newStatisticsScreen(s.App, by))
}

func (s *statisticsScreen) ofPlayer(f *kit.Frame, p stats.Player) kit.Column {
	body := kit.Column{figureGrid(f, append([]kit.View{
		bigFigure(percent(s.Say, p.Won, p.Matches), s.Say.N("stats.won-of", p.Matches, "Won", strconv.Itoa(p.Won)), chalk.Yellow),
		figure(p.Streak, s.Say.N("stats.streak", p.Streak)),
		figure(p.BestStreak, s.Say.T("stats.best-streak")),
		figure(p.Comeback, s.Say.T("stats.comeback")),
	}, featFigures(s.App, p.Feats)...))}
	if len(p.Partners) > 0 {
		title := s.Say.T("stats.partners")
		if p.Partners[0].Won > 0 {
			title = s.Say.T("stats.best-partner", "Name", p.Partners[0].Name)
		}
		body = append(body, kit.Section(title), recordList(f, len(p.Partners), func(i int) kit.View {
			with := p.Partners[i]
			return recordRow(f, with.Name, float32(with.Rate()), chalk.Green, winRate(s.App, with.Record))
		}))
	}
	if len(p.Opponents) > 0 {
		body = append(body, kit.Section(s.Say.T("stats.head-to-head")), recordList(f, len(p.Opponents), func(i int) kit.View {
			against := p.Opponents[i]
			score := s.Say.T("stats.won-lost", "Won", strconv.Itoa(against.Won), "Lost", strconv.Itoa(against.Lost))
			return recordRow(f, against.Name, float32(against.Rate()), chalk.Blue, words.Join(score, s.Say.N("players.matches", against.Matches)))
		}))
	}
	return body
}

// featFigures leaves out what never happened, since some games do not record it.
func featFigures(a *services.App, feats stats.Feats) (views []kit.View) {
	add := func(count int, figure, label string, ink chalk.Ink) {
		if count > 0 {
			views = append(views, bigFigure(figure, label, ink))
		}
	}
	add(feats.Made, percent(a.Say, feats.Home, feats.Made), a.Say.N("stats.made", feats.Made, "Home", strconv.Itoa(feats.Home)), chalk.Green)
	add(feats.Boules, strconv.Itoa(feats.Boules), a.Say.N("stats.boules", feats.Boules), chalk.Red)
	add(feats.Sweeps, strconv.Itoa(feats.Sweeps), a.Say.N("stats.sweeps", feats.Sweeps), chalk.White)
	add(feats.Borguemesses, strconv.Itoa(feats.Borguemesses), a.Say.N("stats.borguemesses", feats.Borguemesses), chalk.White)
	return views
}

func wonOf(a *services.App, r stats.Record) string {
	return a.Say.T("stats.out-of", "Won", strconv.Itoa(r.Won), "N", strconv.Itoa(r.Matches))
}

// winRate always has the number of matches beside it: 100% of one match says little.
func winRate(a *services.App, r stats.Record) string {
	return words.Join(percent(a.Say, r.Won, r.Matches), wonOf(a, r))
}

func (s *statisticsScreen) saveCSV() {
	db, say, now := s.Store, s.Say, s.Host.Now()
	s.SaveFile(services.DatedName(say.T("backup.csv-file"), now, ".csv"), func(ctx context.Context, w io.Writer, progress model.Progress) error {
		return papers.Deals(ctx, db, papers.NewSheet(w, papers.Excel), say, now.Location(), progress)
	}, nil)
}
