package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
	"couillon/app/internal/system/disk"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// version1 is a file as the first release wrote it. These are never edited or made again.
func version1(name string) string {
	return string(get(os.ReadFile(filepath.Join("testdata/version1", name))))
}

// holdsAll checks that some JSON says all that other JSON does. A later release may say more.
func holdsAll(t *testing.T, path string, got, want any) {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for key, value := range want {
			if key != "format" {
				holdsAll(t, path+"."+key, fields[key], value)
			}
		}
	case []any:
		items, _ := got.([]any)
		if len(items) != len(want) {
			t.Fatalf("%s has %d items, want %d", path, len(items), len(want))
		}
		for i, value := range want {
			holdsAll(t, fmt.Sprint(path, ".", i), items[i], value)
		}
	default:
		if got != want {
			t.Errorf("%s is %v, want %v", path, got, want)
		}
	}
}

// holdsAllOf checks a history against an archive of any release, but for what only merging needed.
func holdsAllOf(t *testing.T, d device, archive string) {
	got, want := lastingPart(d.backup()), lastingPart(archive)
	holdsAll(t, "archive", got, want)
}

func lastingPart(archive string) (sections map[string]any) {
	must(json.Unmarshal([]byte(archive), &sections))
	var prune func(value any) any
	prune = func(value any) any {
		switch value := value.(type) {
		case map[string]any:
			for _, key := range strings.Fields("ledger player_ids people shelvings shelved redundant seated twin changed terms_changed key lineage") {
				delete(value, key)
			}
			joinSeats(value)
			for key, inner := range value {
				value[key] = prune(inner)
			}
		case []any:
			for i := range value {
				value[i] = prune(value[i])
			}
			return slices.DeleteFunc(value, func(item any) bool { fields, _ := item.(map[string]any); return fields["dropped"] == true })
		}
		return value
	}
	prune(sections)
	delete(sections, "players") // their names are in the matches
	// In a journal, people have become IDs and text that was replaced is rubbed out.
	for _, record := range sections["records"].(map[string]any) {
		entries, _ := record.(map[string]any)["journal"].([]any)
		for _, entry := range entries {
			labels, _ := entry.(map[string]any)["labels"].(map[string]any)
			start, _ := entry.(map[string]any)["match"].(map[string]any)
			for _, key := range strings.Fields("players bench substitutions note place sides") {
				delete(labels, key)
				delete(start, key)
			}
		}
		if len(entries) == 1 { // it only repeats the match
			delete(record.(map[string]any), "journal")
		}
	}
	return sections
}

// joinSeats puts a released table in the present form, where seats 4 and 5 have no keys of their own.
func joinSeats(table map[string]any) {
	seats, isTable := table["seats"].([]any)
	if !isTable {
		return
	}
	moreSeats, _ := table["more_seats"].([]any)
	table["seats"] = append(seats, moreSeats...)
	guests, _ := table["guests"].([]any)
	moreGuests, _ := table["more_guests"].([]any)
	if guests != nil || moreGuests != nil {
		all := []any{"", "", "", "", "", ""}
		copy(all, guests)
		copy(all[4:], moreGuests)
		table["guests"] = all
	}
	delete(table, "more_seats")
	delete(table, "more_guests")
}

func isVersion1(t *testing.T, d device) {
	holdsAllOf(t, d, version1("archive.json"))
	for _, l := range d.all() {
		same(t, l.Score().Now, d.journal(l.ID).Match.Score().Now)
	}
	same(t, d.people(), "Jeanne:7 Joséphine:1 Léon:6 Marcel:6 Odile:8")
	same(t, get(d.Statistics(t.Context(), model.Filter{}, nil)).Deals, 18)
	noted := get(d.History(model.Filter{Search: "josephine hamois"}, 0, 9))
	same(t, len(noted) == 1 && d.journal(noted[0].ID).CanRedo(), true)
	same(t, d.restore(version1("archive.json")), backup.Restored{Matches: backup.Changes{Known: 11}, Tournaments: backup.Changes{Known: 1}, HouseRules: backup.Changes{Known: len(lastingPart(version1("archive.json"))["house_rules"].([]any))}})
	same(t, d.restore(clubHistory()), onlyMatches(backup.Changes{Known: 7})) // matches without an ID still get the same
}

func TestAVersion1DatabaseOpensWhole(t *testing.T) {
	dir := newFolder(t)
	must(disk.WriteFile(filepath.Join(dir, database.FileName), []byte(version1(database.FileName))))
	d := openAt(t, dir)
	isVersion1(t, d)
	same(t, get(d.Settings())["language"], "fr")
}

func TestAVersion1ArchiveRestoresWhole(t *testing.T) {
	d := fresh(t)
	d.restore(version1("archive.json"))
	isVersion1(t, d)
}

// laterFixtures lists the folders of the versions after the first release's.
func laterFixtures(t *testing.T) []string {
	folders := get(filepath.Glob("testdata/database*"))
	same(t, len(folders), len(migrations())-2)
	return folders
}

func TestEveryLaterDatabaseAndArchiveOpensWhole(t *testing.T) {
	for _, folder := range laterFixtures(t) {
		archive := string(get(os.ReadFile(filepath.Join(folder, "archive.json"))))
		dir := newFolder(t)
		must(disk.WriteFile(filepath.Join(dir, database.FileName), get(os.ReadFile(filepath.Join(folder, database.FileName)))))
		opened, restored := openAt(t, dir), fresh(t)
		restored.restore(archive)
		for _, d := range []device{opened, restored} {
			holdsAllOf(t, d, archive)
			must(d.verify())
		}
		same(t, opened.lists(), restored.lists())
		same(t, opened.restore(archive).BringsNothing(), true)
		same(t, opened.restore(restored.backup()).BringsNothing(), true)
	}
}

func TestAMigrationRebuildsAllThatIsCached(t *testing.T) {
	dir := newFolder(t)
	path := filepath.Join(dir, database.FileName)
	must(disk.WriteFile(path, []byte(version1(database.FileName))))
	old := database.ConnectToWrite(path)
	get(old.Exec(`DELETE FROM boards; UPDATE matches SET (started, changed, variant, state, search, summary) = (0, 0, '', 'open', '', '{}');
		UPDATE players SET key = n, search = ''; UPDATE tournaments SET search = '', variant = ''`))
	must(old.Close())
	d := openAt(t, dir)
	isVersion1(t, d)
	same(t, len(get(d.Tournaments(model.Filter{Search: "oudler", Variant: "malmedy"}, 9))), 1)
}

func TestTheUpdateMakesOnePlayerOfTwoApostrophes(t *testing.T) {
	dir := newFolder(t)
	path := filepath.Join(dir, database.FileName)
	must(disk.WriteFile(path, []byte(version1(database.FileName))))
	old := database.ConnectToWrite(path)
	get(old.Exec(`UPDATE players SET name = 'D''Hondt', key = 'd''hondt' WHERE name = 'Marcel'; UPDATE players SET name = 'D’Hondt', key = 'd’hondt' WHERE name = 'Joséphine'`))
	must(old.Close())
	same(t, openAt(t, dir).people(), "D’Hondt:7 Jeanne:7 Léon:6 Odile:8")
}

// TestMakeFixtures writes the fixtures of a new database version. It never replaces any.
func TestMakeFixtures(t *testing.T) {
	if os.Getenv("COUILLON_MAKE_FIXTURES") == "" {
		t.Skip("make fixtures runs it")
	}
	folder := fmt.Sprint("testdata/database", len(migrations()))
	must(os.Mkdir(folder, 0o755))
	d, other := fresh(t), fresh(t)
	d.restore(version1("archive.json"))
	clock = clock.AddDate(0, 9, 0)
	for _, v := range scoring.Variants() {
		var file strings.Builder
		must(scoring.Write(&file, sample.Midway(v, v.Rules)))
		d.restore(file.String())
	}
	d.play(d.start(), "A+B-+<")
	d.restore(`{"variant":"troeven-solo","deals":[{"result":"adjust","add":[-2,1,0]}]}`)
	d.restore(`{"matches":[{"variant":"couillon","board":"paper"},{"variant":"force","board":"strokes"},{"variant":"kujong","rules":{"short_after_first":true}},
		{"variant":"konter","deals":[{"result":"A","call":"mit","konter":true}]},{"variant":"stvith","deals":[{"result":"B","call":"re","knocks":2}]}]}`)
	for key, calls := range map[string]scoring.CallSet{"konter": {Konter: true}, "stvith": {Call: scoring.Re, Knocks: 1}} {
		must(d.SetHand(d.journal(get(d.History(model.Filter{Variant: key}, 0, 1))[0].ID), model.Hand{CallSet: calls}))
	}
	d.restore(`{"variant":"malmedy","rules":{"raises":"double","penalty":"no-trick","direction":"anticlockwise"},"deals":[{"result":"A","call":"re","sweep":true}]}`)
	force := get(scoring.Lookup("force"))
	must(d.SaveHouseRules(model.HouseRules{Name: "Notre jeu", Variant: force, Rules: force.Rules, Board: scoring.Paper, Ours: true}, tick()))
	dated := d.journal(d.start())
	must(d.add(dated, journal.Entry{Kind: journal.Deal, At: tick(), Started: tick(), Deal: &scoring.Deal{Result: scoring.Tie}}))
	evening := d.start("Odile", "Fernand", "Marcel", "Léon")
	d.play(evening, "AB")
	d.substitute(evening, 1, "Lucien")
	d.play(evening, "A<<>")
	d.label(evening, func(l *scoring.Labels) {
		l.Bench = scoring.Bench{Waiting: []string{"Fernand", "Jeanne"}, Turn: scoring.LosersGetUp, Leaving: []int{2}}
	})
	id, putBack := d.start("Mia", "D’Hondt", "", ""), d.start("Luc", "", "", "")
	d.redate(putBack, lastSummer)
	d.play(id, "AB")
	other.restore(d.backup())
	d.play(id, "<")
	other.play(id, "A") // a second version
	other.start("Ann", "", "", "")
	must(errors.Join(d.Delete(putBack, tick()), d.Undelete(putBack)))
	must(errors.Join(d.Rename(d.player("Mia"), "Mia L"), d.Rename(d.player("Mia L"), "Ann")))
	d.restore(other.backup()) // whose Ann is someone else
	other.start("Luc", "Marsel", "Barnabé", "")
	d.restore(other.backup())
	must(errors.Join(d.MergePlayers(d.player("Marsel"), d.player("Marcel")), d.Forget(d.player("Barnabé"), "Anonyme", tick())))
	holdAVillageEvening(t, d)
	must(os.WriteFile(filepath.Join(folder, "archive.json"), []byte(d.backup()), 0o644))
	must(os.WriteFile(filepath.Join(folder, "vocabulary.txt"), []byte(vocabulary()), 0o644))
	get(d.Reader.Exec(`VACUUM INTO ?`, filepath.Join(folder, database.FileName)))
}

// holdAVillageEvening gives the fixtures all that a tournament and a season can hold.
func holdAVillageEvening(t *testing.T, d device) {
	e := byGames(8, 2)
	e.Name, e.Date, e.Fee, e.Prizes = "Kermesse", "2026-12-26", 500, 3
	must(errors.Join(e.Join(tournament.Entrant{Name: "Joseph", Partner: "Anne", Paid: true}), e.SetLeftover(tournament.TableOfSix), e.SetRankBy(tournament.GamesWon)))
	laptop, tablet, _ := hall(t, e)
	laptop.change(game(0, 0, 3), game(0, 1, 4), game(0, 1, 2), game(1, 0, 1), func(e *tournament.Evening) error { return e.SetLeftover(tournament.Volunteers) })
	tablet.change(game(1, 0, 2), game(1, 1, 5))
	laptop.restore(tablet.backup())
	d.restore(laptop.backup())
	must(d.Rename(d.player("Joseph"), "Joseph (Waimes)"))
	winter := get(d.SaveSeason(model.Season{Name: "Winter", Best: 3, Least: 2, Guests: []string{"Anne", "Odile"}, Evenings: []model.SeasonEvening{
		ranking("Dropped", "", "Jeanne"), ranking("November", "2026-11-06", "Andre Blaise", "Odile"), {Tournament: laptop.evening().ID},
	}}, tick()))
	winter.Guests, winter.Evenings = winter.Guests[:1], winter.Evenings[1:]
	get(d.SaveSeason(winter, tick()))
	get(d.SaveSeason(model.Season{Name: "Deleted", Identity: model.Identity{Removed: true}}, tick()))
}
