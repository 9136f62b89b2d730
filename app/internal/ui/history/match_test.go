package history_test

import (
	"strings"
	"testing"
	"time"

	"couillon/app/internal/host"
	"couillon/app/internal/ui/uitest"
)

func TestPlayingAMatchBack(t *testing.T) {
	const pace = 1500 * time.Millisecond
	r, ids := uitest.NewClub(t)
	r.OpenPastMatch(ids["couillon"])
	r.TapAtOnce("playback")
	r.Sees("Before the first deal", "Pause")
	r.Wait(pace)
	r.Wait(pace)
	r.Sees("Deal 2 / 6")
	r.TapAtOnce("playback")
	r.Wait(time.Minute)
	r.Sees("Deal 2 / 6", "Watch")
	r.TapAtOnce("playback")
	r.Wait(pace)
	r.Key(host.KeyRight) // a hand on the slider stops it
	r.Wait(time.Minute)
	r.Sees("Deal 4 / 6", "Watch")
	r.TapAtOnce("playback")
	for range 4 {
		r.Wait(pace)
	}
	r.Sees("Deal 6 / 6", "Watch")
}

func TestAReplayStepsThroughAnAdjustmentWithoutCountingIt(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Import(`{"variant":"force","deals":[{"result":"B"},{"result":"adjust","add":[1,-2]},{"result":"tie"}]}`)
	r.OpenPastEvening(r.PastMatches()[0].ID)
	r.Sees("2 deals")
	r.Tap("match " + r.PastMatches()[0].ID)
	r.Sees("Deal 2 / 2", "2 deals")
	r.Key(host.KeyLeft)
	r.Sees("\nAdjustment\n", "Us\n6\nThem\n2\n", "±\nAdjustment: a boule for us, 2 off for them")
	r.Audit("replay of an adjustment")
	r.Key(host.KeyLeft)
	r.Sees("Deal 1 / 2", "Us\n5\nThem\n4\n")
}

func TestKujongsResultIsItsCows(t *testing.T) {
	r, ids := uitest.NewClub(t)
	r.OpenPastEvening(ids["kujong"])
	r.Sees("2 cows\nJeanne & Léon\n1 cow\nOdile & Marcel")
	r.Tap("match " + ids["kujong"])
	r.Sees("\n2 cows\n", "\n1 cow\n")
	r.Audit("replay of cows")
}

func TestCorrectingADate(t *testing.T) {
	r, ids := uitest.NewClub(t)
	r.OpenPastMatch(ids["kujong"], "date", "day more")
	r.Sees("Friday 13 March 2026", "has not come yet")
	r.Audit("date")
	if r.Has("save") {
		t.Error("a match can be dated tomorrow")
	}
	r.Tap("today", "month less", "month less")
	for range 19 {
		r.Tap("day more")
	}
	r.Tap("month more")
	r.Sees("Saturday 28 February 2026")
	r.Tap("year less", "hour less", "save")
	r.Sees("Friday 28 February 2025 at 19:00")
	r.Restart()
	r.ReturnToFirst()
	r.Tap("history")
	lists(r, "force troeven-solo troeven kwajongen malmedy couillon kujong")
}

func TestADayEndsAtFiveAndAWeekIncludesThisDayLastWeek(t *testing.T) {
	r := uitest.NewLayoutOnly(t) // on Thursday 5 March
	r.Import(`{"matches": [{"variant": "force", "started": "2026-02-26T04:59:00Z", "deals": [{"result": "tie"}]}, {"variant": "kujong", "started": "2026-02-26T05:00:00Z", "deals": [{"result": "tie"}]},
		{"variant": "troeven", "started": "2026-03-01T01:00:00Z", "deals": [{"result": "tie"}]}, {"variant": "malmedy", "started": "2026-03-05T04:59:00Z", "deals": [{"result": "tie"}]}]}`)
	r.Tap("history")
	r.Sees("Yesterday", "Saturday 28 February")
	r.SeesNo("Today")
	r.Tap("by period", "week")
	lists(r, "malmedy troeven kujong")
	r.Tap("by period", "2026", "month 2", "day 28")
	lists(r, "troeven")
	r.Tap("by period", "2026", "month 3", "whole")
	lists(r, "malmedy")
}

func TestStatisticsOpenOnTheRankingAndSpareOthersTheBorguemesse(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r, _ := uitest.NewClub(t)
	r.Resize(uitest.Phone)
	r.Tap("history", "statistics")
	r.WaitForJobs()
	if first, _ := r.Control("player Odile"); first.Rect.H == 0 || first.Rect.Y > uitest.Phone.Height/3 {
		t.Errorf("the leader is at %v", first.Rect)
	}
	r.Tap("by variant", "couillon")
	r.WaitForJobs()
	r.Sees("boule")
	r.SeesNo("borguem")
}

func TestAMatchAfterMidnightIsListedUnderTheDateThatWasSet(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Import(`{"variant": "force", "started": "2025-12-03T00:40:00Z", "deals": [{"result": "tie"}]}`)
	r.OpenPastMatch(r.PastMatches()[0].ID, "date")
	r.Sees("Tuesday 2 December 2025")
	r.Tap("day more")
	r.Sees("Wednesday 3 December 2025")
	r.Tap("save")
	r.Sees("Wednesday 3 December 2025 at 00:40")
	r.Tap("back", "back")
	r.Sees("Wednesday 3 December 2025")
}

func TestCorrectingAnOldMatchKeepsTheSearchAndLeavesTonightAlone(t *testing.T) {
	r, ids := uitest.NewClub(t)
	r.StartMatch(`{"variant":"force","rules":{"lines":1},"players":["Odile","Jeanne","Marcel","Léon"],"bench":{"waiting":["Lucien"],"turn":"losers"}}`)
	r.Deal("A")
	tonight, wins := r.LiveMatch().Match.ID, r.Text()
	r.Tap("boards", "history")
	r.Write("search", "marche")
	r.Tap("match "+ids["couillon"], "correct", "back", "undo")
	r.Deal("A by A")
	if r.Has("rematch") || r.Has("end evening") {
		t.Error("an old match leads on to a next one")
	}
	r.Tap("back", "back")
	lists(r, "couillon")
	r.Restart()
	if _, after, _ := strings.Cut(r.Text(), "Wins:"); r.LiveMatch().Match.ID != tonight || !strings.HasSuffix(wins, after) {
		t.Errorf("before:\n%s\nafter:\n%s", wins, r.Text())
	}
	r.Tap("boards")
	r.ChooseGame("malmedy")
	r.Sees("Jeanne sits out")
}
