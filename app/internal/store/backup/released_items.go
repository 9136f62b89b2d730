package backup

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"couillon/app/internal/model"
	"couillon/app/internal/model/archive"
	"couillon/app/internal/store/club"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/players"
	"couillon/scoring"
)

// Archives up to format 3, and databases up to version 5, hold their items in earlier forms. All that reads those is here.

// upgradeItem completes an item that was read from text in an earlier form. It leaves one of the present form alone.
func upgradeItem(it model.Item, text []byte) error {
	switch it := it.(type) {
	case *model.HouseRules:
		if it.Lineage == "" {
			it.ID = it.FirstLineage()
			it.Lineage = it.ID + "." + revisionOf(it.Rules)
		}
	case *model.Season:
		if it.Lineage == "" {
			return upgradeSeason(it, text)
		}
	case *model.Tournament:
		if it.People == nil {
			return upgradeTournament(it, text)
		}
	}
	return nil
}

// upgradeTournament gives a table of six its last two seats, which had keys of their own, and finds the ID behind each name.
func upgradeTournament(t *model.Tournament, text []byte) error {
	var released struct {
		PlayerIDs map[string]string `json:"player_ids"`
		Twin      bool              `json:"twin"`
		Rounds    []struct {
			Tables []struct {
				MoreSeats  []int     `json:"more_seats"`
				MoreGuests [2]string `json:"more_guests"`
			}
		}
	}
	if err := json.Unmarshal(text, &released); err != nil {
		return err
	}
	for r, round := range released.Rounds {
		for i, more := range round.Tables {
			table := &t.Rounds[r].Tables[i]
			table.Seats = append(table.Seats, more.MoreSeats...)
			if more.MoreGuests != [2]string{} {
				copy(table.Guests[4:], more.MoreGuests[:])
			}
		}
	}
	t.Twin = released.Twin
	for _, name := range model.SlotValues(model.NameSlots(t)) {
		t.People = append(t.People, released.PlayerIDs[name])
	}
	return nil
}

// validateAsReleased allows for the first release, which took D'Hondt and D’Hondt for two entrants, and let a
// name show nothing. Here such entrants are numbered for the check, as they will be whenever they are shown.
func validateAsReleased(it model.Item) error {
	t, isTournament := it.(*model.Tournament)
	if !isTournament {
		return it.Validate()
	}
	numbered := t.Copy().(*model.Tournament)
	taken, spellings := map[string]bool{}, map[string]bool{}
	for i, name := range numbered.NameGroups()[0].Slots {
		key, spelling := scoring.NameKey(*name), strings.ToLower(strings.Join(strings.Fields(*name), " "))
		if taken[key] && !spellings[spelling] {
			*name = players.Numbered(*name, i+1)
		}
		taken[key], spellings[spelling] = true, true
	}
	return numbered.Validate()
}

// revisionOf stands for a change in a copy that kept no revisions. It is the same on every device.
func revisionOf[T any](change T) string {
	text, _ := json.Marshal(change) // it has been read from JSON
	return database.Checksum(text)
}

// upgradeSeason takes the time at which each guest and evening was put in or dropped as the name of that change.
func upgradeSeason(s *model.Season, text []byte) error {
	type member struct {
		Key, Changed string
		Dropped      bool
	}
	var released struct {
		Guests   []member
		Evenings []struct {
			member
			PlayerIDs []string `json:"player_ids"`
		}
	}
	if err := json.Unmarshal(text, &released); err != nil || len(released.Guests) != len(s.Guests) || len(released.Evenings) != len(s.Evenings) {
		return model.ErrBadSeason
	}
	guests, evenings := s.Guests, s.Evenings
	s.Guests, s.Evenings, s.Lineage = nil, nil, s.ID
	s.AddRevisions(revisionOf(fmt.Sprint(s.Name, s.Best, s.Least)))
	for i, g := range released.Guests {
		if s.AddRevisions(revisionOf(g)); !g.Dropped {
			s.Guests, s.People = append(s.Guests, guests[i]), append(s.People, g.Key)
		}
	}
	for i, e := range released.Evenings {
		if evenings[i].Tournament != "" {
			evenings[i].Tournament = e.Key // the ID of its first version
		}
		if s.AddRevisions(revisionOf(e.member)); !e.Dropped {
			s.Evenings, s.People = append(s.Evenings, evenings[i]), append(s.People, e.PlayerIDs...)
		}
	}
	return nil
}

// releasedTablesSection holds the tables that a tablet handed over.
const releasedTablesSection = "tables"

// releasedTable is one table's result, in a copy of its tournament that tells who sat there.
type releasedTable struct {
	round, table int
	tournament   *model.Tournament
}

func (in *Incoming) eachReleasedTable(visit func(releasedTable) error) error {
	return in.eachText(releasedTablesSection, func(text []byte) error {
		var handed struct {
			Round, Table int
			Tournament   json.RawMessage
		}
		if json.Unmarshal(text, &handed) != nil {
			return archive.BadSection{Key: releasedTablesSection}
		}
		it, err := in.readItem(releasedTablesSection, database.TournamentKind, handed.Tournament)
		if err != nil {
			return err
		}
		t := releasedTable{handed.Round, handed.Table, it.(*model.Tournament)}
		if !t.tournament.HasTable(t.round, t.table) {
			return archive.BadSection{Key: releasedTablesSection}
		}
		return visit(t)
	})
}

func (r *restorer) restoreTable(t releasedTable) error {
	versions, err := club.LoadItems(r.tx, database.TournamentKind, `origin = ? AND NOT removed`, t.tournament.Origin())
	if err := cmp.Or(err, r.admit(r.newPeople())); err != nil || len(versions) == 0 {
		return cmp.Or[error](err, model.ErrEveningNotHere)
	}
	theirs, before := r.withPersons(t.tournament).(*model.Tournament), r.report
	for _, v := range versions {
		if !r.offerTable(v.(*model.Tournament), r.withPersons(v).(*model.Tournament), theirs, t.round, t.table) {
			continue
		}
		if r.report == before {
			return nil
		}
		v.Ident().AddRevisions(model.NewRevision())
		return club.PutItem(r.tx, v)
	}
	return cmp.Or[error](club.ShowItem(r.tx, t.tournament), misplacedTable{t})
}

// misplacedTable is [model.ErrTableNotHere] with all that is needed to enter the result by hand.
type misplacedTable struct{ releasedTable }

func (misplacedTable) Error() string { return model.ErrTableNotHere.Error() }

func (misplacedTable) Unwrap() error { return model.ErrTableNotHere }

// Message tells who played, and how it ended.
func (m misplacedTable) Message() (key string, fields []string, detail error) {
	table := m.tournament.Rounds[m.round].Tables[m.table]
	var sides [2][]string
	for seat, name := range m.tournament.Names(table) {
		sides[seat%2] = append(sides[seat%2], cmp.Or(name, "…"))
	}
	var results []string
	for _, game := range table.Games {
		results = append(results, fmt.Sprintf("%d / %d", game.Left[0], game.Left[1]))
	}
	if results == nil && table.Counts != nil {
		results = []string{fmt.Sprintf("%d / %d", table.Counts[0], table.Counts[1])}
	}
	return string(model.ErrTableNotHere), []string{
		"N", strconv.Itoa(m.table + 1), "Round", strconv.Itoa(m.round + 1),
		"A", strings.Join(sides[0], " & "), "B", strings.Join(sides[1], " & "), "Result", strings.Join(results, ", "),
	}, nil
}
