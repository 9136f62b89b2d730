//go:build !js && !browser

package store

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/app/internal/words"
)

// childRole, in the environment, makes the test program play a part on a data folder instead.
const childRole = "COUILLON_TEST_CHILD"

// hardships holds, by role, what befalls a child once it has opened its store, or before.
var hardships = map[string]func(opened bool){}

// errands holds, by role, what a child does instead of marking deals.
var errands = map[string]func(dir string) error{}

const importSize = 20

// child marks deals for ever, with an import after every tenth, and prints the number of each once it is saved.
func child(role, dir string) int {
	if errand := errands[role]; errand != nil {
		if err := errand(dir); err != nil {
			fmt.Println(words.In("en").Error(err))
			return 1
		}
		return 0
	}
	befall := hardships[role]
	if befall == nil {
		befall = func(bool) {}
	}
	befall(false)
	s, err := Open(dir)
	if err != nil {
		fmt.Println(words.In("en").Error(err))
		return 1
	}
	d := device{s}
	j := d.journal(d.all()[slices.IndexFunc(d.all(), func(l model.Listed) bool { return l.Player(0) == "Killer" })].ID)
	fmt.Println(len(j.Match.Deals))
	for befall(true); err == nil; {
		if j, err = d.Append(j, move(j, 't'), model.Hand{}); err != nil {
			break
		}
		n := len(j.Match.Deals)
		fmt.Println(n)
		if n%10 == 0 && role == "writer" {
			matches := strings.Repeat(fmt.Sprintf(`,{"variant": "tongres", "note": "%d"}`, n), importSize)
			_, err = d.Import(context.Background(), strings.NewReader(`{"matches": [`+matches[1:]+`]}`), time.Now(), nil)
		}
	}
	fmt.Println(words.In("en").Error(err))
	return 1
}

func spawn(role, dir string) *exec.Cmd {
	cmd := exec.Command(get(os.Executable()), dir)
	cmd.Env, cmd.Stderr = append(os.Environ(), childRole+"="+role), os.Stderr
	return cmd
}

// The kills land in deals, imports, snapshots and checkpoints.
func TestTwoHundredKills(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var deals, imported, copies int
	for range 4 {
		d := fresh(t)
		id := d.start("Killer", "", "", "")
		must(d.Close())
		for kill := range 50 {
			cmd := spawn("writer", d.Dir)
			lines := bufio.NewScanner(get(cmd.StdoutPipe()))
			must(cmd.Start())
			lines.Scan() // it is writing now
			shown := lines.Text()
			for begun := time.Now(); kill == 25 && len(database.SnapshotsIn(d.Dir)) == 0 && time.Since(begun) < time.Minute; {
				time.Sleep(time.Millisecond) // so that the later kills have a snapshot to spoil, however slow the machine
			}
			time.Sleep(time.Duration(random.IntN(15_000)) * time.Microsecond)
			must(cmd.Process.Kill())
			for lines.Scan() {
				shown = lines.Text()
			}
			_ = cmd.Wait() // it was killed

			d = openAt(t, d.Dir)
			saved := len(d.journal(id).Match.Deals)
			// One more may have been saved in the instant before it would have been shown.
			if shown != fmt.Sprint(saved) && shown != fmt.Sprint(saved-1) {
				t.Fatalf("%q was shown and %d saved", shown, saved)
			}
			same(t, len(get(d.History(model.Filter{Search: "Killer"}, 0, 1))[0].Deals), saved)
			var verdict string
			var others int
			must(d.Reader.QueryRow(`SELECT (SELECT integrity_check FROM pragma_integrity_check), count(*) FROM matches WHERE variant = 'tongres'`).Scan(&verdict, &others))
			same(t, verdict, "ok")
			same(t, others%importSize, 0)
			if snapshots := database.SnapshotsIn(d.Dir); len(snapshots) > 0 {
				same(t, GoodSnapshot(d.Dir).Path, snapshots[0].Path)
				copies++
			}
			must(d.Close())
			deals, imported = max(deals, saved), max(imported, others)
		}
	}
	if deals == 0 || imported == 0 || copies == 0 {
		t.Errorf("the kills met only %d deals, %d imported matches and %d snapshots", deals, imported, copies)
	}
}
