package organiser

import (
	"couillon/app/internal/store"
	"couillon/scoring"
)

// Remembered names everyone who has played a match here, or one of the latest tournaments.
func Remembered(db *store.Store) ([]string, error) {
	const latest = 24
	players, err := db.Players()
	if err != nil {
		return nil, err
	}
	tournaments, err := db.Tournaments(store.Filter{}, latest)
	var names []string
	seen := map[string]bool{}
	add := func(name string) {
		if key := scoring.NameKey(name); !seen[key] {
			seen[key], names = true, append(names, scoring.TidyName(name))
		}
	}
	for _, p := range players {
		add(p.Name)
	}
	for _, t := range tournaments {
		for _, entrant := range t.Entrants {
			for _, name := range entrant.Names() {
				add(name)
			}
		}
	}
	return names, err
}
