//go:build !js && !browser

package store_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/live/organiser"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/store"
	"couillon/scoring"
	"couillon/scoring/tournament"
)

// organiserFolder, in the environment, makes [TestRunAnEveningUntilKilled] run evenings in that folder.
const organiserFolder = "COUILLON_TEST_ORGANISER"

const playersAtFirst, roundsOfAnEvening = 8, 3

// nextStep does the one thing that the newest evening needs next. Each round is announced, gets a latecomer,
// has its first table played on the board and its others typed, and is closed. Then another evening starts.
func nextStep(db *store.Store) error {
	newest, err := db.Tournaments(model.Filter{}, 1)
	if err != nil {
		return err
	}
	if len(newest) == 0 || newest[0].Over() {
		e := sample.Tournament(playersAtFirst, roundsOfAnEvening, 0)
		e.Rules.Deals = 2
		_, err := organiser.Start(db, time.Now, e)
		return err
	}
	desk, err := organiser.Open(db, time.Now, newest[0].ID)
	if err != nil {
		return err
	}
	r := desk.Announced() - 1
	if r < 0 || desk.Rounds[r].Stage == tournament.Closed {
		return desk.Change(func(e *tournament.Evening) error { return e.Announce(r + 1) })
	}
	switch missing := desk.Rounds[r].Missing(); {
	case len(desk.Entrants) == playersAtFirst+r:
		return desk.Change(func(e *tournament.Evening) error {
			return e.Join(tournament.Entrant{Name: fmt.Sprint("Latecomer ", r)})
		})
	case len(missing) == 0:
		return desk.Change(func(e *tournament.Evening) error { return e.Close(r) })
	case missing[0] > 0:
		return desk.Change(func(e *tournament.Evening) error { return e.Record(r, missing[0], [2]int{r, 9}) })
	}
	isOpen := desk.Rounds[r].Tables[0].Begun()
	live, err := desk.OpenMatch(r, 0, "")
	switch {
	case err != nil || !isOpen:
		return err
	case live.Match.Score().Over():
		return desk.Reload()
	}
	return live.Record(scoring.Deal{Result: "B"})
}

// stepsTaken counts the steps that a history shows, and fails on anything that they would not have left.
func stepsTaken(db *store.Store) (steps int, err error) {
	all, err := db.Tournaments(model.Filter{}, 1000)
	entries := 0
	for _, t := range all {
		steps += 1 + t.Announced() + len(t.Entrants) - playersAtFirst
		entries += len(t.Entrants)
		for r, round := range t.Rounds {
			if round.Stage == tournament.Closed {
				steps++
			}
			for i, table := range round.Tables {
				want := [2]int{r, 9}
				if i == 0 {
					want = [2]int{14, 11}
				}
				if table.Counts != nil && *table.Counts != want {
					return 0, fmt.Errorf("table %d of round %d has %v", i, r, *table.Counts)
				} else if table.Counts != nil {
					steps++
				}
				for _, id := range table.Matches {
					j, _, err := db.Load(id)
					if err != nil {
						return 0, err
					}
					steps += 1 + len(j.Match.Deals)
				}
			}
		}
	}
	if err != nil {
		return 0, err
	}
	players, err := db.Players()
	for _, p := range players {
		entries -= p.Evenings
	}
	if err == nil && entries != 0 {
		err = fmt.Errorf("the players' evenings are %d short of the entrants", entries)
	}
	return steps, err
}

// TestRunAnEveningUntilKilled prints the number of each step once it is saved.
func TestRunAnEveningUntilKilled(t *testing.T) {
	dir := os.Getenv(organiserFolder)
	if dir == "" {
		t.Skip("TestKillsDuringATournament runs it")
	}
	db, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	steps, err := stepsTaken(db)
	for ; err == nil; steps++ {
		fmt.Println(steps)
		err = nextStep(db)
	}
	t.Fatal(err)
}

// The kills land in draws, entries, results, deals and the snapshots after a round.
func TestKillsDuringATournament(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	program, err := os.Executable()
	check(err)
	dir, random := t.TempDir(), rand.New(rand.NewPCG(3, 4))
	var evenings []model.Tournament
	for range 60 {
		cmd := exec.Command(program, "-test.run=^TestRunAnEveningUntilKilled$")
		cmd.Env, cmd.Stderr = append(os.Environ(), organiserFolder+"="+dir), os.Stderr
		out, err := cmd.StdoutPipe()
		check(err)
		check(cmd.Start())
		lines := bufio.NewReader(out)
		printed := ""
		for range 1 + random.IntN(4) { // some steps, however slow the machine
			line, _ := lines.ReadString('\n')
			printed += line
		}
		time.Sleep(time.Duration(random.IntN(5_000)) * time.Microsecond)
		check(cmd.Process.Kill())
		rest, err := io.ReadAll(lines)
		check(err)
		_ = cmd.Wait() // it was killed
		numbers := strings.Fields(printed + string(rest))
		shown, err := strconv.Atoi(numbers[len(numbers)-1])
		if err != nil {
			t.Fatalf("the organiser stopped: %s%s", printed, rest)
		}

		repair, err := store.Repair(dir, time.Now()) // which reads everything, and replaces what is not sound
		if check(err); repair.Replaced || !repair.TakenBack.BringsNothing() {
			t.Fatalf("after step %d: %+v", shown, repair)
		}
		db, err := store.Open(dir)
		check(err)
		saved, err := stepsTaken(db)
		// One more may have been saved in the instant before it would have been shown.
		if check(err); saved != shown && saved != shown+1 {
			t.Fatalf("%d steps were shown and %d saved", shown, saved)
		}
		evenings, err = db.Tournaments(model.Filter{}, 3)
		check(err)
		check(db.Close())
	}
	if len(evenings) < 3 {
		t.Errorf("the kills met only %d evenings", len(evenings))
	}
}
