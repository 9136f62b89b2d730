package seasons_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring/season"
)

func newRig(t *testing.T) *uitest.Rig {
	r := uitest.NewLayoutOnly(t)
	r.Device.SetNow(time.Date(2026, 12, 25, 20, 0, 0, 0, time.UTC))
	return r
}

// play stores a tournament of two rounds, of which some are played.
func play(r *uitest.Rig, name, date string, played int) *organiser.Desk {
	e := sample.Tournament(8, 2, played)
	e.Name, e.Date = name, date
	desk, err := organiser.Start(r.Store, r.Host.Now, e)
	r.Must(err)
	return desk
}

// ranked is an evening with names in the order of their places.
func ranked(name, date string, names ...string) season.Evening {
	e := season.Evening{Name: name, Date: date}
	for i, name := range names {
		e.Placings = append(e.Placings, season.Placing{Name: name, Place: i + 1})
	}
	return e
}

// open stores a season with some evenings from files, and opens its ranking.
func open(r *uitest.Rig, s model.Season, evenings ...season.Evening) {
	for _, e := range evenings {
		s.Evenings = append(s.Evenings, model.SeasonEvening{Read: &e})
	}
	saved, err := r.Store.SaveSeason(s, r.Host.Now())
	r.Must(err)
	r.Tap("tournaments", "seasons", "season "+saved.ID)
}

func openWinter(r *uitest.Rig) {
	open(r, model.Season{Name: "Winter"},
		ranked("Oudler", "2026-10-02", "Odile", "André Blaise", "Luc"),
		ranked("Hamois", "2026-11-06", "Luc", "Odile", "Andre Blaise"),
		ranked("Genk", "", "André Blaise", "Anne", "Odile"))
}

func newest(r *uitest.Rig) model.Season {
	all, err := r.Store.Seasons()
	r.Must(err)
	return all[0]
}

func holds(r *uitest.Rig, want ...*organiser.Desk) {
	r.T.Helper()
	s := newest(r)
	if len(s.Evenings) != len(want) || slices.ContainsFunc(want, func(d *organiser.Desk) bool { return !organiser.HasTournament(s, d.ID) }) {
		r.T.Errorf("the season has %+v", s.Evenings)
	}
}

func TestANewSeasonTicksThisYearsTournamentsThatAreInNoOther(t *testing.T) {
	r := newRig(t)
	r.Tap("tournaments")
	r.Audit("tournaments")
	r.Tap("seasons")
	r.Audit("no seasons")
	spring, autumn, village, tonight := play(r, "Spring", "2026-07-31", 2), play(r, "Autumn", "2026-08-01", 2), play(r, "Village", "2026-11-11", 2), play(r, "Tonight", "", 1)
	r.Tap("new season", "tick "+village.ID, "best more", "best more", "best more", "best less", "least less")
	r.Audit("new season")
	r.Tap("start season")
	holds(r, autumn, tonight)
	r.Sees("Season 2026–27", "Standings after 1 evening", "Tonight · 25/12/2026: does not count until its last round is closed", "The best 2 evenings count")

	r.Tap("back", "new season")
	r.Erase("season name")
	r.Write("season name", "Cup")
	r.Tap("start season")
	holds(r, village)
	r.Tap("evenings", "choose tournaments", "tick "+spring.ID, "tick "+village.ID)
	r.Audit("choose tournaments")
	holds(r, spring)
	r.Tap("done", "evening 0")
	if !r.Has("standings") {
		t.Error("the tournament did not open:", r.Text())
	}
	r.Tap("back", "back", "back")
	r.Sees("Cup\nFirst place: ", "1 evening · 8 players")
	r.Audit("seasons")
}

func TestATournamentIsPutInASeasonFromItsOwnScreen(t *testing.T) {
	r := newRig(t)
	first := play(r, "First", "2025-10-01", 2)
	r.Routes.SeasonsOf(first.ID)
	r.Tap("new season", "start season")
	r.Sees("Season 2025–26", "Standings after 1 evening")
	holds(r, first)

	second, id := play(r, "Second", "", 1), newest(r).ID
	r.Routes.SeasonsOf(second.ID)
	r.Sees("this evening is not in it")
	r.Tap("counts in " + id)
	r.Sees("this evening is in it", "Second: does not count until")
	r.Audit("seasons of an evening")
	holds(r, first, second)
	r.Tap("counts in "+id, "season "+id)
	r.SeesNo("Second")
	holds(r, first)
}

func TestTheSettingsAndGuestsChangeTheStandings(t *testing.T) {
	r := newRig(t)
	openWinter(r)
	r.Sees("1\nOdile\n147\n3/3\n48\n50\n49", "Are André Blaise and Andre Blaise one person?")
	r.Tap("season rules", "best more", "best more", "least more")
	r.Write("season name", " cup")
	r.Audit("season settings")
	r.Tap("guests", "guest Luc", "guest Anne", "guest Anne")
	r.Audit("guests")
	r.Tap("done", "back") // which saves
	r.Sees("Winter cup", "1\nOdile\n99\n3/3", "2\nAndré Blaise\n99\n2/3", "–\nAnne\n49\n1/3", "Guests: Luc", "It takes 2 evenings")
	if r.Has("member Luc") {
		t.Error("a guest is in the table")
	}
	struck := 0
	for _, e := range r.Description().Elements {
		if strings.Contains(e.Name, "Odile · Dropped: 1,") {
			struck++
		}
	}
	if struck != 1 {
		t.Errorf("a screen reader is told of %d dropped evenings", struck)
	}
	r.Audit("small season")
}

func TestMergingTwoSpellingsChangesTheSeason(t *testing.T) {
	r := newRig(t)
	openWinter(r)
	r.Tap("lookalikes Andre Blaise", "cancel", "lookalikes Andre Blaise", "keep André Blaise")
	r.Sees("1=\nAndré Blaise\n147\n3/3\n50\n49\n48", "1=\nOdile")
	r.SeesNo("Andre ")
}

func TestADeletedSeasonCanBePutBack(t *testing.T) {
	r := newRig(t)
	openWinter(r)
	id := newest(r).ID
	r.Tap("season rules", "delete")
	r.Audit("deleted season")
	r.Tap("put back " + id)
	r.Sees("Odile\n147")
	r.Tap("season rules", "delete", "done")
	r.Sees("Deleted seasons\nWinter")
	r.Audit("deleted seasons")
	r.Restart()
	r.Tap("tournaments", "seasons", "put back "+id, "season "+id)
	r.Sees("Odile\n147")
}

func TestAnEveningFromAFileIsRenamedDatedAndTakenOut(t *testing.T) {
	r := newRig(t)
	openWinter(r)
	r.Tap("evenings", "evening 0")
	r.Sees("1\nAndré Blaise\n2\nAnne\n3\nOdile")
	r.Write("evening name", " Zuid")
	r.Tap("give date", "day less", "month less")
	r.Audit("an evening from a file")
	r.Tap("save")
	r.Sees("Genk Zuid · 24/11/2026\n3 players · from a file")
	r.Tap("take out 0", "take out 0")
	r.Sees("Taken out: Hamois · 6/11/2026")
	r.Audit("evenings")
	r.Tap("undo", "undo", "take out 1", "back")
	r.Sees("2/10\n24/11", "1\nAndré Blaise\n99\n2/2\n49\n50")
}

func TestASeasonWithoutEveningsSaysWhatToDo(t *testing.T) {
	r := newRig(t)
	r.Tap("tournaments", "seasons", "new season")
	r.Erase("season name")
	r.Tap("start season")
	r.Sees("Season 2026–27", "The standings appear here")
	r.Audit("empty season")
	r.Tap("evenings")
	r.Sees("Choose the tournaments that count")
}

func TestTwoResultsForOneTableAreAskedAboutAndWarnedOf(t *testing.T) {
	backupOf := func(r *uitest.Rig) string {
		var backup strings.Builder
		r.Must(r.Store.Export(t.Context(), &backup, nil))
		return backup.String()
	}
	laptop, tablet := newRig(t), newRig(t)
	id := play(laptop, "Oudler", "", 2).ID
	tablet.Import(backupOf(laptop))
	for r, counts := range map[*uitest.Rig][2]int{laptop: {20, 1}, tablet: {1, 20}} {
		evening, err := r.Store.Tournament(id)
		r.Must(err)
		r.Must(evening.Record(0, 0, counts))
		_, err = r.Store.SaveTournament(evening, r.Host.Now())
		r.Must(err)
	}
	laptop.Routes.Backup()
	laptop.OpenFileBy("restore", backupOf(tablet))
	laptop.TapAndWait("confirm")
	laptop.Sees("1 result differs from the one here")
	laptop.Tap("ok")
	laptop.Routes.Tournament(id)
	laptop.Sees("Table 1 of round 1 has two results")
	laptop.Routes.SeasonsOf(id)
	laptop.Tap("new season", "start season")
	laptop.Sees("Oudler · 25/12/2026: a table has two results")
}
