package seasons_test

import (
	"path/filepath"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/uitest"
)

func TestAClubsSeasonFitsEveryScreen(t *testing.T) {
	r := newRig(t)
	open(r, model.Season{Name: "Championnat d'hiver", Best: 5, Least: 3}, sample.SeasonEvenings(24, 8)...)
	r.Audit("season")
	r.Tap("projector")
	r.Audit("season projector")
}

func TestThirtyEveningsOfTwoHundredPeopleFit(t *testing.T) {
	r := newRig(t)
	evenings := sample.SeasonEvenings(200, 30)
	for i, e := range evenings {
		e.Placings[0].Name, evenings[i].Name = uitest.LongNames[i%4], uitest.LongNames[5]
	}
	open(r, model.Season{Name: uitest.LongNames[4], Best: 20}, evenings...)
	r.Audit("large season")
	r.Tap("scroll down")
	r.Sees("Points\nPlayed\n4/9") // the heading stays
	r.Tap("scroll up", "totals only")
	r.SeesNo("4/9")
	r.Audit("large season totals")
	r.Tap("evenings")
	r.Audit("large season's evenings")
	r.Tap("back", "projector")
	r.Audit("large season projector")
	r.Sees("the points are of the whole season")

	var shown strings.Builder
	for range 30 {
		shown.WriteString(r.Text())
		r.Wait(hall.PageTime)
	}
	for _, name := range sample.Names(200) {
		if !strings.Contains(strings.Join(strings.Fields(shown.String()), " "), name) {
			t.Errorf("%s was not on the projector", name)
		}
	}
}

func TestTheFilesCarryTheSeasonsName(t *testing.T) {
	r := newRig(t)
	r.Resize(uitest.Phone)
	open(r, model.Season{Name: "../Hiver 26/27"}, ranked("", "", "Odile"))
	r.Tap("hand out")
	r.Audit("hand out")
	for id, kind := range map[string][2]string{"season pdf": {".pdf", "%PDF"}, "season csv": {".csv", "\xff\xfeP\x00"}, "season picture": {".png", "\x89PNG"}} {
		path := r.SaveFileBy(id)
		if filepath.Base(path) != "couillon-hiver-26-27-2026-12-25-standings"+kind[0] || !strings.HasPrefix(r.ReadFile(path), kind[1]) {
			t.Errorf("%s saved %s", id, path)
		}
		r.Tap("ok")
	}
}

func TestAPhoneOnItsSideComesBackToTheChangedStandings(t *testing.T) {
	r := newRig(t)
	r.Resize(uitest.PhoneOnSide)
	openWinter(r)
	r.Tap("more")
	r.Audit("season menu")
	r.Tap("season rules")
	r.Write("season name", " cup")
	r.Tap("save")
	r.Sees("Winter cup", "Standings after 3 evenings")
}
