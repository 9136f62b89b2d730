package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"couillon/app/internal/archive"
	"couillon/app/internal/fold"
	"couillon/scoring"
)

// playerRecord is a row of players, and an item of an archive's.
type playerRecord struct {
	ID      string       `json:"id"`
	Name    string       `json:"name"`
	Changed time.Time    `json:"changed,omitzero"`
	Merged  string       `json:"merged_into,omitempty"`
	Former  []formerName `json:"former,omitempty"`
}

// formerName is a name that a player had until they were renamed.
type formerName struct {
	Name  string    `json:"name"`
	Until time.Time `json:"until"`
}

func (p playerRecord) valid() bool {
	return archive.IsID(p.ID) && validName(p.Name) && storable(p.Changed) &&
		!slices.ContainsFunc(p.Former, func(f formerName) bool { return !validName(f.Name) || !storable(f.Until) })
}

// eachPlayerRecord visits, of the players who meet a condition, those that a backup needs: all but slips that were corrected.
func eachPlayerRecord(tx *sql.Tx, visit func(playerRecord) error, condition string, args ...any) error {
	return each(tx, func(rows *sql.Rows) error {
		var p playerRecord
		var changed int64
		var former sql.RawBytes
		if err := rows.Scan(&p.ID, &p.Name, &changed, &p.Merged, &former); err != nil {
			return err
		}
		p.Changed = timeOf(changed)
		if err := json.Unmarshal(former, &p.Former); err != nil || !p.valid() {
			return ErrDamaged
		}
		return visit(p)
	}, `SELECT id, name, changed, coalesce(merged, ''),
			(SELECT json_group_array(json_object('name', name, 'until', strftime('%Y-%m-%dT%H:%M:%fZ', until / 1000.0, 'unixepoch')) ORDER BY until, key)
				FROM former_names WHERE player = players.id)
		FROM players WHERE `+condition+` AND (changed != 0 OR merged IS NOT NULL OR id IN (SELECT merged FROM players)
			OR EXISTS (SELECT 1 FROM seats WHERE player = coalesce(players.person, players.n) AND seated = players.n)
			OR EXISTS (SELECT 1 FROM attendance WHERE player = players.n))
		ORDER BY key, id`, args...)
}

// savePlayer adds a player, or gives one who is here the later of two names and
// keeps the other as a former one. It reports whether it changed one who has played here.
func savePlayer(tx *sql.Tx, p playerRecord) (renamed bool, err error) {
	name, key := scoring.TidyName(p.Name), scoring.NameKey(p.Name)
	var nameHere string
	var changedHere int64
	var played bool
	err = tx.QueryRow(`SELECT name, changed, EXISTS (SELECT 1 FROM seats WHERE player = n) OR EXISTS (SELECT 1 FROM attendance WHERE player = n)
		FROM players WHERE id = ?`, p.ID).Scan(&nameHere, &changedHere, &played)
	changed, former := millis(p.Changed), slices.Clone(p.Former)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		_, err = tx.Exec(`INSERT INTO players (id, name, key, search, changed) VALUES (?, ?, ?, ?, ?)`, p.ID, name, key, fold.Text(key), changed)
	case err != nil:
	case changed != 0 && cmp.Or(cmp.Compare(changed, changedHere), cmp.Compare(name, nameHere)) > 0:
		_, err = tx.Exec(`UPDATE players SET (name, key, search, changed) = (?, ?, ?, ?) WHERE id = ?`, name, key, fold.Text(key), changed, p.ID)
		renamed = played
		if scoring.NameKey(nameHere) != key {
			former = append(former, formerName{nameHere, p.Changed})
		}
	}
	for _, f := range former {
		if err == nil {
			_, err = tx.Exec(`INSERT OR REPLACE INTO former_names (player, name, key, until) SELECT ?1, ?2, ?3, ?4
				WHERE NOT EXISTS (SELECT 1 FROM former_names WHERE player = ?1 AND key = ?3 AND until >= ?4)`, p.ID, f.Name, scoring.NameKey(f.Name), millis(f.Until))
		}
	}
	return renamed, err
}

// unitePlayers works out whom each player counts as. Those who were ever merged,
// here or in some more records, are one for good. Those who have one name are
// one for as long as they do. Of each group the one changed last gives the name.
// So devices agree, in whichever order and direction they merged.
func unitePlayers(tx *sql.Tx, more []playerRecord) error {
	type row struct {
		n, person       int64
		id, key, merged string
	}
	players, err := collect(tx, func(rows *sql.Rows) (p row, err error) {
		err = rows.Scan(&p.n, &p.person, &p.id, &p.key, &p.merged)
		return p, err
	}, `SELECT n, coalesce(person, n), id, key, coalesce(merged, id) FROM players ORDER BY changed DESC, id`)
	if err != nil {
		return err
	}
	groups := newGroups(len(players))
	for _, p := range players {
		groups.enter(p.id)
	}
	for _, p := range players {
		groups.join(p.id, p.merged)
	}
	for _, p := range more {
		groups.join(p.ID, p.Merged)
	}
	holders := map[string]int64{} // by key
	for i, p := range players {
		first := players[groups.first(i)]
		if holders[first.key] == 0 {
			holders[first.key] = first.n
		}
		person := holders[first.key]
		if first.id == p.merged && person == p.person {
			continue
		}
		if _, err := tx.Exec(`UPDATE players SET merged = nullif(?, id), person = nullif(?, n) WHERE n = ?`, first.id, person, p.n); err != nil {
			return err
		}
		if _, err := tx.Exec(`UPDATE seats SET player = ? WHERE player = ? AND seated = ?`, person, p.person, p.n); err != nil {
			return err
		}
	}
	return nil
}

// groups sorts IDs into groups, each known by the place of its first member.
type groups struct {
	places  map[string]int
	earlier []int // for each place, an earlier one of its group, or itself
}

func newGroups(size int) *groups { return &groups{places: make(map[string]int, size)} }

func (g *groups) enter(id string) {
	g.places[id] = len(g.earlier)
	g.earlier = append(g.earlier, len(g.earlier))
}

func (g *groups) first(place int) int {
	for ; g.earlier[place] != place; place = g.earlier[place] {
		g.earlier[place] = g.earlier[g.earlier[place]]
	}
	return place
}

// join makes one group of those of two IDs, if both were entered.
func (g *groups) join(a, b string) {
	one, hasOne := g.places[a]
	other, hasOther := g.places[b]
	if hasOne && hasOther {
		one, other = g.first(one), g.first(other)
		g.earlier[max(one, other)] = min(one, other)
	}
}
