package archive_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"couillon/app/internal/model/archive"
	"couillon/scoring"
)

func readAll(r io.Reader) (matches []scoring.Match, err error) {
	_, err = archive.Read(r, nil, func(item scoring.Item) error {
		m, err := scoring.ReadMatch(item.JSON, len(matches)+1)
		matches = append(matches, m)
		return err
	})
	return matches, err
}

const match = `{"variant": "force", "players": ["Léon \"L\" \\", "", "", ""], "deals": [{"result": "A"}]}`

// Each file has at most one fault, which must be named alike whether it comes whole or a byte at a time.
var files = []string{
	"", " \n", "names;scores", `{}`, `{"name": "a parcel"}`, match, "\uFEFF" + match + "\r\n",
	`{"matches": []}`, `{"Matches": [` + match + `,` + match + `], "other": {"a": [1, true, null]}, "n": -1.5e3}`,
	`{"matches": null, "variant": "force"}`, `{"variant": null, "matches": []}`, `{"format": 1.0, "matches": []}`,
	`{"matches": 7}`, `{"matches": [null]}`, `{"matches": [7]}`, `{"matches": [], "variant": "force"}`, `{"matches": [], "MATCHES": []}`,
	`{"matches": [{"variant": "belote"}], "format": 4}`, `{"format": 3, "matches": []}`, `{"format": 3, "variant": "force"}`, `{"format": 3, "variant": "force", "matches": []}`,
	`{"format": 2, "matches": []}`, `{"format": "one", "matches": []}`, `{"format": 0, "matches": []}`,
	`{"matches": [` + match + `, {"variant": "force", "id": "7"}]}`, `{"matches": [` + match + `, {"variant": "force", "deals": [{}]}]}`,
	"{\"matches\": [\n" + match + "\n" + match + "]}", "{\"matches\": [\n" + match + ",\n]}", "{\"matches\"\n[]}", "{\n7: 1}",
	"{\"matches\": [\n" + match + ",\n{\"variant\":\n\"force\" x}]}", "{\"matches\": []}\n\n{}", "{\"matches\": [], \"x\":\ntru}",
	"{\"matches\": [\n" + match + ",\n{\"note\": \"L\xe9on\"}]}", `{"matches": [], "x": ` + strings.Repeat("[", 40),
}

func TestItSaysOfAFileWhatScoringDoes(t *testing.T) {
	whole := `{"format": 1, "matches": [` + match + `], "more": [true]}`
	all := files
	for cut := 1; cut < len(whole); cut++ {
		all = append(all, whole[:cut], whole[:cut]+"\n")
	}
	for _, text := range all {
		want, wantErr := scoring.Read(strings.NewReader(text))
		got, err := readAll(iotest.OneByteReader(strings.NewReader(text)))
		if fmt.Sprint(err) != fmt.Sprint(wantErr) || err == nil && !reflect.DeepEqual(got, want.Matches) {
			t.Errorf("%q:\ngot  %v\nwant %v", text, err, wantErr)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range files {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		want, wantErr := scoring.Read(bytes.NewReader(data))
		got, err := readAll(bytes.NewReader(data))
		if _, named := errors.AsType[*scoring.Error](err); named != (wantErr != nil) || err == nil && len(got) != len(want.Matches) {
			t.Fatalf("got %v, want %v", err, wantErr)
		}
		if err == nil && data[0] == '{' && data[1] != 0 && !json.Valid(data) {
			t.Fatal("it is not JSON")
		}
	})
}

// endless repeats some text, and counts its bytes.
type endless struct {
	text string
	read int
	size int64
}

func (e *endless) Read(into []byte) (int, error) {
	for i := range into {
		into[i] = e.text[(e.read+i)%len(e.text)]
	}
	e.read += len(into)
	return len(into), nil
}

func (e *endless) Size() int64 { return e.size }

func TestADictionaryIsRefusedLongBeforeItsEnd(t *testing.T) {
	var words strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&words, `"word %d": 1,`, i)
	}
	file := strings.NewReader(`{` + words.String() + `"last": 1}`)
	_, err := readAll(file)
	if fault, ok := errors.AsType[*scoring.Error](err); !ok || fault.Cause != scoring.ForeignFile || file.Len() < words.Len()/2 {
		t.Errorf("%v, with %d bytes left", err, file.Len())
	}
}

func TestTooManyDealsAreRefusedWithoutListingThemAll(t *testing.T) {
	text := []byte(`{"variant": "force", "deals": [` + strings.Repeat(`{"result":"A"},`, 300_000) + `{"result":"A"}]}`)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := scoring.ReadMatch(text, 1)
	runtime.ReadMemStats(&after)
	taken := after.TotalAlloc - before.TotalAlloc
	if fault, ok := errors.AsType[*scoring.Error](err); !ok || fault.Cause != scoring.TooManyDeals || taken > uint64(len(text)) {
		t.Errorf("%v, with %d bytes taken for a match of %d", err, taken, len(text))
	}
}

func TestAWrongFileIsRefusedLongBeforeItsEnd(t *testing.T) {
	const soon, atOnce = scoring.MaxItemSize + 1<<20, 1 << 16
	for name, c := range map[string]struct {
		start, rest string
		cause       scoring.Cause
		within      int
	}{
		"a film":                  {"", "\x00\x00\x00\x18ftyp", scoring.ForeignFile, atOnce},
		"a list":                  {"[", "1,", scoring.ForeignFile, atOnce},
		"a log of JSON lines":     {"", `{"at": 1}` + "\n", scoring.NotJSON, atOnce},
		"a map":                   {`{"type": "map", "features": [`, `{"x": [1.5, 2.5], "name": "a street of some length"},`, scoring.ForeignFile, soon},
		"one long text":           {`{"data": "`, "abc", scoring.ForeignFile, soon},
		"football matches":        {`{"matches": [`, `{"home": "Eupen", "away": "Standard", "goals": [1, 2]},`, scoring.Missing, soon},
		"a match without its end": {`{"matches": [{"variant": "force", "note": "`, "abc", scoring.TooLong, soon},
	} {
		rest := &endless{text: c.rest}
		_, err := readAll(io.MultiReader(strings.NewReader(c.start), rest))
		if fault, ok := errors.AsType[*scoring.Error](err); !ok || fault.Cause != c.cause || rest.read > c.within {
			t.Errorf("%s: %v, after %d bytes", name, err, rest.read)
		}
	}
	unending := &endless{text: `"` + strings.Repeat("x", 1<<16) + `",`}
	if _, err := readAll(io.MultiReader(strings.NewReader(`{"matches": [], "notes": [`), unending)); !strings.Contains(fmt.Sprint(err), "larger than 512 MiB") {
		t.Errorf("%v, after %d bytes", err, unending.read)
	}
	large := &endless{text: " ", size: scoring.MaxFileSize + 1}
	if _, err := readAll(large); !strings.Contains(fmt.Sprint(err), "larger than 512 MiB") || large.read > 0 {
		t.Errorf("%v, after %d bytes", err, large.read)
	}
}
