package scoring_test

import (
	"errors"
	"runtime"
	"strings"
	"testing"

	"couillon/scoring"
)

func TestMillionsOfNamesAreRefusedWithoutListingThem(t *testing.T) {
	names := `"players":[` + strings.Repeat(`"",`, 5_000_000) + `""]`
	for _, text := range []string{`{"variant":"force",` + names + `}`, `{"matches":[{"variant":"force",` + names + `}]}`} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := scoring.Read(strings.NewReader(text))
		runtime.ReadMemStats(&after)
		taken := after.TotalAlloc - before.TotalAlloc
		if fault, ok := errors.AsType[*scoring.Error](err); !ok || fault.Cause != scoring.TooMany || taken > 50<<20 {
			t.Errorf("%.20s: %v, with %d bytes taken", text, err, taken)
		}
	}
}

func TestASectionOfTheWrongShapeIsRefusedOnlyInAnArchive(t *testing.T) {
	readRecords := func(text string) error {
		_, err := scoring.ReadItems(strings.NewReader(text), map[string]scoring.Shape{"records": scoring.Object}, func(scoring.Item) error { return nil })
		return err
	}
	if fault, ok := errors.AsType[*scoring.Error](readRecords(`{"records":[],"matches":[]}`)); !ok || fault.Cause != scoring.WrongSection {
		t.Errorf("in an archive: %v", fault)
	}
	if err := readRecords(`{"records":[],"variant":"force"}`); err != nil {
		t.Errorf("in a match file: %v", err)
	}
}

func TestHalfOfAnEscapedEmojiIsRead(t *testing.T) {
	if note := read(t, `{"variant":"force","note":"cut \ud83d"}`).Note; note != "cut \ufffd" {
		t.Errorf("got %q", note)
	}
}
