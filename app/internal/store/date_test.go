package store

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/backup"
)

var lastSummer = time.Date(2025, 7, 14, 19, 30, 0, 0, time.UTC)

func (d device) redate(id string, started time.Time) {
	if d.journal(id).IsEmptyBoard() { // which would be in no list
		d.play(id, "A")
	}
	j := d.journal(id)
	must(d.add(j, journal.Redating(j.Match.Labels, started, tick())))
}

// playedLastSummer is how many matches the history finds on that day, and shows with that date.
func (d device) playedLastSummer() (n int) {
	for _, l := range get(d.History(model.Filter{From: lastSummer, Until: lastSummer.Add(time.Hour)}, 0, 9)) {
		if l.Started.Equal(lastSummer) && d.journal(l.ID).Match.Started.Equal(lastSummer) {
			n++
		}
	}
	return n
}

func TestACorrectedDateIsListedAndRestored(t *testing.T) {
	here, there, fresh := inMemory(t), inMemory(t), inMemory(t)
	id := here.start()
	here.play(id, "AB")
	before := here.backup()
	there.restore(before)
	here.redate(id, lastSummer)
	here.play(id, "<")
	same(t, here.playedLastSummer(), 1)

	same(t, there.restore(here.backup()), onlyMatches(backup.Changes{Forward: 1}))
	same(t, there.restore(before), onlyMatches(backup.Changes{Known: 1}))
	same(t, there.playedLastSummer(), 1)
	fresh.restore(here.backup())
	same(t, fresh.backup(), here.backup())
}

func TestTwoCorrectedDatesAreAQuestionUnlessTheyAgree(t *testing.T) {
	for days, want := range []backup.Changes{{Known: 1}, {Parted: 1}} {
		here, there := inMemory(t), inMemory(t)
		id := here.start()
		here.play(id, "A")
		there.restore(here.backup())
		here.redate(id, lastSummer)
		there.redate(id, lastSummer.AddDate(0, 0, days))
		same(t, here.restore(there.backup()), onlyMatches(want))
	}
}

func TestADateCorrectedOnACopyFromAMatchFileComesBack(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start()
	here.play(id, "AB")
	there.restore(here.matchFile(id))
	there.redate(id, lastSummer)
	same(t, here.restore(there.backup()), onlyMatches(backup.Changes{Forward: 1}))
	same(t, here.restore(there.backup()), onlyMatches(backup.Changes{Known: 1}))
	same(t, here.playedLastSummer(), 1)
}

func TestADateEditedInABackupOutranksItsJournal(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	here.redate(here.start(), lastSummer.AddDate(0, 0, 1))
	there.restore(strings.Replace(here.backup(), "2025-07-15", "2025-07-14", 1))
	same(t, there.playedLastSummer(), 1)
}

func TestAMatchMovedToAnotherDayLeavesTonightsTally(t *testing.T) {
	d := inMemory(t)
	id := d.start()
	for !d.journal(id).Match.Score().Over() {
		d.play(id, "A")
	}
	ended := d.journal(id).Last().At
	same(t, len(d.eveningsOn(ended)), 1)
	d.redate(id, lastSummer)
	same(t, len(d.eveningsOn(ended)), 0)
}

func TestNewYearsEveLastsUntilFive(t *testing.T) {
	d := inMemory(t)
	d.redate(d.start(), time.Date(2026, 1, 1, 4, 59, 0, 0, time.UTC))
	same(t, fmt.Sprint(get(d.Years(time.UTC))), "[2025]")
}
