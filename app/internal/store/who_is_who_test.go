package store

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/store/backup"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// restoreAnswering restores a file after the user has changed the guesses, which it returns as they were made.
func (d device) restoreAnswering(file string, answer func(*backup.Guess)) (guesses string) {
	in := get(d.ReadBackup(context.Background(), strings.NewReader(file), nil))
	defer in.Close()
	for i, g := range in.Guesses {
		if !g.IsPlain() {
			guesses += fmt.Sprint(g, " by ", []string{"seat", "name", "likeness"}[g.Why], "; ")
		}
		answer(&in.Guesses[i])
	}
	get(d.Restore(context.Background(), in, tick(), nil))
	return guesses
}

func asGuessed(*backup.Guess) {}

func TestAFamilysBackupChangesNobodyOfAClub(t *testing.T) {
	d := inMemory(t)
	d.restore(restoring("club-backup"))
	entrants, before := d.entrants(d.evening()), d.holdings()
	same(t, d.restoreAnswering(restoring("family-backup"), asGuessed), "Marco by name; Papy by name; ")
	same(t, d.entrants(d.evening()), entrants)
	for line := range strings.Lines(before) {
		same(t, strings.Contains(d.holdings(), strings.TrimSpace(line)), true)
	}
	same(t, d.people(), "Anne:3 Els:2 Jean:3 Jos:3 Luc:3 Marc:2 Marco:6 Marie:4 Papy:4 Paul:3 Zoé:3")
}

func TestAClubsEveningKeepsItsOpponentsApartOnAFamilysTablet(t *testing.T) {
	d := inMemory(t)
	d.restore(restoring("family-backup"))
	same(t, d.restoreAnswering(restoring("evening-plain"), asGuessed), "Marco by name; ")
	same(t, d.entrants(d.evening()), "Jean, Anne, Marie, Luc, Marc, Marco, Els, Jos")
	same(t, d.people(), "Marco:3 Papy:3 Paul:3 Zoé:3")
}

func TestANamesakeWhoIsSomeoneElseStaysSo(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	here.start("Jean", "Odile", "", "")
	there.start("Jean", "Odile", "", "")
	same(t, here.restoreAnswering(there.backup(), func(g *backup.Guess) { g.Accepted = g.Name == "Odile" }), "Jean by name; Odile by name; ")
	there.start("Jean", "Odile", "", "")
	must(there.Rename(there.player("Odile"), "Mamy"))
	same(t, here.restoreAnswering(there.backup(), asGuessed), "")
	same(t, here.people(), "Jean (2):2 Jean:1 Odile:3")
	same(t, there.restoreAnswering(here.backup(), asGuessed), "")
	same(t, there.people(), "Jean (2):1 Jean:2 Mamy:3")

	// Whom a restore took for someone can be parted from them later.
	must(here.Separate(get(here.MergedInto(here.player("Odile")))[0].ID))
	same(t, here.people(), "Jean (2):2 Jean:1 Odile (2):2 Odile:1")
}

func TestTwoDevicesThatWereUpdatedApartKnowTheirPeopleByTheirSeats(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	here.restore(version1("archive.json"))
	there.restore(version1("archive.json"))
	must(there.Rename(there.player("Odile"), "Mamy"))
	there.start("Mamy", "", "", "")
	same(t, strings.Contains(here.restoreAnswering(there.backup(), asGuessed), "Mamy = Odile by seat"), true)
	same(t, here.people(), "Jeanne:7 Joséphine:1 Léon:6 Marcel:6 Odile:9")
	same(t, len(here.all()), len(there.all()))
	same(t, here.found(model.Filter{}), 1)
}

func TestASimilarNameIsProposedAndNotTaken(t *testing.T) {
	for accepted, want := range map[bool]string{false: "DUPONT Joseph:1 Joseph Dupont:1", true: "Joseph Dupont:2"} {
		d := inMemory(t)
		d.start("Joseph Dupont", "", "", "")
		same(t, d.restoreAnswering(`{"variant":"force","players":["DUPONT Joseph","","",""]}`, func(g *backup.Guess) { g.Accepted = g.Accepted || accepted }), "DUPONT Joseph = Joseph Dupont by likeness; ")
		same(t, d.people(), want)
	}
}

func TestAMatchFileRenamesNobody(t *testing.T) {
	history, match := mergingFile("renamed-history"), mergingFile("match-from-before-rename")
	for name, c := range map[string]struct{ was, is, people string }{
		"as it is":            {"", "", "Odile L:2"},
		"with a new note":     {`"seats"`, `"note": "close", "seats"`, "Odile L:2"},
		"gone another way":    {`"result": "A"`, `"result": "tie"`, "Odile L:2"},
		"of a match not here": {`"cd613e30`, `"00000000`, "Odile L:2 Odile:1"},
	} {
		t.Run(name, func(t *testing.T) {
			d := inMemory(t)
			d.restore(history)
			d.restore(strings.Replace(match, c.was, c.is, 1))
			_, afterOdile, _ := strings.Cut(d.people(), "Odile")
			same(t, "Odile"+afterOdile, c.people)
		})
	}
	d := inMemory(t)
	d.restore(match)
	d.restore(history)
	same(t, d.firstSeats(), "Odile, Odile")
}

func TestAnotherNameInASeatIsACorrectionIfTheUserSaysSo(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start("Jean", "Odile", "", "")
	here.start("Marc", "", "", "")
	there.restore(here.backup())
	there.label(id, func(l *scoring.Labels) { l.Players = []string{"Marc", "Odile", "", ""} })
	same(t, here.restoreAnswering(there.matchFile(id), func(g *backup.Guess) { g.Accepted = g.IsPlain() }), "Marc = Jean by seat; ")
	versions := get(here.Versions(id))
	same(t, fmt.Sprint(versions[0].Players, versions[1].Players), "[Jean Odile  ] [Marc Odile  ]")
	same(t, here.people(), "Jean:1 Marc:1 Odile:1")
}

func TestACorrectedSeatTurnsNobodyIntoSomeoneElse(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start("Jean", "Odile", "", "")
	here.start("Paul", "", "", "")
	there.restore(here.matchFile(id))
	there.label(id, func(l *scoring.Labels) { l.Players = []string{"Paul", "Odile", "", ""} })
	there.start("Jean", "Paul", "", "")
	same(t, here.restoreAnswering(there.backup(), asGuessed), "Jean by name; Paul by name; ")
	same(t, here.people(), "Jean:1 Odile:1 Paul:3")
}

func TestAnEntrantInAnothersPlaceIsNotTakenForThem(t *testing.T) {
	here, there, _ := hall(t, sample.Tournament(4, 1, 0))
	there.change(update(0, func(n *tournament.Entrant) { n.Name = "Rita" }))
	same(t, here.restoreAnswering(there.backup(), asGuessed), "")
	same(t, here.evening().Entrants[0].Name, "Rita")
}
