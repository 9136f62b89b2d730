package store

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/backup"
	"couillon/scoring"
)

func TestWhoIsAPlayer(t *testing.T) {
	d := fresh(t)
	d.restore(clubHistory())
	d.start("  odile ", "Le\u0301on", "Leon", " ")
	slip := d.start("Odlie", "", "", "")
	d.label(slip, func(l *scoring.Labels) { l.Players = []string{"Odile", "", "", ""} })
	must(d.Delete(d.start("Guest", "", "", ""), tick()))
	same(t, d.people(), "Jeanne:7 Leon:1 Léon:6 Marcel:6 Odile:9")
	same(t, get(d.Players())[0].Name, "Odile")
}

func TestRenaming(t *testing.T) {
	here, there := fresh(t), fresh(t)
	id := here.start("Jean", "Odile", "", "")
	here.play(id, "A")
	old, file := here.backup(), here.matchFile(id)
	there.restore(old)
	jean := here.player("Jean")
	fails(t, here.Rename(jean, "ODILE"), model.ErrNameTaken)
	fails(t, here.Rename(jean, " "), model.ErrNoName)
	same(t, here.Rename(jean, strings.Repeat("x", 201)) != nil, true)
	must(here.Rename(jean, "Jean D.'); --"))
	here.start("Jean", "", "", "") // the newcomer for whom the name was freed
	same(t, here.restore(old), onlyMatches(backup.Changes{Known: 1}))
	same(t, here.restore(file), onlyMatches(backup.Changes{Known: 1}))
	same(t, here.people(), "Jean D.'); --:1 Jean:1 Odile:1")
	same(t, here.journal(id).Match.Players[0], "Jean D.'); --")
	same(t, get(here.History(model.Filter{Player: jean}, 0, 9))[0].Players[0], "Jean D.'); --")

	there.play(id, "B")
	there.start("Jean", "", "", "") // still the first Jean, on that device
	same(t, here.restore(there.backup()), onlyMatches(backup.Changes{Added: 1, Forward: 1}))
	same(t, here.people(), "Jean D.'); --:2 Jean:1 Odile:1")
	same(t, there.restore(here.backup()), onlyMatches(backup.Changes{Added: 1, Known: 2}))
	same(t, there.people(), "Jean (2):1 Jean:2 Odile:1")
}

func TestMergingTwoSpellings(t *testing.T) {
	d := fresh(t)
	d.start("Léon", "", "", "")
	id := d.start("Leon", "", "", "")
	old := d.backup()
	must(d.MergePlayers(d.player("Leon"), d.player("Léon")))
	same(t, d.restore(old), onlyMatches(backup.Changes{Known: 2}))
	d.start("leon", "", "", "")
	same(t, d.people(), "Léon:3")
	same(t, d.journal(id).Match.Players[0], "Léon")

	d.start("Lion", "", "", "")
	must(d.MergePlayers(d.player("Léon"), d.player("Lion")))
	d.start("Leon", "", "", "")
	same(t, d.people(), "Lion:5")
}

func TestABackupFromBetweenTwoRenames(t *testing.T) {
	d := fresh(t)
	d.restore(clubHistory())
	id := d.player("Odile")
	must(d.Rename(id, "Odile D."))
	between := d.backup()
	must(d.Rename(id, "Madame Odile"))
	same(t, d.restore(between), onlyMatches(backup.Changes{Known: 7}))
	same(t, d.people(), "Jeanne:7 Léon:5 Madame Odile:7 Marcel:6")
}

// firstSeats is who has the first seat in each match, oldest first.
func (d device) firstSeats() string {
	var names []string
	for _, l := range d.all() {
		names = append([]string{l.Player(0)}, names...)
	}
	return strings.Join(names, ", ")
}

func TestAMatchFileFromBetweenTwoRenames(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start("Odile", "Jo", "", "")
	odile := here.player("Odile")
	must(here.Rename(odile, "Odile D."))
	here.play(id, "A")
	between := here.matchFile(id)
	must(here.Rename(odile, "Madame Odile"))
	there.restore(here.backup())
	for _, d := range []device{here, there} {
		same(t, d.restore(between), onlyMatches(backup.Changes{Known: 1}))
		same(t, d.people(), "Jo:1 Madame Odile:1")
	}
}

func TestARenameReachesTheBenchAndTheLastNames(t *testing.T) {
	d := inMemory(t)
	d.start("Jeanne", "Andre", "André", "")
	id := d.start("Odile", "Andre", "", "")
	d.label(id, func(l *scoring.Labels) { l.Bench.Waiting = []string{"Jeanne"} })
	must(d.RememberNames(d.journal(id).Match))
	stale := d.journal(id)
	must(errors.Join(d.Rename(d.player("Jeanne"), "Jeanne D"), d.MergePlayers(d.player("Andre"), d.player("André"))))
	same(t, fmt.Sprint(d.all()[0].Players, d.all()[0].Bench.Waiting, get(d.LastNames(4)).Players), "[Odile André  ] [Jeanne D] [Odile André  ]")

	// A window that still shows the old names means the same people by them.
	labels := stale.Match.Labels
	labels.Players, labels.Bench.Waiting = []string{"Jeanne", "Andre", "", ""}, []string{"Odile"}
	must(d.add(stale, journal.Entry{Kind: journal.Label, At: tick(), Labels: &labels}))
	same(t, d.people(), "André:2 Jeanne D:2")
}

func TestAMergeCanBeUndone(t *testing.T) {
	d := inMemory(t)
	id := d.start("Andre", "", "", "")
	d.play(id, strings.Repeat("A", scoring.MaxLines))
	d.start("André", "", "", "")
	d.winter()
	before, andre := d.lists(), d.player("Andre")
	must(d.MergePlayers(andre, d.player("André")))
	d.label(id, func(l *scoring.Labels) { l.Note = "close" })
	d.edit(func(s *model.Season) { s.Best++ })
	elsewhere := inMemory(t)
	elsewhere.restore(d.backup())
	for _, d := range []device{d, elsewhere} {
		same(t, d.people(), "André:2")
		merged := get(d.MergedInto(d.player("André")))
		same(t, fmt.Sprint(len(merged), merged[0].Name, merged[0].Matches, merged[0].Evenings), "1Andre1 1")
		must(d.Separate(andre))
		same(t, strings.Contains(before, d.people()+"\n") && strings.Contains(before, d.members()+"\n"), true)
		same(t, summaryOf(d.season()), "Winter, best 4, guests [Luc], Feb: André Mia; Jan: Andre Luc; tournament")
	}
}

func TestAMergeFromBeforeTheUpdateCanBeUndone(t *testing.T) {
	d := inMemory(t)
	d.restore(restoring("family-backup"))
	must(d.Separate(get(d.MergedInto(d.player("Marco")))[0].ID))
	same(t, d.people(), "Marc:2 Marco:1 Papy:3 Paul:3 Zoé:3")
}
