package store

import (
	"fmt"
	"strings"
	"testing"

	"couillon/app/internal/journal"
	"couillon/scoring"
)

// firstSeats is who has the first seat in each match, oldest first.
func (d device) firstSeats() string {
	var names []string
	for _, l := range d.all() {
		names = append([]string{l.Player(0)}, names...)
	}
	return strings.Join(names, ", ")
}

func TestAMatchFileFromBeforeARenameKeepsIt(t *testing.T) {
	history, match := mergingFile("renamed-history"), mergingFile("match-from-before-rename")
	for _, files := range [][]string{{history, match}, {match, history}} {
		d := inMemory(t)
		d.restore(files[0])
		d.restore(files[1])
		same(t, d.firstSeats(), "Odile L, Odile L")
		same(t, d.boards(), " ABBB")
		same(t, d.people(), "Jeanne:2 Léon:2 Marcel:2 Odile L:2")
	}
}

func TestEveryKindOfOldMatchFileMeansTheRenamedPlayer(t *testing.T) {
	history, match := mergingFile("renamed-history"), mergingFile("match-from-before-rename")
	for name, c := range map[string]struct{ was, is, people string }{
		"with a new note":        {`"seats"`, `"note": "close", "seats"`, "Odile L:2"},
		"with seats changed":     {`"Odile", "Jeanne"`, `"Jeanne", "Odile"`, "Odile L:2"},
		"gone another way":       {`"result": "A"`, `"result": "tie"`, "Odile L:2"},
		"of a match not here":    {`"cd613e30`, `"00000000`, "Odile L:3"},
		"begun after the rename": {`cd613e30-d8f1-4adf-91b7-584a2265b1f5", "started": "2026-12-20`, `", "started": "2026-12-22`, "Odile L:2 Odile:1"},
	} {
		t.Run(name, func(t *testing.T) {
			d := inMemory(t)
			d.restore(history)
			d.restore(strings.Replace(match, c.was, c.is, 1))
			_, odiles, _ := strings.Cut(d.people(), " Odile")
			same(t, "Odile"+odiles, c.people)
			for _, l := range d.all() {
				same(t, strings.Contains(fmt.Sprint(l.Players), "Odile L"), !strings.HasPrefix(l.Started.String(), "2026-12-22"))
			}
		})
	}
}

func TestAMatchFileFromBetweenTwoRenames(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start("Odile", "Jo", "", "")
	odile := here.player("Odile")
	must(here.Rename(odile, "Odile D.", tick()))
	here.play(id, "A")
	between := here.matchFile(id)
	must(here.Rename(odile, "Madame Odile", tick()))
	there.restore(here.backup())
	for _, d := range []device{here, there} {
		same(t, d.restore(between), Merged{Known: 1})
		same(t, d.people(), "Jo:1 Madame Odile:1")
		same(t, get(d.PresentName("odile d.")), "Madame Odile")
		same(t, get(d.PresentName("Jo")), "Jo")
	}
}

func TestASecondWindowDoesNotUndoARename(t *testing.T) {
	one := fresh(t)
	id := one.start("Odile", "Jo", "", "")
	two := openAt(t, one.Dir)
	onItsTable := two.journal(id)
	must(one.Rename(one.player("Odile"), "Odile L", tick()))

	labels := onItsTable.Match.Labels
	labels.Players, labels.Note = []string{"Jo", "Odile", "Mia", ""}, "seats changed"
	must(two.Append(get(onItsTable.With(journal.Entry{Kind: journal.Label, At: tick(), Labels: &labels})), Hand{}))
	two.start(labels.Players...) // a rematch
	same(t, one.people(), "Jo:2 Mia:2 Odile L:2")
	same(t, two.journal(id).Match.Players[1], "Odile L")

	one.start("Odile", "", "", "") // this window knows that the name is free
	same(t, one.people(), "Jo:2 Mia:2 Odile L:2 Odile:1")
}

func TestNamesakesFromTwoDevicesAreOnePlayerUntilOneIsRenamed(t *testing.T) {
	here, there, both := inMemory(t), inMemory(t), inMemory(t)
	here.start("Odile", "", "", "")
	must(here.Rename(here.player("Odile"), "Ann", tick()))
	there.start("Ann", "", "", "")
	both.restore(here.backup())
	both.restore(there.backup())
	same(t, both.people(), "Ann:2")
	must(here.Rename(here.player("Ann"), "Ann D.", tick()))
	both.restore(here.backup())
	same(t, both.people(), "Ann D.:1 Ann:1")
}

func TestTheKindOfApostropheMakesNoSecondPlayer(t *testing.T) {
	d := inMemory(t)
	d.start("D'Hondt", "Marie-Lou", "", "")
	id := d.start("d’hondt", "Marie‑Lou", "", "")
	d.label(id, func(l *scoring.Labels) { l.Note = "again" })
	same(t, d.people(), "D'Hondt:2 Marie-Lou:2")
}

func TestARenameByTheFirstReleaseHoldsWhateverTheApostrophe(t *testing.T) {
	// That release made a player's ID from the name in small letters, apostrophe and all.
	history := strings.Replace(mergingFile("renamed-history"), firstPlayerID("odile"), derivedID("player d’hondt"), 1)
	history = strings.ReplaceAll(history, `"Odile"`, `"D’Hondt"`)
	d := inMemory(t)
	d.restore(history)
	d.restore(strings.NewReplacer("Odile", "D’Hondt", "cd613e30", "00000000").Replace(mergingFile("match-from-before-rename")))
	same(t, d.people(), "Jeanne:3 Léon:3 Marcel:3 Odile L:3")
	same(t, get(d.PresentName("D’Hondt")), "Odile L")
}
