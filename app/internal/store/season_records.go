package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"slices"
	"time"
	"unicode/utf8"

	"couillon/app/internal/archive"
	"couillon/scoring"
	"couillon/scoring/season"
)

// seasonRecord is a row of seasons, and an item of an archive's. Each evening and
// guest has a time of its own, so that merging keeps what either device added.
type seasonRecord struct {
	ID      string    `json:"id"`
	Started time.Time `json:"started"`
	Changed time.Time `json:"changed"`
	Removed bool      `json:"removed,omitempty"`
	seasonTerms
	TermsChanged time.Time       `json:"terms_changed"`
	Guests       []seasonGuest   `json:"guests,omitempty"`
	Evenings     []seasonEvening `json:"evenings,omitempty"`
}

type seasonTerms struct {
	Name  string `json:"name"`
	Best  int    `json:"best,omitempty"`
	Least int    `json:"least,omitempty"`
}

// membership is when something was last put in a season or taken out.
type membership struct {
	// Key is the same on every device: a guest's player ID, a tournament's first ID, or an ID made from what was read.
	Key     string    `json:"key"`
	Changed time.Time `json:"changed"`
	Dropped bool      `json:"dropped,omitempty"` // kept, so that an older backup does not bring it back
}

func (m membership) member() membership { return m }

func (m membership) valid() bool { return archive.IsID(m.Key) && storable(m.Changed) }

type seasonGuest struct {
	membership
	Name string `json:"name,omitempty"`
}

type seasonEvening struct {
	membership
	Tournament string          `json:"tournament,omitempty"`
	Read       *season.Evening `json:"read,omitempty"`
	PlayerIDs  []string        `json:"player_ids,omitempty"` // of the placings
}

func (r seasonRecord) valid() bool {
	return archive.IsID(r.ID) && storable(r.Started) && storable(r.Changed) && storable(r.TermsChanged) &&
		utf8.RuneCountInString(r.Name) <= scoring.MaxNameLength && r.Best >= 0 && r.Least >= 0 &&
		!slices.ContainsFunc(r.Guests, func(g seasonGuest) bool { return !g.valid() || !g.Dropped && !isPlayerName(g.Name) }) &&
		!slices.ContainsFunc(r.Evenings, func(e seasonEvening) bool { return !e.valid() })
}

func (e seasonEvening) valid() bool {
	if e.Read == nil {
		return e.membership.valid() && (e.Dropped || archive.IsID(e.Tournament))
	}
	return e.membership.valid() && !e.Dropped && e.Tournament == "" && validRanking(*e.Read) && len(e.PlayerIDs) == len(e.Read.Placings)
}

func validRanking(e season.Evening) bool {
	return (e.Date == "" || !noonOf(e.Date).IsZero()) &&
		!slices.ContainsFunc(e.Placings, func(p season.Placing) bool { return !isPlayerName(p.Name) || p.Place < 1 })
}

// isPlayerName reports whether a player of that name could be written to a backup.
func isPlayerName(name string) bool {
	return validName(name) && validName(scoring.TidyName(name)) && scoring.NameKey(name) != ""
}

func saveSeason(tx *sql.Tx, r seasonRecord) error {
	if _, err := tx.Exec(`INSERT INTO seasons (id, changed, removed, season) VALUES (?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET (changed, removed, season) = (excluded.changed, excluded.removed, excluded.season)`,
		r.ID, millis(r.Changed), r.Removed, asJSON(r)); err != nil {
		return err
	}
	var guests attendance
	for _, g := range r.Guests {
		if !g.Dropped {
			guests.players = append(guests.players, g.Key)
		}
	}
	named := []attendance{guests}
	for _, e := range r.Evenings {
		if e.Read != nil {
			named = append(named, attendance{e.Key, e.PlayerIDs, noonOf(e.Read.Date)})
		}
	}
	return saveAttendance(tx, r.ID, r.Removed, named...)
}

// loadSeasons loads those that meet a condition, oldest first, with present names.
func loadSeasons(tx *sql.Tx, condition string, args ...any) ([]seasonRecord, error) {
	records, err := collect(tx, scanSeason, `SELECT season, (`+presentNames+` WHERE owner = seasons.id) FROM seasons WHERE `+condition+` ORDER BY rowid`, args...)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(records, func(a, b seasonRecord) int { return a.Started.Compare(b.Started) })
	for _, r := range records {
		for i, e := range r.Evenings {
			if e.Tournament == "" {
				continue
			}
			if r.Evenings[i].Tournament, err = versionThatCounts(tx, e); err != nil {
				return nil, err
			}
		}
	}
	return records, nil
}

// versionThatCounts is the ID of the tournament that was put in a season, or else of a version of it that is not in the bin.
// That one may have been merged into another since, deleted in favour of another, or have another ID on this device.
func versionThatCounts(tx *sql.Tx, e seasonEvening) (id string, err error) {
	err = tx.QueryRow(`SELECT coalesce((SELECT id FROM tournaments WHERE id = ?1 AND NOT removed),
		(SELECT id FROM tournaments WHERE substr(lineage, 1, 36) = ?2 ORDER BY removed, id != ?1, id != ?2, rowid LIMIT 1), ?2)`, e.Tournament, e.Key).Scan(&id)
	return id, err
}

func scanSeason(rows *sql.Rows) (r seasonRecord, err error) {
	var text, column sql.RawBytes
	if err := rows.Scan(&text, &column); err != nil {
		return r, err
	}
	var names map[string]string
	if err := cmp.Or(decode(text, &r), unreadable(json.Unmarshal(column, &names))); err != nil {
		return r, err
	}
	if !r.valid() {
		return r, ErrDamaged
	}
	r.eachPlayer(func(id, name *string) { *name = cmp.Or(names[*id], *name) })
	return r, nil
}

// eachPlayer lets a function change the ID and the name of each guest and placing.
func (r seasonRecord) eachPlayer(visit func(id, name *string)) {
	for i, g := range r.Guests {
		if !g.Dropped {
			visit(&r.Guests[i].Key, &r.Guests[i].Name)
		}
	}
	for _, e := range r.Evenings {
		for i := range e.PlayerIDs {
			if e.Read != nil {
				visit(&e.PlayerIDs[i], &e.Read.Placings[i].Name)
			}
		}
	}
}

func storedSeason(tx *sql.Tx, id string) (seasonRecord, error) {
	found, err := loadSeasons(tx, `id = ?`, id)
	if err != nil {
		return seasonRecord{}, err
	}
	if len(found) == 0 {
		return seasonRecord{}, ErrNoSeason
	}
	return found[0], nil
}
