package uitest

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// StartMatch puts the match of a file's text on the table.
func (r *Rig) StartMatch(text string) {
	r.T.Helper()
	file, err := scoring.Read(strings.NewReader(text))
	if err != nil {
		r.T.Fatal(err)
	}
	t, err := table.Start(r.Store, r.Host.Now, file.Matches[0])
	r.Must(err)
	r.Routes.ResumeMatch(t.Match.ID)
	r.Wait(time.Second)
}

// Import adds the matches of a file's text to the history.
func (r *Rig) Import(text string) {
	r.T.Helper()
	_, err := r.Store.Import(context.Background(), strings.NewReader(text), r.Device.Now(), nil)
	r.Must(err)
}

// NewClub is the app on the evening of the club's last match, with the ID of each variant's match.
func NewClub(t *testing.T) (*Rig, map[string]string) {
	r := New(t)
	r.Device.SetNow(time.Date(2026, 3, 12, 21, 0, 0, 0, time.UTC))
	r.Import(r.ReadFile(clubHistory()))
	ids := map[string]string{}
	for _, m := range r.PastMatches() {
		ids[m.Variant.Key] = m.ID
	}
	return r, ids
}

// PastMatches is every match in the history, newest first.
func (r *Rig) PastMatches() []model.Listed {
	matches, err := r.Store.History(model.Filter{}, 0, 1000)
	r.Must(err)
	return matches
}

// clubHistory is the path of the small history whose figures package stats has worked out.
func clubHistory() string {
	_, thisFile, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(thisFile), "../../../../scoring/stats/testdata/history.json")
}

// OpenTournament saves a tournament and opens it.
func (r *Rig) OpenTournament(e tournament.Evening) *organiser.Desk {
	r.T.Helper()
	desk, err := organiser.Start(r.Store, r.Host.Now, e)
	if err != nil {
		r.T.Fatal(err)
	}
	r.ReturnToFirst()
	r.Tap("tournaments", "tournament "+desk.ID)
	return desk
}

// LongNames are as long as names can be.
var LongNames = []string{
	"Marie-Antoinette Vandenbroucke-Delacroix", "Wilhelmine Müller-Lüdenscheidt von Wiltz",
	"Jean-Baptiste Emmanuel de la Marck-Awans", "Maximiliaan Hubertus van den Wijngaerden",
	"Bernadette Schmitz-Meyerhoffer de Waimes", "Guillaume-Alexandre Hardy de Beaulieu IV",
	"Godelieve Vanderheyden-Claessens Moeskop", "Ferdinand Leopold Graf zu Sankt Vith III",
}

// MatchWithLongNames is the start of a match file with 40-character names in every place.
func MatchWithLongNames(variant string, seats int) string {
	sides := `["Les Joyeux Couyonneux du Café de la Gare","Die Unschlagbaren vom Stammtisch Büllingen"]`
	if seats == 3 {
		sides = "[]"
	}
	return fmt.Sprintf(`{"variant":%q,"sides":%s,"players":["%s"]`, variant, sides, strings.Join(LongNames[:seats], `","`))
}

// ChooseGame taps a game from the first screen, where it may lie behind a button, and then some more controls.
func (r *Rig) ChooseGame(id string, then ...string) {
	r.T.Helper()
	if r.Has("other games") {
		r.Tap("other games")
	}
	r.Tap(append([]string{id}, then...)...)
}

// OpenPastEvening goes from the first screen to the evening of a match in the history.
func (r *Rig) OpenPastEvening(matchID string) {
	r.T.Helper()
	j, _, err := r.Store.Load(matchID)
	r.Must(err)
	e, err := r.Store.EveningOf(j.Match, r.Device.Now())
	r.Must(err)
	r.ReturnToFirst()
	r.Tap("history", "evening "+e.All[0].ID)
}

// OpenPastMatch goes on from there to the match, and then taps some controls.
func (r *Rig) OpenPastMatch(id string, then ...string) {
	r.T.Helper()
	r.OpenPastEvening(id)
	r.Tap(append([]string{"match " + id}, then...)...)
}
