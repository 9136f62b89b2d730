package scoring_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"couillon/scoring"
	"couillon/scoring/cards"
	"couillon/scoring/stats"
	"couillon/scoring/tournament"
)

// publicFunctions is the functions of the public packages that take values, and every method of their types.
func publicFunctions() map[string]reflect.Value {
	all := map[string]reflect.Value{}
	for _, f := range []any{
		scoring.NewMatch, scoring.SideAt, scoring.Win, scoring.Lookup, scoring.CountDeals, func(m scoring.Match) error { return scoring.Write(io.Discard, m) },
		cards.Pack, cards.Points, cards.InPlay, cards.Count, cards.CountCards, stats.Summarise, stats.Tally, stats.Series, tournament.CountRepeats,
	} {
		all[runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name()] = reflect.ValueOf(f)
	}
	for _, value := range []any{
		scoring.Match{}, scoring.Variant{}, scoring.Dealing{}, scoring.Score{}, scoring.Amounts{},
		scoring.CallSet{}, scoring.Deal{}, scoring.A, scoring.Tie, scoring.Mit, &scoring.Error{},
		cards.Order{}, cards.Ace, stats.Summary{}, stats.Record{}, &tournament.Evening{}, tournament.Round{}, tournament.Entrant{}, &tournament.Error{},
	} {
		for method := range reflect.TypeOf(value).Methods() {
			all[fmt.Sprintf("%T.%s", value, method.Name)] = method.Func
		}
	}
	return all
}

// builder makes values that are zero, sound, or sound but for a few fields.
type builder struct{ *rand.Rand }

func oneOf[T any](b builder, values ...T) T { return values[b.IntN(len(values))] }

func (b builder) sound(t reflect.Type) (value any, known bool) {
	if t.Kind() != reflect.Struct {
		return nil, false
	}
	v := oneOf(b, scoring.Variants()...)
	m := scoring.NewMatch(v)
	m.Rules.Lines, m.Rules.ShortLines = 2, min(m.Rules.ShortLines, 2)
	m.Players = []string{"Odile", "Jeanne", "Marcel", "Léon"}[:m.Seats]
	for range b.IntN(5) {
		m = m.With(oneOf(b, m.Outcomes()...))
	}
	switch t {
	case reflect.TypeFor[scoring.Variant]():
		return v, true
	case reflect.TypeFor[scoring.Dealing]():
		return oneOf(b, v.Dealings(oneOf(b, v.Seatings()...))...), true
	case reflect.TypeFor[scoring.Match]():
		return m, true
	case reflect.TypeFor[stats.Summary]():
		return stats.Summarise(m), true
	case reflect.TypeFor[tournament.Evening]():
		return tournament.Evening{
			Name: "Oudler", Variant: v, Rules: v.Rules, Games: 1, Entrants: []tournament.Entrant{{Name: "a"}, {Name: "b"}, {Name: "c"}, {Name: "d"}, {Name: "e"}},
			Rounds: []tournament.Round{{Stage: tournament.Announced, Tables: []tournament.Table{{Seats: []int{0, 1, 2, 3}}}, Out: []int{4}}, {Stage: tournament.Draft}},
		}, true
	}
	return nil, false
}

func (b builder) build(t reflect.Type) reflect.Value {
	value := reflect.New(t).Elem()
	if t.Kind() == reflect.Pointer {
		return b.build(t.Elem()).Addr()
	}
	if sound, known := b.sound(t); known && b.IntN(8) > 0 {
		value.Set(reflect.ValueOf(sound))
		for range b.IntN(4) {
			b.spoil(value)
		}
	} else if b.IntN(8) > 0 {
		b.fill(value)
	}
	return value
}

// spoil changes one part of a value.
func (b builder) spoil(value reflect.Value) {
	switch {
	case !value.CanSet():
	case value.Kind() == reflect.Struct:
		b.spoil(value.Field(b.IntN(value.NumField())))
	case value.Kind() == reflect.Array, value.Kind() == reflect.Slice && value.Len() > 0 && b.IntN(4) > 0:
		b.spoil(value.Index(b.IntN(value.Len())))
	default:
		value.Set(b.build(value.Type()))
	}
}

func (b builder) fill(value reflect.Value) {
	switch t := value.Type(); t.Kind() {
	case reflect.Bool:
		value.SetBool(b.IntN(2) == 0)
	case reflect.Int:
		value.SetInt(oneOf[int64](b, -2, -1, 0, 0, 1, 1, 2, 3, 4, 5, 9))
	case reflect.Uint8, reflect.Uint64:
		value.SetUint(b.Uint64N(20))
	case reflect.String:
		value.SetString(oneOf(b, "A", "B", "C", "none", "tie", "pass", "adjust", "draw", "mit", "makers-lose", "hearts", "draft", "announced", "closed", "?"))
	case reflect.Struct, reflect.Array:
		for range 6 {
			b.spoil(value)
		}
	case reflect.Slice:
		for range b.IntN(5) {
			value.Set(reflect.Append(value, b.build(t.Elem())))
		}
	case reflect.Map:
		value.Set(reflect.MakeMap(t))
		for _, side := range []scoring.Side{scoring.A, scoring.B, scoring.C, "?"}[:b.IntN(5)] {
			value.SetMapIndex(reflect.ValueOf(side), b.build(t.Elem()))
		}
	}
}

func TestNothingPanicsOnAZeroOrHandBuiltValue(t *testing.T) {
	for name, f := range publicFunctions() {
		t.Run(name, func(t *testing.T) {
			b := builder{rand.New(rand.NewPCG(1, 2))}
			var args []reflect.Value
			defer func() {
				if fault := recover(); fault != nil {
					t.Errorf("%v, given %+v", fault, args)
				}
			}()
			tries := 2000
			if strings.HasSuffix(name, ".SetRounds") || strings.HasSuffix(name, ".Redraw") || strings.HasSuffix(name, ".Join") {
				tries = 100 // each is a search
			}
			for range tries {
				args = nil
				for in := range f.Type().Ins() {
					args = append(args, b.build(in))
				}
				if f.Type().IsVariadic() {
					f.CallSlice(args)
				} else {
					f.Call(args)
				}
			}
		})
	}
}

func TestAMatchWithoutSeatsScoresAsWithItsUsualOnes(t *testing.T) {
	for _, v := range scoring.Variants() {
		usual, seatless := scoring.NewMatch(v), scoring.Match{Variant: v, Rules: v.Rules}
		for range 4 {
			usual = usual.With(scoring.Deal{Result: "A", Dealer: usual.Dealer})
			seatless = seatless.With(scoring.Deal{Result: "A", Dealer: seatless.Dealer})
		}
		if !reflect.DeepEqual(seatless.Score(), usual.Score()) {
			t.Errorf("%s: %+v, want %+v", v.Key, seatless.Score(), usual.Score())
		}
	}
}
