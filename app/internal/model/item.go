package model

import (
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
)

// Identity is what tells an item, and its versions, from others.
type Identity struct {
	ID string `json:"id"`
	// Lineage is the ID of the first version, and then a revision for each change, with dots between them.
	// A copy that has all the revisions of another holds all its changes, so no clock has to be right.
	Lineage string    `json:"lineage"`
	Started time.Time `json:"started,omitzero"`
	Changed time.Time `json:"changed,omitzero"`
	Removed bool      `json:"removed,omitempty"` // in the bin, which is no change to the item itself
	// People is set in archives only: the ID of the person for each of the item's names, in their order.
	People []string `json:"people,omitempty"`

	Twin     bool `json:"-"` // a second version, which does not count until it is chosen
	Disputed bool `json:"-"` // it has another version, and the user has not chosen yet

	Row int64 `json:"-"` // the store's number for it; 0 until it is saved
}

// Ident gives an item's own, to be changed.
func (i *Identity) Ident() *Identity { return i }

// Origin is the ID of the first version.
func (i Identity) Origin() string {
	origin, _, _ := strings.Cut(i.Lineage, ".")
	return origin
}

// RevisionsLacking lists those of another copy's revisions that this one has not had.
func (i Identity) RevisionsLacking(other *Identity) []string {
	had := map[string]bool{}
	for revision := range strings.SplitSeq(i.Lineage, ".") {
		had[revision] = true
	}
	return slices.DeleteFunc(strings.Split(other.Lineage, "."), func(revision string) bool { return had[revision] })
}

// Holds reports whether this copy has had every change of another.
func (i Identity) Holds(other *Identity) bool { return len(i.RevisionsLacking(other)) == 0 }

// AddRevisions notes changes that this copy has had.
func (i *Identity) AddRevisions(revisions ...string) {
	i.Lineage = strings.Join(append([]string{i.Lineage}, revisions...), ".")
}

// NewRevision names one change.
func NewRevision() string { return uuid.NewString()[:8] }

// Item is a tournament, a season or a set of house rules. Each is saved whole at every change.
type Item interface {
	Ident() *Identity
	Copy() Item
	// NameGroups lists the places that hold a person.
	NameGroups() []NameGroup
	// Validate refuses an item, with its names, that the app cannot have made.
	Validate() error
}

// NameGroup is some of an item's places that hold a person, and where the item notes who was shown in them.
type NameGroup struct {
	Slots    []*string
	Shown    **ShownNames
	Distinct bool // no name may come twice
}

// NameSlots lists every place in an item that holds a person.
func NameSlots(it Item) (slots []*string) {
	for _, group := range it.NameGroups() {
		slots = append(slots, group.Slots...)
	}
	return slots
}

// ShownNames is who was meant by each of some names when they were read. A name that is
// saved again means that person still, though another window may have renamed them.
type ShownNames struct{ IDs, Names []string }

// SlotValues copies what some places hold.
func SlotValues(slots []*string) []string {
	all := make([]string, len(slots))
	for i, slot := range slots {
		all[i] = *slot
	}
	return all
}

// WithPeople is an item that shows names, as an archive holds it.
func WithPeople(it Item) Item {
	it = it.Copy()
	for _, group := range it.NameGroups() {
		if shown := *group.Shown; shown != nil {
			it.Ident().People = append(it.Ident().People, shown.IDs...)
		}
	}
	return it
}

// DerivedID is the UUID of some text. It must never change, as stored IDs were made with it.
func DerivedID(text string) string {
	return uuid.NewSHA1(uuid.NewSHA1(uuid.NameSpaceDNS, []byte("scoreboard.couillon.be")), []byte(text)).String()
}
