package scoring_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"couillon/scoring"
)

func TestAMatchIsWrittenInTheLowestFormatThatHoldsIt(t *testing.T) {
	for text, want := range map[string]int{
		`{"format":2,"variant":"force"}`:                                                  1,
		`{"variant":"konter"}`:                                                            2,
		`{"variant":"force","bench":{"waiting":["Lucien"]}}`:                              2,
		`{"variant":"force","bench":{"leaving":[1]}}`:                                     2,
		`{"variant":"force","bench":{},"substitutions":[]}`:                               1,
		`{"variant":"force","substitutions":[{"seat":1,"replaced":"Fernand","after":0}]}`: 2,
		`{"variant":"stvith"}`:                                                            2,
		`{"variant":"couillon","board":"paper"}`:                                          2,
		`{"variant":"kujong","board":"strokes"}`:                                          2,
		`{"variant":"kujong","rules":{"short_after_first":true}}`:                         2,
		`{"variant":"kujong","rules":{"short_after_first":false}}`:                        1,
		`{"variant":"malmedy","board":"cow","deals":[{"result":"A","call":"re","mit_by":"A","sweep":true,"trump":"clubs","at":"2026-03-05T20:00:00Z","corrected":true}]}`: 1,
		`{"format":1,"variant":"force","deals":[{"result":"adjust","add":[1,0]}]}`:                                                                                        2,
		`{"variant":"force","rules":{"lines":1},"deals":[{"result":"A"},{"result":"adjust","add":[1,0]}]}`:                                                                2,
	} {
		file, err := scoring.Read(strings.NewReader(text))
		if err != nil {
			t.Fatal(text, err)
		}
		var written bytes.Buffer
		if err := scoring.Write(&written, file.Matches[0]); err != nil {
			t.Fatal(err)
		}
		var got struct{ Format int }
		if err := json.Unmarshal(written.Bytes(), &got); err != nil || got.Format != want {
			t.Errorf("%s is written in format %d, want %d (%v)", text, got.Format, want, err)
		}
	}
}

func TestAnAdjustmentIsWrittenWithANumberForEachSide(t *testing.T) {
	for key, want := range map[string]string{"force": "[-2,0]", "troeven-solo": "[-2,0,0]"} {
		v, _ := scoring.Lookup(key)
		d := scoring.NewMatch(v).Adjustment(scoring.Counts{-2})
		text, err := json.Marshal(d)
		if err != nil || string(text) != `{"result":"adjust","dealer":0,"add":`+want+`}` {
			t.Errorf("%s: %s, %v", key, text, err)
		}
		var back scoring.Deal
		if err := json.Unmarshal(text, &back); err != nil || back != d {
			t.Errorf("%s: read back as %+v, %v", key, back, err)
		}
	}
}
