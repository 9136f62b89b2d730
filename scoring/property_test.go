package scoring_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"couillon/scoring"
)

func pick[T comparable](t *rapid.T, from []T) T { return rapid.SampledFrom(from).Draw(t, "pick") }

func anyRules(t *rapid.T, v scoring.Variant) scoring.Rules {
	r := v.Rules
	r.Lines = rapid.IntRange(1, scoring.MaxLines).Draw(t, "lines")
	r.Sweep, r.CarryStacks = rapid.Bool().Draw(t, "sweep"), rapid.Bool().Draw(t, "stacks")
	if v.Cows > 0 {
		r.ShortLines = rapid.IntRange(1, scoring.MaxLines).Draw(t, "short")
		r.ShortAfterFirst = rapid.Bool().Draw(t, "short after first")
	}
	if v.FixedDeals {
		r.Deals = pick(t, []int{0, 0, 1, 8})
	}
	if queens := v.QueensRules(); queens != nil {
		r.Queens = pick(t, queens)
	}
	r.Tie, r.Penalty = pick(t, v.TieRules(r)), pick(t, v.PenaltyRules())
	return r
}

// anyDeal goes the way a scorer does: an outcome, then an answer to each question.
func anyDeal(t *rapid.T, m scoring.Match) scoring.Deal {
	d := pick(t, m.Outcomes())
	d = d.WithCalls(pick(t, append(m.Variant.CallSets(), scoring.CallSet{})))
	d.Dealer = m.Dealer
	d.Trump = pick(t, append(scoring.Suits(), ""))
	d.At = time.Unix(rapid.Int64Range(1, 4e9).Draw(t, "at"), 0).UTC()
	for question, answers := m.Open(d); question != ""; question, answers = m.Open(d) {
		d = pick(t, answers)
	}
	return d
}

func anyAdjustment(t *rapid.T, m scoring.Match) scoring.Deal {
	var add scoring.Counts
	for side := range m.Variant.Sides {
		add[side] = rapid.IntRange(-scoring.MaxAdjustment, scoring.MaxAdjustment).Draw(t, "add")
	}
	if add == (scoring.Counts{}) {
		add[0] = 1
	}
	return m.Adjustment(add)
}

func anyEntry(t *rapid.T, m scoring.Match) scoring.Deal {
	if rapid.IntRange(0, 5).Draw(t, "kind") == 5 {
		return anyAdjustment(t, m)
	}
	return anyDeal(t, m)
}

func forEveryVariant(t *testing.T, property func(*rapid.T, scoring.Match)) {
	for _, v := range scoring.Variants() {
		t.Run(v.Key, rapid.MakeCheck(func(t *rapid.T) {
			m := scoring.NewMatch(v)
			seating := pick(t, v.Seatings())
			m.Rules, m.Seats = anyRules(t, v), seating.Seats
			if seating.Dummy {
				m.Dummy = new(2)
			}
			m.Dealer = rapid.IntRange(0, m.Seats-1).Draw(t, "dealer")
			m.Players = rapid.SliceOfN(rapid.StringN(0, 40, -1), m.Seats, m.Seats).Draw(t, "players")
			for range rapid.IntRange(0, 40).Draw(t, "deals") {
				m = m.With(anyEntry(t, m))
			}
			property(t, m)
		}))
	}
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	forEveryVariant(t, func(t *rapid.T, m scoring.Match) {
		var text bytes.Buffer
		if err := scoring.Write(&text, m); err != nil {
			t.Fatal(err)
		}
		file, err := scoring.Read(&text)
		if err != nil || !reflect.DeepEqual(file.Matches, []scoring.Match{m}) {
			t.Fatalf("read %+v, %v\nwant %+v", file.Matches, err, m)
		}
	})
}

func TestEveryDealIsAccountedFor(t *testing.T) {
	forEveryVariant(t, func(t *rapid.T, m scoring.Match) {
		s := m.Score()
		if len(s.Steps)+s.Uncounted != len(m.Deals) || s.Uncounted > 0 && !s.Over() {
			t.Fatalf("%d steps and %d uncounted of %d deals", len(s.Steps), s.Uncounted, len(m.Deals))
		}
		for i, step := range s.Steps {
			if step.Won != "" && (step.Carry != 0 || step.Off[step.Won.Index()] < 1 || step.Added[step.Won.Index()] != 0) {
				t.Fatalf("deal %d: a win must take off, spend the carry and add nothing: %+v", i+1, step)
			}
			if step.Carry > 1 && !m.Rules.CarryStacks {
				t.Fatalf("deal %d: the carry piled up", i+1)
			}
			for side, added := range step.Added {
				if added > 0 && m.Deals[i].Result != scoring.Adjust && m.Makers(m.Deals[i]).Index() != side {
					t.Fatalf("deal %d: a penalty for those who did not make trump", i+1)
				}
			}
		}
	})
}

func TestOnlyTheWinnerReachesZero(t *testing.T) {
	forEveryVariant(t, func(t *rapid.T, m scoring.Match) {
		if m.Rules.Deals > 0 {
			m.Rules.Deals, m.Rules.Tie = 0, scoring.TieNothing
		}
		s := m.Score()
		for side, left := range s.Now.Left[:m.Variant.Sides] {
			if left < 0 || (left == 0) != (s.Winner.Index() == side) {
				t.Fatalf("left %v with winner %q", s.Now.Left, s.Winner)
			}
		}
	})
}

func TestLaterDealsChangeNoEarlierStep(t *testing.T) {
	forEveryVariant(t, func(t *rapid.T, m scoring.Match) {
		d := anyEntry(t, m)
		before, after := m.Score(), m.With(d).Score()
		if !slices.Equal(after.Steps[:len(before.Steps)], before.Steps) {
			t.Fatal("an earlier step changed")
		}
		if next := m.Next(before, d); !reflect.DeepEqual(next, after) {
			t.Fatalf("Next gives %+v, a replay %+v", next, after)
		}
	})
}

func TestAnAdjustmentChangesTheCountsAndNothingElse(t *testing.T) {
	forEveryVariant(t, func(t *rapid.T, m scoring.Match) {
		d := anyAdjustment(t, m)
		adjusted, before := m.With(d), m.Score()
		after, want := adjusted.Score(), before.Now
		for side := range m.Variant.Sides {
			switch {
			case before.Over():
			case m.Rules.Deals > 0:
				want.Left[side] += d.Add.Counts[side]
			default:
				want.Left[side] = max(want.Left[side]+d.Add.Counts[side], 1)
			}
		}
		if after.Now != want || after.Played != before.Played || after.Winner != before.Winner || adjusted.Dealer != m.Dealer {
			t.Fatalf("%v on %+v gives %+v, and the deal to seat %d", d.Add, before, after, adjusted.Dealer)
		}
	})
}

func TestNoSeatIsFavoured(t *testing.T) {
	forEveryVariant(t, func(t *rapid.T, m scoring.Match) {
		next := func(s scoring.Side) scoring.Side {
			if s.Index() < 0 {
				return s
			}
			return scoring.SideAt((s.Index() + 1) % m.Variant.Sides)
		}
		moved := m
		moved.Deals = nil
		for _, d := range m.Deals {
			d.Dealer, d.Maker, d.MitBy = m.After(d.Dealer), next(d.Maker), next(d.MitBy)
			d.Result = scoring.Result(next(scoring.Side(d.Result)))
			add := d.Add.Counts
			for side := range d.Add.Sides {
				d.Add.Counts[next(scoring.SideAt(side)).Index()] = add[side]
			}
			moved = moved.With(d)
		}
		was, is := m.Score(), moved.Score()
		for i := range m.Variant.Sides {
			if is.Now.Left[next(scoring.SideAt(i)).Index()] != was.Now.Left[i] || is.Winner != next(was.Winner) {
				t.Fatalf("moved one seat on, %+v became %+v", was.Now, is.Now)
			}
		}
	})
}

func TestUnderItsOwnRulesNoDealTakesMoreThanTwoTaps(t *testing.T) {
	for _, v := range scoring.Variants() {
		m := scoring.NewMatch(v)
		for _, d := range m.Outcomes() {
			question, answers := m.Open(d)
			if question == "" {
				answers = []scoring.Deal{d}
			} else if v.TopCall != "" {
				t.Errorf("%s: a call, %+v and an answer are three taps", v.Key, d)
			}
			for _, answer := range answers {
				if err := m.CheckDeal(answer); err != nil {
					t.Errorf("%s: %+v: %v", v.Key, answer, err)
				}
			}
		}
	}
}
