package journal_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"couillon/app/internal/model/journal"
	"couillon/app/internal/model/sample"
	"couillon/scoring"
)

func start(m scoring.Match) journal.Entry { return journal.Entry{Kind: journal.Start, Match: &m} }

// The model keeps every board whole, in two stacks.
func TestUndoAndRedoAgreeWithAPlainModel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, v := range scoring.Variants() {
		now := scoring.NewMatch(v)
		var past, future []scoring.Match
		j, _ := journal.Replay([]journal.Entry{start(now)})
		for range 300 {
			var e journal.Entry
			switch roll := random.IntN(8); {
			case roll < 2 && len(past) > 0:
				e.Kind, future, now, past = journal.Undo, append(future, now), past[len(past)-1], past[:len(past)-1]
			case roll < 4 && len(future) > 0:
				e.Kind, past, now, future = journal.Redo, append(past, now), future[len(future)-1], future[:len(future)-1]
			case roll == 7:
				other := scoring.NewMatch(v)
				other.Rules = sample.Rules(random, v)
				other = sample.Played(random, other, 3)
				e = journal.Entry{Kind: journal.Correct, Change: journal.ChangeBetween(now, other)}
				past, now, future = append(past, now), other, nil
			default:
				d := sample.DealOrAdjustment(random, now)
				e = journal.Entry{Kind: journal.Deal, Deal: &d}
				past, now, future = append(past, now), now.With(d), nil
			}
			before, was := j, append([]scoring.Deal(nil), j.Match.Deals...)
			var err error
			if j, err = j.With(e); err != nil || !reflect.DeepEqual(j.Match, now) || j.CanUndo() != (len(past) > 0) || j.CanRedo() != (len(future) > 0) {
				t.Fatalf("%s after %s: %v\n%+v\nwant %+v", v.Key, e.Kind, err, j.Match, now)
			}
			if !reflect.DeepEqual(before.Match.Deals, was) {
				t.Fatal("With changed the journal that it was called on")
			}
		}
		if replayed, err := journal.Replay(j.Entries); err != nil || !reflect.DeepEqual(replayed.Match, now) {
			t.Errorf("%s replays differently: %v", v.Key, err)
		}
	}
}

func TestEarlierBoardsAreThoseThatWereLost(t *testing.T) {
	v, _ := scoring.Lookup("malmedy")
	m := sample.Played(rand.New(rand.NewPCG(1, 1)), scoring.NewMatch(v), 3)
	undo, redo := journal.Entry{Kind: journal.Undo}, journal.Entry{Kind: journal.Redo}
	tie := journal.Entry{Kind: journal.Deal, Deal: &scoring.Deal{Result: scoring.Tie, Trump: scoring.Clubs}}
	for name, c := range map[string]struct {
		entries []journal.Entry
		deals   []int
	}{
		"a run of undos is one board": {[]journal.Entry{undo, undo, tie}, []int{3}},
		"redo lost nothing":           {[]journal.Entry{undo, undo, redo, redo, tie}, nil},
		"newest first":                {[]journal.Entry{undo, undo, tie, undo}, []int{2, 3}},
		"the same board once":         {[]journal.Entry{undo, redo, undo}, []int{3}},
	} {
		j, err := journal.Replay(append([]journal.Entry{start(m)}, c.entries...))
		var deals []int
		for _, b := range j.EarlierBoards() {
			deals = append(deals, len(b.Match.Deals))
		}
		if err != nil || !reflect.DeepEqual(deals, c.deals) {
			t.Errorf("%s: boards of %v deals, %v", name, deals, err)
		}
	}
}

func TestEntriesThatTheAppCannotHaveWrittenAreRefused(t *testing.T) {
	first := start(scoring.NewMatch(scoring.Variants()[0]))
	for name, entries := range map[string][]journal.Entry{
		"none":            nil,
		"no start":        {{Kind: journal.Undo}},
		"two starts":      {first, first},
		"nothing to undo": {first, {Kind: journal.Undo}},
		"no deal":         {first, {Kind: journal.Deal}},
		"keeps too many":  {first, {Kind: journal.Correct, Change: &journal.Change{Keep: 1}}},
		"unknown kind":    {first, {Kind: "shuffle"}},
	} {
		if _, err := journal.Replay(entries); !errors.Is(err, journal.ErrBroken) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
