package store

import (
	"strings"
	"testing"

	"couillon/app/internal/model"
	"couillon/scoring"
)

func TestTheGamesPlayedLatelyComeFirst(t *testing.T) {
	d := fresh(t)
	order := func() string {
		var keys []string
		for _, v := range get(d.VariantsByUse()) {
			keys = append(keys, v.Key)
		}
		return strings.Join(keys, " ")
	}
	played := func(key, year string, times int) {
		match := `{"variant":"` + key + `","started":"` + year + `-01-01T20:00:00Z","deals":[{"result":"tie"}]}`
		d.restore(`{"matches":[` + strings.Repeat(match+",", times-1) + match + `]}`)
	}
	same(t, order(), "couillon tongres force malmedy kwajongen kujong troeven troeven-solo konter stvith")
	played("troeven", "2020", 2)
	played("stvith", "2021", 3)
	played("konter", "2022", 2)
	same(t, order(), "stvith troeven konter couillon tongres force malmedy kwajongen kujong troeven-solo")
	played("kujong", "2023", 98)
	same(t, order(), "kujong konter couillon tongres force malmedy kwajongen troeven troeven-solo stvith")
}

func TestMatchesThatDifferOnlyInALaterFieldAreNotTakenForOne(t *testing.T) {
	d := fresh(t)
	for _, rest := range []string{
		`"konter","deals":[{"result":"A"}]`, `"konter","deals":[{"result":"A","konter":true}]`,
		`"stvith","deals":[{"result":"A","call":"re","knocks":1}]`, `"stvith","deals":[{"result":"A","call":"re","knocks":2}]`,
		`"kujong"`, `"kujong","rules":{"short_after_first":true}`,
		`"malmedy"`, `"malmedy","rules":{"raises":"double"}`, `"malmedy","rules":{"direction":"anticlockwise"}`,
	} {
		d.restore(`{"variant":` + rest + `}`)
	}
	same(t, len(d.all()), 9)
}

func TestABackupKeepsTheCallsOfTheDealInHand(t *testing.T) {
	for _, c := range []struct {
		variant string
		calls   scoring.CallSet
		kept    bool
	}{
		{"konter", scoring.CallSet{Call: scoring.Mit, Konter: true}, true},
		{"stvith", scoring.CallSet{Call: scoring.Re, Knocks: 3}, true},
		{"malmedy", scoring.CallSet{Call: scoring.Re, Knocks: 3}, false},
		{"stvith", scoring.CallSet{Knocks: 3}, false},
	} {
		d, other := inMemory(t), inMemory(t)
		d.restore(`{"variant":"` + c.variant + `"}`)
		id := d.all()[0].ID
		must(d.SetHand(d.journal(id), model.Hand{CallSet: c.calls}))
		other.restore(d.backup())
		_, hand, err := other.Load(id)
		must(err)
		same(t, hand.CallSet, map[bool]scoring.CallSet{true: c.calls}[c.kept])
	}
}
