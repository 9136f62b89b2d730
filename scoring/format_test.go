package scoring_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"couillon/scoring"
)

func TestAMatchIsWrittenInTheCurrentFormat(t *testing.T) {
	var written bytes.Buffer
	if err := scoring.Write(&written, read(t, `{"format":1,"variant":"force"}`)); err != nil {
		t.Fatal(err)
	}
	var got struct{ Format int }
	if err := json.Unmarshal(written.Bytes(), &got); err != nil || got.Format != scoring.Format {
		t.Errorf("written in format %d (%v)", got.Format, err)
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
