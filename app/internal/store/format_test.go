package store

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/google/uuid"

	"couillon/app/internal/journal"
	"couillon/app/internal/sample"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

func formatOf(file string) int {
	var start struct{ Format int }
	must(json.Unmarshal([]byte(file), &start))
	return start.Format
}

func TestABackupHasTheLowestFormatThatHoldsAllOfIt(t *testing.T) {
	correct := func(d device, id string, deals ...scoring.Deal) {
		j := d.journal(id)
		m := j.Match
		m.Deals = deals
		must(d.Append(get(j.With(journal.Entry{Kind: journal.Correct, At: tick(), Change: journal.Between(j.Match, m)})), Hand{}))
	}
	const adjusted = `{"variant":"force","deals":[{"result":"adjust","add":[1,0]}]}`
	for name, c := range map[string]struct {
		do   func(d device)
		want int
	}{
		"nothing":                    {func(device) {}, 1},
		"the first release's backup": {func(d device) { d.restore(version1("archive.json")) }, 1},
		"plain deals":                {func(d device) { d.play(d.start(), "AtB<") }, 1},
		"an adjustment":              {func(d device) { d.play(d.start(), "A+B") }, 2},
		"an imported adjustment":     {func(d device) { d.restore(adjusted) }, 2},
		"an undone adjustment":       {func(d device) { d.play(d.start(), "A+<B") }, 2},
		"an imported one, undone": {func(d device) {
			d.restore(adjusted)
			d.play(d.all()[0].ID, "<")
		}, 2},
		"an inserted one, deleted": {func(d device) {
			id := d.start()
			correct(d, id, d.journal(id).Match.Adjustment(scoring.Counts{1}))
			correct(d, id)
		}, 2},
		"a bench that has gone home": {func(d device) {
			id := d.start()
			d.label(id, func(l *scoring.Labels) { l.Bench.Waiting = []string{"Lucien"} })
			d.label(id, func(l *scoring.Labels) { l.Bench.Waiting = nil })
		}, 2},
		"a substitute":     {func(d device) { d.substitute(d.start("Odile", "Jeanne", "Marcel", "Léon"), 1, "Lucien") }, 2},
		"the paper ladder": {func(d device) { d.restore(`{"variant":"force","board":"paper"}`) }, 2},
		"short cows, saved under a name": {func(d device) {
			kujong := get(scoring.Lookup("kujong"))
			rules := kujong.Rules
			rules.ShortAfterFirst = true
			must(d.SaveHouseRules(HouseRules{Name: "Ours", Variant: kujong, Rules: rules, Changed: tick()}))
		}, 2},
		"an adjustment in the bin": {func(d device) {
			d.restore(adjusted)
			must(d.Delete(d.all()[0].ID, tick()))
		}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			d, other := inMemory(t), inMemory(t)
			c.do(d)
			same(t, formatOf(d.backup()), c.want)
			other.restore(d.backup())
			same(t, formatOf(other.backup()), c.want)
			get(d.writer.Exec(`UPDATE matches SET format = 9; UPDATE tournaments SET format = 9`))
			must(d.write("rebuild", rebuild))
			same(t, formatOf(d.backup()), c.want)
		})
	}
}

func TestHouseRulesAndTournamentsHaveTheFormatOfTheirGame(t *testing.T) {
	for _, v := range scoring.Variants() {
		withRules, withTournament, want := inMemory(t), inMemory(t), scoring.NewMatch(v).LowestFormat()
		must(withRules.SaveHouseRules(HouseRules{Name: "Ours", Variant: v, Rules: v.Rules, Changed: tick(), Removed: true}))
		same(t, formatOf(withRules.backup()), want)
		if v.Sides == 2 {
			evening := Tournament{Evening: sample.Evening(4, 1, 0)}
			evening.Variant, evening.Rules, evening.Games = v, v.Rules, 1
			get(withTournament.SaveTournament(evening, tick()))
			same(t, formatOf(withTournament.backup()), want)
		}
	}
}

func TestAMatchFileLeavesOutWhatWasUndoneAndSoNeedsNoNewerFormat(t *testing.T) {
	d := inMemory(t)
	id := d.start()
	d.play(id, "A+<")
	same(t, formatOf(d.matchFile(id)), 1)
}

func TestFilesWithoutIDsThatDifferInAnAdjustmentAreTwoMatches(t *testing.T) {
	d := inMemory(t)
	for _, add := range []string{"[1,0]", "[0,1]", "[1,0]"} {
		d.restore(`{"variant":"force","deals":[{"result":"adjust","add":` + add + `}]}`)
	}
	same(t, len(d.all()), 2)
}

func TestAMatchFileThatWentOnWithAnAdjustmentKeepsItsDealer(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start()
	here.play(id, "A")
	there.restore(here.matchFile(id))
	here.play(id, "+")
	same(t, there.restore(here.matchFile(id)), Merged{Updated: 1})
	same(t, there.journal(id).Last().Kind, journal.Deal)
	same(t, there.journal(id).Match.Dealer, 1)
	same(t, formatOf(there.backup()), 2)
}

func TestOnlyATournamentThatEarlierReleasesWouldGetWrongNeedsFormat3(t *testing.T) {
	leftover := func(choice tournament.Leftover) change {
		return func(e *tournament.Evening) error {
			err := errors.Join(e.SetLeftover(choice), e.Announce(1))
			e.Leftover = tournament.SitOut
			return err
		}
	}
	onTheBoard := func(e *tournament.Evening) error {
		m := e.NewMatch(e.Rounds[0].Tables[0])
		for m.ID = uuid.NewString(); !m.Score().Over(); {
			m.Deals = append(m.Deals, scoring.Deal{Result: "A", Dealer: len(m.Deals) % 4})
		}
		return e.Follow(0, 0, []scoring.Match{m, m})
	}
	for name, c := range map[string]struct {
		change change
		want   int
	}{
		"a sum":                {result(0, 0, 0, 7), 1},
		"a board":              {onTheBoard, 1},
		"a leaver":             {update(0, func(n *tournament.Entrant) { n.Left = true }), 1},
		"a couple":             {func(e *tournament.Evening) error { return e.KeepTogether(0, 1) }, 3},
		"volunteers":           {leftover(tournament.Volunteers), 3},
		"a table of six":       {leftover(tournament.TableOfSix), 3},
		"a choice of leftover": {func(e *tournament.Evening) error { e.Leftover = tournament.Volunteers; return nil }, 3},
		"games won":            {func(e *tournament.Evening) error { return e.SetRankBy(tournament.GamesWon) }, 3},
		"a date":               {func(e *tournament.Evening) error { e.Date = "2026-12-25"; return nil }, 3},
		"a fee":                {func(e *tournament.Evening) error { e.Fee = 500; return nil }, 3},
		"prizes":               {func(e *tournament.Evening) error { e.Prizes = 3; return nil }, 3},
		"a paid tick":          {update(0, func(n *tournament.Entrant) { n.Paid = true }), 3},
		"a single game":        {game(0, 0, 3), 3},
		"a correction":         {func(e *tournament.Evening) error { return errors.Join(result(0, 0, 0, 7)(e), result(0, 0, 0, 8)(e)) }, 3},
	} {
		t.Run(name, func(t *testing.T) {
			laptop, tablet, _ := hall(t, byGames(6, 2))
			laptop.change(c.change)
			same(t, formatOf(laptop.tournamentFile()), c.want)
			tablet.restore(laptop.backup())
			same(t, formatOf(tablet.backup()), c.want)
		})
	}
	laptop, tablet, _ := hall(t, byGames(4, 1))
	laptop.change(result(0, 0, 0, 7))
	tablet.change(result(0, 0, 0, 8))
	same(t, formatOf(tablet.tableFile(0, 0)), 3)
	laptop.restore(tablet.backup())
	same(t, formatOf(laptop.backup()), 3)
	laptop.settle(false)
	same(t, formatOf(laptop.backup()), 1)
}
