package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
	"couillon/scoring/season"
)

// ranking is an evening from a file, with some names in the order of their places.
func ranking(name, date string, names ...string) model.SeasonEvening {
	e := season.Evening{Name: name, Date: date}
	for i, name := range names {
		e.Placings = append(e.Placings, season.Placing{Name: name, Place: i + 1})
	}
	return model.SeasonEvening{Read: &e}
}

func (d device) season() model.Season { return get(d.Seasons())[0] }

func (d device) edit(change func(*model.Season)) {
	s := d.season()
	change(&s)
	get(d.SaveSeason(s, tick()))
}

func add(e model.SeasonEvening) func(*model.Season) {
	return func(s *model.Season) { s.Evenings = append(s.Evenings, e) }
}

// summary is a season in a line, with its evenings in alphabetical order.
func summaryOf(s model.Season) string {
	var evenings []string
	for _, e := range s.Evenings {
		text := "tournament"
		if e.Read != nil {
			text = e.Read.Name + ":"
			for _, p := range e.Read.Placings {
				text += " " + p.Name
			}
		}
		evenings = append(evenings, text)
	}
	slices.Sort(evenings)
	return fmt.Sprintf("%s, best %d, guests %v, %s", s.Name, s.Best, s.Guests, strings.Join(evenings, "; "))
}

func (d device) winter() model.Season {
	return get(d.SaveSeason(model.Season{Name: "Winter", Best: 3, Least: 2, Guests: []string{"Luc"}, Evenings: []model.SeasonEvening{
		ranking("Jan", "2026-01-09", "Andre", "Luc"), ranking("Feb", "", "André", "Mia"), {Tournament: d.hold("Mia").ID},
	}}, tick()))
}

func TestPeopleKnownOnlyFromRankingsArePlayers(t *testing.T) {
	d, other := inMemory(t), inMemory(t)
	stale := d.winter()
	older := d.backup()
	same(t, d.members(), "Andre:1 André:1 Luc:1 Mia:2 X:1 Y:1 Z:1")
	fails(t, d.Rename(d.player("Mia"), "Andre"), model.ErrNameTaken)
	same(t, get(d.SatTogether(d.player("Andre"), d.player("Luc"))), true)
	must(d.MergePlayers(d.player("Andre"), d.player("André")))
	must(d.Rename(d.player("Luc"), "Lucien"))
	stale.Best = 4
	stale.Evenings = append(stale.Evenings, ranking("Mar", "2026-03-01", "Lucien", "andre"))
	const want = "Winter, best 4, guests [Lucien], Feb: André Mia; Jan: André Lucien; Mar: Lucien André; tournament"
	same(t, summaryOf(get(d.SaveSeason(stale, tick()))), want)
	other.restore(d.backup())
	other.restore(older)
	same(t, summaryOf(other.season()), want)

	get(other.SaveSeason(model.Season{Name: "Cup", Evenings: []model.SeasonEvening{ranking("Feb", "", "André", "Mia"), ranking("Apr", "2026-04-01", "Luc")}}, tick()))
	same(t, other.members(), "André:3 Luc:1 Lucien:2 Mia:2 X:1 Y:1 Z:1")
}

func TestAnEveningCanBeEditedDroppedAndAddedAgain(t *testing.T) {
	d := inMemory(t)
	tournament := d.winter().Evenings[2]
	d.edit(func(s *model.Season) { s.Evenings[0].Read.Name, s.Evenings = "January", s.Evenings[:1] })
	d.edit(add(tournament))
	d.edit(add(ranking("January", "2026-01-09", "Andre", "Luc")))
	same(t, summaryOf(d.season()), "Winter, best 3, guests [Luc], January: Andre Luc; January: Andre Luc; tournament")
}

func TestABadSeasonIsRefused(t *testing.T) {
	d := inMemory(t)
	d.winter()
	backup := d.backup()
	for _, bad := range []model.Season{{Best: -1}, {Guests: []string{" "}}, {Evenings: []model.SeasonEvening{{}}}, {Evenings: []model.SeasonEvening{ranking("", "May", "Jo")}}} {
		_, err := d.SaveSeason(bad, tick())
		fails(t, err, model.ErrBadSeason)
	}
	_, err := d.SaveSeason(model.Season{Identity: model.Identity{ID: "gone"}}, tick())
	fails(t, err, model.ErrStaleSeason)
	same(t, d.backup(), backup)
	for was, damage := range map[string]string{`"place":1`: `"place":0`, `"tournament":"`: `"tournament":"*`, `"guests":[`: `"guests":[{},`} {
		other := inMemory(t)
		_, err := other.Import(t.Context(), strings.NewReader(strings.Replace(backup, was, damage, 1)), tick(), nil)
		same(t, err != nil && strings.Contains(err.Error(), "seasons"), true)
		same(t, len(get(other.Players())), 0)
	}
}

func TestSeasonsEntrantsAndQuestionsSurviveARepair(t *testing.T) {
	d, tablet := fresh(t), inMemory(t)
	d.NoSnapshots = true // so that all must come from the damaged file
	d.winter()
	tablet.restore(d.backup())
	d.change(result(0, 0, 1, 2))
	tablet.change(result(0, 0, 3, 4))
	d.restore(tablet.backup())
	must(d.Rename(d.player("Mia"), "Mia L"))
	d.edit(add(ranking("Mar", "", "Mia L")))
	backup, members, summary := d.backup(), d.members(), summaryOf(d.season())
	must(d.Close())
	for _, table := range []string{"mentions", "mentions_by_person", "tournaments", "people"} {
		dir := copyFolder(t, d.Dir)
		rewrite(filepath.Join(dir, database.FileName), zeroPage(rootPage(dir, table)))
		same(t, get(Repair(dir, tick())).Replaced, true)
		repaired := openAt(t, dir)
		same(t, resultsOf(repaired.evening(), 0), "1:2?3:4")
		same(t, repaired.backup(), backup)
		same(t, summaryOf(repaired.season()), summary)
		same(t, repaired.members(), members)
	}
}

func TestASeasonChangedOnTwoDevicesIsKeptTwice(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	here.winter()
	older := here.backup()
	same(t, there.restore(older), backup.Restored{Tournaments: backup.Changes{Added: 1}, Seasons: backup.Changes{Added: 1}})
	there.edit(func(*model.Season) {}) // a form that was opened and closed is no change
	here.edit(add(ranking("Mar", "", "Mia")))
	same(t, there.restore(here.backup()).Seasons, backup.Changes{Forward: 1})
	same(t, there.restore(older).BringsNothing(), true)

	stale := here.season()
	here.edit(func(s *model.Season) { s.Name = "Championship" })
	_, err := here.SaveSeason(stale, tick())
	fails(t, err, model.ErrStaleSeason)
	there.edit(func(s *model.Season) { s.Best = 6 })
	same(t, here.restore(there.backup()).Seasons, backup.Changes{Parted: 1})
	versions := get(here.SeasonVersions(stale.Identity))
	same(t, fmt.Sprint(versions[0].Name, versions[0].Best, versions[0].Twin, versions[1].Name, versions[1].Best, versions[1].Twin), "Championship3 falseWinter6 true")
	must(here.KeepVersion(versions[0].Identity))
	same(t, here.restore(there.backup()).BringsNothing(), true)
	same(t, len(get(here.Seasons())), 1)
}

func TestDeletingATournamentOnATabletLeavesTheLaptopsSeason(t *testing.T) {
	laptop, tablet := inMemory(t), inMemory(t)
	laptop.winter()
	tablet.restore(laptop.backup())
	deleted := tablet.evening()
	deleted.Removed = true
	get(tablet.SaveTournament(deleted, tick()))
	before := laptop.backup()
	same(t, laptop.restore(tablet.backup()).BringsNothing(), true)
	same(t, laptop.backup(), before)
}

func TestASeasonHasTheVersionOfATournamentThatWasKept(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	here.winter()
	there.restore(here.backup())
	here.change(join("Rita"))
	there.change(join("Luc"))
	here.restore(there.backup())
	versions := get(here.TournamentVersions(there.evening().Identity))
	same(t, here.season().Evenings[2].Tournament, versions[0].ID)
	must(here.KeepVersion(versions[1].Identity))
	same(t, here.season().Evenings[2].Tournament, versions[1].ID)
}
