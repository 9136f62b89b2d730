package ui

import (
	"couillon/app/internal/live/table"
	"couillon/app/internal/model/link"
	"couillon/app/internal/ui/club"
	"couillon/app/internal/ui/history"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/ourgame"
	"couillon/app/internal/ui/play"
	"couillon/app/internal/ui/rules"
	"couillon/app/internal/ui/seasons"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// routes is the one place that knows every area. See [services.Routes].
type routes struct{ a *services.App }

func (r routes) Settings()   { r.a.Push(&settingsScreen{r.a}) }
func (r routes) WebAddress() { r.a.Push(newAddressScreen(r.a)) }
func (r routes) Repair()     { r.a.Push(newRepairScreen(r.a)) }

func (r routes) FindGame()             { ourgame.OpenFinder(r.a) }
func (r routes) PassOn(game link.Game) { ourgame.OpenPassOn(r.a, game) }

func (r routes) StartGame(game scoring.Match) { play.OpenGame(r.a, game) }
func (r routes) NewMatch(like scoring.Match)  { play.OpenNewMatch(r.a, like) }
func (r routes) ResumeMatch(id string)        { play.Resume(r.a, id) }
func (r routes) CorrectMatch(id string)       { play.OpenDeals(r.a, id) }

func (r routes) HouseRules(m scoring.Match, done func(scoring.Rules), only ...string) {
	play.OpenHouseRules(r.a, m, done, only...)
}

func (r routes) TournamentMatch(t *table.LiveMatch, at services.TournamentTable, askWhoDeals bool) {
	play.OpenTournamentMatch(r.a, t, at, askWhoDeals)
}

func (r routes) History() { history.OpenHistory(r.a) }
func (r routes) Honours() { history.OpenHonours(r.a) }
func (r routes) Backup()  { history.OpenBackup(r.a) }

func (r routes) Member(name string)       { history.OpenMember(r.a, name) }
func (r routes) Merge(name, other string) { history.OpenMerge(r.a, name, other) }

func (r routes) Tournaments()         { club.OpenTournaments(r.a) }
func (r routes) Tournament(id string) { club.OpenTournament(r.a, id) }

func (r routes) Seasons()                      { seasons.OpenSeasons(r.a) }
func (r routes) Season(id string)              { seasons.OpenSeason(r.a, id) }
func (r routes) SeasonsOf(tournamentID string) { seasons.OpenSeasonsOf(r.a, tournamentID) }

func (r routes) SeasonEvening(seasonID string, index int) {
	seasons.OpenEvening(r.a, seasonID, index)
}

func (r routes) ChooseRules()          { r.a.Push(chooseRulesScreen(r.a)) }
func (r routes) Rules(m scoring.Match) { rules.OpenRules(r.a, m) }

func (r routes) RulesAtTable(page services.RulesPage, at services.MatchInPlay) {
	rules.OpenAtTable(r.a, page, at)
}

// chooseRulesScreen asks for a variant, and opens its rules as it was last set up.
func chooseRulesScreen(a *services.App) kit.Screen {
	return kit.ScreenFunc(func(f *kit.Frame) kit.View {
		var games []kit.View
		for _, v := range scoring.Variants() {
			games = append(games, kit.Button{
				ID: v.Key, Label: a.Say.Variant(v), Note: words.Join(a.Say.Region(v), a.Say.Seatings(v)), Size: kit.Heading, MinHeight: f.ByDevice(110, 64),
				Tap: func() { a.Routes.Rules(a.WithLastNames(a.LastSetUp(v))) },
			})
		}
		return kit.Page{Title: a.Say.T("book.which"), Centred: true, Body: kit.Grid{MinWidth: f.ByDevice(380, 160), Views: games}}
	})
}
