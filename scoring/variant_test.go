package scoring_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"testing"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

func causeOf(err error) scoring.Cause {
	if refusal, ok := errors.AsType[*scoring.Error](err); ok {
		return refusal.Cause
	}
	return ""
}

func refusedEverywhere(t *testing.T, what string, v scoring.Variant, want scoring.Cause) {
	t.Helper()
	var file bytes.Buffer
	evening := tournament.Evening{Name: "Oudler", Variant: v, Rules: v.Rules, Games: 1, Rounds: []tournament.Round{{Stage: tournament.Draft}}}
	_, marshalled := json.Marshal(evening)
	for by, err := range map[string]error{
		"Variant.Check": v.Check(v.Rules), "Match.Check": scoring.NewMatch(v).Check(), "Write": scoring.Write(&file, scoring.NewMatch(v)),
		"Evening.Check": evening.Check(), "json.Marshal": marshalled,
	} {
		if causeOf(err) != want || file.Len() > 0 {
			t.Errorf("%s, %s: %v", what, by, err)
		}
	}
}

// It walks the fields, so that a new one has to be either compared or listed here.
func TestAVariantWhoseScoringWasEditedIsRefused(t *testing.T) {
	noPartOfTheScore := []string{"Key", "Rules", "Board", "MustTrump", "Source"}
	for _, original := range scoring.Variants() {
		for field := range reflect.TypeOf(original).Fields() {
			if !field.IsExported() || slices.Contains(noPartOfTheScore, field.Name) {
				continue
			}
			v := original
			switch value := reflect.ValueOf(&v).Elem().FieldByIndex(field.Index); value.Kind() {
			case reflect.Bool:
				value.SetBool(!value.Bool())
			case reflect.Int:
				value.SetInt(value.Int() + 1)
			default:
				value.SetString(string(scoring.Contra))
			}
			refusedEverywhere(t, original.Key+" with another "+field.Name, v, scoring.EditedVariant)
		}
		for _, other := range scoring.Variants() {
			other.Key = original.Key
			if !reflect.DeepEqual(other, original) {
				refusedEverywhere(t, "another variant keyed "+original.Key, other, scoring.EditedVariant)
			}
		}
		refusedEverywhere(t, "a bare key", scoring.Variant{Key: original.Key}, scoring.EditedVariant)
		original.Key = "ours"
		refusedEverywhere(t, "a new key", original, scoring.UnknownVariant)
	}
}

func TestAVariantsOwnRulesMayBeEdited(t *testing.T) {
	for _, v := range scoring.Variants() {
		hasQueens := v.Rules.Queens != ""
		v.Rules.Lines, v.Rules.Queens = 7, ""
		m := scoring.NewMatch(v).With(scoring.Deal{Result: scoring.Win(scoring.B), Maker: scoring.B})
		var text bytes.Buffer
		if err := errors.Join(m.Check(), scoring.Write(&text, m)); err != nil {
			t.Fatal(err)
		}
		file, err := scoring.Read(&text)
		if err != nil || !reflect.DeepEqual(file.Matches[0].Score(), m.Score()) || m.Score().Now.Left[1] != 6 {
			t.Errorf("%s: %v, %+v", v.Key, err, m.Score())
		}
		v.Rules.Queens = scoring.QueensAll // which a file of a variant without that rule cannot hold
		if err := scoring.NewMatch(v).Check(); (err == nil) != hasQueens {
			t.Errorf("%s with queens: %v", v.Key, err)
		}
	}
}

func TestEachVariantListsItsCalls(t *testing.T) {
	type listed struct {
		top        scoring.Call
		sets, most int
	}
	want := map[string]listed{
		"malmedy": {scoring.Re, 3, 3}, "kujong": {scoring.Mit, 1, 1}, "konter": {scoring.Mit, 3, 2}, "stvith": {scoring.Re, 23, 23},
	}
	for _, v := range scoring.Variants() {
		got := listed{top: v.TopCall, sets: len(v.CallSets())}
		for _, c := range v.CallSets() {
			err := scoring.NewMatch(v).CheckDeal(scoring.Deal{Result: scoring.Tie}.WithCalls(c))
			if err != nil || c.Worth() < got.most {
				t.Errorf("%s: %+v is out of order, or refused: %v", v.Key, c, err)
			}
			got.most = c.Worth()
		}
		if got != want[v.Key] {
			t.Errorf("%s: got %+v, want %+v", v.Key, got, want[v.Key])
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	variants := scoring.Variants()
	m := scoring.NewMatch(variants[len(variants)-1])
	for range 10 {
		m = m.With(scoring.Deal{Result: scoring.Tie, Dealer: m.Dealer})
	}
	for b.Loop() {
		if err := m.Check(); err != nil {
			b.Fatal(err)
		}
	}
}
