package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/backup"
	"couillon/app/internal/store/database"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// Each story is told twice: with a backup, which carries the journal, and with a match file, which does not.
func TestMergingOneMatch(t *testing.T) {
	for _, c := range []struct {
		name, here, there string // what each plays after the two have "AB" in common
		want              string
		report            backup.Restored
		withoutJournal    string // if that makes a difference
	}{
		{"the same", "", "", "AB", onlyMatches(backup.Changes{Known: 1}), ""},
		{"an older one", "A", "", "ABA", onlyMatches(backup.Changes{Known: 1}), ""},
		{"an undone deal stays undone", "<", "", "A", onlyMatches(backup.Changes{Known: 1}), ""},
		{"a replaced deal stays replaced", "<t", "", "At", onlyMatches(backup.Changes{Known: 1}), ""},
		{"a newer one", "", "At", "ABAt", onlyMatches(backup.Changes{Forward: 1}), ""},
		{"a newer undo", "", "<", "A", onlyMatches(backup.Changes{Forward: 1}), "AB"},
		{"both undid it", "<", "<", "A", onlyMatches(backup.Changes{Known: 1}), ""},
		{"both went on", "A", "B", "(ABB) ABA", onlyMatches(backup.Changes{Parted: 1}), ""},
		{"one undid and one went on", "<", "B", "(ABB) A", onlyMatches(backup.Changes{Parted: 1}), ""},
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
						want, report = c.withoutJournal, onlyMatches(backup.Changes{Known: 1})
					}
				}
				same(t, here.restore(file), report)
				same(t, here.boards(), want)
				before := here.backup()
				same(t, here.restore(file), onlyMatches(backup.Changes{Known: 1}))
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
	same(t, here.restore(there.backup()), onlyMatches(backup.Changes{Forward: 1}))
	same(t, here.journal(id).Match.Note, "close")
	same(t, here.restore(old), onlyMatches(backup.Changes{Known: 1}))
	there.play(id, "<B")
	same(t, here.restore(there.backup()), onlyMatches(backup.Changes{Forward: 1}))
	same(t, here.boards(), "ABtB")
	same(t, there.restore(here.backup()), onlyMatches(backup.Changes{Known: 1}))

	// Without a common journal or a clock, nothing tells an undo from a backup made before a redo.
	there.play(id, "<")
	same(t, here.restore(there.backup()), onlyMatches(backup.Changes{Parted: 1}))
}

func TestAFileWithoutLabelsWipesNone(t *testing.T) {
	d := fresh(t)
	const file = `{"id": "11111111-1111-1111-1111-111111111111", "variant": "force", %s "deals": [{"result": "A"}]}`
	d.restore(fmt.Sprintf(file, `"note": "keep",`))
	same(t, d.restore(fmt.Sprintf(file, "")), onlyMatches(backup.Changes{Known: 1}))
	same(t, d.all()[0].Note, "keep")
	same(t, d.restore(fmt.Sprintf(file, `"note": "other",`)), onlyMatches(backup.Changes{Parted: 1}))
}

func TestABackupHoldsEverything(t *testing.T) {
	here := fresh(t)
	here.restore(clubHistory())
	id, deleted := here.start("Odile", "Jo", "", ""), here.start()
	here.play(id, "ABt<")
	played, _, err := here.Load(id)
	must(errors.Join(err, here.SetHand(played, model.Hand{Trump: scoring.Hearts})))
	must(here.Delete(deleted, tick()))
	must(here.Rename(here.player("Jo"), "Joséphine"))
	v := get(scoring.Lookup("malmedy"))
	must(here.SaveHouseRules(model.HouseRules{Name: "Thursdays", Variant: v, Rules: v.Rules}, tick()))

	there := fresh(t)
	same(t, there.restore(here.backup()), backup.Restored{Matches: backup.Changes{Added: 8, Binned: 1}, HouseRules: backup.Changes{Added: 1}})
	same(t, there.backup(), here.backup())
	j, hand, err := there.Load(id)
	must(err)
	same(t, j.CanRedo(), true)
	same(t, j.Match.Players[1], "Joséphine")
	same(t, hand.Trump, scoring.Hearts)
	same(t, len(get(scoring.Read(strings.NewReader(here.backup()))).Matches), 8)

	old := here.backup()
	removed := get(here.HouseRules())[0]
	removed.Removed = true
	must(here.SaveHouseRules(removed, tick()))
	same(t, here.restore(old).BringsNothing(), true)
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
	fails(t, err, model.ErrNoMatch)
	fails(t, here.mark(stale, 'A'), model.ErrNoMatch)
	same(t, here.restore(old), onlyMatches(backup.Changes{Known: 1}))
	same(t, here.restore(file), onlyMatches(backup.Changes{Known: 1}))
	same(t, len(here.all())+len(get(here.Unfinished(9))), 0)
	same(t, get(here.Bin(0, 9))[0].ID, id)

	same(t, there.restore(here.backup()), onlyMatches(backup.Changes{Known: 1}))
	same(t, there.boards(), "AB")

	clock = clock.AddDate(0, 0, -2)
	defer func() { clock = clock.AddDate(0, 0, 2) }()
	there.play(id, "t") // played on after it was deleted here
	same(t, here.restore(there.backup()), onlyMatches(backup.Changes{Forward: 1}))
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
		same(t, here.restore(there.backup()), onlyMatches(backup.Changes{Forward: 1})) // and no third version
		versions := get(here.Versions(id))
		same(t, len(versions) == 2 && versions[0].Disputed && versions[1].Disputed && versions[1].Spare, true)
		return here, there, id, versions[1].ID
	}
	leader := func(d device) string {
		report := get(d.Statistics(context.Background(), model.Filter{}, nil))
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
	same(t, elsewhere.restore(here.backup()).BringsNothing(), true) // a file bins nothing, so each device chooses
	must(here.Undelete(id))                                         // a change of mind opens the question again
	same(t, leader(here), "1Jeanne")
	must(here.Delete(other, tick()))
	same(t, leader(here), "1Odile")

	here, there, id, _ = dispute()
	must(here.KeepAll(id))
	here.restore(there.backup())
	same(t, leader(here), "2Jeanne")
	same(t, len(here.all()) == 2 && !here.all()[0].Disputed, true)
}

func TestMatchesWithoutAnID(t *testing.T) {
	d := fresh(t)
	const match = `{"variant": "force", "players": ["Léon", "", "", ""], "deals": [{"result": "A"}]}`
	same(t, d.restore(match), onlyMatches(backup.Changes{Added: 1}))
	// Whoever imports this file again after an update relies on this very value.
	same(t, d.all()[0].ID, "22ec209e-9ed6-5ee6-989b-793160cf16d1")
	same(t, d.restore("\uFEFF"+strings.ReplaceAll(match, ", ", ",\r\n")), onlyMatches(backup.Changes{Known: 1}))
	twins := `{"matches": [` + match + `,` + match + `]}`
	same(t, d.restore(twins), onlyMatches(backup.Changes{Added: 1, Known: 1}))
	d.play(d.all()[0].ID, "<B")
	same(t, d.restore(twins), onlyMatches(backup.Changes{Known: 2}))
	same(t, d.boards(), "A B")
}

func TestAnEditedBackupIsTakenAsWritten(t *testing.T) {
	d := fresh(t)
	id := d.start()
	d.play(id, "AB")
	file := d.backup()
	edited := strings.Replace(file, `"result":"B"`, `"result":"tie"`, 1) // the match, not its journal
	same(t, d.restore(edited), onlyMatches(backup.Changes{Forward: 1}))
	same(t, d.restore(edited), onlyMatches(backup.Changes{Known: 1}))
	same(t, d.boards(), "At")
	d.play(id, "<")
	same(t, d.boards(), "AB")

	other := fresh(t)
	same(t, other.restore(strings.Replace(file, `"kind":"deal"`, `"kind":"redo"`, 1)), backup.Restored{Matches: backup.Changes{Added: 1}, WithoutJournal: 1})
	same(t, other.boards(), "AB")
}

func TestABadFileChangesNothing(t *testing.T) {
	d, say := fresh(t), words.In("en")
	d.play(d.start("Odile", "", "", ""), "AB")
	before := d.backup()
	with := func(section string) string { return strings.Replace(clubHistory(), `"format": 1`, section, 1) }
	for want, file := range map[string]string{
		"cut short":                    clubHistory()[:len(clubHistory())/2],
		"not a backup or a match file": `{"name": "a parcel"}`,
		"newer version":                with(`"format": 5`),
		"nested more than 32":          with(`"x": ` + strings.Repeat("[", 100_000)),
		"match 7, deal 4":              strings.Replace(clubHistory(), `"A", "call": "mit"}, {"result": "A"`, `"A", "call": "re"}, {"result": "A"`, 1),
		"longer than 200":              strings.Replace(clubHistory(), "Odile", strings.Repeat("é", 201), 1),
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
	for name, work := range map[string]func(context.Context, model.Progress) error{
		"import": func(ctx context.Context, p model.Progress) error {
			_, err := d.Import(ctx, strings.NewReader(file), tick(), p)
			return err
		},
		"export": func(ctx context.Context, p model.Progress) error { return full.Export(ctx, new(strings.Builder), p) },
		"statistics": func(ctx context.Context, p model.Progress) error {
			_, err := full.Statistics(ctx, model.Filter{}, p)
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

func TestTheSameCorrectionOnTwoDevicesIsNoQuestion(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start()
	here.play(id, "AB")
	there.restore(here.backup())
	here.play(id, "<")
	there.play(id, "<")
	same(t, here.restore(there.backup()), onlyMatches(backup.Changes{Known: 1}))
	same(t, here.all()[0].ID, id)
	same(t, len(get(here.Bin(0, 9))), 0)

	there.play(id, "t")
	same(t, here.restore(there.backup()), onlyMatches(backup.Changes{Forward: 1}))
	same(t, here.boards(), "At")
	must(here.Delete(here.all()[0].ID, tick()))
	same(t, here.boards(), "")
	same(t, len(get(here.Bin(0, 9))), 1)
	must(here.Undelete(get(here.Bin(0, 9))[0].ID))
	same(t, here.boards(), "At")
}

func TestAMatchMovedOutOfTheBinByHandIsInTheHistory(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start()
	here.play(id, "A")
	must(here.Delete(id, tick()))
	there.restore(strings.NewReplacer(`"matches":`, `"bin":`, `"bin":`, `"matches":`).Replace(here.backup()))
	same(t, there.boards(), "A")
}

func mergingFile(name string) string {
	return string(get(os.ReadFile(filepath.Join("testdata/merging", name+".json"))))
}

func TestFilesWithoutIDsThatDifferInAnAdjustmentAreTwoMatches(t *testing.T) {
	d := inMemory(t)
	for _, add := range []string{"[1,0]", "[0,1]", "[1,0]"} {
		d.restore(`{"variant":"force","deals":[{"result":"adjust","add":` + add + `}]}`)
	}
	same(t, len(d.all()), 2)
}

func TestAMatchFileThatWentOnWithAnAdjustmentKeepsItsDealer(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	id := here.start()
	here.play(id, "A")
	there.restore(here.matchFile(id))
	here.play(id, "+")
	same(t, there.restore(here.matchFile(id)), onlyMatches(backup.Changes{Forward: 1}))
	same(t, there.journal(id).Last().Kind, journal.Deal)
	same(t, there.journal(id).Match.Dealer, 1)
}

func TestAMatchFileLeavesOutWhatWasUndone(t *testing.T) {
	d := inMemory(t)
	id := d.start()
	d.play(id, "A+<")
	same(t, strings.Count(d.matchFile(id), `"result"`), 1)
}

func TestDeletingAHalfPlayedCopyBinsNothingElsewhere(t *testing.T) {
	old, present := inMemory(t), inMemory(t)
	id := old.start()
	old.play(id, "AB")
	present.restore(old.backup())
	present.play(id, "tA")
	must(old.Delete(id, tick()))
	same(t, present.restore(old.backup()), onlyMatches(backup.Changes{Known: 1}))
	same(t, old.restore(present.backup()), onlyMatches(backup.Changes{Forward: 1}))
	same(t, old.boards()+" "+present.boards(), "ABtA ABtA")
}

func TestAReleasedBackupInWhichAMatchWasDeletedBinsNothing(t *testing.T) {
	for _, order := range [][2]string{{"deleted-on-21st", "played-on-22nd"}, {"played-on-22nd", "deleted-on-21st"}} {
		d := inMemory(t)
		d.restore(mergingFile(order[0]))
		d.restore(mergingFile(order[1]))
		same(t, [2]int{len(d.all()), len(get(d.Bin(0, 9)))}, [2]int{1, 0})
	}
}

func TestHouseRulesOfOneNameReplaceNoOthers(t *testing.T) {
	here, there := inMemory(t), inMemory(t)
	save := func(d device, game string, lines int) {
		v := get(scoring.Lookup(game))
		h := model.HouseRules{Name: "Thursday", Variant: v, Rules: v.Rules}
		h.Rules.Lines = lines
		must(d.SaveHouseRules(h, tick()))
	}
	listed := func(d device) (all string) {
		for _, h := range get(d.HouseRules()) {
			all += fmt.Sprint(h.Name, " ", h.Variant.Key, " ", h.Rules.Lines, "; ")
		}
		return all
	}
	save(here, "force", 6)
	save(here, "malmedy", 7)
	save(there, "force", 6)
	save(there, "malmedy", 8)
	save(there, "tongres", 9)
	same(t, here.restore(there.backup()).HouseRules, backup.Changes{Known: 1, Parted: 1, Added: 1})
	same(t, listed(here), "Thursday force 6; Thursday malmedy 7; Thursday tongres 9; Thursday (2) malmedy 8; ")
	save(there, "tongres", 4)
	first := get(here.HouseRules())[1]
	first.Removed = true
	must(here.SaveHouseRules(first, tick()))
	same(t, here.restore(there.backup()).HouseRules, backup.Changes{Known: 2, Forward: 1})
	same(t, listed(here), "Thursday force 6; Thursday malmedy 8; Thursday tongres 4; ")
}

func TestWhatARestoreBroughtIsInABackup(t *testing.T) {
	d := inMemory(t)
	d.restore(restoring("club-backup"))
	_, since, err := d.LastBackup()
	must(err)
	same(t, since, model.Census{})
	d.change(result(0, 0, 1, 2))
	d.label(d.all()[0].ID, func(l *scoring.Labels) { l.Note = "close" })
	_, since, err = d.LastBackup()
	must(err)
	same(t, since, model.Census{Matches: 1, Tournaments: 1})
}

func TestUndoingARestoreKeepsWhatWasPlayedSince(t *testing.T) {
	d, other := fresh(t), inMemory(t)
	own := d.start("Odile", "", "", "")
	other.restore(d.backup())
	other.play(own, "A")
	played, left := other.start("Luc", "Odile", "", ""), other.start("Mia", "", "", "")
	other.play(left, "tt")
	same(t, get(d.UndoableRestore()).IsZero(), true)
	d.restore(other.backup())
	same(t, d.restore(other.backup()).BringsNothing(), true) // which is no restore to undo
	d.play(played, "B")
	must(d.UndoRestore(tick()))
	same(t, d.boards()+", "+d.people(), " B, Luc:1 Odile:2")
	same(t, get(d.UndoableRestore()).IsZero(), true)

	must(d.Close())
	rewrite(filepath.Join(d.Dir, database.FileName), zeroPage(1))
	same(t, get(Repair(d.Dir, tick())).IsWhole(), true)
	same(t, openAt(t, d.Dir).boards(), " B")
}

func TestEveryListHasALimit(t *testing.T) {
	d, say := inMemory(t), words.In("en")
	many := func(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }
	empty := many("{}", 100_000)
	var names, versions, merges strings.Builder
	for i := range 200 {
		fmt.Fprintf(&versions, `,{"id":%q,"variant":"force","note":"%d"}`, model.DerivedID(""), i)
		fmt.Fprintf(&merges, `,{"id":%q,"name":"%d","merged_into":%q}`, model.DerivedID(fmt.Sprint(i)), i, model.DerivedID(fmt.Sprint(i+1)))
	}
	for i := range 50_000/4 + 1 { // just past the limit on people
		fmt.Fprintf(&names, `,{"variant":"force","players":["a%d","b%[1]d","c%[1]d","d%[1]d"]}`, i)
	}
	for list, file := range map[string]string{
		"evenings":      `{"matches":[],"seasons":[{"evenings":` + empty + `}]}`,
		"guests":        `{"matches":[],"seasons":[{"guests":` + empty + `}]}`,
		"Entrants":      `{"matches":[],"tournaments":[{"Entrants":` + empty + `}]}`,
		"tables":        `{"matches":[],"tournaments":[{"rounds":[{"tables":` + empty + `}]}]}`,
		"tournaments":   `{"matches":[],"tournaments":[{"rounds":` + many(`{"tables":`+many(`{"games":`+many("0", 99)+`}`, 99)+`}`, 99) + `}]}`,
		"journal":       `{"matches":[],"records":{"x":{"journal":` + empty + `}}}`,
		"waiting":       `{"matches":[{"variant":"force","bench":{"waiting":` + many(`""`, 100_000) + `}}]}`,
		"substitutions": `{"variant":"force","substitutions":` + empty + `}`,
		"version_of":    `{"matches":[` + versions.String()[1:] + `]}`,
		"merged_into":   `{"matches":[],"players":[` + merges.String()[1:] + `]}`,
		"records":       `{"matches":[],"records":{"x":{"journal":` + many("{}", 5_000_000) + `}}}`,
		"seasons":       `{"matches":[],"seasons":` + empty + `}`,
		"players":       `{"matches":[` + names.String()[1:] + `]}`,
	} {
		if _, err := d.Import(t.Context(), strings.NewReader(file), tick(), nil); err == nil || !strings.Contains(say.Error(err), "“"+list+"” has more than") {
			t.Errorf("%s: %v", list, err)
		}
	}
}

func TestUndoingARestoreKeepsWhatHasSinceBeenCountedOn(t *testing.T) {
	d, other := inMemory(t), inMemory(t)
	id := d.start("Jean", "", "", "")
	d.play(id, "A")
	other.restore(d.backup())
	other.label(id, func(l *scoring.Labels) { l.Players = []string{"Paul", "", "", ""} })
	evening := other.hold()
	d.restore(other.backup())
	get(d.SaveSeason(model.Season{Name: "Winter", Evenings: []model.SeasonEvening{{Tournament: evening.ID}}}, tick()))
	must(errors.Join(d.Rename(d.player("Paul"), "Jean"), d.UndoRestore(tick())))
	same(t, d.firstSeats(), "Jean (2)")
	same(t, d.evening().ID, evening.ID)
}
