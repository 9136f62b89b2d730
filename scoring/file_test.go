package scoring_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"time"
	"unicode/utf16"

	"couillon/scoring"
)

func withDeal(variant, deal string) string {
	return `{"variant":"` + variant + `","deals":[` + deal + `]}`
}

func withRules(variant, rules string) string {
	return `{"variant":"` + variant + `","rules":{` + rules + `}}`
}

var refusals = []struct {
	text  string
	cause scoring.Cause
	says  string
}{
	{" \n", scoring.EmptyFile, "empty"},
	{"{\"variant\":\"force\",\n\"sides\":[\"L\xe9on\",\"\"]}", scoring.NotUnicode, "line 2"},
	{"{\n\"variant\" \"force\"}", scoring.NotJSON, "line 2"},
	{"{\"variant\":\"force\"}\n\n{}", scoring.NotJSON, "line 3"},
	{`{"variant":"force","deals":[{"res`, scoring.Truncated, "cut short"},
	{"name;score\n", scoring.ForeignFile, "not a match file"},
	{`{"name":"left-pad"}`, scoring.ForeignFile, "not a match file"},
	{`{"format":3,"variant":"belote","new":1}`, scoring.NewerFormat, "made by a newer version"},
	{`{"format":5,"matches":[]}`, scoring.NewerFormat, "made by a newer version"},
	{`{"matches":[{"format":3}]}`, scoring.NewerFormat, "match 1: made by a newer version"},
	{`{"format":0,"variant":"force"}`, scoring.UnknownValue, `format "0"`},
	{`{"format":"one","variant":"force"}`, scoring.NotNumber, "format"},
	{`{"x":` + strings.Repeat("[", 100), scoring.TooDeep, "nested"},
	{`{"format":1}`, scoring.Missing, "variant is missing"},
	{`{"variant":"belote"}`, scoring.UnknownVariant, `"belote"`},
	{`{"variant":7}`, scoring.NotText, "variant"},
	{`{"variant":"force","matches":[]}`, scoring.UnknownKey, "matches"},
	{`{"variant":"force","rule":{}}`, scoring.UnknownKey, `"rule"`},
	{`{"variant":"force","daels":[]}`, scoring.UnknownKey, `"daels"`},
	{`{"variant":"force","Variant":"force"}`, scoring.RepeatedKey, "twice"},
	{`{"variant":"force","id":"7"}`, scoring.NotUUID, "id"},
	{`{"variant":"force","started":"25/12/2026"}`, scoring.NotTime, "25/12/2026"},
	{`{"variant":"force","started":"9999-12-31T23:00:00-05:00"}`, scoring.NotTime, "started"},
	{`{"variant":"force","deals":{}}`, scoring.NotList, "deals"},
	{`{"matches":7}`, scoring.NotList, "matches"},
	{`{"variant":"force","rules":[]}`, scoring.NotObject, "rules"},
	{`{"variant":"force","board":"abacus"}`, scoring.UnknownValue, "abacus"},
	{`{"variant":"force","next_dealer":4}`, scoring.OutOfRange, "0 to 3"},
	{`{"variant":"force","next_dealer":"me"}`, scoring.NotNumber, "next_dealer"},
	{`{"variant":"troeven","seats":3}`, scoring.WrongSeats, "3 seats"},
	{`{"variant":"troeven","players":["a","b","c"]}`, scoring.WrongSeats, "3 seats"},
	{`{"variant":"troeven","seats":2,"dummy":1}`, scoring.NoDummy, "dummy"},
	{`{"variant":"troeven","dummy":4}`, scoring.OutOfRange, "dummy"},
	{`{"variant":"malmedy","seats":6,"players":["a","b","c","d"]}`, scoring.WrongNameCount, "6 names"},
	{`{"variant":"force","sides":["Nous"]}`, scoring.WrongNameCount, "2 names"},
	{`{"variant":"force","sides":[1,2]}`, scoring.NotText, "sides"},
	{`{"variant":"force","sides":["","` + strings.Repeat("é", 201) + `"]}`, scoring.TooLong, "sides"},
	{`{"variant":"force","players":["","","","` + strings.Repeat("é", 201) + `"]}`, scoring.TooLong, "players"},
	{`{"variant":"force","place":"` + strings.Repeat("é", 201) + `"}`, scoring.TooLong, "place"},
	{`{"variant":"force","note":"` + strings.Repeat("é", 5001) + `"}`, scoring.TooLong, "note"},
	{withDeal("force", strings.Repeat(`{},`, scoring.MaxDeals)+`{}`), scoring.TooManyDeals, "10000"},
	{`{"players":[` + strings.Repeat(`"",`, scoring.MaxListLength) + `""],"variant":"force"}`, scoring.TooMany, `"players" has more than 50000`},
	{`{"matches":[{"variant":"force","sides":[` + strings.Repeat(`"",`, scoring.MaxListLength) + `""]}]}`, scoring.TooMany, `match 1: the list "sides"`},
	{`{"matches":[{"variant":"force"},{"variant":"belote"}],"format":5}`, scoring.NewerFormat, "format 5"},
	{"{\"variant\":\"force\",\"note\":\"L\xc3", scoring.Truncated, "cut short"},
	{withRules("force", `"line":7`), scoring.UnknownKey, `"line"`},
	{withRules("force", `"line":null`), scoring.UnknownKey, `"line"`},
	{withRules("force", `"lines":31`), scoring.OutOfRange, "1 to 30"},
	{withRules("force", `"lines":5.5`), scoring.NotNumber, "5.5"},
	{withRules("force", `"sweep":"yes"`), scoring.NotTrueOrFalse, "sweep"},
	{withRules("force", `"short_lines":0`), scoring.UnusableRule, "short_lines"},
	{withRules("kujong", `"short_lines":0`), scoring.OutOfRange, "short_lines"},
	{withRules("force", `"deals":8`), scoring.UnusableRule, "deals"},
	{withRules("malmedy", `"deals":0`), scoring.OutOfRange, "1 to 200"},
	{withRules("malmedy", `"deals":201`), scoring.OutOfRange, "1 to 200"},
	{withRules("force", `"queens":"none"`), scoring.UnusableRule, "queens"},
	{withRules("malmedy", `"queens":"red"`), scoring.UnknownValue, "red"},
	{withRules("force", `"tie":"replay"`), scoring.UnknownValue, "replay"},
	{withRules("malmedy", `"tie":"both-win"`), scoring.NeedsFixedDeals, "deals"},
	{withRules("force", `"tie":"both-win"`), scoring.UnusableRule, "both-win"},
	{withRules("troeven-solo", `"tie":"makers-add"`), scoring.UnusableRule, "makers-add"},
	{withRules("force", `"penalty":"two"`), scoring.UnknownValue, "two"},
	{withRules("force", `"penalty":"own-mit"`), scoring.UnusableRule, "own-mit"},
	{withDeal("force", `"A"`), scoring.NotObject, "deal 1"},
	{withDeal("force", `{}`), scoring.Missing, "result"},
	{withDeal("force", `{"result":"A"},{"result":"A","swep":true}`), scoring.UnknownKey, `match 1, deal 2: unknown key "swep"`},
	{withDeal("force", `{"result":"`+strings.Repeat(`w\n`, 50)+`"}`), scoring.UnknownValue, "w w …"},
	{withDeal("force", `{"result":"none"}`), scoring.UnknownValue, "none"},
	{withDeal("force", `{"result":"C"}`), scoring.NoSuchSide, "side C"},
	{withDeal("force", `{"result":"pass"}`), scoring.NoPass, "pass"},
	{withDeal("force", `{"result":"A","dealer":-1}`), scoring.OutOfRange, "dealer"},
	{withDeal("force", `{"result":"A","trump":"cups"}`), scoring.UnknownValue, "cups"},
	{withDeal("force", `{"result":"A","call":"mit"}`), scoring.NoSuchCall, "mit"},
	{withDeal("force", `{"result":"adjust"}`), scoring.Missing, "add is missing"},
	{withDeal("force", `{"result":"adjust","add":1}`), scoring.NotList, "add"},
	{withDeal("force", `{"result":"adjust","add":[]}`), scoring.EmptyAdjustment, "changes nothing"},
	{withDeal("force", `{"result":"adjust","add":[0,0]}`), scoring.EmptyAdjustment, "changes nothing"},
	{withDeal("force", `{"result":"adjust","add":[1]}`), scoring.WrongAmountCount, "2 numbers, one for each side, not 1"},
	{withDeal("force", `{"result":"adjust","add":[1,0,0]}`), scoring.WrongAmountCount, "not 3"},
	{withDeal("troeven-solo", `{"result":"adjust","add":[1,0]}`), scoring.WrongAmountCount, "3 numbers"},
	{withDeal("troeven-solo", `{"result":"adjust","add":[0,0,0,1]}`), scoring.WrongAmountCount, "not 4"},
	{withDeal("force", `{"result":"adjust","add":[1.5,0]}`), scoring.NotNumber, "1.5"},
	{withDeal("force", `{"result":"adjust","add":[1,null]}`), scoring.NotNumber, "null"},
	{withDeal("force", `{"result":"adjust","add":[31,0]}`), scoring.OutOfRange, "-30 to 30, not 31"},
	{withDeal("force", `{"result":"adjust","add":[0,-31]}`), scoring.OutOfRange, "not -31"},
	{withDeal("force", `{"result":"adjust","add":[1,0],"dealer":4}`), scoring.OutOfRange, "dealer"},
	{withDeal("couillon", `{"result":"adjust","add":[1,0],"maker":"A"}`), scoring.AdjustmentIsNoDeal, "no deal"},
	{withDeal("malmedy", `{"result":"adjust","add":[1,0],"call":"mit"}`), scoring.AdjustmentIsNoDeal, "no deal"},
	{withDeal("malmedy", `{"result":"adjust","add":[1,0],"sweep":true}`), scoring.AdjustmentIsNoDeal, "no deal"},
	{withDeal("force", `{"result":"adjust","add":[1,0]},{"result":"A","add":[1,0]}`), scoring.AddWithoutAdjust, "deal 2: add with result A"},
	{withDeal("kujong", `{"result":"A","call":"contra"}`), scoring.NoSuchCall, "contra"},
	{withDeal("malmedy", `{"result":"A","call":"sub"}`), scoring.UnknownValue, "sub"},
	{withDeal("konter", `{"result":"A","call":"contra"}`), scoring.NoSuchCall, "contra"},
	{withDeal("stvith", `{"result":"A","konter":true}`), scoring.NoSuchCall, "konter"},
	{withDeal("konter", `{"result":"A","konter":1}`), scoring.NotTrueOrFalse, "konter"},
	{withDeal("konter", `{"result":"A","konter":true,"mit_by":"A"}`), scoring.MitByWithoutCall, "mit_by"},
	{withDeal("malmedy", `{"result":"A","call":"re","knocks":1}`), scoring.NoSuchCall, "knocks"},
	{withDeal("stvith", `{"result":"A","call":"contra","knocks":1}`), scoring.KnocksWithoutRe, "needs the call re"},
	{withDeal("stvith", `{"result":"A","call":"re","knocks":21}`), scoring.OutOfRange, "1 to 20"},
	{withDeal("stvith", `{"result":"A","call":"re","knocks":-1}`), scoring.OutOfRange, "knocks"},
	{withRules("konter", `"queens":"all"`), scoring.UnusableRule, "queens"},
	{withRules("konter", `"deals":8`), scoring.UnusableRule, "deals"},
	{withRules("force", `"short_after_first":false`), scoring.UnusableRule, "short_after_first"},
	{withDeal("force", `{"result":"tie","sweep":true}`), scoring.SweepWithoutWinner, "tie"},
	{withDeal("tongres", `{"result":"pass","sweep":true}`), scoring.SweepWithoutWinner, "pass"},
	{withDeal("couillon", `{"result":"A"}`), scoring.MakerNeeded, "maker"},
	{withDeal("kwajongen", `{"result":"tie"}`), scoring.MakerNeeded, "maker"},
	{withDeal("couillon", `{"result":"A","maker":"C"}`), scoring.NoSuchSide, "maker"},
	{withDeal("force", `{"result":"A","maker":"A"}`), scoring.WrongMaker, "dealer"},
	{withDeal("tongres", `{"result":"pass","maker":"A"}`), scoring.MakerOnPass, "pass"},
	{withDeal("tongres", `{"result":"A","maker":"none"}`), scoring.SomebodyTakes, "none"},
	{withDeal("malmedy", `{"result":"A","mit_by":"A"}`), scoring.MitByWithoutCall, "mit_by"},
	{`{"matches":[{"variant":"force"},{"variant":"malmedy","rules":{"penalty":"own-mit"},"deals":[{"result":"A","call":"re"}]}]}`,
		scoring.MitByNeeded, "match 2, deal 1: mit_by"},
}

func TestRefusalsNameTheCause(t *testing.T) {
	tried := map[scoring.Cause]bool{scoring.TooLarge: true, scoring.EditedVariant: true, scoring.WrongSection: true} // each has a test of its own
	for _, c := range refusals {
		tried[c.cause] = true
		_, err := scoring.Read(strings.NewReader(c.text))
		if fault, ok := errors.AsType[*scoring.Error](err); !ok || fault.Cause != c.cause || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.80s: got %v, want %s saying %q", c.text, err, c.cause, c.says)
		}
	}
	for _, cause := range scoring.Causes() {
		if !tried[cause] {
			t.Errorf("no file is refused for %s", cause)
		}
	}
}

// endless repeats one byte, and counts how often.
type endless struct {
	of   byte
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.of
	}
	e.read += len(p)
	return len(p), nil
}

func TestAnEndlessFileIsRefused(t *testing.T) {
	_, err := scoring.Read(&endless{of: ' '})
	if fault, ok := errors.AsType[*scoring.Error](err); !ok || fault.Cause != scoring.TooLarge {
		t.Errorf("got %v", err)
	}
}

func TestAForeignFileIsRefusedAtOnce(t *testing.T) {
	for start, cause := range map[string]scoring.Cause{"": scoring.ForeignFile, "{": scoring.NotJSON} {
		rest := &endless{of: 'x'}
		_, err := scoring.Read(io.MultiReader(strings.NewReader(start), rest))
		if fault, ok := errors.AsType[*scoring.Error](err); !ok || fault.Cause != cause || rest.read > 1<<16 {
			t.Errorf("got %v after %d bytes", err, rest.read)
		}
	}
}

func TestEncodingJSONReadsAMatchAsReadDoes(t *testing.T) {
	for _, text := range []string{everyField, withDeal("force", `{"result":"A"},{"result":"A"}`), withRules("malmedy", `"lines":7`)} {
		var m scoring.Match
		if err := json.Unmarshal([]byte(text), &m); err != nil || !reflect.DeepEqual(m, read(t, text)) {
			t.Errorf("%s gave %+v, %v", text, m, err)
		}
	}
	var m scoring.Match
	for _, text := range []string{withDeal("force", `{"result":"A","swep":true}`), withDeal("force", `{"result":"C"}`), `{}`, `7`, `{"variant`} {
		if err := m.UnmarshalJSON([]byte(text)); err == nil {
			t.Errorf("%s gave %+v", text, m)
		}
	}
	// A program may know its matches by IDs of its own.
	for _, text := range []string{`{"id":"Table 7","variant":"force"}`, `null`} {
		if err := json.Unmarshal([]byte(text), &m); err != nil || m.ID != "Table 7" {
			t.Errorf("%s gave %+v, %v", text, m, err)
		}
	}
}

func TestAReadErrorIsPassedOn(t *testing.T) {
	if _, err := scoring.Read(iotest.ErrReader(iotest.ErrTimeout)); !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("got %v", err)
	}
}

func TestCheckRefusesWhatAProgramBuiltWrongly(t *testing.T) {
	for cause, spoil := range map[string]func(*scoring.Match){
		"variant is missing":    func(m *scoring.Match) { m.Variant = scoring.Variant{} },
		"rule short_lines = 5":  func(m *scoring.Match) { m.Rules.ShortLines = 5 },
		"rule deals = 5":        func(m *scoring.Match) { m.Rules.Deals = 5 },
		"rule queens = all":     func(m *scoring.Match) { m.Rules.Queens = scoring.QueensAll },
		"deal 1: maker is":      func(m *scoring.Match) { m.Deals = []scoring.Deal{{Result: "A"}} },
		"more than 10000 deals": func(m *scoring.Match) { m.Deals = make([]scoring.Deal, scoring.MaxDeals+1) },
	} {
		m := read(t, `{"variant":"couillon"}`)
		spoil(&m)
		if err := m.Check(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

const everyField = `{"format":1,"id":"0b6f1c0e-5a57-4c39-9d2e-3f1f6a7c8d90","started":"2026-03-05T20:00:00+01:00",
"variant":"malmedy","rules":{"penalty":"own-mit","lines":11.0},"sides":["Nous \"ici\"",null],"players":["Odile","Jeanne","Marcel","Léon"],
"board":"tree","note":"n","place":"p","abandoned":true,"seats":null,"comment":{"by":["another program"]},"next_dealer":2,
"deals":[{"result":"B","call":"contra","mit_by":"B","maker":"B","sweep":true,"trump":"hearts","at":"2026-03-05T19:04:00Z","corrected":true},
{"result":"tie","sweep":null,"call":null}]}`

func TestEveryFieldIsRead(t *testing.T) {
	v, _ := scoring.Lookup("malmedy")
	want := scoring.NewMatch(v)
	want.ID, want.Started = "0b6f1c0e-5a57-4c39-9d2e-3f1f6a7c8d90", time.Date(2026, 3, 5, 19, 0, 0, 0, time.UTC)
	want.Rules.Penalty, want.Rules.Lines = scoring.PenaltyOwnMit, 11
	want.Labels = scoring.Labels{
		Sides: []string{`Nous "ici"`, ""}, Players: []string{"Odile", "Jeanne", "Marcel", "Léon"},
		Board: scoring.Tree, Note: "n", Place: "p", Abandoned: true,
	}
	want = want.With(scoring.Deal{
		Result: "B", Call: scoring.Contra, MitBy: "B", Sweep: true, Trump: scoring.Hearts,
		At: want.Started.Add(4 * time.Minute), Corrected: true,
	}).With(scoring.Deal{Result: scoring.Tie, Dealer: 1})
	if got := read(t, everyField); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}

	text, _ := json.Marshal(want)
	var decoded scoring.Match
	if err := json.Unmarshal(text, &decoded); err != nil || !reflect.DeepEqual(decoded, want) {
		t.Errorf("through encoding/json: %+v, %v", decoded, err)
	}
}

func TestHowAFileWasSavedMakesNoDifference(t *testing.T) {
	inUTF16 := func(order binary.AppendByteOrder, text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	shouted := strings.NewReplacer(`"variant":"malmedy"`, `"Variant":"MALMEDY"`, `"result":"B"`, `"RESULT":"b"`,
		`"tie"`, `"Tie"`, `own-mit`, `Own-Mit`, `0b6f1c0e`, `0B6F1C0E`, `"rules"`, `"Rules"`).Replace(everyField)
	for name, text := range map[string]string{
		"BOM and CRLF":    "\uFEFF" + strings.ReplaceAll(everyField, "\n", "\r\n") + "\r\n",
		"UTF-16LE":        inUTF16(binary.LittleEndian, "\uFEFF"+everyField),
		"UTF-16BE":        inUTF16(binary.BigEndian, "\uFEFF"+everyField),
		"UTF-16 sans BOM": inUTF16(binary.LittleEndian, everyField),
		"letter case":     shouted,
		"an archive":      `{"format":1,"matches":[` + everyField + `]}`,
	} {
		if got, want := read(t, text), read(t, everyField); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestAnArchiveKeepsItsOtherSections(t *testing.T) {
	file, err := scoring.Read(strings.NewReader(`{"format":1,"matches":[],"Players":[{"name":"Mia"}]}`))
	if err != nil || len(file.Matches) != 0 || string(file.Extra["players"]) != `[{"name":"Mia"}]` {
		t.Errorf("got %+v, %v", file, err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(everyField))
	for _, c := range refusals {
		if len(c.text) < 300 {
			f.Add([]byte(c.text))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := scoring.Read(bytes.NewReader(data))
		if _, typed := errors.AsType[*scoring.Error](err); err != nil && !typed {
			t.Fatalf("untyped error: %v", err)
		}
		for _, m := range file.Matches {
			var text strings.Builder
			if err := scoring.Write(&text, m); err != nil {
				t.Fatal(err)
			}
			if again := read(t, text.String()); !reflect.DeepEqual(again.Score(), m.Score()) {
				t.Fatalf("%s scores differently when read back", text.String())
			}
		}
	})
}
