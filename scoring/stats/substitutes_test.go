package stats

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"couillon/scoring"
)

func TestAMatchCountsForWhoeverPlayedMostOfItsDeals(t *testing.T) {
	const win, chalk = `{"result": "A"},`, `{"result": "adjust", "add": [0, 1]},`
	left := func(seat int, name string, after int) string {
		return fmt.Sprintf(`{"seat": %d, "replaced": %q, "after": %d},`, seat, name, after)
	}
	six := strings.Repeat(win, 6)
	for name, c := range map[string]struct{ deals, substitutions, want string }{
		"the first played more":           {six, left(1, "Fernand", 4), "Odile Fernand Marcel Rita"},
		"the substitute played more":      {six, left(1, "Fernand", 2), "Odile Lucien Marcel Rita"},
		"as many":                         {six, left(1, "Fernand", 3), "Odile Fernand Marcel Rita"},
		"someone came back":               {six, left(1, "lucien", 2) + left(1, "Fernand", 4), "Odile lucien Marcel Rita"},
		"the second of three":             {six, left(1, "Fernand", 1) + left(1, "Jo", 4), "Odile Jo Marcel Rita"},
		"an unnamed player":               {six, left(1, "", 4), "Odile  Marcel Rita"},
		"an adjustment is no deal":        {win + chalk + chalk + chalk + win + win, left(1, "Fernand", 4), "Odile Lucien Marcel Rita"},
		"deals after the end":             {six + six, left(1, "Fernand", 4), "Odile Fernand Marcel Rita"},
		"no deal yet":                     {"", left(1, "Fernand", 0), "Odile Lucien Marcel Rita"},
		"nobody counts for both sides":    {six, left(2, "Jo", 1) + left(1, "Marcel", 2) + left(2, "Ann", 2) + left(1, "Bob", 4), "Odile Bob Marcel Rita"},
		"two who swapped halfway through": {six, left(0, "Lucien", 3) + left(1, "Odile", 3), "Lucien Odile Marcel Rita"},
	} {
		file, err := scoring.Read(strings.NewReader(fmt.Sprintf(`{"variant": "force", "rules": {"lines": 6}, "players": ["Odile", "Lucien", "Marcel", "Rita"],
			"deals": [%s], "substitutions": [%s]}`, strings.TrimSuffix(c.deals, ","), strings.TrimSuffix(c.substitutions, ","))))
		if err != nil {
			t.Fatal(name, err)
		}
		if got := strings.Join(Summarise(file.Matches[0]).Players, " "); got != c.want {
			t.Errorf("%s: counts for %s, want %s", name, got, c.want)
		}
	}
}

func TestASubstituteIsNotBorguemesseForAnother(t *testing.T) {
	file, err := scoring.Read(strings.NewReader(`{"variant": "malmedy", "players": ["Odile", "Lucien", "Marcel", "Rita"],
		"substitutions": [{"seat": 1, "replaced": "Fernand", "after": 1}],
		"deals": [{"result": "A", "sweep": true}, {"result": "B"}, {"result": "A", "sweep": true, "dealer": 0}]}`))
	if err != nil {
		t.Fatal(err)
	}
	if s := Summarise(file.Matches[0]); s.Players[1] != "Lucien" || !slices.Equal(s.Borguemesses, []int{1}) || s.Sides[1].Borguemesses != 2 {
		t.Errorf("got %+v", s)
	}
}
