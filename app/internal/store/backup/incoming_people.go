package backup

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/google/uuid"

	"couillon/app/internal/model"
	"couillon/app/internal/model/archive"
	"couillon/app/internal/model/journal"
	"couillon/app/internal/names/nameparts"
	"couillon/app/internal/store/players"
	"couillon/scoring"
)

// unknownName stands for a name that cannot be had.
const unknownName = "?"

// filePerson is someone whom a file names.
type filePerson struct {
	model.Person // with a new ID, unless that is lasting
	// lasting means that the ID is the file's own. Up to format 3 an ID was a hash of a name, and proves no more than that.
	lasting bool
	parent  *filePerson // into whom they were merged
	here    string      // the ID of whom they are, or are taken for; empty for someone new
	notHere string      // the ID of whom the user said that they are not
}

func (p *filePerson) head() *filePerson {
	for p.parent != nil {
		p = p.parent
	}
	return p
}

// mostMerges bounds a chain of merges, which is followed for every name that is shown.
const mostMerges = 100

func (p *filePerson) liesTooDeep() bool {
	for steps := 0; p != nil && steps <= mostMerges; steps++ {
		p = p.parent
	}
	return p != nil
}

// idHere is the ID that documents get. A lasting one stays, and becomes another ID of whom it is taken for.
func (p *filePerson) idHere() string {
	if p.lasting || p.here == "" {
		return p.ID
	}
	return p.here
}

// filePeople is all whom a file names.
type filePeople struct {
	all          []*filePerson
	byID         map[string]*filePerson // by the file's IDs and by the new ones
	byKey        map[string]*filePerson // by their names, the spellings merged into them, and former names, in that order of right
	slotsHoldIDs bool                   // the items are a database's own documents
}

func newFilePeople() filePeople {
	return filePeople{byID: map[string]*filePerson{}, byKey: map[string]*filePerson{}}
}

// listedPerson is an item of the players of any format.
type listedPerson struct {
	model.Person
	Former []struct {
		Name string `json:"name"`
	} `json:"former"` // up to format 3
}

func (in *Incoming) readPeople() error {
	var listed []listedPerson
	err := in.eachText(playersSection, func(text []byte) error {
		var p listedPerson
		if json.Unmarshal(text, &p) != nil || !archive.IsID(p.ID) || !model.ValidName(p.Name) && (p.Name != "" || p.MergedInto == "") {
			return archive.BadSection{Key: playersSection}
		}
		listed = append(listed, p)
		return nil
	})
	return cmp.Or(err, in.people.list(listed))
}

func (f *filePeople) list(listed []listedPerson) error {
	for _, p := range listed {
		key, lasting := scoring.NameKey(p.Name), uuid.MustParse(p.ID).Version() == randomVersion
		if f.byID[p.ID] != nil {
			continue
		}
		one := f.byKey[key]
		if one == nil || lasting || p.MergedInto != "" { // up to format 3, all of one name were one player
			one = f.add(p.Person, lasting)
		}
		if f.byID[p.ID] = one; p.MergedInto == "" {
			f.giveName(key, one)
		}
	}
	for _, p := range f.all {
		if parent := f.byID[p.MergedInto]; parent != nil && (parent.liesTooDeep() || parent.head() != p) {
			p.parent = parent
		}
		p.MergedInto = ""
		f.giveName(scoring.NameKey(p.Name), p)
	}
	for _, p := range listed {
		for _, former := range p.Former {
			f.giveName(scoring.NameKey(former.Name), f.byID[p.ID])
		}
	}
	if slices.ContainsFunc(f.all, (*filePerson).liesTooDeep) {
		return archive.TooMany{Key: "merged_into", Max: mostMerges}
	}
	return nil
}

// randomVersion is that of a random UUID.
const randomVersion = 4

func (f *filePeople) add(p model.Person, lasting bool) *filePerson {
	if !lasting {
		p.ID = uuid.NewString()
	}
	p.Name = players.TidyName(p.Name)
	one := &filePerson{Person: p, lasting: lasting}
	f.all, f.byID[p.ID] = append(f.all, one), one
	return one
}

func (f *filePeople) giveName(key string, to *filePerson) {
	if key != "" && f.byKey[key] == nil {
		f.byKey[key] = to
	}
}

func (f *filePeople) checkCount() error {
	if len(f.all) > mostPeople {
		return archive.TooMany{Key: playersSection, Max: mostPeople}
	}
	return nil
}

// find is who is meant by a name, or nil for a blank one. The hint is the ID
// that the file has for that place, if any. It holds unless the name has been edited since.
func (f *filePeople) find(name, hint string) *filePerson {
	key := scoring.NameKey(name)
	if f.slotsHoldIDs && archive.IsID(name) {
		if f.byID[name] == nil {
			f.add(model.Person{ID: name, Name: unknownName, NameLost: true}, true)
		}
		return f.byID[name]
	}
	if p := f.byID[hint]; key != "" && p != nil && (!p.lasting || p.isCalled(name)) {
		return p
	}
	if key != "" && f.byKey[key] == nil && model.ValidName(name) {
		f.byKey[key] = f.add(model.Person{Name: name}, false)
	}
	return f.byKey[key]
}

// isCalled allows for the number that tells two entrants apart who have been merged.
func (p *filePerson) isCalled(name string) bool {
	shown := p.head().Name
	bare, number := nameparts.CutTag(name)
	n, _ := strconv.Atoi(number) // any other tag is no such number
	return scoring.NameKey(name) == scoring.NameKey(shown) || bare != name && name == players.Numbered(shown, n)
}

// idFor is the [filePerson.idHere] of whom [filePeople.find] finds.
func (f *filePeople) idFor(name, hint string) string {
	if p := f.find(name, hint); p != nil {
		return p.idHere()
	}
	return ""
}

// identify replaces the names of a match as it is written by IDs, and returns a function that does so for its journal.
// In the journal's last labels, typed, each slot has an ID, or up to format 3 the name as it was typed.
func (f *filePeople) identify(l *scoring.Labels, typed []string, seated map[int]string) func(string) string {
	slots, seats, meant := journal.NameSlots(l), len(l.Players)+len(l.Substitutions), map[string]string{}
	if len(typed) != len(slots) {
		typed = make([]string, len(slots))
	}
	for i, slot := range slots {
		hint := typed[i]
		if spelling := f.byKey[scoring.NameKey(hint)]; spelling != nil && spelling.isCalled(*slot) {
			hint = spelling.ID // so that a merge from before the update can be undone too
		}
		if i < seats && l.Players != nil {
			hint = cmp.Or(seated[i], hint)
		}
		*slot = f.idFor(*slot, hint)
		meant[typed[i]] = *slot
	}
	return func(earlier string) string {
		if archive.IsID(earlier) {
			return earlier
		}
		if id, isStillThere := meant[earlier]; isStillThere {
			return id
		}
		if p := f.byKey[scoring.NameKey(earlier)]; p != nil {
			return p.idHere()
		}
		return uuid.Nil.String() // a slip, which is not kept
	}
}
