package history

import (
	"errors"
	"slices"
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/names/namematch"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// memberScreen is a player's own page: their seasons and evenings, and the ways to rename, merge or forget them.
type memberScreen struct {
	*services.App
	player model.Player
	name   *kit.Field

	member     organiser.Member
	lookalikes [][2]model.Player
	merged     []model.Player // into this one
	err        error
}

func newMemberScreen(a *services.App, p model.Player) *memberScreen {
	return &memberScreen{App: a, player: p, name: a.NewField("name", p.Name, 1, scoring.MaxNameLength, nil)}
}

// OpenMember shows the page of the player who has a name.
func OpenMember(a *services.App, name string) {
	if p, found := findPlayer(a, name); found {
		a.Push(newMemberScreen(a, p))
	}
}

func (s *memberScreen) Enter() {
	s.err = s.load()
	s.Log.Error("load a member's page", s.err)
}

func (s *memberScreen) load() error {
	players, err := s.Store.Players()
	if err != nil {
		return err
	}
	if err := s.followChanges(); err != nil {
		return err
	}
	if s.merged, err = s.Store.MergedInto(s.player.ID); err != nil {
		return err
	}
	if s.member, err = organiser.LoadMember(s.Store, s.player, s.Host.Now().Location()); err != nil {
		return err
	}
	pairs := slices.DeleteFunc(namematch.Lookalikes(players, playerName), func(pair [2]model.Player) bool {
		return pair[0].ID != s.player.ID && pair[1].ID != s.player.ID
	})
	s.lookalikes, err = likelyOnePerson(s.App, pairs)
	return err
}

// followChanges finds the player again, who may have been renamed or merged on a screen that this one led to.
func (s *memberScreen) followChanges() error {
	now, err := s.Store.Player(s.player.ID)
	if err != nil {
		return err
	}
	if now.Name != s.player.Name {
		s.name.Text = now.Name
	}
	s.player = now
	return nil
}

func (s *memberScreen) View(f *kit.Frame) kit.View {
	p := s.player
	about := played(s.Say, p)
	if p.Evenings == 0 && p.Matches > 0 { // otherwise the list of evenings says when
		about = words.Join(about, s.Say.T("table.last-played", "When", s.Say.Briefly(p.Last, f.Now)))
	}
	body := kit.Column{s.ErrorView(s.err), kit.Text{Text: about, Ink: chalk.Grey}}
	for _, pair := range s.lookalikes {
		body = append(body, gameview.LookalikeButton(s.Say, pair[0].Name, pair[1].Name, func() { offerMerge(s.App, pair[0], pair[1], s) }))
	}
	theirs := filter{Filter: model.Filter{Player: p.ID}, playerName: p.Name}
	body = append(body, kit.Row{
		kit.Button{ID: "matches", Label: s.Say.T("history.title"), Tap: func() { s.Push(newHistoryScreen(s.App, theirs)) }},
		kit.Button{ID: "statistics", Label: s.Say.T("stats.title"), Tap: func() { s.Push(newStatisticsScreen(s.App, theirs)) }},
	})
	page := kit.Page{Title: p.Name}
	if len(s.member.Evenings) == 0 {
		page.Body = slices.Concat(body, s.seasons(f), s.naming(f))
		return page
	}
	// The evenings come last, since they may run to many pages.
	page.MaxWidth, page.Body = 1200, slices.Concat(body, s.seasons(f), s.naming(f), s.evenings(f))
	if f.W > f.H && !f.Compact() {
		page.Body = kit.Fill{View: kit.Row{slices.Concat(body, s.seasons(f), s.naming(f)), kit.Fixed{Width: 8, View: kit.Space(0)}, s.evenings(f)}}
	}
	return page
}

func (s *memberScreen) naming(f *kit.Frame) kit.Column {
	rename := kit.Button{ID: "rename", Label: s.Say.T("players.rename"), Ink: chalk.Green, Primary: true}
	if s.name.Value() != s.player.Name {
		rename.Tap = s.rename
	}
	choose := func(other model.Player) { offerMerge(s.App, s.player, other, s) }
	views := kit.Column{
		kit.Section(s.Say.T("players.name")), kit.Note(s.Say.T("players.rename-hint")), kit.Row{s.name, rename.AtOwnWidth(f)},
		kit.Button{ID: "merge", Label: s.Say.T("players.merge"), Note: s.Say.T("players.merge-note"), Tap: func() {
			s.Push(&playersScreen{App: s.App, title: s.Say.T("players.merge-with"), without: s.player.ID, choose: choose})
		}},
	}
	for i, other := range s.merged {
		label := s.Say.T("players.separate", "Name", words.Short(other.Name))
		if other.Name == "" {
			label = s.Say.T("players.separate-restored")
		}
		views = append(views, kit.Button{ID: kit.IndexedID("separate", i), Label: label, Note: played(s.Say, other), Quiet: true, IgnoreDoubleTap: true, Tap: func() { s.separate(other) }})
	}
	return append(views, kit.If(!s.player.Forgotten, kit.Button{ID: "forget", Label: s.Say.T("players.forget"), Ink: chalk.Red, Quiet: true, Tap: s.askToForget}))
}

func (s *memberScreen) separate(other model.Player) {
	if !nameChanged(s.App, s.Store.Separate(other.ID)) {
		return
	}
	s.Enter()
	if now, err := s.Store.Player(other.ID); s.CheckRead("find a player", err) {
		s.Tell(s.Say.T("players.title"), s.Say.T("players.separated", "One", words.Short(s.player.Name, now.Name), "Other", words.Short(now.Name, s.player.Name)))
	}
}

func (s *memberScreen) askToForget() {
	db, id, neutral, now := s.Store, s.player.ID, s.Say.T("players.neutral"), s.Host.Now()
	warn := func() (step, loss string) {
		return s.Say.T("players.forget"), s.Say.T("players.forget-warning", "Name", words.Short(s.player.Name), "Neutral", neutral)
	}
	confirmLongStep(s.App, warn, func() error { return db.Forget(id, neutral, now) }, func() {})
}

func (s *memberScreen) rename() {
	name := s.name.Value()
	err := s.Store.Rename(s.player.ID, name)
	if errors.Is(err, model.ErrNameTaken) {
		if other, found := findPlayer(s.App, name); found {
			offerMerge(s.App, s.player, other, s)
		}
	} else if nameChanged(s.App, err) {
		s.Close(s)
	}
}

func (s *memberScreen) seasons(f *kit.Frame) (views kit.Column) {
	for _, in := range s.member.Seasons {
		about := s.Say.T("season.guest")
		if !in.Guest {
			about = words.Join(s.Say.N("member.points", in.Line.Points), s.Say.N("member.attended", len(in.Counted), "Played", strconv.Itoa(in.Line.Played)))
		}
		views = append(views, kit.Sized(twoLineHeight(f), placeButton(f, "season "+in.ID, in.Line.Place, in.Name, about, func() { s.Routes.Season(in.ID) })))
	}
	if views == nil {
		return nil
	}
	return append(kit.Column{kit.Section(s.Say.T("season.seasons"))}, views...)
}

func (s *memberScreen) evenings(f *kit.Frame) kit.Column {
	list := kit.List{Count: len(s.member.Evenings), RowHeight: twoLineHeight(f), Row: func(i int) kit.View {
		e := s.member.Evenings[i]
		open := func() { s.Routes.Tournament(e.TournamentID) }
		if e.TournamentID == "" {
			open = func() { s.Routes.SeasonEvening(e.SeasonID, e.Index) }
		}
		about := s.Say.N("member.place-of", len(e.Placings), "Place", strconv.Itoa(e.Place))
		if e.State == organiser.NotOver {
			about = s.Say.T("season.under-way")
		} else if e.Place == 0 {
			about = s.Say.T("member.absent")
		}
		return placeButton(f, kit.IndexedID("evening", i), e.Place, organiser.EveningTitle(s.Say, e.Evening), about, open)
	}}
	return kit.Column{kit.Section(s.Say.T("season.its-evenings")), list}
}

// placeButton is a large place, or a dash for none, beside what it was taken in.
func placeButton(f *kit.Frame, id string, place int, title, about string, open func()) kit.View {
	figure := kit.Text{Text: strconv.Itoa(place), Size: kit.Title, OneLine: true}
	switch place {
	case 0:
		figure.Text, figure.Ink = "–", chalk.Grey
	case 1:
		figure.Ink = chalk.Yellow
	}
	return kit.Button{ID: id, Quiet: true, Tap: open, Body: kit.Row{
		kit.Fixed{Width: f.ByDevice(64, 40), View: figure}, kit.Lines{kit.Paragraph(title), kit.Note(about)},
	}}
}
