package scoring_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"couillon/scoring"
)

func TestABenchIsReadAndWrittenBack(t *testing.T) {
	text := bytes.NewBufferString(`{"variant":"force","Bench":{"waiting":["Lucien","Mia"],"TURN":"Losers","leaving":[2]}}`)
	want := scoring.Bench{Waiting: []string{"Lucien", "Mia"}, Turn: scoring.LosersGetUp, Leaving: []int{2}}
	for range 2 {
		file, err := scoring.Read(text)
		if err != nil || !file.Matches[0].Bench.Equal(want) {
			t.Fatal(file, err)
		}
		if err := scoring.Write(text, file.Matches[0]); err != nil || !strings.Contains(text.String(), `"format": 2`) {
			t.Fatal("a reader of format 1 would drop the bench:", text, err)
		}
	}
}

func TestABenchThatCannotBeIsRefused(t *testing.T) {
	for bench, want := range map[string]scoring.Error{
		`["Lucien"]`:          {Cause: scoring.NotObject, Field: "bench"},
		`{"wating":[]}`:       {Cause: scoring.UnknownKey, Field: "wating"},
		`{"turn":"winners"}`:  {Cause: scoring.UnknownValue, Field: "turn"},
		`{"leaving":[4]}`:     {Cause: scoring.OutOfRange, Field: "leaving"},
		`{"leaving":["Mia"]}`: {Cause: scoring.NotNumber, Field: "leaving"},
		`{"waiting":["` + strings.Repeat("a", 201) + `"]}`:  {Cause: scoring.TooLong, Field: "waiting"},
		`{"waiting":[""` + strings.Repeat(`,""`, 12) + `]}`: {Cause: scoring.OutOfRange, Field: "waiting"},
	} {
		_, err := scoring.Read(strings.NewReader(`{"variant":"force","bench":` + bench + `}`))
		var got *scoring.Error
		if !errors.As(err, &got) || got.Cause != want.Cause || got.Field != want.Field {
			t.Errorf("%.40s: %v", bench, err)
		}
	}
}
