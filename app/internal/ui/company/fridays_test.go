package company_test

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/uitest"
)

const week = 7 * 24 * time.Hour

func finish(r *uitest.Rig, outcome string) {
	r.T.Helper()
	for !r.LiveMatch().Score.Over() {
		r.Deal(outcome)
	}
}

func TestThreeFridaysAndANewTablet(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r := uitest.New(t)
	r.HasShareSheet = true
	r.Device.SetNow(time.Date(2026, 12, 18, 20, 0, 0, 0, time.UTC))
	r.Restart()
	r.Tap("force", "house rules", "lines less", "lines less", "done", "names")
	for seat, name := range []string{"Odile", "Jeanne", "Marcel", "Léon"} {
		r.Write(fmt.Sprint("player ", seat), name)
	}
	r.Write("newcomer", "Lucien")
	r.Tap("add", "turn losers", "done", "seat 0")
	for friday := range 3 {
		if friday > 0 {
			r.Wait(week)
			r.Restart()
			r.Tap("play", "done", "seat 1")
		}
		finish(r, "A")
		r.Tap("next match")
		finish(r, "A")
		r.Tap("end evening")
		if r.Has("send copy") != (friday == 2) {
			t.Fatalf("on Friday %d the ending says:\n%s", friday+1, r.Text())
		}
		r.Sees("Send", "2 matches", "the round")
	}
	r.Audit("ending with a copy")
	r.TapAndWait("save picture", "ok", "send copy", "ok")
	if _, err := png.Decode(bytes.NewReader(r.Device.Sent[0].Content)); err != nil || r.Has("send copy") {
		t.Errorf("the slate: %v; the ending says:\n%s", err, r.Text())
	}
	r.Tap("done", "honours")
	r.Sees("Honours of 2027", "2 matches won of 2")
	r.Tap("year 2026")
	honours := r.Text()
	r.Sees("Champion\nMarcel, Odile\n4 matches won of 4", "Best pair\nMarcel & Odile", "2 evenings", "From the 4 matches")
	r.Audit("honours")
	r.TapAndWait("save picture")
	r.Sees("couillon-honours-2026.png")

	other := uitest.NewLayoutOnly(t)
	other.Device.SetNow(r.Device.Now().Add(week))
	other.Tap("history", "backup")
	other.OpenFileBy("restore", string(r.Device.Sent[1].Content))
	other.TapAndWait("confirm", "ok", "back", "back", "honours", "year 2026")
	if got := strings.Replace(other.Text(), "Save picture", "Send", 1); got != honours {
		t.Errorf("the new tablet has\n%s\nand the old\n%s", got, honours)
	}
	other.Tap("back", "play", "done", "seat 0")
	other.HasCounts(3, 3)
	sits(other, strings.Join(r.PastMatches()[0].Players, " ")+" | "+r.PastMatches()[0].Bench.Waiting[0])
	other.Tap("boards")
	other.ChooseGame("force", "seat 0")
	other.HasCounts(3, 3)
}

func TestAnOfferThatIsPassedOverWaitsAFewEvenings(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	var offers string
	for range 7 {
		r.StartMatch(shortMatch + `}`)
		r.Deal("A", "end evening", "back", "end evening")
		offers += map[bool]string{true: "x", false: "-"}[r.Has("send copy")]
		r.Wait(week)
	}
	if offers != "--x--x-" {
		t.Error(offers)
	}
}

func TestAnEveningThatNobodyEndsEndsByItself(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"force","rules":{"lines":1}}`)
	r.Deal("B")
	r.Wait(8 * time.Hour)
	r.Restart()
	r.HasCounts(1, 0)
	r.Wait(3 * time.Hour)
	r.Wait(time.Second) // for the timer that the first has set
	r.Sees("The evening’s score: yesterday")
	r.Audit("first screen after an evening that nobody ended")
	r.Tap("last evening")
	r.Sees("The round is on us")
	r.Audit("ending without names")
	if r.Tap("done"); r.Has("last evening") {
		t.Error("the ending is offered again")
	}
	r.Restart()
	r.Tap("play", "seat 0")
	r.HasCounts(1, 1)
}

func TestAFolderGetsACopyAfterEachEveningAndKeepsTen(t *testing.T) {
	uitest.HasBackgroundWork(t)
	r, folder := uitest.NewLayoutOnly(t), filepath.Join(t.TempDir(), "stick")
	r.Must(os.Mkdir(folder, 0o700))
	r.Must(os.WriteFile(filepath.Join(folder, "couillon-2020-01-01-other.json"), nil, 0o600))
	r.Remember(services.KeyFolder, folder)
	r.TapAndWait("settings", "copy folder")
	r.Audit("folder for copies")
	r.TapAndWait("choose", "back")
	play := func() {
		r.Wait(week)
		r.WaitForJobs()
		r.StartMatch(shortMatch + `}`)
		r.Deal("A")
	}
	for evening := range 11 {
		if play(); evening == 10 { // a backup elsewhere is no reason to skip it
			r.Must(r.Store.BackedUp(r.Device.Now()))
		}
		r.TapAndWait("end evening")
		r.Sees("A copy is in the folder “stick”.")
		if found, _ := filepath.Glob(filepath.Join(folder, "*"+r.Device.Now().Format(time.DateOnly)+"*")); found == nil {
			t.Fatalf("evening %d has no copy", evening)
		}
	}
	play()
	r.Wait(week) // nobody ends this one
	r.Restart()
	r.WaitForJobs()
	copies, err := os.ReadDir(folder)
	r.Must(err)
	if newest := r.ReadFile(filepath.Join(folder, copies[len(copies)-1].Name())); len(copies) != 11 || copies[0].Name() != "couillon-2020-01-01-other.json" || strings.Count(newest, `"journal"`) != 12 {
		t.Errorf("the folder has %v", copies)
	}

	r.Must(os.Rename(folder, folder+" pulled out"))
	play()
	r.TapAndWait("end evening")
	r.Sees("No copy could be made in “stick”")
	r.Audit("ending without its copy")
	r.Restart()
	r.WaitForJobs()
	r.Sees("No copy could be made")
	r.Must(os.Rename(folder+" pulled out", folder))
	r.TapAndWait("copy failed", "history", "backup")
	r.Sees("Nothing new since the last backup")
}

func TestATournamentEndsWithTheOfferOfACopy(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	for closed, offers := range []bool{false, true} {
		r.OpenTournament(sample.Tournament(8, 2, closed+1))
		if r.Tap("standings"); r.Has("send copy") != offers {
			t.Errorf("after %d rounds of 2:\n%s", closed+1, r.Text())
		}
	}
	r.Audit("standings with a copy")
}
