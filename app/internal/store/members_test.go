package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/disk"
	"couillon/scoring/tournament"
)

// hold saves an evening of one round, whose first entrants have some names.
func (d device) hold(names ...string) model.Tournament {
	e := sample.Tournament(4, 1, 1)
	for i := range e.Entrants {
		e.Entrants[i].Name = slices.Concat(names, []string{"W", "X", "Y", "Z"}[len(names):])[i]
	}
	return get(d.SaveTournament(model.Tournament{Evening: e}, tick()))
}

func (d device) entrants(t model.Tournament) string {
	return strings.Join(model.SlotValues(new(get(d.Tournament(t.ID))).NameGroups()[0].Slots), ", ")
}

// members is each player who has been at an evening, with their number of evenings, in alphabetical order.
func (d device) members() string {
	var all []string
	for _, p := range get(d.Players()) {
		if p.Evenings > 0 {
			all = append(all, fmt.Sprint(p.Name, ":", p.Evenings))
		}
	}
	slices.Sort(all)
	return strings.Join(all, " ")
}

func (d device) found(f model.Filter) int { return len(get(d.Tournaments(f, 99))) }

func TestAnEntrantIsThePlayerOfTheTable(t *testing.T) {
	d := inMemory(t)
	match := d.start("Odile", "Mia", "", "")
	evening := d.hold("odile", "Andre")
	pairs := sample.Tournament(4, 1, 0)
	pairs.Pairs, pairs.Leftover, pairs.Entrants = true, tournament.Volunteers, nil
	must(pairs.Join(tournament.Entrant{Name: "André", Partner: "Odile"}, tournament.Entrant{Name: "A", Partner: "B"}, tournament.Entrant{Name: "Y", Partner: "Z"}))
	paired := get(d.SaveTournament(model.Tournament{Evening: pairs}, tick()))
	same(t, d.members(), "A:1 Andre:1 André:1 B:1 Odile:2 Y:2 Z:2")
	same(t, d.people(), "Mia:1 Odile:1")
	same(t, get(d.Players())[0].Last, paired.Started)

	odile, andre := d.player("Odile"), d.player("André")
	fails(t, d.Rename(d.player("Mia"), "andre"), model.ErrNameTaken)
	same(t, get(d.SatTogether(odile, andre)), true)
	same(t, get(d.SatTogether(d.player("Andre"), andre)), false)
	must(d.Rename(odile, "Odile Lejoly"))
	must(d.MergePlayers(d.player("Andre"), andre))
	same(t, d.journal(match).Match.Players[0], "Odile Lejoly")
	same(t, d.entrants(evening), "Odile Lejoly, André, Y, Z")
	same(t, d.entrants(paired), "André, Odile Lejoly, A, B, Y, Z")
	same(t, strings.Count(d.backup(), `"partner":"Odile Lejoly"`), 1)
	same(t, d.found(model.Filter{Player: andre}), 2)
	same(t, d.found(model.Filter{Player: d.player("A")}), 1)
	same(t, d.found(model.Filter{Search: "lejoly oudler"}), 2)
	same(t, d.found(model.Filter{Search: "mia"}), 0)

	paired.Removed = true
	get(d.SaveTournament(paired, tick()))
	same(t, d.members(), "André:1 Odile Lejoly:1 Y:1 Z:1")
}

func TestTwoEntrantsWhoBecomeOnePersonLeaveTheEveningUsable(t *testing.T) {
	long := strings.Repeat("é", 200)
	for stays, want := range map[string]string{"André": "André (2), André", long: long[:2*192] + " (2), " + long} {
		here, there := inMemory(t), inMemory(t)
		evening := here.hold("Andre", stays)
		here.hold("Andre")
		here.hold(stays)
		must(here.MergePlayers(here.player("Andre"), here.player(stays)))
		same(t, here.entrants(evening), want+", Y, Z")
		evening = get(here.Tournament(evening.ID))
		must(result(0, 0, 1, 2)(&evening.Evening))
		get(here.SaveTournament(evening, tick()))
		there.restore(here.backup())
		same(t, there.entrants(evening), want+", Y, Z")
		same(t, there.members(), here.members())
		same(t, strings.Contains(there.members(), stays+":3"), true)
		must(there.verify())
	}
}

func TestChangingAnEntrantChangesNoPlayerAndLeavesNoSlipBehind(t *testing.T) {
	d := inMemory(t)
	first := d.hold("Odile")
	second := d.hold("Odile", "jaenne")
	for _, name := range []string{"jeanne", "Lea", "Jeanne"} {
		second.Entrants[0].Name, second.Entrants[1].Name = "Mia", name
		second = get(d.SaveTournament(second, tick()))
	}
	same(t, d.entrants(first), "Odile, X, Y, Z")
	same(t, d.members(), "Jeanne:1 Mia:1 Odile:1 X:1 Y:2 Z:2")
	same(t, len(get(d.Players())), 6)
	same(t, strings.Contains(d.backup(), "jaenne"), false)
	must(d.Rename(d.player("Mia"), "Jaenne"))
}

func TestAnOpenEveningDoesNotUndoARename(t *testing.T) {
	d := inMemory(t)
	open := d.hold("Jean", "Odile")
	jean := d.player("Jean")
	must(d.Rename(jean, "Jean (Waimes)"))
	must(d.Rename(d.player("Odile"), "Jean"))
	open.Entrants[0].Paid = true
	saved := get(d.SaveTournament(open, tick()))
	same(t, saved.Entrants[0], tournament.Entrant{Name: "Jean (Waimes)", Paid: true})
	same(t, d.entrants(open), "Jean (Waimes), Jean, Y, Z")
	same(t, d.player("Jean (Waimes)"), jean)
	same(t, open.Entrants[0].Name, "Jean")
}

func TestTheUpdateMakesPlayersOfEntrants(t *testing.T) {
	for _, folder := range []string{"version1", "database3", "database4"} {
		dir := newFolder(t)
		must(disk.WriteFile(filepath.Join(dir, database.FileName), get(os.ReadFile(filepath.Join("testdata", folder, database.FileName)))))
		old := database.ConnectToWrite(filepath.Join(dir, database.FileName))
		get(old.Exec(`UPDATE tournaments SET tournament = replace(replace(replace(tournament,
			'Odile Lejoly', 'Odile'), 'Jos Solheid', 'D''Hondt J'), 'Fernand Thunus', 'D’Hondt J')`))
		must(old.Close())
		d := openAt(t, dir)
		same(t, d.members(), "Annemie Peeters:1 D'Hondt J:1 Gertrud Gabriel:1 Jeanne Van den Broeck:1 Léon Müller:1 Marcel Marichal:1 Odile:1 Émile Dethier:1")
		same(t, strings.Contains(d.entrants(d.evening()), "D'Hondt J, Gertrud Gabriel, D'Hondt J (2)"), true)
		must(d.Rename(d.player("Odile"), "Odile L"))
		must(d.Rename(d.player("D'Hondt J"), "Jos"))
		same(t, strings.Contains(d.people(), "Odile L:"), true)
		same(t, d.entrants(d.evening()), "Odile L, Marcel Marichal, Jeanne Van den Broeck, Léon Müller, Émile Dethier, Annemie Peeters, Jos, Gertrud Gabriel, Jos (2)")
	}
}

func TestTournamentsAreListedAndChosenByTheirDay(t *testing.T) {
	d, zone := inMemory(t), time.FixedZone("", 3600)
	started := time.Date(2026, 3, 5, 20, 0, 0, 0, zone)
	for i, date := range []string{"2026-12-25", "", "2025-12-31", "2026-03-05"} {
		e := sample.Tournament(4, 1, 0)
		e.Name, e.Date = fmt.Sprint(i), date
		get(d.SaveTournament(model.Tournament{Evening: e}, started.Add(time.Duration(i)*time.Minute)))
	}
	for f, want := range map[model.Filter]string{
		{}: "0312", {From: model.StartOfDate(2026, 1, 1, zone)}: "031", {Until: model.StartOfDate(2026, 1, 1, zone)}: "2",
		{From: model.StartOfDate(2026, 12, 25, zone), Until: model.StartOfDate(2026, 12, 26, zone)}: "0", {Until: started.Add(2 * time.Minute)}: "12",
	} {
		got := ""
		for _, found := range get(d.Tournaments(f, 9)) {
			got += found.Name
		}
		same(t, got, want)
	}
	same(t, get(d.Tournaments(model.Filter{}, 1))[0].Name, "0")
	same(t, fmt.Sprint(get(d.Years(zone))), "[2026 2025]")
}

func TestTheGamesOfAnEveningSetUpLongBeforeAreNotTonights(t *testing.T) {
	d := inMemory(t)
	d.restore(`{"variant":"force","rules":{"lines":1},"deals":[{"result":"A"}]}`)
	match, e := d.all()[0], sample.Tournament(4, 1, 1)
	same(t, d.eveningsOn(match.Started)[0].InTournament, false)
	e.Date, e.Rounds[0].Tables[0].Matches = match.Started.Format(time.DateOnly), []string{match.ID}
	get(d.SaveTournament(model.Tournament{Evening: e}, match.Started.AddDate(0, -1, 0)))
	same(t, d.eveningsOn(match.Started)[0].InTournament, true)
}
