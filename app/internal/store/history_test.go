package store

import (
	"context"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/scoring"
	"couillon/scoring/stats"
)

func TestFilters(t *testing.T) {
	d := fresh(t)
	d.restore(clubHistory())
	day := func(n int) time.Time { return time.Date(2026, 3, n, 0, 0, 0, 0, time.UTC) }
	variants := func(f model.Filter, offset, limit int) string {
		var keys []string
		for _, l := range get(d.History(f, offset, limit)) {
			keys = append(keys, l.Variant.Key)
		}
		return strings.Join(keys, " ")
	}
	for f, want := range map[model.Filter]string{
		{}:                            "kujong force troeven-solo troeven kwajongen malmedy couillon",
		{Search: "LEON"}:              "kujong force kwajongen malmedy couillon",
		{Search: " marche  lÉo "}:     "couillon",
		{Search: "grosses"}:           "kujong",
		{Search: "Forcé"}:             "force",
		{Search: "nobody"}:            "", // the dummy
		{Search: "%"}:                 "",
		{Search: "' OR 1 --"}:         "",
		{Variant: "troeven"}:          "troeven",
		{From: day(5), Until: day(6)}: "troeven kwajongen malmedy",
		{Player: d.player("Marcel"), From: day(6)}: "kujong force troeven-solo",
		{Search: strings.Repeat("café ", 2000)}:    "couillon",
	} {
		same(t, variants(f, 0, 99), want)
	}
	same(t, variants(model.Filter{}, 2, 2), "troeven-solo troeven")
	same(t, fmt.Sprint(get(d.Years(time.UTC))), "[2026 2025]")
	same(t, get(d.Unfinished(9))[0].Variant.Key, "force")
}

func TestStatisticsAreThoseOfTheMatches(t *testing.T) {
	d := fresh(t)
	d.restore(clubHistory())
	var summaries []stats.Summary
	for _, m := range get(scoring.Read(strings.NewReader(clubHistory()))).Matches {
		summaries = append(summaries, stats.Summarise(m))
	}
	for f, of := range map[model.Filter][]stats.Summary{
		{}: summaries, {Variant: "malmedy"}: summaries[1:2], {From: time.Date(2026, 3, 6, 0, 0, 0, 0, time.UTC)}: summaries[4:],
	} {
		got, want := get(d.Statistics(context.Background(), f, nil)), stats.Tally(of)
		same(t, got.Comeback.Ended, want.Comeback.Ended)
		if got.Comeback = want.Comeback; !reflect.DeepEqual(got, want) {
			t.Errorf("%+v:\ngot  %+v\nwant %+v", f, got, want)
		}
	}
}

func TestAnEveningLastsPastMidnight(t *testing.T) {
	d := fresh(t)
	for _, played := range []string{"04T21:00 A", "05T20:00 A", "05T23:00 B", "06T00:30 A"} {
		d.restore(fmt.Sprintf(`{"variant": "force", "rules": {"lines": 1}, "started": "2026-03-%s:00+01:00", "deals": [{"result": %q}]}`, played[:8], played[9:]))
	}
	at := func(hour int) time.Time { return time.Date(2026, 3, 6, hour, 0, 0, 0, time.FixedZone("", 3600)) }
	wins := func(m model.Listed, now time.Time) scoring.Counts {
		return stats.Series(stats.Summarise(m.Match), get(d.EveningOf(m.Match, now)).Matches)
	}
	same(t, wins(d.all()[0], at(1)), scoring.Counts{2, 1})
	same(t, wins(d.all()[3], at(1)), scoring.Counts{1, 0})
	board := model.Listed{Match: d.journal(d.start()).Match}
	same(t, wins(board, at(1)), scoring.Counts{2, 1})
	same(t, wins(board, at(9)), scoring.Counts{})
}

func TestPlayedSinceTheLastBackup(t *testing.T) {
	d := fresh(t)
	id := d.start()
	d.play(id, "A")
	d.play(d.start(), "A")
	d.start() // an empty board needs no backup
	check := func(wantAt time.Time, want int) {
		t.Helper()
		at, since, err := d.LastBackup()
		must(err)
		same(t, at, wantAt)
		same(t, since.Matches, want)
	}
	check(time.Time{}, 2)
	at := tick()
	must(d.BackedUp(at))
	check(at, 0)
	d.play(id, "AB")
	must(d.Delete(d.start(), tick()))
	check(at, 1)
}

// eveningsOn lists the evenings of the day in which some time lies.
func (d device) eveningsOn(at time.Time) []evening.Evening {
	return get(d.Evenings(model.DayStart(at), model.DayStart(at).AddDate(0, 0, 1)))
}
