package players

import (
	"slices"
	"strings"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/database"
	"couillon/scoring"
)

// ShowNames replaces the IDs in some slots by names.
func ShowNames(tx *database.Tx, slots []*string) (*model.ShownNames, error) {
	ids := model.SlotValues(slots)
	if err := readAhead(tx, ids); err != nil {
		return nil, err
	}
	for _, slot := range slots {
		if *slot == "" {
			continue
		}
		p, err := HeadOf(tx, *slot)
		if err != nil {
			return nil, err
		}
		*slot = p.Name
	}
	return &model.ShownNames{IDs: ids, Names: model.SlotValues(slots)}, nil
}

// TellApart numbers the names that come twice in some slots, as after a merge.
// Whoever had the name before the merge keeps it.
func TellApart(tx *database.Tx, slots []*string, shown *model.ShownNames) {
	taken := make(map[string]bool, len(slots))
	for _, merged := range []bool{false, true} {
		for i, slot := range slots {
			if (tx.People[shown.IDs[i]].MergedInto != "") != merged {
				continue
			}
			for number := 2; taken[scoring.NameKey(*slot)]; number++ {
				*slot = Numbered(shown.Names[i], number)
			}
			taken[scoring.NameKey(*slot)], shown.Names[i] = true, *slot
		}
	}
}

// TakeNames replaces the names in some slots by IDs. The names that were shown may be nil.
func TakeNames(tx *database.Tx, slots []*string, shown *model.ShownNames) (err error) {
	if shown == nil {
		shown = &model.ShownNames{}
	}
	for i, slot := range slots {
		at := i
		if i >= len(shown.Names) || shown.Names[i] != *slot {
			at = slices.Index(shown.Names, *slot)
		}
		if at >= 0 {
			*slot = shown.IDs[at]
		} else if *slot, err = personCalled(tx, *slot); err != nil {
			return err
		}
	}
	return nil
}

// Mention is some people whom a document names.
type Mention struct {
	IDs     []string
	Plays   bool
	Counts  Counting
	Evening string
	Played  time.Time // of a match, zero unless it counts
}

// Counting says whether the statistics count a match for those who sat at it.
type Counting int

// The ways of counting. With substitutes a seat counts for whoever played most of it, which a merge can change.
const (
	NotCounted Counting = iota
	Counted
	CountedBySeat
)

// AddMentions notes whom a document names. After the first time it follows [ClearMentions].
func AddMentions(tx *database.Tx, document int64, mentions ...Mention) error {
	for _, m := range mentions {
		if err := readAhead(tx, m.IDs); err != nil {
			return err
		}
		// One statement takes a table's people, since a large import is mostly statements.
		for ids := range slices.Chunk(m.IDs, 8) {
			args := []any{document, m.Evening, m.Plays, m.Counts, database.Millis(m.Played)}
			for _, id := range ids {
				p, err := ByID(tx, id)
				if err != nil {
					return err
				}
				args = append(args, p.Row)
			}
			rows := strings.Repeat(`, (?1, ?2, ?3, ?4, ?5, ?)`, len(ids))[1:]
			if _, err := tx.Exec(`INSERT OR IGNORE INTO mentions (document, evening, plays, counts, played, person) VALUES`+rows, args...); err != nil {
				return err
			}
		}
	}
	return nil
}

// ClearMentions forgets whom a document names.
func ClearMentions(tx *database.Tx, document int64) error {
	_, err := tx.Exec(`DELETE FROM mentions WHERE document = ?`, document)
	return err
}

// PlayedBy is a list in SQL: the documents in which someone plays who meets a condition.
func PlayedBy(condition string) string {
	return `(SELECT document FROM mentions WHERE plays AND person IN (SELECT n FROM people WHERE head IN (SELECT n FROM people WHERE ` + condition + `)))`
}
