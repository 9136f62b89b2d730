package speed

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/uitest"
	"couillon/scoring"
)

// largeWindow is a sharp tablet's, where a new screen has the most pixels to paint.
var largeWindow = image.Rect(0, 0, 2560, 1600)

// step is one tap of the tour.
type step struct {
	measure string // the name under which it is reported; empty for a tap that only leads on
	control string // the first whose ID starts so, if none has this very ID
}

// tour starts at the table, and opens each screen for the first time.
var tour = parseTour(`
	more=more deals=deals deal=deal_4 back back names=names back more boards=other_board back rules-menu=rules house-rules=house_rules back
	rules=rulebook rules-page=scroll_down back trump-order=trump_order back count=count back trick=trick back back keys=keys back back
	dealer=dealer back adjust=count_A back touch=board_A cancel
	first=boards who-came=play back honours=honours back games=other_games start=malmedy back
	question=find_game question=answer_6 question=answer_named question=answer_plain question=answer_7 found=answer_ladder back back back back back back back
	settings=settings backup=backup back about=about back back which-rules=rules back
	history=history history-page=scroll_down past-evening=evening_ evening-score=slate back
	match=match_ date=date back note=note back back back
	statistics=statistics which-period=by_period back statistics-page=scroll_down player-statistics=player_ back back
	players=players players-page=scroll_down player=player_ back back bin=bin back back
	tournaments=tournaments set-up=new_tournament back evening=tournament_ entrants=players entrants-page=scroll_down back
	standings=standings standings-page=scroll_down back round=next result=table_0 back back back
	seasons=seasons new-season=new_season back season=season_ season-page=scroll_down member=member_ back
	season-evenings=evenings season-evening=evening_0 back back season-rules=season_rules guests=guests`)

// yearsTour is the screens whose work grows with the history.
var yearsTour = parseTour(`first=boards history=history past-evening=evening_ back back honours=honours earlier-honours=year_`)

// parseTour reads steps written as "measure=control" or "control", with "_" for a space.
func parseTour(text string) (steps []step) {
	for _, word := range strings.Fields(text) {
		measure, control, measured := strings.Cut(word, "=")
		if !measured {
			measure, control = "", measure
		}
		steps = append(steps, step{measure, strings.ReplaceAll(control, "_", " ")})
	}
	return steps
}

// newGuide is the app without a window, at the table of a club of 40 with a tournament, a season and some past matches in each of some weeks.
func newGuide(b *testing.B, weeks, perWeek int) *uitest.Rig {
	r := uitest.NewLayoutOnly(b)
	r.Device.SetNow(time.Now())
	random, names, variants := rand.New(rand.NewPCG(1, 1)), sample.Names(40), scoring.Variants()
	var matches []string
	var tonight []int // six matches make an evening
	for i := range weeks * perWeek {
		if i%6 == 0 {
			tonight = random.Perm(len(names))
		}
		m := scoring.NewMatch(variants[i%len(variants)])
		m.Started = model.DayStart(time.Now()).AddDate(0, 0, 7*(i/perWeek-weeks)).Add(14*time.Hour + time.Duration(i%perWeek)*10*time.Minute)
		for _, member := range tonight[:m.Seats] {
			m.Players = append(m.Players, names[member])
		}
		var file bytes.Buffer
		r.Must(scoring.Write(&file, sample.Played(random, m, 200)))
		matches = append(matches, file.String())
	}
	r.Import(fmt.Sprintf(`{"matches":[%s]}`, strings.Join(matches, ",")))
	e := sample.Tournament(40, 4, 2)
	r.Must(e.Announce(2))
	_, err := organiser.Start(r.Store, r.Host.Now, e)
	r.Must(err)
	winter := model.Season{Name: "Winter"}
	for _, ranking := range sample.SeasonEvenings(40, 12) {
		winter.Evenings = append(winter.Evenings, model.SeasonEvening{Read: &ranking})
	}
	_, err = r.Store.SaveSeason(winter, r.Host.Now())
	r.Must(err)
	r.StartMatch(midMatch)
	r.KeyboardUsed()
	r.Resize(uitest.Size{Width: float32(largeWindow.Dx()), Height: float32(largeWindow.Dy())})
	return r
}

// place is where the step's control lies on the guide's screen. It must be in view.
func (s step) place(guide *uitest.Rig) image.Rectangle {
	zoom, exact := guide.Zoom(), guide.Has(s.control)
	for _, c := range guide.Frame().Controls {
		if r := c.Rect.Within(c.Clip); r.H >= 20 && (c.ID == s.control || !exact && strings.HasPrefix(c.ID, s.control)) {
			return image.Rect(int(r.X*zoom), int(r.Y*zoom), int((r.X+r.W)*zoom), int((r.Y+r.H)*zoom))
		}
	}
	guide.T.Fatalf("no control %q is in view; the screen says:\n%s", s.control, guide.Text())
	return image.Rectangle{}
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// tap taps the middle of a place, and waits for what that starts.
func tap(guide *uitest.Rig, place image.Rectangle) {
	at := centre(place)
	guide.Device.Tap(float32(at.X), float32(at.Y))
	guide.WaitForJobs()
	guide.Wait(time.Second)
}
