package reconcile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"couillon/scoring/tournament"
)

// Ledger says which change did what. It is stored, so the names of its subjects never change.
type Ledger struct {
	// Since is the last mark before the ledger was begun.
	Since string `json:"since,omitempty"`
	// Changed holds, by subject, the mark of the last change. Joining needs none: nothing else adds an entrant.
	Changed map[string]string      `json:"changed,omitempty"`
	Tables  map[string]tableLedger `json:"tables,omitempty"` // by [place]
	// JoinedAs holds, by the key of each entrant whose name was changed, the key that they had at first.
	JoinedAs map[string]string `json:"joined_as,omitempty"`
}

// The subjects, beside those of [settings]. An entrant's or a round's is followed by which one.
const (
	roundCountSubject = "rounds"
	couplesSubject    = "couples"
	entrantSubject    = "entrant " // struck off, put in another's place, or entered again
	paidSubject       = "paid "
	leftSubject       = "left "
	keptSubject       = "kept "
	stageSubject      = "stage "
	seatingSubject    = "seating "
	guestsSubject     = "guests "
)

// place is a table of a round.
type place struct{ round, table int }

func (p place) String() string { return fmt.Sprintf("%d.%d", p.round, p.table) }

// continuedLedger is the copy's ledger, or a new one, with maps that can be changed.
func (c Copy) continuedLedger() Ledger {
	l := Ledger{Since: cmp.Or(c.Ledger.Since, c.lastMark()), Changed: map[string]string{}, Tables: map[string]tableLedger{}, JoinedAs: map[string]string{}}
	maps.Copy(l.JoinedAs, c.Ledger.JoinedAs)
	maps.Copy(l.Changed, c.Ledger.Changed)
	maps.Copy(l.Tables, c.Ledger.Tables)
	return l
}

// trim makes the ledger what it will be when it is read back.
func (l *Ledger) trim() {
	if len(l.Changed) == 0 {
		l.Changed = nil
	}
	if len(l.Tables) == 0 {
		l.Tables = nil
	}
	if len(l.JoinedAs) == 0 {
		l.JoinedAs = nil
	}
}

func (l *Ledger) noteFirstKey(key, first string) {
	if key != first {
		l.JoinedAs[key] = first
	}
}

// Note is a changed copy with a ledger of what its last mark has changed. For
// a new evening, what it was before is nothing but the start of its lineage.
func Note(before, after Copy) Copy {
	after.Ledger = before.continuedLedger()
	if len(before.Rounds) > 0 {
		changed := func(subject string) { after.Ledger.Changed[subject] = after.lastMark() }
		for _, s := range settings {
			if s.differs(&before.Evening, &after.Evening) {
				changed(s.subject)
			}
		}
		noteRounds(before, after, noteEntrants(before, after, changed), changed)
	}
	noteResults(before, after)
	after.Ledger.trim()
	return after
}

// gone is the new index of an entrant who has none.
const gone = tournament.Volunteer - 1

// noteEntrants returns the index that each entrant has now.
func noteEntrants(before, after Copy, changed func(subject string)) []int {
	numbers := pairUp(before.keys(), after.keys())
	isOld := make([]bool, len(after.Entrants))
	for _, n := range numbers {
		if n != gone {
			isOld[n] = true
		}
	}
	clear(after.Ledger.JoinedAs)
	for i, was := range before.Entrants {
		if numbers[i] == gone {
			changed(entrantSubject + before.key(i))
			if len(before.Entrants) != len(after.Entrants) || isOld[i] {
				continue
			}
			numbers[i] = i // the name was changed
			changed(entrantSubject + after.key(i))
		}
		is, key, replaced := after.Entrants[numbers[i]], after.key(numbers[i]), !isOld[numbers[i]]
		after.Ledger.noteFirstKey(key, before.firstKey(i))
		for subject, differs := range map[string]bool{paidSubject: is.Paid != was.Paid, leftSubject: is.Left != was.Left, keptSubject: is.Table != was.Table} {
			if differs {
				changed(subject + key)
			} else if mark := before.Ledger.Changed[subject+before.key(i)]; replaced && mark != "" {
				after.Ledger.Changed[subject+key] = mark
			}
		}
		if is.Couple != was.Couple {
			changed(couplesSubject)
		}
	}
	for i, old := range isOld {
		if subject := entrantSubject + after.key(i); !old && before.Ledger.Changed[subject] != "" {
			changed(subject)
		}
	}
	return numbers
}

func noteRounds(before, after Copy, numbers []int, changed func(subject string)) {
	if len(before.Rounds) != len(after.Rounds) {
		changed(roundCountSubject)
	}
	for r, is := range after.Rounds {
		was := tournament.Round{Stage: tournament.Draft}
		if r < len(before.Rounds) {
			was = renumbered(before.Rounds[r], numbers)
		}
		if is.Stage != was.Stage {
			changed(fmt.Sprint(stageSubject, r))
		}
		if !sameSeating(is, was) {
			changed(fmt.Sprint(seatingSubject, r))
		}
		for t, table := range is.Tables {
			var had guests
			if t < len(was.Tables) {
				had = guestsOf(was.Tables[t])
			}
			if guestsOf(table) != had {
				changed(guestsSubject + place{r, t}.String())
			}
		}
	}
}

// noteResults lets a result that was entered, taken back or confirmed overrule all that its table had, but for what is still in dispute.
func noteResults(before, after Copy) {
	for r := range max(len(before.Rounds), len(after.Rounds)) {
		for t := range max(len(before.tablesOf(r)), len(after.tablesOf(r))) {
			at := place{r, t}
			own, disputed := after.resultAt(at), after.disputedAt(at)
			if own.same(before.resultAt(at)) && slices.EqualFunc(disputed, before.disputedAt(at), Result.same) {
				continue
			}
			ledger := tableLedger{Overruled: maps.Clone(before.Ledger.Tables[at.String()].Overruled)}
			for _, c := range before.claimsAt(at) {
				if c.Mark != "" && slices.ContainsFunc(disputed, c.Result.same) {
					ledger.Claims = append(ledger.Claims, c)
				} else {
					ledger.overrule(c, after.lastMark())
				}
			}
			if !own.isEmpty() {
				ledger.Claims = append(ledger.Claims, claim{Mark: after.lastMark()})
			}
			after.Ledger.Tables[at.String()] = ledger
		}
	}
}
