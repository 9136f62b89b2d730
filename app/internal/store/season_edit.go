package store

import (
	"cmp"
	"database/sql"
	"fmt"
	"slices"
	"time"

	"couillon/scoring"
	"couillon/scoring/season"
)

// seasonEdit carries over to a stored season what was changed in a copy of it.
type seasonEdit struct {
	store  *Store
	tx     *sql.Tx
	record seasonRecord
	loaded seasonRecord      // what the copy was made from
	shown  map[string]string // by name key, the IDs of those whom the copy named then
	now    time.Time
}

func newSeasonEdit(s *Store, tx *sql.Tx, stored seasonRecord, loaded *seasonRecord, now time.Time) *seasonEdit {
	e := &seasonEdit{store: s, tx: tx, record: stored, loaded: stored, shown: map[string]string{}}
	if loaded != nil && loaded.ID == stored.ID {
		e.loaded = *loaded
	}
	e.loaded.eachPlayer(func(id, name *string) { e.shown[scoring.NameKey(*name)] = *id })
	// Later than any change so far, even if the clock went back.
	e.now = timeOf(later(now, stored.Changed.Add(time.Millisecond)).UnixMilli())
	return e
}

func (e *seasonEdit) apply(s Season) error {
	e.record.Changed = e.now
	if terms := (seasonTerms{s.Name, s.Best, s.Least}); terms != e.loaded.seasonTerms {
		e.record.seasonTerms, e.record.TermsChanged = terms, e.now
	}
	if s.Removed != e.loaded.Removed {
		e.record.Removed = s.Removed
	}
	if err := e.setGuests(s.Guests); err != nil {
		return err
	}
	return e.setEvenings(s.Evenings)
}

func (e *seasonEdit) setGuests(names []string) error {
	var changes []seasonGuest
	var had []string
	for _, g := range e.loaded.Guests {
		if g.Dropped {
			continue
		}
		had = append(had, g.Name)
		if !hasName(names, g.Name) {
			changes = append(changes, seasonGuest{membership: membership{g.Key, e.now, true}})
		}
	}
	for _, name := range names {
		if hasName(had, name) {
			continue
		}
		id, err := e.player(name, "")
		if err != nil {
			return err
		}
		changes = append(changes, seasonGuest{membership{Key: id, Changed: e.now}, name})
	}
	e.record.Guests = mergeMembers(e.record.Guests, changes)
	return nil
}

// setEvenings keeps the order that it is given. Evenings that the copy did not know follow.
func (e *seasonEdit) setEvenings(evenings []SeasonEvening) error {
	left := slices.DeleteFunc(slices.Clone(e.loaded.Evenings), func(had seasonEvening) bool { return had.Dropped })
	listed := make([]seasonEvening, len(evenings))
	for i, evening := range evenings {
		if at := slices.IndexFunc(left, evening.is); at >= 0 {
			listed[i] = left[at]
			left = slices.Delete(left, at, at+1)
		}
	}
	for i, evening := range evenings {
		if listed[i].Key != "" {
			continue
		}
		added, err := e.newEvening(evening)
		if err != nil {
			return err
		}
		// Two rankings alike in one season are two evenings.
		for added.Read != nil && placeOf(listed, added.Key) >= 0 {
			added.Key = derivedID(added.Key)
		}
		listed[i] = added
	}
	for _, gone := range left {
		if placeOf(listed, gone.Key) < 0 {
			listed = append(listed, seasonEvening{membership: membership{gone.Key, e.now, true}})
		}
	}
	e.record.Evenings = mergeMembers(listed, e.record.Evenings)
	return nil
}

func (e SeasonEvening) is(stored seasonEvening) bool {
	if e.Read == nil || stored.Read == nil {
		return e.Read == stored.Read && e.Tournament == stored.Tournament
	}
	return e.Read.Name == stored.Read.Name && e.Read.Date == stored.Read.Date && slices.Equal(e.Read.Placings, stored.Read.Placings)
}

func (e *seasonEdit) newEvening(evening SeasonEvening) (seasonEvening, error) {
	added := seasonEvening{membership: membership{Changed: e.now}, Tournament: evening.Tournament, Read: evening.Read}
	if evening.Read == nil {
		t, err := storedTournament(e.tx, evening.Tournament)
		added.Key = cmp.Or(t.origin(), evening.Tournament)
		return added, err
	}
	var places []int
	for _, p := range evening.Read.Placings {
		id, err := e.player(p.Name, evening.Read.Date)
		if err != nil {
			return added, err
		}
		added.PlayerIDs, places = append(added.PlayerIDs, id), append(places, p.Place)
	}
	added.Key = rankingID(*evening.Read, added.PlayerIDs, places)
	return added, nil
}

// rankingID makes one evening of a file that was read on two devices, or into two seasons.
func rankingID(e season.Evening, players []string, places []int) string {
	return derivedID(fmt.Sprintf("ranking %+q %s %s %d", e.Name, e.Date, players, places))
}

// player finds who has a name, or else who had it on the date of an evening.
func (e *seasonEdit) player(name, date string) (string, error) {
	key := scoring.NameKey(name)
	if !isPlayerName(name) {
		return "", ErrBadSeason
	}
	if id := e.shown[key]; id != "" {
		return id, nil
	}
	holder, err := holderOf(e.tx, key)
	if err != nil {
		return "", err
	}
	var id string
	if day := noonOf(date); holder == 0 && !day.IsZero() {
		id, err = playerOnce(e.tx, name, day, nil)
	} else {
		id, err = e.store.playerTyped(e.tx, name)
	}
	if err != nil {
		return "", err
	}
	e.shown[key] = id
	return id, respell(e.tx, id, name, e.record.ID)
}
