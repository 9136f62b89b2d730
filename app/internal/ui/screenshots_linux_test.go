package ui_test

import (
	"image"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"couillon/app/internal/live/table"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

// scene opens the built program on a history that the guide prepares, taps on, and takes a picture.
func (l *live) scene(prepare func(*uitest.Rig), taps ...string) *image.RGBA {
	l.openOn(prepare)
	for _, id := range taps {
		l.press(id, 0, 0)
	}
	defer l.kill()
	return l.Picture(l.area)
}

// projected is a picture of the second window.
func (l *live) projected(prepare func(*uitest.Rig)) *image.RGBA {
	l.openOn(prepare)
	defer l.kill()
	l.guide.AllowSecondWindow()
	l.press("projector", 0, 0)
	l.act("windowmove %[1]s 0 0 windowsize %[1]s 1280 800 windowfocus %[1]s", l.Window("Couillon .* Projector"))
	return l.Picture(l.area)
}

func (l *live) openOn(prepare func(*uitest.Rig)) {
	l.guide, l.dir = uitest.New(l.t), filepath.Join(l.t.TempDir(), "data")
	l.guide.Device.SetNow(time.Now().Add(-3 * time.Minute))
	prepare(l.guide)
	l.guide.Stop()
	if err := os.CopyFS(l.dir, os.DirFS(l.guide.Dir)); err != nil {
		l.t.Fatal(err)
	}
	l.guide.Start()
	l.open("Couillon", uitest.Tablet)
}

// midMatch records some deals two minutes apart, the last of them a moment ago.
func midMatch(file string, deals ...[]string) func(*uitest.Rig) {
	return func(r *uitest.Rig) {
		r.Device.SetNow(r.Device.Now().Add(-time.Duration(len(deals)) * 2 * time.Minute))
		r.StartMatch(file)
		for _, taps := range deals {
			r.Deal(taps...)
		}
	}
}

func fivePeople(r *uitest.Rig) {
	r.Device.SetNow(r.Device.Now().Add(-time.Hour))
	r.StartMatch(`{"variant":"couillon","players":["Odile","Jeanne","Marcel","Léon"],"bench":{"waiting":["Lucien"]}}`)
	for i, won := range []string{"A", "B", "B", "A"} {
		if i > 0 {
			r.Tap("next match")
		}
		r.Deal("B by A")
		for !r.LiveMatch().Score.Over() {
			r.Deal(won + " by " + won)
		}
	}
}

func season(r *uitest.Rig) {
	random, end := rand.New(rand.NewPCG(3, 3)), r.Device.Now()
	names := []string{"Odile", "Jeanne", "Marcel", "Léon", "Mia"}
	for n := range 36 {
		r.Device.SetNow(end.AddDate(0, 0, -7*(9-n/4)).Add(time.Duration(n%4-4) * 25 * time.Minute))
		m := scoring.NewMatch(scoring.Variants()[0])
		random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		m.Players = names[:4]
		if _, err := table.Start(r.Store, r.Host.Now, sample.Played(random, m, 200)); err != nil {
			r.T.Fatal(err)
		}
	}
	r.Device.SetNow(end)
}

func twoAbreast(pictures ...*image.RGBA) *image.RGBA {
	const w, h, gap = 800, 500, 6
	sheet := image.NewRGBA(image.Rect(0, 0, 2*w+gap, (len(pictures)+1)/2*(h+gap)-gap))
	for i, p := range pictures {
		draw.CatmullRom.Scale(sheet, image.Rect(0, 0, w, h).Add(image.Pt(i%2*(w+gap), i/2*(h+gap))), p, p.Rect, draw.Src, nil)
	}
	return sheet
}

// TestScreenshots is "make screenshots".
func TestScreenshots(t *testing.T) {
	dir := os.Getenv("COUILLON_DOC_PICTURES")
	if dir == "" {
		t.Skip("make screenshots runs this")
	}
	l := newLive(t, "", 1, 1280)
	type taps = []string
	const named = `"sides":["Nous","Eux"],"players":["Odile","Jeanne","Marcel","Léon"]}`
	ladder := l.scene(midMatch(`{"variant":"couillon",`+named, taps{"B by B"}, taps{"A by B"}, taps{"A by B"}, taps{"tie"}))
	malmedy := midMatch(`{"variant":"malmedy",`+named, taps{"mit", "A"}, taps{"B"}, taps{"B"}, taps{"contra", "A"}, taps{"trump", "hearts", "mit"})
	for name, picture := range map[string]*image.RGBA{
		"table": ladder,
		"boards": twoAbreast(ladder,
			l.scene(midMatch(`{"variant":"couillon","board":"paper",`+named, taps{"B by B"}, taps{"A by B"}, taps{"A by B"})),
			l.scene(midMatch(`{"variant":"kujong","sides":["Wir","Sie"]}`, taps{"mit", "B sweep"}, taps{"mit", "B sweep"}, taps{"mit", "B sweep"},
				taps{"B"}, taps{"mit", "A sweep"}, taps{"mit", "A"}, taps{"B"})),
			l.scene(midMatch(`{"variant":"troeven","sides":["Wij","Zij"]}`, taps{"B"}, taps{"B"}, taps{"A"}, taps{"A"}, taps{"B"})),
			l.scene(midMatch(`{"variant":"konter","sides":["Mir","Dir"]}`, taps{"konter", "B"}, taps{"A"}, taps{"mit konter", "A"}, taps{"mit"})),
			l.scene(malmedy)),
		"evening": twoAbreast(l.scene(fivePeople), l.scene(fivePeople, "end evening")),
		"finder": twoAbreast(l.scene(func(*uitest.Rig) {}, "find game", "answer 5", "answer named"),
			l.scene(func(*uitest.Rig) {}, "find game", "answer 4", "answer turned", "answer plain", "answer 5", "answer ladder")),
		"play":        twoAbreast(l.scene(season), l.scene(season, "play")),
		"games":       l.scene(func(*uitest.Rig) {}),
		"history":     twoAbreast(l.scene(season, "history"), l.scene(season, "honours")),
		"trump-order": l.scene(malmedy, "more", "rules", "trump order"),
		"projector":   l.projected(func(r *uitest.Rig) { r.OpenTournament(sample.Tournament(44, 4, 2)) }),
	} {
		file, err := os.Create(filepath.Join(dir, name+".jpg"))
		if err == nil {
			err = jpeg.Encode(file, picture, &jpeg.Options{Quality: 86})
		}
		if err != nil || file.Close() != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
}
