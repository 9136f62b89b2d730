package store

import (
	"strings"
	"testing"

	"couillon/scoring"
)

func TestWhoIsAPlayer(t *testing.T) {
	d := fresh(t)
	d.restore(club())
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
	fails(t, here.Rename(jean, "ODILE", tick()), ErrNameTaken)
	fails(t, here.Rename(jean, " ", tick()), ErrNoName)
	same(t, here.Rename(jean, strings.Repeat("x", 201), tick()) != nil, true)
	must(here.Rename(jean, "Jean D.'); --", tick()))
	here.start("Jean", "", "", "") // the newcomer for whom the name was freed
	same(t, here.restore(old), Merged{Known: 1})
	same(t, here.restore(file), Merged{Known: 1})
	same(t, here.people(), "Jean D.'); --:1 Jean:1 Odile:1")
	same(t, here.journal(id).Match.Players[0], "Jean D.'); --")
	same(t, get(here.History(Filter{Player: jean}, 0, 9))[0].Players[0], "Jean D.'); --")

	there.play(id, "B")
	there.start("Jean", "", "", "") // still the first Jean, on that device
	same(t, here.restore(there.backup()), Merged{Added: 1, Updated: 1})
	same(t, here.people(), "Jean D.'); --:2 Jean:1 Odile:1")
	same(t, there.restore(here.backup()), Merged{Added: 1, Known: 2, Players: 1})
	same(t, there.people(), here.people())
}

func TestMergingTwoSpellings(t *testing.T) {
	d := fresh(t)
	d.start("Léon", "", "", "")
	id := d.start("Leon", "", "", "")
	old := d.backup()
	must(d.MergePlayers(d.player("Leon"), d.player("Léon"), tick()))
	same(t, d.restore(old), Merged{Known: 2})
	d.start("leon", "", "", "")
	same(t, d.people(), "Léon:3")
	same(t, d.journal(id).Match.Players[0], "Léon")

	d.start("Lion", "", "", "")
	must(d.MergePlayers(d.player("Léon"), d.player("Lion"), tick()))
	d.start("Leon", "", "", "")
	same(t, d.people(), "Lion:5")
}

func TestMergesInOppositeDirectionsEndWithTheLater(t *testing.T) {
	here, there := fresh(t), fresh(t)
	here.start("Jo", "", "", "")
	here.start("Joe", "", "", "")
	there.restore(here.backup())
	must(here.MergePlayers(here.player("Jo"), here.player("Joe"), tick()))
	must(there.MergePlayers(there.player("Joe"), there.player("Jo"), tick()))
	first := here.backup()
	here.restore(there.backup())
	there.restore(first)
	same(t, here.people()+" "+there.people(), "Jo:2 Jo:2")
}

func TestABackupFromBetweenTwoRenames(t *testing.T) {
	d := fresh(t)
	d.restore(club())
	id := d.player("Odile")
	must(d.Rename(id, "Odile D.", tick()))
	between := d.backup()
	must(d.Rename(id, "Madame Odile", tick()))
	same(t, d.restore(between), Merged{Known: 7})
	same(t, d.people(), "Jeanne:7 Léon:5 Madame Odile:7 Marcel:6")
}
