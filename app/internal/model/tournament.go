package model

import (
	"time"

	"couillon/scoring/tournament"
)

// Tournament is a tournament as it is stored and as it travels in backups.
type Tournament struct {
	Identity
	tournament.Evening
	// Disputes holds the second results that have come from elsewhere, until each is settled.
	Disputes []Dispute `json:"disputes,omitempty"`

	shownEntrants, shownGuests *ShownNames
}

// Day is the [DayStart] of the tournament's date: the one that was set, or the day on which it was started.
func (t Tournament) Day(zone *time.Location) time.Time {
	return DayOf(t.Date, t.Started, zone)
}

func (t *Tournament) Copy() Item {
	c := *t
	c.Evening = t.Clone()
	return &c
}

func (t *Tournament) Validate() error {
	if err := t.Check(); err != nil {
		return err
	}
	return t.checkDisputes()
}

func (t *Tournament) NameGroups() []NameGroup {
	entrants, guests := NameGroup{Shown: &t.shownEntrants, Distinct: true}, NameGroup{Shown: &t.shownGuests}
	add := func(group *NameGroup, slot *string) {
		if *slot != "" {
			group.Slots = append(group.Slots, slot)
		}
	}
	for i := range t.Entrants {
		add(&entrants, &t.Entrants[i].Name)
		add(&entrants, &t.Entrants[i].Partner)
	}
	for _, round := range t.Rounds {
		for i := range round.Tables {
			table := &round.Tables[i]
			for seat := range table.Guests {
				add(&guests, &table.Guests[seat])
			}
		}
	}
	return []NameGroup{entrants, guests}
}
