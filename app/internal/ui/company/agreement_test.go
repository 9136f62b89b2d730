package company_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/ui/company"
	"couillon/app/internal/ui/uitest"
)

// Each seed is a season of taps, with a clock that jumps by hours and weeks. The test notes for itself on which day each match had its first deal.
func TestTheTableTheHistoryAndTheStatisticsAgree(t *testing.T) {
	for seed := range uint64(6) {
		r, dice := uitest.NewLayoutOnly(t), rand.New(rand.NewPCG(seed, 26))
		r.StartMatch(`{"variant":"force","rules":{"lines":2},"players":["Odile","Jeanne","Marcel","Léon"]` + withLucien + `}`)
		days := map[string]time.Time{}
		for range 70 {
			switch dice.IntN(14) {
			case 0:
				r.Wait(time.Duration(1+dice.IntN(9)) * time.Hour)
			case 1:
				r.Wait(week)
			case 2:
				r.Restart()
			case 3:
				tapIfThere(r, "end evening", "done")
			case 4:
				tapIfThere(r, "boards")
			case 5, 6:
				changeAnOldMatch(r, dice)
			default:
				playOn(r, dice, days)
			}
			checkAgreement(r, days)
		}
	}
}

func tapIfThere(r *uitest.Rig, ids ...string) bool {
	if !r.Has(ids[0]) {
		return false
	}
	r.Tap(ids...)
	return true
}

func playOn(r *uitest.Rig, dice *rand.Rand, days map[string]time.Time) {
	tapIfThere(r, "next match")
	if tapIfThere(r, "play") {
		r.Tap("done", "seat 0")
	}
	if !r.Has("A") { // the first screen of a device on which nothing has been marked
		r.Restart()
	}
	live := r.LiveMatch()
	if live.IsEmptyBoard() {
		days[live.Match.ID] = model.DayStart(r.Device.Now())
	}
	if dice.IntN(6) == 0 {
		r.Tap("count A", "more A", "save")
	} else {
		r.Tap([]string{"A", "B"}[dice.IntN(2)])
	}
}

func changeAnOldMatch(r *uitest.Rig, dice *rand.Rand) {
	today := model.DayStart(r.Device.Now())
	old := slices.DeleteFunc(r.PastMatches(), func(m model.Listed) bool { return !m.Started.Before(today) || !m.Score().Over() })
	if len(old) == 0 {
		return
	}
	tonight := func() string {
		r.Restart()
		evenings, err := r.Store.Evenings(today, today.AddDate(0, 0, 1))
		r.Must(err)
		return fmt.Sprint(evenings, r.Setting("viewed"), r.Depth(), r.Has("last evening"))
	}
	before := tonight()
	r.OpenPastMatch(old[dice.IntN(len(old))].ID, "correct", "back", "undo")
	finish(r, []string{"A", "B"}[dice.IntN(2)])
	if after := tonight(); after != before && model.DayStart(r.Device.Now()).Equal(today) {
		r.T.Fatalf("tonight was\n%s\nand is\n%s", before, after)
	}
}

func checkAgreement(r *uitest.Rig, days map[string]time.Time) {
	for _, m := range r.PastMatches() {
		if !model.DayStart(m.Started).Equal(days[m.ID]) {
			r.T.Fatalf("a match that began on %v is dated %v", days[m.ID], m.Started)
		}
	}
	evenings, err := r.Store.Evenings(time.Unix(1, 0).UTC(), r.Device.Now().Add(week))
	r.Must(err)
	for _, e := range evenings {
		report, err := r.Store.Statistics(context.Background(), model.Filter{From: e.Day, Until: e.Day.AddDate(0, 0, 1)}, nil)
		r.Must(err)
		for _, p := range report.Players {
			if got := e.Score().Of(p.Name); got.Won != p.Won || got.Played != p.Matches || got.Boules != p.Boules || report.Matches != len(e.Matches) {
				r.T.Fatalf("on %v the history has %+v, and the statistics %+v", e.Day, got, p)
			}
		}
	}
	table, isTable := r.Top().(company.TableScreen)
	if !isTable || !table.Tonight().HasScore(r.Device.Now()) {
		return
	}
	tonight := table.Tonight()
	at := slices.IndexFunc(evenings, func(e evening.Evening) bool { return e.Day.Equal(tonight.Day) })
	if at < 0 || !reflect.DeepEqual(tonight.Score, evenings[at].Score()) {
		r.T.Fatalf("the table has %+v, and the history %+v", tonight.Score, evenings)
	}
}
