package scoring_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"couillon/scoring"
)

func withSubstitutions(list string) (scoring.File, error) {
	return scoring.Read(strings.NewReader(`{"variant": "force", "players": ["Odile", "Fernand", "Marcel", "Rita"], "substitutions": ` + list + `,
		"deals": [{"result": "A"}, {"result": "B"}, {"result": "A"}, {"result": "B"}]}`))
}

func TestEachDealHasThePlayersWhoSatThere(t *testing.T) {
	file, err := withSubstitutions(`[{"seat": 1, "replaced": "Lucien", "after": 3}, {"SEAT": 1, "replaced": "Fernand", "after": 1}, {"seat": 3, "replaced": "", "after": 4}]`)
	if err != nil {
		t.Fatal(err)
	}
	m := file.Matches[0]
	for deal, want := range []string{"Odile,Fernand,Marcel,", "Odile,Lucien,Marcel,", "Odile,Lucien,Marcel,", "Odile,Fernand,Marcel,", "Odile,Fernand,Marcel,Rita"} {
		seated := m.SeatedAt(deal)
		if got := strings.Join(seated.Players, ","); got != want || seated.Check() != nil {
			t.Errorf("deal %d has %s, want %s (%v)", deal+1, got, want, seated.Check())
		}
	}

	var text bytes.Buffer
	if err := scoring.Write(&text, m); err != nil || !strings.Contains(text.String(), `"format": 2`) {
		t.Fatalf("%v: a reader of format 1 would drop a name of\n%s", err, &text)
	}
	if again, err := scoring.Read(&text); err != nil || !reflect.DeepEqual(again.Matches[0], m) {
		t.Errorf("read back as %+v, %v", again.Matches, err)
	}
}

func TestABadSubstitutionIsRefusedByName(t *testing.T) {
	one := `{"seat": 1, "replaced": "Lucien", "after": 1}`
	for list, want := range map[string]string{
		one:                           "substitutions must be a list",
		`["Lucien"]`:                  "substitutions must be an object",
		`[{"seat": 1, "after": 1}]`:   "substitutions.replaced is missing",
		`[{"seat": 1, "name": "Jo"}]`: `unknown key "substitutions.name"`,
		`[{"seat": "left"}]`:          "substitutions.seat must be a whole number",
		`[{"seat": 4, "replaced": "Jo", "after": 1}]`:                               "substitutions.seat must be from 0 to 3, not 4",
		`[{"seat": 1, "replaced": "Jo", "after": 5}]`:                               "substitutions.after must be from 0 to 4, not 5",
		`[{"seat": 1, "replaced": "Jo", "after": -1}]`:                              "substitutions.after must be from 0 to 4, not -1",
		`[{"seat": 1, "after": 1, "replaced": "` + strings.Repeat("o", 201) + `"}]`: "substitutions.replaced is longer than 200",
		"[" + strings.Repeat(one+",", 100) + one + "]":                              "substitutions must be from 0 to 100, not 101",
		`[], "substitution": []`:                                                    `unknown key "substitution"`,
	} {
		if _, err := withSubstitutions(list); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %s", list, err, want)
		}
	}
}
