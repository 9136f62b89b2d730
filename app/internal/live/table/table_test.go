package table_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"couillon/app/internal/live/table"
	"couillon/app/internal/model"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/store"
	"couillon/scoring"
)

func open(t *testing.T, dir string) *store.Store {
	db, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// ticking is a clock on which a minute passes at each look.
func ticking() func() time.Time {
	now := time.Date(2026, 3, 5, 20, 0, 0, 123456789, time.FixedZone("", 3600))
	return func() time.Time {
		now = now.Add(time.Minute)
		return now
	}
}

// act does one of all the things that the screens can do to a table.
func act(r *rand.Rand, t *table.LiveMatch) error {
	m := t.Match
	at := r.IntN(len(m.Deals) + 1)
	switch roll := r.IntN(15); {
	case roll == 0:
		return t.Undo()
	case roll == 1:
		return t.Redo()
	case roll == 2:
		return t.Correct(table.DealersShifted(m, at, r.IntN(9)-4))
	case roll == 3:
		return t.Correct(table.Inserted(m, at, sample.DealOrAdjustment(r, m)))
	case roll == 4 && at < len(m.Deals):
		return t.Correct(table.Deleted(m, at))
	case roll == 5 && at < len(m.Deals):
		return t.Correct(table.Replaced(m, at, sample.DealOrAdjustment(r, m)))
	case roll == 6:
		for m.Rules = sample.Rules(r, m.Variant); table.FirstIncompleteDeal(m) >= 0; {
			_, answers := m.Open(m.Deals[table.FirstIncompleteDeal(m)])
			m = table.Replaced(m, table.FirstIncompleteDeal(m), answers[r.IntN(len(answers))])
		}
		return t.Correct(m)
	case roll == 7:
		m.Board, m.Abandoned, m.Players = m.Boards()[r.IntN(len(m.Boards()))], r.IntN(2) == 0, make([]string, m.Seats)
		m.Players[r.IntN(m.Seats)] = []string{"Léon", `=1+1`, `"; DROP TABLE matches; --`, "李 <b>"}[r.IntN(4)]
		return t.Label(m.Labels)
	case roll == 8 && len(t.EarlierBoards()) > 0:
		return t.Correct(t.EarlierBoards()[0].Match)
	case roll == 9:
		calls := append(m.Variant.CallSets(), scoring.CallSet{})
		return t.SetHand(model.Hand{CallSet: calls[r.IntN(len(calls))], Trump: scoring.Suits()[r.IntN(4)]})
	case roll == 10:
		return t.Adjust(sample.Adjustment(r, m).Add.Counts)
	}
	outcomes := m.Outcomes()
	if t.Hand.Asking != nil {
		_, outcomes = m.Open(*t.Hand.Asking)
	}
	return t.Record(outcomes[r.IntN(len(outcomes))])
}

func TestEveryMatchThatCanBeReachedExportsAndImportsAgain(t *testing.T) {
	random, now := rand.New(rand.NewPCG(1, 1)), ticking()
	here, there := open(t, t.TempDir()), open(t, t.TempDir())
	var tables []*table.LiveMatch
	for _, v := range scoring.Variants() {
		for _, seating := range append(v.Seatings(), v.Seatings()[0], v.Seatings()[0]) {
			m := scoring.NewMatch(v)
			if m.Seats = seating.Seats; seating.Dummy {
				m.Dummy = new(1)
			}
			at, err := table.Start(here, now, m)
			for step := 0; step < 50 && err == nil; step++ {
				if err = act(random, at); err != nil {
					break
				}
				var text bytes.Buffer
				var file scoring.File
				if err = scoring.Write(&text, at.Match); err == nil {
					file, err = scoring.Read(&text)
				}
				if err == nil && !reflect.DeepEqual(file.Matches[0], at.Match) {
					t.Fatalf("as a file:\n%+v\nwant %+v", file.Matches[0], at.Match)
				}
			}
			if err != nil {
				t.Fatalf("%s: %v", v.Key, err)
			}
			tables = append(tables, at)
		}
	}

	var archive bytes.Buffer
	if err := here.Export(t.Context(), &archive, nil); err != nil {
		t.Fatal(err)
	}
	if _, err := there.Import(t.Context(), &archive, now(), nil); err != nil {
		t.Fatal(err)
	}
	for _, want := range tables {
		got, err := table.Open(there, now, want.Match.ID)
		if err != nil || !reflect.DeepEqual(got.Match, want.Match) || got.CanRedo() != want.CanRedo() {
			t.Errorf("%v: imported\n%+v\nwant %+v", err, got.Match, want.Match)
		}
	}
}

func TestATapOnABoardThatAnotherWindowChangedIsRefused(t *testing.T) {
	dir, now := t.TempDir(), ticking()
	v, _ := scoring.Lookup("force")
	first, err := table.Start(open(t, dir), now, scoring.NewMatch(v))
	if err != nil {
		t.Fatal(err)
	}
	second, err := table.Open(open(t, dir), now, first.Match.ID)
	if err = errors.Join(err, first.Record(scoring.Deal{Result: "A"})); err != nil {
		t.Fatal(err)
	}
	if err := second.Record(scoring.Deal{Result: "A"}); !errors.Is(err, model.ErrStale) || second.Score.Now.Left != (scoring.Counts{4, 6}) {
		t.Errorf("got %v, and the board shows %v", err, second.Score.Now.Left)
	}
	if err := second.Record(scoring.Deal{Result: "A"}); err != nil {
		t.Fatal(err)
	}
	if err := first.SetHand(model.Hand{Trump: scoring.Hearts}); !errors.Is(err, model.ErrStale) || first.Hand.Trump != "" || len(first.Match.Deals) != 2 {
		t.Errorf("a suit for a deal already marked gave %v, and the hand %+v", err, first.Hand)
	}
}

func TestADealThatCannotHappenIsRefusedAndNotSaved(t *testing.T) {
	db := open(t, t.TempDir())
	at, err := table.Start(db, ticking(), scoring.NewMatch(scoring.Variants()[0]))
	if err != nil {
		t.Fatal(err)
	}
	fault, typed := errors.AsType[*scoring.Error](at.Record(scoring.Deal{Result: scoring.Pass}))
	if at, err := table.Open(db, ticking(), at.Match.ID); err != nil || !typed || fault.Cause != scoring.NoPass || len(at.Match.Deals) != 0 {
		t.Errorf("got %v and %d deals, %v", fault, len(at.Match.Deals), err)
	}
}
