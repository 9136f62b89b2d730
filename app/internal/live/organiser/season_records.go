package organiser

import (
	"cmp"
	"context"
	"slices"

	"couillon/app/internal/model"
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/store"
	"couillon/scoring"
)

// Record is how one person has done in the tournaments that are over.
type Record struct {
	Name              string
	Tournaments, Wins int // a shared first place is a win
	BestPlace         int
	Tables, TablesWon int
	sumOfPlaces       int
}

// MeanPlace is the mean of their places.
func (r Record) MeanPlace() float64 { return float64(r.sumOfPlaces) / float64(r.Tournaments) }

// Compare puts most wins first, and then the better mean place.
func (r Record) Compare(other Record) int {
	return cmp.Or(cmp.Compare(other.Wins, r.Wins), cmp.Compare(r.sumOfPlaces*other.Tournaments, other.sumOfPlaces*r.Tournaments))
}

// LoadRecords is everyone's record in the chosen tournaments that are over, best first, and the number of those.
func LoadRecords(ctx context.Context, db *store.Store, by model.Filter) (records []Record, over int, err error) {
	// The store cannot be stopped while it lists, so a caller with a deadline gets an error at once if there are many tournaments.
	const atOnce = 20
	tournaments, err := db.Tournaments(by, atOnce)
	if err == nil && len(tournaments) == atOnce {
		if _, hurried := ctx.Deadline(); hurried {
			return nil, 0, context.DeadlineExceeded
		}
		tournaments, err = db.Tournaments(by, NoLimit)
	}
	if err != nil {
		return nil, 0, err
	}
	records, over = recordsOf(tournaments)
	return records, over, ctx.Err()
}

func recordsOf(tournaments []model.Tournament) (records []Record, over int) {
	byKey := map[string]Record{}
	for _, t := range tournaments {
		if !t.Over() || t.Twin {
			continue
		}
		over++
		counted := map[string]bool{} // two entrants may since have been merged, and then the better place counts
		for _, s := range attendees(&t.Evening) {
			for _, name := range t.Entrants[s.Entrant].Names() {
				key := scoring.NameKey(name)
				if counted[key] {
					continue
				}
				r := byKey[key]
				r.Name, r.BestPlace = name, min(cmp.Or(r.BestPlace, s.Place), s.Place)
				r.Tournaments, r.sumOfPlaces = r.Tournaments+1, r.sumOfPlaces+s.Place
				r.Tables, r.TablesWon = r.Tables+s.Played, r.TablesWon+s.Won
				if s.Place == 1 {
					r.Wins++
				}
				byKey[key], counted[key] = r, true
			}
		}
	}
	for _, r := range byKey {
		records = append(records, r)
	}
	nameorder.Sort(records, nameorder.AsWritten, func(r Record) string { return r.Name })
	slices.SortStableFunc(records, Record.Compare)
	return records, over
}
