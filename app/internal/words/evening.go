package words

import (
	"couillon/app/internal/model/evening"
	"couillon/scoring"
)

// Person is a name on an evening's slate: a player's, or that of a side whose players have none.
func (w *Words) Person(p evening.Person) string {
	if p.Name != "" {
		return p.Name
	}
	m := scoring.Match{Variant: scoring.Variant{Sides: 2}}
	if p.Alone {
		m.Seats = m.Variant.Sides
	}
	return w.defaultName(m, p.Side)
}

func (w *Words) shortPeople(some, all evening.Score) (names []string) {
	for _, p := range some {
		names = append(names, Short(w.Person(p), all.Names()...))
	}
	return names
}

// mostNamed is how many people a sentence about an evening names. On its slate the others can be seen.
const mostNamed = 3

// WhoBuysRound says who buys the round.
func (w *Words) WhoBuysRound(score evening.Score) string {
	buyers := w.shortPeople(score.Buyers(), score)
	switch {
	case len(buyers) == 0:
		return w.T("round.nobody")
	case len(buyers) > mostNamed:
		return w.N("round.many", len(buyers))
	case len(buyers) > 1:
		return w.T("round.shared", "Names", w.And(buyers))
	case score.Buyers()[0].Side != "":
		return w.aboutName("round.side", buyers[0])
	}
	return w.T("round.one", "Name", buyers[0])
}

// EveningWinners says who won most matches. It is empty until one has been finished.
func (w *Words) EveningWinners(score evening.Score) string {
	winners := w.shortPeople(score.Winners(), score)
	switch {
	case len(score) == 0:
		return ""
	case len(winners) == 0 || len(winners) > mostNamed:
		return w.T("tonight.level")
	}
	return w.Labelled(List(winners), w.N("table.wins", score[0].Won))
}
