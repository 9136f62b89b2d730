package store

import (
	"cmp"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"

	"couillon/app/internal/names/fold"
	"couillon/scoring"
)

// A person is a random ID, and only their own document holds their name. Every other
// document has the ID where the screens have the name. No two who count as
// themselves have one name, so a name that is typed means one person, or someone new.

// person is a document, and an item of an archive's players.
type person struct {
	ID string `json:"id"`
	// Name is empty for an ID by which another device knows the person of MergedInto.
	Name       string `json:"name,omitempty"`
	MergedInto string `json:"merged_into,omitempty"`
	Forgotten  bool   `json:"forgotten,omitempty"` // the name is a neutral one
	NameLost   bool   `json:"name_lost,omitempty"` // a repair did not find it, so that any backup may bring it

	n int64
}

// errNobody is an ID of no person here. In a document, that is damage.
var errNobody = fmt.Errorf("%w: a person is missing", ErrDamaged)

// loadPeople loads those who meet a condition.
func (tx *transaction) loadPeople(condition string, args ...any) ([]person, error) {
	return collect(tx, func(rows *sql.Rows) (p person, err error) {
		if err := rows.Scan(&p.n, unsealed(&p)); err != nil {
			return p, err
		}
		tx.people[p.ID] = p
		return p, nil
	}, `SELECT n, sealed FROM people WHERE `+condition, args...)
}

// readAhead loads some people in one query.
func (tx *transaction) readAhead(ids []string) (err error) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return id == "" || tx.people[id].ID != "" })
	if len(ids) > 0 {
		_, err = tx.loadPeople(`id IN (SELECT value FROM json_each(?))`, asJSON(ids))
	}
	return err
}

func (tx *transaction) person(id string) (person, error) {
	if p, read := tx.people[id]; read {
		return p, nil
	}
	found, err := tx.loadPeople(`id = ?`, id)
	if err != nil || len(found) == 0 || found[0].ID != id {
		return person{}, cmp.Or(err, errNobody)
	}
	return found[0], nil
}

// headOf is whom an ID counts as, after all merges.
func (tx *transaction) headOf(id string) (person, error) {
	p, err := tx.person(id)
	for steps := 0; err == nil && p.MergedInto != ""; steps++ {
		if steps > len(tx.people) {
			return p, ErrDamaged // they go round in a circle
		}
		p, err = tx.person(p.MergedInto)
	}
	return p, err
}

// savePerson adds or changes a person, and lets all who were merged into them follow.
func (tx *transaction) savePerson(p person) (err error) {
	d := document{n: p.n, kind: personKind, id: p.ID, origin: p.ID}
	if d.sealed, err = seal(personKind, p); err != nil {
		return err
	}
	if p.n, err = tx.put(d); err != nil {
		return err
	}
	tx.people[p.ID] = p
	head, err := tx.headOf(p.ID)
	if err != nil {
		return err
	}
	key := scoring.NameKey(p.Name)
	_, err = tx.Exec(`INSERT OR REPLACE INTO people (n, id, parent, head, key, search, sealed) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		p.n, p.ID, p.MergedInto, head.n, key, fold.Text(key), d.sealed)
	if err == nil && d.n != 0 {
		_, err = tx.Exec(`WITH RECURSIVE merged (id) AS (SELECT ? UNION SELECT people.id FROM people JOIN merged ON parent = merged.id)
			UPDATE people SET head = ? WHERE id IN merged`, p.ID, head.n)
	}
	return err
}

// holderOf finds who has a name, or else the spelling of that name that was merged into someone. Its ID is empty if there is neither.
func (tx *transaction) holderOf(name string) (person, error) {
	found, err := tx.loadPeople(`key = ? AND key != '' ORDER BY head != n LIMIT 1`, scoring.NameKey(name))
	if len(found) == 0 {
		return person{}, err
	}
	return found[0], err
}

// isInUse is a condition on a row of people: some document names the person whom it counts as.
const isInUse = `EXISTS (SELECT 1 FROM people same JOIN mentions ON mentions.person = same.n WHERE same.head = people.head)`

func (tx *transaction) isInUse(p person) (inUse bool, err error) {
	err = tx.QueryRow(`SELECT `+isInUse+` FROM people WHERE n = ?`, p.n).Scan(&inUse)
	return inUse, err
}

// personCalled is the ID of the [transaction.holderOf] a name, or of someone new. It is empty for a blank name.
func (tx *transaction) personCalled(name string) (string, error) {
	if scoring.NameKey(name) == "" {
		return "", nil
	}
	p, err := tx.holderOf(name)
	if err != nil || p.Name == tidyName(name) {
		return p.ID, err
	}
	if p.ID == "" {
		p.ID = uuid.NewString()
	} else if inUse, err := tx.isInUse(p); inUse || err != nil {
		return p.ID, err
	}
	p.Name = tidyName(name) // a slip that nothing names any longer leaves no spelling behind
	return p.ID, tx.savePerson(p)
}

// freeName is a name that nobody has: the one that is given, or that with a number.
func (tx *transaction) freeName(name string) (string, error) {
	for free := name; ; free = numbered(name, tx.numbers[name]+1) {
		holder, err := tx.holderOf(free)
		if err != nil || holder.ID == "" || holder.MergedInto != "" && free == name {
			return free, err
		}
		if free != name || tx.numbers[name] == 0 {
			tx.numbers[name]++
		}
	}
}

func numbered(name string, number int) string {
	const roomForNumber = len(" (99999)")
	stem := []rune(name)
	return fmt.Sprintf("%s (%d)", strings.TrimSpace(string(stem[:min(len(stem), scoring.MaxNameLength-roomForNumber)])), number)
}

// tidyName leaves a name as it is in the rare case that tidying would take it past the limit.
func tidyName(name string) string {
	if tidy := scoring.TidyName(name); validName(tidy) {
		return tidy
	}
	return name
}

func validName(name string) bool {
	return strings.TrimSpace(name) != "" && utf8.RuneCountInString(name) <= scoring.MaxNameLength
}
