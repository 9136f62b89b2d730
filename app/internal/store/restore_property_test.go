package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/club"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/matches"
	"couillon/app/internal/store/players"
	"couillon/scoring"
)

// holdings is all that a user can see on a device, apart from which of two
// undecided versions counts: that is the one which was there first.
func (d device) holdings() string {
	var lines []string
	for place, matches := range map[string][]model.Listed{"history": d.all(), "bin": get(d.Bin(0, 1000))} {
		for _, l := range matches {
			lines = append(lines, fmt.Sprint(place, l.Started, l.Players, l.Substitutions, l.Bench, l.Note, l.Deals, l.Disputed))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

var namesToDraw = []string{"Odile", "Jeanne", "Jo", "Ann", "Bob"}

// doSomething does one thing that a user can do to a device.
func (d device) doSomething(r *rapid.T, action string) {
	matches, bin, players := d.all(), get(d.Bin(0, 9)), get(d.Players())
	pickPlayer := func() string { return rapid.SampledFrom(players).Draw(r, "player").ID }
	switch {
	case action == "start":
		d.start(rapid.Permutation(namesToDraw).Draw(r, "players")[:4]...)
	case action == "undelete" && len(bin) > 0:
		must(d.Undelete(bin[rapid.IntRange(0, len(bin)-1).Draw(r, "match")].ID))
	case action == "rename" && len(players) > 0:
		if err := d.Rename(pickPlayer(), rapid.SampledFrom(append([]string{"Mia", "Luc"}, namesToDraw...)).Draw(r, "name")); !errors.Is(err, model.ErrNameTaken) {
			must(err)
		}
	case action == "merge" && len(players) > 0:
		must(d.MergePlayers(pickPlayer(), pickPlayer()))
	case action == "separate" && len(players) > 0:
		if merged := get(d.MergedInto(pickPlayer())); len(merged) > 0 {
			must(d.Separate(merged[0].ID))
		}
	case action == "forget" && len(players) > 0:
		must(d.Forget(pickPlayer(), "Anonymous", tick()))
	case action == "tournament" || action == "season" || action == "rules":
		d.changeAnItem(r, action)
	case len(matches) > 0:
		d.doSomethingTo(r, matches[rapid.IntRange(0, len(matches)-1).Draw(r, "match")].ID, action)
	}
}

func (d device) doSomethingTo(r *rapid.T, id, action string) {
	switch j := d.journal(id); {
	case action == "A", action == "B", action == "+", action == "-", action == "<" && j.CanUndo(), action == ">" && j.CanRedo():
		d.play(id, action)
	case action == "correct" && len(j.Match.Deals) > 0:
		m := j.Match
		m.Deals = slices.Clone(m.Deals)
		m.Deals[0].Result, m.Deals[0].Add = rapid.SampledFrom([]scoring.Result{"A", "B", scoring.Tie, scoring.Adjust}).Draw(r, "result"), scoring.Amounts{}
		if m.Deals[0].Result == scoring.Adjust {
			m.Deals[0].Add = m.Adjustment(scoring.Counts{0, rapid.IntRange(1, 2).Draw(r, "add")}).Add
		}
		if change := journal.ChangeBetween(j.Match, m); change != nil {
			must(d.add(j, journal.Entry{Kind: journal.Correct, At: tick(), Change: change}))
		}
	case action == "note":
		d.label(id, func(l *scoring.Labels) { l.Note += "!" })
	case action == "redate":
		d.redate(id, j.Match.Started.AddDate(0, 0, rapid.SampledFrom([]int{-1, 1}).Draw(r, "days")))
	case action == "reseat":
		d.label(id, func(l *scoring.Labels) { l.Players = rapid.Permutation(namesToDraw).Draw(r, "players")[:4] })
	case action == "substitute":
		d.substitute(id, rapid.IntRange(0, 3).Draw(r, "seat"), rapid.SampledFrom(namesToDraw).Draw(r, "substitute"))
	case action == "take back":
		d.label(id, func(l *scoring.Labels) { *l = j.Match.SeatedAt(len(j.Match.Deals) - 1).Labels })
	case action == "arrive":
		d.label(id, func(l *scoring.Labels) {
			l.Bench.Waiting, l.Bench.Turn = []string{rapid.SampledFrom(namesToDraw).Draw(r, "waiting")}, rapid.SampledFrom(scoring.Turns()).Draw(r, "turn")
		})
	case action == "go home":
		d.label(id, func(l *scoring.Labels) { l.Bench = scoring.Bench{Leaving: []int{rapid.IntRange(0, 3).Draw(r, "seat")}} })
	case action == "delete":
		must(d.Delete(id, tick()))
	case action == "choose":
		must(d.Choose(id, tick()))
	case action == "keep all":
		must(d.KeepAll(id))
	}
}

func (d device) changeAnItem(r *rapid.T, action string) {
	tournaments, seasons, names := get(d.Tournaments(model.Filter{}, 9)), get(d.Seasons()), rapid.Permutation(namesToDraw).Draw(r, "names")
	how := rapid.IntRange(0, 5).Draw(r, "how")
	switch {
	case action == "rules":
		v := scoring.Variants()[how%2]
		h := model.HouseRules{Name: "Thursday", Variant: v, Rules: v.Rules}
		h.Rules.Lines = 3 + how
		must(d.SaveHouseRules(h, tick()))
	case action == "tournament" && len(tournaments) == 0:
		d.hold(names[:2]...)
	case action == "tournament":
		t := tournaments[0]
		must(t.Record(0, 0, [2]int{how, 1}))
		t.Removed, t.Prizes = how == 0, max(t.Prizes, how-3)
		get(d.SaveTournament(t, tick()))
	case len(seasons) == 0:
		get(d.SaveSeason(model.Season{Name: "Winter"}, tick()))
	default:
		s := seasons[0]
		s.Removed, s.Best, s.Evenings = how == 0, how, append(s.Evenings, ranking(fmt.Sprint(how), "", names[:2]...))
		get(d.SaveSeason(s, tick()))
	}
}

// lists is all that the screens list and add up.
func (d device) lists() string {
	report := get(d.Statistics(context.Background(), model.Filter{}, nil))
	lines := []string{d.holdings(), d.boards(), d.people(), d.members(), fmt.Sprint(report.Matches, report.Deals, report.Feats, report.Players)}
	for _, t := range slices.Concat(get(d.Tournaments(model.Filter{}, 99)), get(d.RemovedTournaments(99))) {
		lines = append(lines, jsonOf(t)+fmt.Sprint(t.Twin))
	}
	for _, s := range slices.Concat(get(d.Seasons()), get(d.RemovedSeasons())) {
		lines = append(lines, jsonOf(s)+fmt.Sprint(s.Twin))
	}
	for _, h := range get(d.HouseRules()) {
		lines = append(lines, jsonOf(h))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

// everything is each document by its number, with the name that each person is shown under.
func (d device) everything() (held map[int64]matches.Stored, items map[int64]model.Item, names map[string]string) {
	held, items, names = map[int64]matches.Stored{}, map[int64]model.Item{}, map[string]string{}
	must(d.Read("test", func(tx *database.Tx) error {
		for _, m := range get(matches.Load(tx, `TRUE`)) {
			held[m.Row] = m
		}
		for _, k := range []database.Kind{database.HouseRulesKind, database.TournamentKind, database.SeasonKind} {
			for _, it := range get(club.LoadItems(tx, k, `TRUE`)) {
				items[it.Ident().Row] = it
			}
		}
		for _, p := range get(players.Load(tx, `TRUE`)) {
			head := get(players.HeadOf(tx, p.ID))
			names[p.ID] = head.Name + " " + head.ID
		}
		return nil
	}))
	return held, items, names
}

// restoreOnlyAdding restores a file, and holds that this took away or changed nothing but for bringing it forward.
func (d device) restoreOnlyAdding(r *rapid.T, file string) {
	held, items, names := d.everything()
	d.restore(file)
	matchesNow, itemsNow, namesNow := d.everything()
	for id, name := range names {
		if namesNow[id] != name {
			r.Fatalf("%s became %q", name, namesNow[id])
		}
	}
	for n, was := range held {
		is := matchesNow[n]
		wentOn := len(is.Journal.Entries) > len(was.Journal.Entries)
		if is.Journal.Shared(was.Journal) != len(was.Journal.Entries) || is.Shelf != was.Shelf && (was.Shelf != matches.InBin || !wentOn) || !wentOn && jsonOf(is.Journal.Match) != jsonOf(was.Journal.Match) {
			r.Fatalf("a match in the %s\n%s\nbecame one in the %s\n%s", was.Shelf, jsonOf(was.Journal.Entries), is.Shelf, jsonOf(is.Journal.Entries))
		}
	}
	for n, was := range items {
		is := itemsNow[n].Ident()
		if !is.Holds(was.Ident()) || is.Removed && !was.Ident().Removed || is.Lineage == was.Ident().Lineage && jsonOf(itemsNow[n]) != jsonOf(was) {
			r.Fatalf("%s\nbecame\n%s", jsonOf(was), jsonOf(itemsNow[n]))
		}
	}
}

// threeDevices does all that users do, on devices whose clocks are days apart and jump about.
func threeDevices(t *testing.T, r *rapid.T, restore func(device, *rapid.T, string)) []device {
	actions := strings.Fields(`start A B A B + - < > correct note redate reseat substitute arrive delete undelete choose rename merge separate forget
		tournament tournament season season rules backup backup file restore restore restore restore`)
	actions = append(actions, "take back", "go home", "keep all")
	devices, was := []device{inMemory(t), inMemory(t), inMemory(t)}, clock
	defer func() { clock = was }()
	devices[0].play(devices[0].start("Odile", "Jeanne", "Jo", ""), "A")
	devices[0].hold("Odile", "Ann")
	get(devices[0].SaveSeason(model.Season{Name: "Winter"}, tick()))
	files := []string{devices[0].backup()}
	devices[1].restore(files[0])
	for step := range rapid.IntRange(10, 60).Draw(r, "steps") {
		d := devices[rapid.IntRange(0, 2).Draw(r, "device")]
		clock = was.AddDate(0, 0, rapid.IntRange(-3, 3).Draw(r, "days")).Add(time.Duration(step) * time.Minute)
		switch action := rapid.SampledFrom(actions).Draw(r, "action"); {
		case action == "backup":
			files = append(files, d.backup())
		case action == "file" && len(d.all()) > 0:
			files = append(files, d.matchFile(d.all()[0].ID))
		case action == "restore":
			restore(d, r, rapid.SampledFrom(append(files, devices[step%3].backup())).Draw(r, "file"))
		default:
			d.doSomething(r, action)
		}
	}
	return devices
}

func justRestore(d device, _ *rapid.T, file string) { d.restore(file) }

func TestNoRestoreTakesAwayOrChangesAnything(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) { threeDevices(t, r, device.restoreOnlyAdding) })
}

func TestARestoreIsAsPreviewedChangesNothingTwiceAndCanBeUndone(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		threeDevices(t, r, func(d device, r *rapid.T, file string) {
			before := d.lists()
			in := get(d.ReadBackup(t.Context(), strings.NewReader(file), nil))
			defer in.Close()
			preview := get(d.Preview(t.Context(), in, tick(), nil))
			if d.lists() != before {
				r.Fatal("the preview changed the history")
			}
			if restored := get(d.Restore(t.Context(), in, tick(), nil)); restored != preview {
				r.Fatalf("%+v was previewed and %+v done", preview, restored)
			}
			if again := d.restore(file); !again.BringsNothing() {
				r.Fatalf("a second restore brought %+v", again)
			}
			if !preview.BringsNothing() && rapid.Bool().Draw(r, "undo") {
				must(d.UndoRestore(tick()))
				if after := d.lists(); after != before {
					r.Fatalf("undoing left\n%s\nin place of\n%s", after, before)
				}
			}
			must(d.verify())
		})
	})
}

func TestABackupRestoredIntoAnEmptyHistoryGivesTheSameListsAndFigures(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		for _, d := range threeDevices(t, r, justRestore) {
			empty := inMemory(t)
			if empty.restore(d.backup()); empty.lists() != d.lists() {
				r.Fatalf("got\n%s\nwant\n%s", empty.lists(), d.lists())
			}
		}
	})
}

// everyDeal is the deals that some match of a device has had, by when they were marked.
func (d device) everyDeal(onlyOnBoards bool) map[time.Time]bool {
	marked := map[time.Time]bool{}
	matches, _, _ := d.everything()
	for _, m := range matches {
		deals := m.Journal.Match.Deals
		for _, earlier := range m.Journal.EarlierBoards() {
			if !onlyOnBoards {
				deals = slices.Concat(deals, earlier.Match.Deals)
			}
		}
		for _, deal := range deals {
			marked[deal.At.UTC()] = true
		}
	}
	return marked
}

func TestExchangingBackupsLeavesBothSidesWithEveryDeal(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		devices := threeDevices(t, r, justRestore)[:2]
		marked, files := devices[0].everyDeal(true), []string{devices[1].backup(), devices[0].backup()}
		maps.Copy(marked, devices[1].everyDeal(true))
		for i, d := range devices {
			d.restore(files[i])
			// One that the other side has since undone or corrected is on an earlier board.
			has := d.everyDeal(false)
			for at := range marked {
				if !has[at] {
					r.Fatalf("device %d lacks the deal of %v", i, at)
				}
			}
		}
	})
}
