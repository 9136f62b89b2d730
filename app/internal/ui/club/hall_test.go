package club_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model/sample"
	"couillon/app/internal/ui/hall"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/uitest"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

func TestTheRoomFollowsTheTournamentWhileResultsAreEntered(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.AllowSecondWindow()
	r.OpenTournament(sample.Tournament(12, 2, 0))
	r.Tap("next", "projector")
	room := r.Projector()
	room.Sees("Round 1 · draft", "Odile Lejoly")
	r.TapAtOnce("announce")
	room.Sees("Round 1 · 3 tables are playing")
	room.SeesNo("draft")
	for table, news := range []string{"still playing: tables 2 and 3", "still playing: table 3", "all results are in"} {
		r.Tap(kit.IndexedID("table", table))
		keyIn(r, 3, 8)
		room.Sees(news)
	}
	r.Tap("close")
	room.Sees("Standings after 1 round")
	r.ReturnToFirst()
	r.Tap("history")
	r.Wait(hall.PageTime)
	r.Projector().Sees("Standings after 1 round")
}

func TestTheRoundClock(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(4, 2, 0)
	r.Must(e.Announce(0))
	r.OpenTournament(e)
	r.Tap("next", "more", "clock", "minutes less", "minutes less", "minutes less")
	r.Sees("30:00", "30 minutes")
	r.Audit("clock")
	if r.Device.Alarms() != 0 {
		t.Error("a timer runs for a clock that does not")
	}
	r.TapAtOnce("start")
	r.Wait(90 * time.Second)
	r.Sees("28:30")
	r.Restart()
	r.Wait(30 * time.Second)
	r.AllowSecondWindow()
	r.Tap("next", "more", "clock", "projector")
	room := r.Projector()
	room.Sees("27:56")
	r.Tap("pause")
	r.Wait(time.Hour)
	room.Sees("27:56 · paused")
	r.Audit("clock paused")
	r.Tap("go on")
	room.Sees("27:55")
	r.Wait(27 * time.Minute)
	early := r.Device.Rings
	r.Wait(time.Minute)
	if early != 0 || r.Device.Rings != 1 {
		t.Errorf("the bell rang %d times, %d of them early", r.Device.Rings, early)
	}
	room.Sees("Time is up")
	r.Sees("Time is up")
	r.Tap("stop")
	room.SeesNo("Time is up")
	r.Tap("start", "back", "back", "table 0")
	room.Sees("29:56")
	keyIn(r, 3, 8)
	room.SeesNo("29:")
	if r.Wait(time.Hour); r.Device.Rings != 1 {
		t.Error("the bell rang for a round that was over")
	}
}

func TestTheBellRingsAfterARestartOnAnyScreen(t *testing.T) {
	r := newDesk(t, twoDeals(4, 1), "announce")
	r.Tap("more", "clock", "start")
	r.ReturnToFirst()
	r.Restart()
	if r.Wait(time.Hour); r.Device.Rings != 1 {
		t.Errorf("it rang %d times", r.Device.Rings)
	}
}

func TestALongNameTakesTheRoomThatIsSpareOnTheProjector(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(8, 2, 1)
	e.Entrants[0].Name = uitest.LongNames[0]
	r.Must(e.Announce(1))
	r.OpenTournament(e)
	r.Resize(uitest.Size{Width: 1920, Height: 1080})
	r.Tap("projector")
	for _, page := range []string{"long name seated", "long name ranked"} {
		if !slices.ContainsFunc(r.Frame().Texts, func(text kit.DrawnText) bool { return text.Text == uitest.LongNames[0] && text.Size == hall.TextSize }) {
			t.Errorf("%s: it is written smaller than the others", page)
		}
		r.Audit(page)
		r.Tap("next page")
	}
}

func TestTheSignsOfTheStandingsAreExplainedInView(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.OpenTournament(sample.Tournament(44, 3, 2))
	r.Tap("standings")
	r.Hears("Best: the lowest score in a round.", "] broke a tie.", "= is a shared place.")
	r.Audit("standings with their key")
}

func TestTheGameIsAskedBeforeWhatItChanges(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.Tap("tournaments", "new tournament")
	game, _ := r.Control("malmedy")
	if length, found := r.Control("deals more"); !found || length.Rect.Y < game.Rect.Y {
		t.Errorf("the game is at %v, and the length of a round at %v", game.Rect, length.Rect)
	}
	r.Audit("game first")
}

// tableRow is the texts on one line of the screen, from the left.
func tableRow(r *uitest.Rig, name string) (row []kit.DrawnText) {
	texts := r.Frame().Texts
	at := texts[slices.IndexFunc(texts, func(text kit.DrawnText) bool { return text.Text == name })].Rect
	for _, text := range texts {
		if text.Rect.Contains(text.Rect.X, at.Y+at.H/2) && text.Rect.X >= at.X {
			row = append(row, text)
		}
	}
	slices.SortFunc(row, func(a, b kit.DrawnText) int { return int(a.Rect.X - b.Rect.X) })
	return row
}

func TestANameSitsCloseToItsTotal(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(4, 2, 0)
	for round := range e.Rounds {
		e.Rounds[round] = tournament.Round{Stage: tournament.Closed, Tables: []tournament.Table{{Seats: []int{0, 1, 2, 3}, Counts: &[2]int{3 + round, 9}}}}
	}
	r.OpenTournament(e)
	r.Resize(uitest.Size{Width: 1920, Height: 1080})
	for _, id := range []string{"standings", "projector"} {
		r.Tap(id)
		row := tableRow(r, "Odile Lejoly")
		if gap := row[1].Rect.X - row[0].Rect.X - row[0].Rect.W; row[1].Text != "7" || gap > 6*hall.TextSize {
			t.Errorf("%s: %q follows the name, %.0f away", id, row[1].Text, gap)
		}
	}
}

func TestATieForThePrizeAndAWayToAMembersPage(t *testing.T) {
	r, e := uitest.New(t), sample.Tournament(4, 1, 1)
	e.Prizes = 3
	r.OpenTournament(e)
	r.Tap("standings")
	r.Sees("A ringed place wins a prize.", "tied for the 1 prize that is left")
	r.Audit("tied prize")
	r.Tap("member Odile Lejoly")
	r.Sees("Odile Lejoly", e.Name)
	r.SeesNo("Final standings")
}

func TestFilesCarryTheTournamentsNameAndDate(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(8, 2, 1)
	r.OpenTournament(e)
	saves := func(id, what, start string) {
		t.Helper()
		path := r.SaveFileBy(id)
		if filepath.Base(path) != "couillon-concours-d-oudler-2026-03-05-"+what || !strings.HasPrefix(r.ReadFile(path), start) {
			t.Errorf("%s saved %s, which starts %.20q", id, path, r.ReadFile(path))
		}
		r.Tap("ok")
	}
	r.Tap("next", "more")
	saves("seating pdf", "seating-round-2.pdf", "%PDF-")
	saves("slips pdf", "table-slips-round-2.pdf", "%PDF-")
	saves("blank slips pdf", "blank-slips.pdf", "%PDF-")
	saves("cards pdf", "players-cards.pdf", "%PDF-")
	r.Tap("back", "back", "standings")
	saves("ranking pdf", "standings-after-1-round.pdf", "%PDF-")
	saves("ranking picture", "standings-after-1-round.png", "\x89PNG")
	saves("standings csv", "standings-after-1-round.csv", "\xff\xfeP\x00l\x00a\x00c\x00e\x00")
}

// openVillage is a village's tournament with its clock running, on the screen of its third round.
func openVillage(r *uitest.Rig) {
	r.OpenTournament(sample.VillageTournament(22, tournament.TableOfSix))
	r.Tap("next", "more")
	r.Audit("for the room")
	r.Tap("clock", "start", "back", "back")
}

// turnTo turns the projector's pages until one says something.
func turnTo(r *uitest.Rig, text string) {
	r.T.Helper()
	for range 20 {
		if !strings.Contains(r.Text(), text) {
			r.Tap("next page")
		}
	}
	r.Sees(text)
}

func TestAVillageTournamentFitsTheScreens(t *testing.T) {
	r := uitest.New(t)
	openVillage(r)
	r.Tap("projector")
	r.Sees("still playing: tables 2 and 4")
	turnTo(r, "Wansarte (has left)")
	r.Audit("village seating")
	r.Tap("back", "back", "standings")
	r.Sees("Matches")
	r.Audit("village standings")
	r.Tap("projector")
	r.Audit("village projected")
	turnTo(r, "Wansarte (has left)")
}

func TestEveryPageFitsTheSecondWindow(t *testing.T) {
	r := uitest.NewLayoutOnly(t)
	r.AllowSecondWindow()
	r.OpenTournament(sample.VillageTournament(22, tournament.TableOfSix))
	r.Tap("next", "more", "clock", "start", "back", "back", "back", "projector")
	room := r.Projector()
	check := func(name string) {
		for _, language := range words.Languages {
			r.Say = words.In(language.Code)
			for page := range 8 {
				room.LayoutOnly = language.Code != "fr"
				room.Tap("next page")
				for _, fault := range uitest.LayoutFaults(room.Frame()) {
					t.Errorf("%s, %s: %s", name, language.Code, fault)
				}
				if !room.LayoutOnly {
					room.Screenshot(kit.IndexedID(name, page))
				}
			}
		}
	}
	check("second window")
	room.Tap("full screen")
	room.Resize(uitest.Size{Width: 1024, Height: 768})
	check("old projector")
	room.Resize(uitest.Size{Width: 1920, Height: 1080})
	check("wide projector")
}

func TestTheRoomStartsAtTheWinnersWhenTheLastRoundCloses(t *testing.T) {
	r, e := uitest.NewLayoutOnly(t), sample.Tournament(44, 1, 1)
	e.Rounds[0].Stage = tournament.Announced
	r.AllowSecondWindow()
	r.OpenTournament(e)
	r.Tap("projector")
	room := r.Projector()
	room.Tap("next page")
	room.Sees("2/")
	r.Tap("next", "close")
	room.Sees("Final standings", "1/")
}
