package store

import (
	"slices"
	"time"

	"couillon/scoring"
)

// shownNames is who was meant by each of some names when they were read. A name that is
// saved again means that person still, though another window may have renamed them.
type shownNames struct{ ids, names []string }

func values(slots []*string) []string {
	all := make([]string, len(slots))
	for i, slot := range slots {
		all[i] = *slot
	}
	return all
}

// showNames replaces the IDs in some slots by names.
func (tx *transaction) showNames(slots []*string) (*shownNames, error) {
	ids := values(slots)
	if err := tx.readAhead(ids); err != nil {
		return nil, err
	}
	for _, slot := range slots {
		if *slot == "" {
			continue
		}
		p, err := tx.headOf(*slot)
		if err != nil {
			return nil, err
		}
		*slot = p.Name
	}
	return &shownNames{ids, values(slots)}, nil
}

// tellApart numbers the names that come twice in some slots, as after a merge.
// Whoever had the name before the merge keeps it.
func (tx *transaction) tellApart(slots []*string, shown *shownNames) {
	taken := make(map[string]bool, len(slots))
	for _, merged := range []bool{false, true} {
		for i, slot := range slots {
			if (tx.people[shown.ids[i]].MergedInto != "") != merged {
				continue
			}
			for number := 2; taken[scoring.NameKey(*slot)]; number++ {
				*slot = numbered(shown.names[i], number)
			}
			taken[scoring.NameKey(*slot)], shown.names[i] = true, *slot
		}
	}
}

// takeNames replaces the names in some slots by IDs. The names that were shown may be nil.
func (tx *transaction) takeNames(slots []*string, shown *shownNames) (err error) {
	if shown == nil {
		shown = &shownNames{}
	}
	for i, slot := range slots {
		at := i
		if i >= len(shown.names) || shown.names[i] != *slot {
			at = slices.Index(shown.names, *slot)
		}
		if at >= 0 {
			*slot = shown.ids[at]
		} else if *slot, err = tx.personCalled(*slot); err != nil {
			return err
		}
	}
	return nil
}

// mention is some people whom a document names.
type mention struct {
	ids     []string
	plays   bool
	evening string
	played  time.Time
}

// addMentions notes whom a document names. After the first time it follows [transaction.clearMentions].
func (tx *transaction) addMentions(document int64, mentions ...mention) error {
	for _, m := range mentions {
		if err := tx.readAhead(m.ids); err != nil {
			return err
		}
		for _, id := range m.ids {
			p, err := tx.person(id)
			if err == nil {
				_, err = tx.Exec(`INSERT OR IGNORE INTO mentions (document, evening, plays, person, played) VALUES (?, ?, ?, ?, ?)`, document, m.evening, m.plays, p.n, millis(m.played))
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (tx *transaction) clearMentions(document int64) error {
	_, err := tx.Exec(`DELETE FROM mentions WHERE document = ?`, document)
	return err
}

// playedBy is a list in SQL: the documents in which someone plays who meets a condition.
func playedBy(condition string) string {
	return `(SELECT document FROM mentions WHERE plays AND person IN (SELECT n FROM people WHERE head IN (SELECT n FROM people WHERE ` + condition + `)))`
}
