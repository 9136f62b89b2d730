package organiser_test

import (
	"testing"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/model/link"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/words"
	"couillon/scoring"
)

func TestDealsThatDoNotComeToTheCountsAreLeftOut(t *testing.T) {
	for name, deals := range map[string][]scoring.Deal{
		"other counts": {{Result: "B"}, {Result: "B", Dealer: 1}},
		"too few":      {{Result: "A"}},
		"impossible":   {{Result: "A", Dealer: 5}, {Result: "A", Knocks: 900}},
	} {
		db, e := open(t, t.TempDir()), sample.Tournament(4, 1, 0)
		e.Rules.Deals = 2
		must(t, e.Announce(0))
		desk, err := organiser.Start(db, clock(), e)
		must(t, err)
		place := organiser.Ticket(words.In("en"), organiser.HashOf(desk.Tournament), &e, 0, 0).TableRef
		outcome, err := desk.Receive(link.Result{TableRef: place, Counts: [2]int{11, 14}, Deals: [][]scoring.Deal{deals}}, "")
		must(t, err)
		must(t, desk.Reload())
		matches, err := db.History(model.Filter{}, 0, 1)
		must(t, err)
		if table := desk.Rounds[0].Tables[0]; outcome != model.Taken || *table.Counts != [2]int{11, 14} || len(matches) > 0 {
			t.Errorf("%s: %v, %+v, %d matches", name, outcome, table, len(matches))
		}
	}
}

func TestNamesChangedFromTheHistoryNeverGiveAResultToOthers(t *testing.T) {
	db, now, e := open(t, t.TempDir()), clock(), sample.Tournament(4, 1, 0)
	e.Rules.Deals = 2
	must(t, e.Announce(0))
	desk, err := organiser.Start(db, now, e)
	must(t, err)
	live, err := desk.OpenMatch(0, 0, "")
	must(t, err)
	must(t, live.Adjust(scoring.Counts{-3, 0}))
	must(t, live.RecordDeal(scoring.Deal{Result: "A", Call: scoring.Mit, MitBy: "B"}))
	must(t, live.Record(scoring.Deal{Result: scoring.Tie}))
	played, names := [2]int(live.Score.Now.Left[:]), live.Match.Players
	for _, step := range []struct {
		seats [4]int
		want  [2]int
	}{
		{[4]int{2, 1, 0, 3}, played},
		{[4]int{1, 0, 3, 2}, [2]int{played[1], played[0]}},
		{[4]int{0, 2, 1, 3}, [2]int{played[1], played[0]}}, // other partnerships change nothing
	} {
		must(t, live.Label(scoring.Labels{Players: []string{names[step.seats[0]], names[step.seats[1]], names[step.seats[2]], names[step.seats[3]]}}))
		must(t, desk.Reload())
		if got := desk.Rounds[0].Tables[0].Counts; got == nil || *got != step.want || played[0] == played[1] {
			t.Errorf("seated as %v the table has %v, want %v", step.seats, got, step.want)
		}
	}
}
