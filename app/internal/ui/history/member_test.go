package history_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring/season"
	"couillon/scoring/tournament"
)

// playAtOneTable stores an evening of one round, which the first two of four names win.
func playAtOneTable(r *uitest.Rig, name, date string, names ...string) string {
	e := sample.Tournament(0, 1, 0)
	e.Name, e.Date = name, date
	r.Must(e.Join(tournament.Entrant{Name: names[0], Partner: names[1]}, tournament.Entrant{Name: names[2]}, tournament.Entrant{Name: names[3]}))
	r.Must(e.Announce(0))
	counts := [2]int{5, 5}
	_, seat, _ := e.Rounds[0].Find(0)
	counts[seat%2] = 0
	r.Must(e.Record(0, 0, counts))
	r.Must(e.Close(0))
	desk, err := organiser.Start(r.Store, r.Host.Now, e)
	r.Must(err)
	return desk.ID
}

// newWinter is a club with a season of two tournaments and an evening from a file, in which one name is spelt two ways.
func newWinter(t *testing.T) (r *uitest.Rig, seasonID string) {
	r = uitest.NewLayoutOnly(t)
	r.Device.SetNow(time.Date(2026, 12, 25, 20, 0, 0, 0, time.UTC))
	saved, err := r.Store.SaveSeason(model.Season{Name: "Winter", Evenings: []model.SeasonEvening{
		{Tournament: playAtOneTable(r, "Oudler", "2026-11-06", "André Blaise", "Odile", "Léon", "Leon")},
		{Tournament: playAtOneTable(r, "Hamois", "2026-12-25", "Léon", "Odile", "Andre Blaise", "Luc")},
		{Read: &season.Evening{Name: "Genk", Date: "2026-10-02", Placings: []season.Placing{{Name: "Mia", Place: 1}, {Name: "André Blaise", Place: 2}}}},
	}}, r.Host.Now())
	r.Must(err)
	return r, saved.ID
}

func TestAnEveningFillsThePlayersAndTheStatistics(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := uitest.NewLayoutOnly(t)
	_, err := organiser.Start(r.Store, r.Host.Now, sample.Tournament(24, 3, 3))
	r.Must(err)
	r.Tap("history", "players")
	r.Sees("Agnès Piette\n1 evening\nAnnemie Peeters")
	r.Audit("members")
	r.Tap("by-surname")
	r.Sees("Rita Bodarwé\n1 evening\nMarie-Thérèse Claes")
	r.Write("search", "LEJ odile")
	r.Sees("Odile Lejoly")
	r.SeesNo("Norbert")
	r.Write("search", "x")
	r.Sees("Nobody has that name")
	r.Tap("back", "statistics")
	r.WaitForJobs()
	r.Sees("1 tournament", "1 evening · 1 won · average place 1")
	r.Audit("statistics of tournaments")
}

func TestAMembersPageLeadsToTheirEveningsAndSeasons(t *testing.T) {
	r, id := newWinter(t)
	r.Routes.Member("andré blaise")
	r.Sees("2 evenings", "Winter\n99 points · 2 of 3 evenings", "1\nOudler · 6/11/2026\nplace 1, among 4 players\n2\nGenk · 2/10/2026")
	r.Audit("member")
	r.Tap("evening 0")
	if !r.Has("standings") {
		t.Error("the tournament did not open:", r.Text())
	}
	r.Tap("back", "evening 1")
	r.Sees("1\nMia\n2\nAndré Blaise")
	r.Tap("back", "season "+id)
	r.Sees("Standings after 3 evenings")

	r.Routes.Member("Nobody")
	r.Sees("No match or evening has this name")
}

func TestLikeNamesAreOfferedForMergingUnlessTheyMet(t *testing.T) {
	r, _ := newWinter(t)
	r.Tap("history", "players")
	r.Sees("Are Andre Blaise and André Blaise one person?")
	r.SeesNo("Léon one person")
	r.Audit("like names")
	r.Tap("player Leon", "merge", "player Léon")
	r.Sees("come to the same evening")
	r.Tap("cancel", "back", "lookalikes André Blaise", "keep André Blaise")
	r.SeesNo("Andre ")
	r.Tap("player André Blaise")
	r.Sees("1\nWinter\n147 points · 3 of 3 evenings", "3\nHamois")
}

func TestAMembersPageFollowsAMergeMadeFurtherOn(t *testing.T) {
	r, id := newWinter(t)
	r.Routes.Member("Andre Blaise")
	r.Tap("season "+id, "lookalikes Andre Blaise", "keep André Blaise", "back")
	r.Sees("André Blaise", "147 points")
	r.Sees("Undo the merge with Andre Blaise")
	if strings.Count(r.Text(), "Andre ") != 1 {
		t.Error(r.Text())
	}
}

func TestTournamentFiguresFollowTheFilters(t *testing.T) {
	r, _ := newWinter(t)
	r.Import(`{"variant": "force", "rules": {"lines": 1}, "players": ["Léon", "Luc", "", ""], "deals": [{"result": "A"}]}`)
	r.TapAndWait("history", "statistics", "of tournaments")
	r.Sees("2 tournaments", "1\nOdile\n2 evenings · 2 won · average place 1")
	r.Audit("statistics of both kinds")
	r.TapAndWait("entrant Léon")
	r.Sees("2\nevenings\n1\nfirst place\n1\nbest place\n2\naverage place\n50%\ntables won: 1 of 2", "won 1 of 1 match")
	r.Audit("statistics of a member")
	r.TapAndWait("by period", "week")
	r.Sees("1\nevening\n1\nfirst place\n1\nbest place\n1\naverage place")
	r.TapAndWait("by variant", "force")
	r.SeesNo("average place")
}

func TestTwoEntrantsOfOneEveningWhoAreMergedPlayedItOnce(t *testing.T) {
	r, id := newWinter(t)
	r.Tap("history", "players", "player Leon", "merge", "player Odile", "keep Odile", "player Odile")
	r.Sees("100 points · 2 of 3 evenings")
	r.Write("name", " Lejoly")
	r.Tap("rename")
	r.Routes.Season(id)
	r.Sees("1\nOdile Lejoly\n100\n2/3")
	r.SeesNo("Leon")
	r.Routes.History()
	r.TapAndWait("statistics")
	r.Sees("Odile Lejoly\n2 evenings · 2 won")
}

func TestAFileInTwoSeasonsIsOneEvening(t *testing.T) {
	r, _ := newWinter(t)
	placings := []season.Placing{{Name: "André Blaise", Place: 2}, {Name: "Mia", Place: 1}}
	_, err := r.Store.SaveSeason(model.Season{Name: "Year", Evenings: []model.SeasonEvening{
		{Read: &season.Evening{Name: "At Genk", Date: "2026-10-02", Placings: placings}},
		{Read: &season.Evening{Name: "Genk", Date: "2026-10-09", Placings: placings}},
	}}, r.Host.Now())
	r.Must(err)
	r.Act("open a member", func() { r.Routes.Member("Mia") })
	r.Sees("2 evenings")
}

func TestATournamentIsFiledUnderItsDate(t *testing.T) {
	r, _ := newWinter(t)
	r.Tap("history")
	if !regexp.MustCompile(`(?s)Hamois.*Today.*Oudler.*6 November 2026`).MatchString(r.Text()) {
		t.Error(r.Text())
	}
}
