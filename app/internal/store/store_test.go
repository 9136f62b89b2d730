package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"couillon/app/internal/model"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/store/backup"
	"couillon/scoring"
)

func TestMain(m *testing.M) {
	beforeTests()
	must(flag.Set("rapid.seed", "1")) // defaults, which the command line can override
	must(flag.Set("rapid.checks", "25"))
	os.Exit(m.Run())
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func get[T any](value T, err error) T {
	must(err)
	return value
}

var clock = time.Date(2026, 3, 19, 19, 0, 0, 0, time.UTC)

// tick is the tests' clock, which moves a second at each look.
func tick() time.Time {
	clock = clock.Add(time.Second)
	return clock
}

// device is a store, with short ways to do what the screens do.
type device struct{ *Store }

func openAt(t testing.TB, dir string) device {
	t.Helper()
	s, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return device{s}
}

func fresh(t testing.TB) device { return openAt(t, newFolder(t)) }

// start starts a match of Forcé, long enough to stay unfinished.
func (d device) start(players ...string) string {
	m := scoring.NewMatch(get(scoring.Lookup("force")))
	m.ID, m.Started, m.Players, m.Rules.Lines = uuid.NewString(), tick(), players, scoring.MaxLines
	must(d.add(journal.Journal{}, journal.Entry{Kind: journal.Start, At: m.Started, Match: &m}))
	return m.ID
}

func (d device) journal(id string) journal.Journal {
	j, _, err := d.Load(id)
	must(err)
	return j
}

func (d device) add(j journal.Journal, e journal.Entry) error {
	_, err := d.Append(j, e, model.Hand{})
	return err
}

func (d device) mark(j journal.Journal, step rune) error { return d.add(j, move(j, step)) }

// move is the entry for a win for "A" or "B", a tie "t", an adjustment "+" or "-" of side A, an undo "<" or a redo ">".
func move(j journal.Journal, step rune) journal.Entry {
	e := journal.Entry{Kind: journal.Deal, At: tick()}
	switch step {
	case '<':
		e.Kind = journal.Undo
	case '>':
		e.Kind = journal.Redo
	case '+':
		e.Deal = new(j.Match.Adjustment(scoring.Counts{1}))
	case '-':
		e.Deal = new(j.Match.Adjustment(scoring.Counts{-1}))
	case 't':
		e.Deal = &scoring.Deal{Result: scoring.Tie, Dealer: j.Match.Dealer, At: e.At}
	default:
		e.Deal = &scoring.Deal{Result: scoring.Result(step), Dealer: j.Match.Dealer, At: e.At}
	}
	return e
}

func (d device) play(id, steps string) {
	for _, step := range steps {
		must(d.mark(d.journal(id), step))
	}
}

func (d device) label(id string, change func(*scoring.Labels)) {
	j := d.journal(id)
	labels := j.Match.Labels
	change(&labels)
	must(d.add(j, journal.Entry{Kind: journal.Label, At: tick(), Labels: &labels}))
}

func (d device) backup() string {
	var text bytes.Buffer
	must(d.Export(context.Background(), &text, nil))
	return text.String()
}

func (d device) matchFile(id string) string {
	var text bytes.Buffer
	must(scoring.Write(&text, d.journal(id).Match))
	return text.String()
}

func (d device) restore(file string) backup.Restored {
	return get(d.Import(context.Background(), strings.NewReader(file), tick(), nil))
}

// all is what lies outside the bin, newest first, with the empty boards.
func (d device) all() (all []model.Listed) {
	must(d.Every(context.Background(), nil, func(l model.Listed) error {
		all = append(all, l)
		return nil
	}))
	slices.Reverse(all)
	return all
}

// boards is the results of each match in the history, in alphabetical order; a spare's are in brackets.
func (d device) boards() string {
	var all []string
	for _, l := range d.all() {
		var results string
		for _, deal := range l.Deals {
			results += string(deal.Result[0])
		}
		if l.Spare {
			results = "(" + results + ")"
		}
		all = append(all, results)
	}
	slices.Sort(all)
	return strings.Join(all, " ")
}

// people is each player of a match with their number of matches, in alphabetical order.
func (d device) people() string {
	var all []string
	for _, p := range get(d.Players()) {
		var seats int
		must(d.Reader.QueryRow(`SELECT count(DISTINCT document) FROM mentions WHERE evening = '' AND played != 0
			AND person IN (SELECT n FROM people WHERE head = (SELECT n FROM people WHERE id = ?))`, p.ID).Scan(&seats))
		if seats > 0 || p.Evenings == 0 {
			all = append(all, fmt.Sprint(p.Name, ":", seats))
		}
	}
	slices.Sort(all)
	return strings.Join(all, " ")
}

func (d device) player(name string) string {
	players := get(d.Players())
	return players[slices.IndexFunc(players, func(p model.Player) bool { return p.Name == name })].ID
}

func same[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func fails(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// clubHistory is the small history whose figures the stats package has worked out.
func clubHistory() string {
	return string(get(os.ReadFile("../../../scoring/stats/testdata/history.json")))
}

func TestAFolderWithAnOddName(t *testing.T) {
	dir := filepath.Join(newFolder(t), "Léon's #1 100% data")
	d := openAt(t, dir)
	d.restore(clubHistory())
	must(d.Close())
	same(t, GoodSnapshot(dir).Matches, 7)
	same(t, len(openAt(t, dir).all()), 7)
}

// onlyMatches is the report of a restore that met only matches.
func onlyMatches(c backup.Changes) backup.Restored { return backup.Restored{Matches: c} }

func jsonOf[T any](value T) string { return string(get(json.Marshal(value))) }

// restoring is a file as the release with archive format 3 wrote it.
func restoring(name string) string {
	return string(get(os.ReadFile("testdata/restoring/" + name + ".json")))
}
