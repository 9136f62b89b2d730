package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"couillon/app/internal/words"
	"couillon/scoring"
)

// Each story is told twice: with a backup, which carries the journal, and with a match file, which does not.
func TestMergingOneMatch(t *testing.T) {
	for _, c := range []struct {
		name, here, there string // what each plays after the two have "AB" in common
		want              string
		report            Merged
		withoutJournal    string // if that makes a difference
	}{
		{"the same", "", "", "AB", Merged{Known: 1}, ""},
		{"an older one", "A", "", "ABA", Merged{Known: 1}, ""},
		{"an undone deal stays undone", "<", "", "A", Merged{Known: 1}, ""},
		{"a replaced deal stays replaced", "<t", "", "At", Merged{Known: 1}, ""},
		{"a newer one", "", "At", "ABAt", Merged{Updated: 1}, ""},
		{"a newer undo", "", "<", "A", Merged{Updated: 1}, "AB"},
		{"both undid it", "<", "<", "A", Merged{Known: 1}, ""},
		{"both went on", "A", "B", "(ABB) ABA", Merged{Disputed: 1}, ""},
		{"one undid and one went on", "<", "B", "(ABB) A", Merged{Disputed: 1}, ""},
	} {
		for _, journal := range []bool{true, false} {
			t.Run(fmt.Sprint(c.name, "/", journal), func(t *testing.T) {
				here, there := fresh(t), fresh(t)
				id := here.start("Odile", "Jeanne", "", "")
				here.play(id, "AB")
				there.restore(here.backup())
				here.play(id, c.here)
				there.play(id, c.there)
				file, want, report := there.backup(), c.want, c.report
				if !journal {
					file = there.matchFile(id)
					if c.withoutJournal != "" {
						want, report = c.withoutJournal, Merged{Known: 1}
					}
				}
				same(t, here.restore(file), report)
				same(t, here.boards(), want)
				before := here.backup()
				same(t, here.restore(file), Merged{Known: 1})
				same(t, here.backup(), before)
			})
		}
	}
}

func TestAMatchThatTravelledAsAFileFollowsItsBackups(t *testing.T) {
	here, there := fresh(t), fresh(t)
	id := there.start()
	there.play(id, "AB")
	here.restore(there.matchFile(id))
	old := there.backup()
	there.play(id, "tA")
	there.label(id, func(l *scoring.Labels) { l.Note = "close" })
	same(t, here.restore(there.backup()), Merged{Updated: 1})
	same(t, here.journal(id).Match.Note, "close")
	same(t, here.restore(old), Merged{Known: 1})
	there.play(id, "<")
	same(t, here.restore(there.backup()), Merged{Updated: 1})
	same(t, here.boards(), "ABt")
	same(t, there.restore(here.backup()), Merged{Known: 1})
}

func TestAFileWithoutLabelsWipesNone(t *testing.T) {
	d := fresh(t)
	const file = `{"id": "11111111-1111-1111-1111-111111111111", "variant": "force", %s "deals": [{"result": "A"}]}`
	d.restore(fmt.Sprintf(file, `"note": "keep",`))
	same(t, d.restore(fmt.Sprintf(file, "")), Merged{Known: 1})
	same(t, d.all()[0].Note, "keep")
	same(t, d.restore(fmt.Sprintf(file, `"note": "other",`)), Merged{Disputed: 1})
}

func TestABackupHoldsEverything(t *testing.T) {
	here := fresh(t)
	here.restore(club())
	id, deleted := here.start("Odile", "Jo", "", ""), here.start()
	here.play(id, "ABt<")
	played, _, err := here.Load(id)
	must(errors.Join(err, here.SetHand(played, Hand{Trump: scoring.Hearts})))
	must(here.Delete(deleted, tick()))
	must(here.Rename(here.player("Jo"), "Joséphine", tick()))
	v := get(scoring.Lookup("malmedy"))
	must(here.SaveHouseRules(HouseRules{Name: "Thursdays", Variant: v, Rules: v.Rules, Changed: tick()}))

	there := fresh(t)
	same(t, there.restore(here.backup()), Merged{Added: 8, Deleted: 1, HouseRules: 1})
	same(t, there.backup(), here.backup())
	j, hand, err := there.Load(id)
	must(err)
	same(t, j.CanRedo(), true)
	same(t, j.Match.Players[1], "Joséphine")
	same(t, hand.Trump, scoring.Hearts)
	same(t, len(get(scoring.Read(strings.NewReader(here.backup()))).Matches), 8)

	old := here.backup()
	must(here.SaveHouseRules(HouseRules{Name: "Thursdays", Variant: v, Rules: v.Rules, Changed: tick(), Removed: true}))
	same(t, here.restore(old), Merged{Known: 9})
	same(t, len(get(here.HouseRules())), 0)
}

func TestDeleting(t *testing.T) {
	here, there := fresh(t), fresh(t)
	id := here.start()
	here.play(id, "AB")
	old, file, stale := here.backup(), here.matchFile(id), here.journal(id)
	there.restore(old)
	must(here.Delete(id, tick()))
	_, _, err := here.Load(id)
	fails(t, err, ErrNoMatch)
	fails(t, here.Append(move(stale, 'A'), Hand{}), ErrNoMatch)
	same(t, here.restore(old), Merged{Deleted: 1})
	same(t, here.restore(file), Merged{Deleted: 1})
	same(t, len(here.all())+len(get(here.Unfinished(9))), 0)
	same(t, get(here.Bin(0, 9))[0].ID, id)

	gone := here.backup()
	same(t, there.restore(gone), Merged{Deleted: 1})
	must(there.Undelete(id, tick()))
	same(t, there.restore(gone), Merged{Known: 1})
	same(t, here.restore(there.backup()), Merged{Updated: 1})
	same(t, here.boards(), "AB")

	must(here.Delete(id, tick()))
	there.play(id, "t") // played on after it was deleted here
	same(t, here.restore(there.backup()), Merged{Updated: 1})
	same(t, here.boards(), "ABt")
}

func TestChoosingBetweenVersions(t *testing.T) {
	dispute := func() (here, there device, id, other string) {
		here, there = fresh(t), fresh(t)
		id = here.start("Odile", "Jeanne", "", "")
		there.restore(here.backup())
		here.play(id, strings.Repeat("A", 30))
		there.play(id, "B")
		here.restore(there.backup())
		there.play(id, strings.Repeat("B", 29))
		same(t, here.restore(there.backup()), Merged{Updated: 1}) // and no third version
		versions := get(here.Versions(id))
		same(t, len(versions) == 2 && versions[0].Disputed && versions[1].Disputed && versions[1].Spare, true)
		return here, there, id, versions[1].ID
	}
	leader := func(d device) string {
		report := get(d.Statistics(context.Background(), Filter{}, nil))
		return fmt.Sprint(report.Matches, report.Players[0].Name)
	}
	here, there, id, other := dispute()
	same(t, leader(here), "1Odile")
	elsewhere := fresh(t)
	elsewhere.restore(here.backup())
	same(t, elsewhere.backup(), here.backup())

	old := here.backup()
	must(here.Choose(other, tick()))
	here.restore(old)
	here.restore(there.backup())
	same(t, leader(here), "1Jeanne")
	same(t, len(here.all()) == 1 && !here.all()[0].Disputed, true)
	elsewhere.restore(here.backup())
	same(t, elsewhere.boards(), here.boards())
	must(here.Undelete(id, tick())) // a change of mind opens the question again
	same(t, leader(here), "1Jeanne")
	must(here.Delete(other, tick()))
	same(t, leader(here), "1Odile")

	here, there, id, _ = dispute()
	must(here.KeepAll(id, tick()))
	here.restore(there.backup())
	same(t, leader(here), "2Jeanne")
	same(t, len(here.all()) == 2 && !here.all()[0].Disputed, true)
}

func TestMatchesWithoutAnID(t *testing.T) {
	d := fresh(t)
	const match = `{"variant": "force", "players": ["Léon", "", "", ""], "deals": [{"result": "A"}]}`
	same(t, d.restore(match), Merged{Added: 1})
	// Whoever imports this file again after an update relies on this very value.
	same(t, d.all()[0].ID, "22ec209e-9ed6-5ee6-989b-793160cf16d1")
	same(t, d.restore("\uFEFF"+strings.ReplaceAll(match, ", ", ",\r\n")), Merged{Known: 1})
	twins := `{"matches": [` + match + `,` + match + `]}`
	same(t, d.restore(twins), Merged{Added: 1, Known: 1})
	d.play(d.all()[0].ID, "<B")
	same(t, d.restore(twins), Merged{Known: 2})
	same(t, d.boards(), "A B")
}

func TestAnEditedBackupIsTakenAsWritten(t *testing.T) {
	d := fresh(t)
	id := d.start()
	d.play(id, "AB")
	backup := d.backup()
	edited := strings.Replace(backup, `"result":"B"`, `"result":"tie"`, 1) // the match, not its journal
	same(t, d.restore(edited), Merged{Updated: 1})
	same(t, d.restore(edited), Merged{Known: 1})
	same(t, d.boards(), "At")
	d.play(id, "<")
	same(t, d.boards(), "AB")

	other := fresh(t)
	same(t, other.restore(strings.Replace(backup, `"kind":"deal"`, `"kind":"redo"`, 1)), Merged{Added: 1, WithoutJournal: 1})
	same(t, other.boards(), "AB")
}

func TestABadFileChangesNothing(t *testing.T) {
	d, say := fresh(t), words.In("en")
	d.play(d.start("Odile", "", "", ""), "AB")
	before := d.backup()
	with := func(section string) string { return strings.Replace(club(), `"format": 1`, section, 1) }
	for want, file := range map[string]string{
		"cut short":                    club()[:len(club())/2],
		"not a match file":             `{"name": "a parcel"}`,
		"newer version":                with(`"format": 4`),
		"nested more than 32":          with(`"x": ` + strings.Repeat("[", 100_000)),
		"match 7, deal 4":              strings.Replace(club(), `"A", "call": "mit"}, {"result": "A"`, `"A", "call": "re"}, {"result": "A"`, 1),
		"longer than 200":              strings.Replace(club(), "Odile", strings.Repeat("é", 201), 1),
		"more than 10000 deals":        `{"variant": "force", "deals": [` + strings.Repeat(`{"result": "tie"},`, 10_000) + `{"result": "A"}]}`,
		"“players” of the archive":     with(`"players": [{"id": "1", "name": "Jo"}]`),
		"“records” of the archive":     with(`"records": []`),
		"match 1, deal 1: result is":   with(`"bin": [{"variant": "force", "deals": [{}]}]`),
		"“bin” of the archive":         with(`"bin": [{}]`),
		"“house_rules” of the archive": with(`"house_rules": [{"name": "x", "variant": "force"}]`), // met after the matches were written
	} {
		_, err := d.Import(context.Background(), strings.NewReader(file), tick(), nil)
		if err == nil || !strings.Contains(say.Error(err), want) {
			t.Errorf("%s: %v", want, err)
		}
		same(t, d.backup(), before)
	}
}

func TestCancelling(t *testing.T) {
	full, d := fresh(t), fresh(t)
	file := decade(300)
	full.restore(file)
	for name, work := range map[string]func(context.Context, Progress) error{
		"import": func(ctx context.Context, p Progress) error {
			_, err := d.Import(ctx, strings.NewReader(file), tick(), p)
			return err
		},
		"export": func(ctx context.Context, p Progress) error { return full.Export(ctx, new(strings.Builder), p) },
		"statistics": func(ctx context.Context, p Progress) error {
			_, err := full.Statistics(ctx, Filter{}, p)
			return err
		},
	} {
		ctx, cancel := context.WithCancel(context.Background())
		var last float64
		err := work(ctx, func(part float64) {
			if part < last {
				t.Errorf("%s went back from %v to %v", name, last, part)
			}
			if last = part; part > 0.6 {
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", name, err)
		}
	}
	same(t, d.boards()+d.people(), "")
}

// Whatever two devices do and whichever old backups they restore, nothing is
// doubled, and once they have swapped backups they hold the same boards.
func TestDevicesConverge(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		devices := []device{fresh(t), fresh(t)}
		devices[0].start("Odile", "Jeanne", "Jo", "")
		backups := []string{devices[0].backup()}
		devices[1].restore(backups[0])
		for range rapid.IntRange(1, 25).Draw(r, "steps") {
			d := devices[rapid.IntRange(0, 1).Draw(r, "device")]
			action := rapid.SampledFrom([]string{"A", "B", "<", "backup", "restore", "restore", "delete", "undelete", "choose", "rename", "merge"}).Draw(r, "action")
			matches, players := d.all(), get(d.Players())
			switch bin := get(d.Bin(0, 1)); {
			case action == "backup":
				backups = append(backups, d.backup())
			case action == "restore":
				file := rapid.SampledFrom(backups).Draw(r, "backup")
				d.restore(file)
				once := d.backup()
				if d.restore(file); d.backup() != once {
					r.Fatalf("a second restore changed\n%s\ninto\n%s", once, d.backup())
				}
			case action == "undelete" && len(bin) > 0:
				must(d.Undelete(bin[0].ID, tick()))
			case action == "rename" && len(players) > 0:
				if err := d.Rename(players[0].ID, rapid.SampledFrom([]string{"Ann", "Bob", "Jo"}).Draw(r, "name"), tick()); !errors.Is(err, ErrNameTaken) {
					must(err)
				}
			case action == "merge" && len(players) > 1:
				first := rapid.IntRange(0, 1).Draw(r, "first")
				must(d.MergePlayers(players[first].ID, players[1-first].ID, tick()))
			case len(matches) > 0:
				id := matches[rapid.IntRange(0, len(matches)-1).Draw(r, "match")].ID
				switch {
				case action == "delete":
					must(d.Delete(id, tick()))
				case action == "choose":
					must(d.Choose(id, tick()))
				case action == "A", action == "B", action == "<" && d.journal(id).CanUndo():
					d.play(id, action)
				}
			}
		}
		for range 2 {
			devices[0].restore(devices[1].backup())
			devices[1].restore(devices[0].backup())
		}
		var held [2]string
		for i, d := range devices {
			if counting := len(d.all()) - strings.Count(d.boards(), "("); counting != min(len(d.all()), 1) {
				r.Fatalf("%d versions count: %s", counting, d.boards())
			}
			boards := strings.Fields(strings.NewReplacer("(", "", ")", "").Replace(d.boards()))
			slices.Sort(boards)
			held[i] = fmt.Sprint(slices.Compact(boards), d.people())
		}
		if held[0] != held[1] {
			r.Fatalf("one holds %s and the other %s", held[0], held[1])
		}
	})
}
