package play_test

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

const fourNames = `"players":["Odile","Jeanne","Marcel","Léon"]`

// boardShare is the part of the screen that is spanned by the white chalk which lies on the board and is no text.
func boardShare(r *uitest.Rig) float64 {
	screen := r.Device.Screenshot()
	blank := func(at kit.Rect) {
		for y := max(int(at.Y), 0); y < min(int(at.Y+at.H), screen.Rect.Dy()); y++ {
			clear(screen.Pix[screen.PixOffset(max(int(at.X), 0), y):screen.PixOffset(min(int(at.X+at.W), screen.Rect.Dx()), y)])
		}
	}
	for _, text := range r.Frame().Texts {
		blank(text.Rect.Inset(-2, -2))
	}
	var halves []kit.Rect
	for _, c := range r.Frame().Controls {
		if strings.HasPrefix(c.ID, "board ") {
			halves = append(halves, c.Rect)
		}
	}
	var span image.Rectangle
	for y := range screen.Rect.Dy() {
		for x := range screen.Rect.Dx() {
			if c := screen.RGBAAt(x, y); min(c.R, c.G, c.B) > 170 && slices.ContainsFunc(halves, func(half kit.Rect) bool { return half.Contains(float32(x), float32(y)) }) {
				span = span.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return float64(span.Dx()*span.Dy()) / float64(screen.Rect.Dx()*screen.Rect.Dy())
}

// freshMatches is the start of a match file for each game on each board that its set-up offers.
func freshMatches() (files []string) {
	for _, v := range scoring.Variants() {
		files = append(files, `{"variant":"`+v.Key+`"`)
		if v.Board == scoring.Ladder {
			files = append(files, `{"variant":"`+v.Key+`","board":"paper"`)
		}
	}
	return files
}

func TestAFreshBoardIsThePicture(t *testing.T) {
	r := uitest.New(t)
	for _, size := range []uitest.Size{uitest.Tablet, uitest.TabletUpright, uitest.Phone} {
		r.Resize(size)
		for _, file := range freshMatches() {
			r.StartMatch(file + `}`)
			share := boardShare(r)
			t.Logf("%s at %v spans %.1f%%", file, size, 100*share)
			if share < 0.27 || share > 0.6 {
				t.Errorf("%s at %v spans %.1f%% of the screen", file, size, 100*share)
			}
		}
	}
}

// drawn is the texts on the screen that hold some words.
func drawn(r *uitest.Rig, words string) (found []kit.DrawnText) {
	r.T.Helper()
	for _, text := range r.Frame().Texts {
		if strings.Contains(strings.NewReplacer("-\n", "-", "\n", " ", "\u00a0", " ").Replace(text.Text), words) {
			found = append(found, text)
		}
	}
	if found == nil {
		r.T.Fatalf("%q is not on the screen, which says:\n%s", words, r.Text())
	}
	return found
}

func TestRedoShowsOnlyWhenThereIsSomethingToRedo(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	for _, size := range []uitest.Size{uitest.Tablet, uitest.TabletUpright, uitest.Phone, uitest.PhoneOnSide} {
		r.Resize(size)
		r.StartMatch(`{"variant":"force"}`)
		r.Deal("A")
		r.Deal("A")
		r.SeesNo("Redo")
		before, _ := r.Control("undo")
		r.Tap("undo")
		if after, _ := r.Control("undo"); after.Rect != before.Rect {
			t.Errorf("at %v Redo pushes Undo aside", size)
		}
		r.Tap("redo")
		r.SeesNo("Redo")
	}
}

func TestRedoFitsBesideAnOffer(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(uitest.MatchWithLongNames("malmedy", 8) + `}`)
	r.Deal("re", "A sweep")
	r.Deal("B")
	r.Tap("undo")
	r.Audit("redo")
	r.Wait(50 * time.Hour)
	r.Audit("redo days later")
}

func TestATapOnANameOrACount(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.StartMatch(`{"variant":"force"}`)
	r.Deal("A")
	r.Tap("name B")
	r.Write("player 1", "Jeanne")
	r.Write("player 3", "Léon")
	r.Tap("done")
	if heading := drawn(r, "Jeanne & Léon")[0]; heading.Size < 50 {
		t.Errorf("the names are %.0f high, and so no heading", heading.Size)
	}
	r.Tap("count A")
	r.Sees("Adjust the score")
}

func TestSixPlayersKeepTheirNamesOnAPhone(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	names := []string{"Hubert", "Bernadette", "Marie-Louise", "Jean-Baptiste", "Joseph", "Wilhelmine"}
	for _, sides := range []string{`[]`, `["Les Anciens","De Rest"]`} {
		r.StartMatch(`{"variant":"malmedy","sides":` + sides + `,"players":["` + strings.Join(names, `","`) + `"]}`)
		for _, size := range []uitest.Size{uitest.Phone, uitest.PhoneOnSide} {
			r.Resize(size)
			for seat, name := range names {
				heading, _ := r.Control("name " + string(scoring.SideAt(seat%2)))
				if !slices.ContainsFunc(drawn(r, name), func(text kit.DrawnText) bool { return text.Rect.Overlaps(heading.Rect) }) {
					t.Errorf("at %v with the sides %s, %s is not in the heading", size, sides, name)
				}
			}
		}
	}
}

func TestLargeTextEnlargesTheTableOnAPhone(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Resize(uitest.Phone)
	r.StartMatch(`{"variant":"malmedy",` + fourNames + `}`)
	r.Deal("A")
	sizes := func() map[string]float32 {
		largest := map[string]float32{}
		for _, id := range []string{"A", "B", "tie", "mit", "dealer", "name A", "count A", "deals", "undo"} {
			c, _ := r.Control(id)
			for _, text := range r.Frame().Texts {
				if text.Rect.Overlaps(c.Rect.Inset(2, 2)) {
					largest[id] = max(largest[id], text.Size)
				}
			}
		}
		return largest
	}
	usual := sizes()
	r.LargeText = true
	r.Redraw()
	for id, size := range sizes() {
		if size < usual[id]*1.12 {
			t.Errorf("%s goes from %.1f to %.1f", id, usual[id], size)
		}
	}
}

func TestFlatOnTheTableTellsSixFromNineAndMirrorsTheDealer(t *testing.T) {
	r := uitest.New(t)
	r.ChangeSetting(services.KeyLiesFlat, "on")
	// underlined reports whether the lowest chalk of a figure, as its reader sees it, is a bar as wide as the figure.
	underlined := func(figure kit.DrawnText, upsideDown bool) bool {
		screen, at := r.Device.Screenshot(), figure.Rect
		for y := at.H * 0.88; y < at.H; y++ {
			row, chalked := at.Y+y, float32(0)
			if upsideDown {
				row = at.Y + at.H - y
			}
			for x := at.X; x < at.X+at.W; x++ {
				if screen.RGBAAt(int(x), int(row)).G > 110 {
					chalked++
				}
			}
			if chalked > at.W*0.8 {
				return true
			}
		}
		return false
	}
	for count, want := range map[string]bool{"6": true, "9": true, "8": false} {
		r.StartMatch(`{"variant":"force","rules":{"lines":` + count + `},` + fourNames + `}`)
		figures := drawn(r, count)
		for i, figure := range figures { // the far side is drawn first
			if underlined(figure, i < 2) != want || len(figures) != 4 {
				t.Errorf("figure %d of %d: a %s must be underlined: %v", i, len(figures), count, want)
			}
		}
	}
	dealer, _ := r.Control("dealer")
	if !slices.ContainsFunc(drawn(r, "Odile"), func(text kit.DrawnText) bool {
		return text.Rect.Y < dealer.Rect.Y && text.Text == r.Say.Dealer(r.LiveMatch().Match, 0)
	}) {
		t.Error("the far side is not told who deals")
	}
}

func TestTheFinalSlateIsOneTapAwayDatedAndCanBeSaved(t *testing.T) {
	r := uitest.New(t)
	r.StartMatch(`{"variant":"force","rules":{"lines":1},` + fourNames + `}`)
	r.Deal("B")
	m := r.LiveMatch().Match
	r.Tap("final slate")
	r.Sees("Thursday 5 March 2026", "Odile & Marcel", r.Say.Winner(m, m.Score()))
	saved := r.ReadFile(r.SaveFileBy("save picture"))
	var want bytes.Buffer
	r.Must(png.Encode(&want, picture.Match(r.Say, m, r.Device.Now().Location(), image.Pt(1600, 1000))))
	if saved != want.String() {
		t.Errorf("the %d bytes saved are not the picture of this match", len(saved))
	}
	r.Tap("ok")
	r.Key(host.KeyEscape)
	r.HasCounts(1, 0)
}

func TestTheFinalSlateFitsEverywhere(t *testing.T) {
	r := uitest.New(t)
	for key, seats := range map[string]int{"malmedy": 8, "kujong": 4, "troeven-solo": 3} {
		r.StartMatch(uitest.MatchWithLongNames(key, seats) + `,"place":"` + uitest.LongNames[0] + `","rules":{"lines":1}}`)
		for !r.Has("final slate") {
			r.Deal("A")
		}
		r.Audit("end " + key)
		r.Tap("final slate")
		r.Audit("final " + key)
	}
}

// BenchmarkDeal is the app's own work between a key and the scene that shows it, database included.
func BenchmarkDeal(b *testing.B) {
	r := uitest.New(b)
	for n := 0; b.Loop(); n++ {
		b.StopTimer()
		if n%10 == 0 {
			r.Restart() // so that nothing has been drawn before
			r.StartMatch(`{"variant":"couillon","rules":{"lines":9},` + fourNames + `}`)
		}
		r.Wait(20 * time.Second)
		b.StartTimer()
		r.Device.Key([]host.Key{host.KeyLeft, host.KeyRight}[n%2])
	}
}
