package players

import (
	"cmp"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"couillon/app/internal/model"
	"couillon/app/internal/names/fold"
	"couillon/app/internal/store/database"
	"couillon/scoring"
)

// A person is a random ID, and only their own document holds their name. Every other
// document has the ID where the screens have the name. No two who count as
// themselves have one name, so a name that is typed means one person, or someone new.

// ErrNobody is an ID of no person here. In a document, that is damage.
var ErrNobody = fmt.Errorf("%w: a person is missing", model.ErrDamaged)

// Load loads those who meet a condition.
func Load(tx *database.Tx, condition string, args ...any) ([]model.Person, error) {
	return database.Collect(tx, func(rows *sql.Rows) (p model.Person, err error) {
		if err := rows.Scan(&p.Row, database.Unsealed(&p)); err != nil {
			return p, err
		}
		tx.People[p.ID] = p
		return p, nil
	}, `SELECT n, sealed FROM people WHERE `+condition, args...)
}

// readAhead loads some people in one query.
func readAhead(tx *database.Tx, ids []string) (err error) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return id == "" || tx.People[id].ID != "" })
	if len(ids) > 0 {
		_, err = Load(tx, `id IN (SELECT value FROM json_each(?))`, database.AsJSON(ids))
	}
	return err
}

// ByID loads a person, whether merged or not. It fails with [ErrNobody].
func ByID(tx *database.Tx, id string) (model.Person, error) {
	if p, read := tx.People[id]; read {
		return p, nil
	}
	found, err := Load(tx, `id = ?`, id)
	if err != nil || len(found) == 0 || found[0].ID != id {
		return model.Person{}, cmp.Or(err, ErrNobody)
	}
	return found[0], nil
}

// HeadOf is whom an ID counts as, after all merges.
func HeadOf(tx *database.Tx, id string) (model.Person, error) {
	p, err := ByID(tx, id)
	for steps := 0; err == nil && p.MergedInto != ""; steps++ {
		if steps > len(tx.People) {
			return p, model.ErrDamaged // they go round in a circle
		}
		p, err = ByID(tx, p.MergedInto)
	}
	return p, err
}

// Save adds or changes a person, and lets all who were merged into them follow.
func Save(tx *database.Tx, p model.Person) (err error) {
	d := database.Document{Row: p.Row, Kind: database.PersonKind, ID: p.ID, Origin: p.ID}
	if d.Sealed, err = database.Seal(database.PersonKind, p); err != nil {
		return err
	}
	if p.Row, err = tx.Put(d); err != nil {
		return err
	}
	tx.People[p.ID] = p
	head, err := HeadOf(tx, p.ID)
	if err != nil {
		return err
	}
	key := scoring.NameKey(p.Name)
	_, err = tx.Exec(`INSERT OR REPLACE INTO people (n, id, parent, head, key, search, sealed) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		p.Row, p.ID, p.MergedInto, head.Row, key, fold.Text(key), d.Sealed)
	if err == nil && d.Row != 0 {
		_, err = tx.Exec(`WITH RECURSIVE merged (id) AS (SELECT ? UNION SELECT people.id FROM people JOIN merged ON parent = merged.id)
			UPDATE people SET head = ? WHERE id IN merged`, p.ID, head.Row)
	}
	return err
}

// holderOf finds who has a name, or else the spelling of that name that was merged into someone. Its ID is empty if there is neither.
func holderOf(tx *database.Tx, name string) (model.Person, error) {
	found, err := Load(tx, `key = ? AND key != '' ORDER BY head != n LIMIT 1`, scoring.NameKey(name))
	if len(found) == 0 {
		return model.Person{}, err
	}
	return found[0], err
}

// IsInUse is a condition on a row of people: some document names the person whom it counts as.
const IsInUse = `EXISTS (SELECT 1 FROM people same JOIN mentions ON mentions.person = same.n WHERE same.head = people.head)`

func isNamedAnywhere(tx *database.Tx, p model.Person) (inUse bool, err error) {
	err = tx.QueryRow(`SELECT `+IsInUse+` FROM people WHERE n = ?`, p.Row).Scan(&inUse)
	return inUse, err
}

// personCalled is the ID of the [holderOf] a name, or of someone new. It is empty for a blank name.
func personCalled(tx *database.Tx, name string) (string, error) {
	if scoring.NameKey(name) == "" {
		return "", nil
	}
	p, err := holderOf(tx, name)
	if err != nil || p.Name == TidyName(name) {
		return p.ID, err
	}
	if p.ID == "" {
		p.ID = uuid.NewString()
	} else if inUse, err := isNamedAnywhere(tx, p); inUse || err != nil {
		return p.ID, err
	}
	p.Name = TidyName(name) // a slip that nothing names any longer leaves no spelling behind
	return p.ID, Save(tx, p)
}

// FreeName is a name that nobody has: the one that is given, or that with a number.
func FreeName(tx *database.Tx, name string) (string, error) {
	for free := name; ; free = Numbered(name, tx.NameNumbers[name]+1) {
		holder, err := holderOf(tx, free)
		if err != nil || holder.ID == "" || holder.MergedInto != "" && free == name {
			return free, err
		}
		if free != name || tx.NameNumbers[name] == 0 {
			tx.NameNumbers[name]++
		}
	}
}

// Numbered is a name with a number after it, within the limit on names.
func Numbered(name string, number int) string {
	const roomForNumber = len(" (99999)")
	stem := []rune(name)
	return fmt.Sprintf("%s (%d)", strings.TrimSpace(string(stem[:min(len(stem), scoring.MaxNameLength-roomForNumber)])), number)
}

// TidyName leaves a name as it is in the rare case that tidying would take it past the limit.
func TidyName(name string) string {
	if tidy := scoring.TidyName(name); model.ValidName(tidy) {
		return tidy
	}
	return name
}
