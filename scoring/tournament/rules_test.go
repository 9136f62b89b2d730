package tournament_test

import (
	"testing"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

func TestATieThatScoresNothingWinsForBothOnlyOverFixedDeals(t *testing.T) {
	malmedy, err := scoring.Lookup("malmedy")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		deals     int
		tie, want scoring.TieRule
	}{
		{8, scoring.TieNothing, scoring.TieBothWin},
		{8, scoring.TieCarries, scoring.TieCarries},
		{0, scoring.TieBothWin, scoring.TieNothing},
		{0, scoring.TieCarries, scoring.TieCarries},
	} {
		rules := malmedy.Rules
		rules.Tie, rules.Deals, rules.Lines = c.tie, 3, 7
		want := rules
		want.Tie, want.Deals = c.want, c.deals
		if got := tournament.RoundRules(malmedy, rules, c.deals); got != want {
			t.Errorf("%d deals with %q give %+v, want %+v", c.deals, c.tie, got, want)
		}
	}
}
