package seasons_test

import (
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/ui/uitest"
)

func addFile(r *uitest.Rig, text string) {
	r.T.Helper()
	r.OpenFileBy("add file", text)
	r.Tap("add these")
}

func hasEvenings(r *uitest.Rig, want int) {
	r.T.Helper()
	if got := len(newest(r).Evenings); got != want || !r.Has("add file") {
		r.T.Fatalf("the season has %d evenings, want %d; the screen says:\n%s", got, want, r.Text())
	}
}

func TestAFileThatHasGrownAddsOnlyItsNewEvenings(t *testing.T) {
	r := newRig(t)
	open(r, model.Season{Name: "Winter"})
	r.Tap("evenings")
	r.Audit("no evenings")
	const two = "Name;2/10/2026;6/11/2026\nOdile;1;4\nMarcel;2;3\nAnne;3;1\nLuc;4;2\n"
	addFile(r, two)
	hasEvenings(r, 2)

	addFile(r, two)
	r.Tap("skip repeats")
	hasEvenings(r, 2)

	addFile(r, "Name;2/10/2026;6/11/2026;4/12/2026\nOdile;1;4;2\nMarcel;2;3;1\nAnne;3;1;4\nLuc;4;2;3\n")
	r.Sees("The season already has “2/10/2026”", "adds only the 1 new evening")
	r.Audit("repeated evenings")
	r.Tap("skip repeats")
	hasEvenings(r, 3)
	r.Tap("back")
	r.Sees("1\nMarcel\n147\n3/3\n49\n48\n50\n2\nOdile\n146\n3/3\n50\n47\n49")
}

func TestATournamentsOwnFileIsRecognisedAndWarnedOfIfAddedAnyway(t *testing.T) {
	r := newRig(t)
	id := play(r, "Oudler", "2026-11-06", 2).ID
	r.Routes.Tournament(id)
	r.Tap("standings")
	file := r.ReadFile(r.SaveFileBy("standings csv"))
	r.Routes.SeasonsOf(id)
	r.Tap("new season", "start season", "evenings")
	addFile(r, file)
	r.Sees("the same evening as “Oudler · 6/11/2026”")
	r.Tap("add all")
	hasEvenings(r, 2)
	r.Tap("back")
	r.Sees("One evening may be counted twice")
}

func TestASeasonsOwnCSVStartsTheSameSeasonAgain(t *testing.T) {
	r := newRig(t)
	open(r, model.Season{Name: "Winter"},
		ranked("Oudler", "2026-10-02", "Odile", "Marcel", "Anne", "Luc"), ranked("Hamois", "2026-11-06", "Luc", "Odile", "Anne", "Jos"))
	want := r.Text()
	file := r.ReadFile(r.SaveFileBy("season csv"))
	r.ReturnToFirst()
	open(r, model.Season{Name: "Winter"})
	r.Tap("evenings")
	addFile(r, file)
	r.Tap("back")
	if r.Text() != want {
		t.Errorf("got\n%s\nwant\n%s", r.Text(), want)
	}
}

func TestACorrectedEveningReplacesTheOneOfItsDate(t *testing.T) {
	r := newRig(t)
	open(r, model.Season{Name: "Winter"})
	r.Tap("evenings")
	addFile(r, r.ReadFile("testdata/repeated-points.csv"))
	hasEvenings(r, 3)
	corrected := r.ReadFile("testdata/corrected-evening.csv")
	addFile(r, corrected)
	r.Sees("already has “20/11/2026”, but the file has other names or places", "places stay as they are")
	r.Audit("corrected evening")
	r.Tap("replace")
	hasEvenings(r, 3)
	addFile(r, corrected)
	if r.Has("replace") {
		t.Error("an evening can be replaced by its like")
	}
	r.Tap("skip repeats", "back")
	r.Sees("1\nOdile Bastin\n149\n3/3\n50\n50\n49\n2\nJeanne Dethier\n147\n3/3\n48\n49\n50")
}

func TestTheSamePlacesOnAnotherDayAreAnotherEvening(t *testing.T) {
	r := newRig(t)
	open(r, model.Season{Name: "Winter"})
	r.Tap("evenings")
	for _, day := range []string{"13/11/2026", "20/11/2026"} {
		addFile(r, day+"\n1. Odile\n2. Marcel\n3. Anne\n4. Luc")
	}
	hasEvenings(r, 2)
}
