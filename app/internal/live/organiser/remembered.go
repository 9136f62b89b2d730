package organiser

import (
	"couillon/app/internal/model"
	"couillon/app/internal/store"
	"couillon/scoring/tournament"
)

// RememberedNames names everyone who has played a match or a tournament here, and has not been forgotten.
func RememberedNames(db *store.Store) (names []string, err error) {
	players, err := db.Players()
	for _, p := range players {
		if !p.Forgotten {
			names = append(names, p.Name)
		}
	}
	return names, err
}

// PreviousEntrants is who came to the latest other tournament that had anyone, as they would join this one.
// Couples and pairs stay together. For a tournament of fixed pairs, only one of fixed pairs counts.
func PreviousEntrants(db *store.Store, d *Desk) (name string, entrants []tournament.Entrant, err error) {
	const latest = 24
	tournaments, err := db.Tournaments(model.Filter{}, latest)
	for _, t := range tournaments {
		if t.ID != d.ID && len(t.Entrants) > 0 && (t.Pairs || !d.Pairs) {
			return t.Name, asTheyJoined(&t.Evening), err
		}
	}
	return "", nil, err
}

func asTheyJoined(e *tournament.Evening) (entrants []tournament.Entrant) {
	for i, n := range e.Entrants {
		joined := tournament.Entrant{Name: n.Name, Partner: n.Partner}
		partner, coupled := e.PartnerOf(i)
		if coupled {
			joined.Partner = e.Entrants[partner].Name
		}
		if !coupled || i < partner {
			entrants = append(entrants, joined)
		}
	}
	return entrants
}
