package backup

import (
	"cmp"
	"context"
	"errors"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/model/archive"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/players"
	"couillon/scoring"
)

// Changes counts what a restore does with one kind of thing.
type Changes struct {
	Added   int
	Binned  int // added to the bin, as the file has them there
	Forward int // they have gone on in the file
	Parted  int // changed on both sides, and kept twice
	Known   int // here already, as they are in the file or later
}

// Restored counts what a restore does.
type Restored struct {
	Matches, Tournaments, Seasons, HouseRules Changes

	Results        int // of tables, taken into tournaments that are here
	Questions      int // new [model.Tournament.Disputes]
	WithoutJournal int // matches that came with a journal that could not be used
}

func (r *Restored) of(k database.Kind) *Changes {
	return map[database.Kind]*Changes{database.MatchKind: &r.Matches, database.TournamentKind: &r.Tournaments, database.SeasonKind: &r.Seasons, database.HouseRulesKind: &r.HouseRules}[k]
}

// BringsNothing reports whether the history is left as it was.
func (r Restored) BringsNothing() bool {
	r.Matches.Known, r.Tournaments.Known, r.Seasons.Known, r.HouseRules.Known, r.WithoutJournal = 0, 0, 0, 0, 0
	return r == Restored{}
}

// Restore adds a file to the history: all of it, or after an error or a cancel, none of it.
func (s BackupService) Restore(ctx context.Context, in *Incoming, now time.Time, progress model.Progress) (Restored, error) {
	r := &restorer{in: in, now: now, progress: progress}
	err := s.Write("restore", func(tx *database.Tx) error {
		if err := beginUndoable(tx, now); err != nil {
			return err
		}
		if err := r.run(ctx, tx); err != nil {
			return err
		}
		return endUndoable(tx, !r.report.BringsNothing())
	})
	if err != nil {
		return Restored{}, err
	}
	if !r.report.BringsNothing() {
		s.Snapshot(now)
	}
	return r.report, nil
}

var errOnlyTried = errors.New("the restore was only tried")

// Preview tells what [BackupService.Restore] would do, by doing it and keeping nothing.
func (s BackupService) Preview(ctx context.Context, in *Incoming, now time.Time, progress model.Progress) (Restored, error) {
	const fewMatches = 500 // more would take seconds to read twice
	r := &restorer{in: in, now: now, progress: progress, onlyCountNew: in.matchCount() > fewMatches}
	err := s.Write("preview a restore", func(tx *database.Tx) error { return cmp.Or(r.run(ctx, tx), errOnlyTried) })
	if !errors.Is(err, errOnlyTried) {
		return Restored{}, err
	}
	return r.report, nil
}

// restorer is one restore under way.
type restorer struct {
	in       *Incoming
	now      time.Time
	progress model.Progress
	// onlyCountNew leaves unread the matches of which no version is here.
	onlyCountNew bool
	// isNewerSnapshot is for this history's own snapshot, which holds what it has lost. So its names and its bin stand.
	isNewerSnapshot bool
	// boardsOnly has the IDs of the matches of which a repair found only the board. It is true of those that still lack a past.
	boardsOnly map[string]bool

	tx       *database.Tx
	report   Restored
	lastHere int64           // the number of the last document from before the restore
	admitted int             // how many of the file's people have been given their place
	claimed  map[string]bool // the IDs of the people here who are in the file
}

func (r *restorer) run(ctx context.Context, tx *database.Tx) error {
	r.tx, r.claimed, r.in.EmptyBoards = tx, map[string]bool{}, 0
	if err := tx.QueryRow(`SELECT coalesce(max(n), 0) FROM documents`).Scan(&r.lastHere); err != nil {
		return err
	}
	if err := r.followGuesses(); err != nil {
		return err
	}
	if err := r.restoreMatches(ctx); err != nil {
		return err
	}
	for _, section := range itemSections {
		if err := r.in.eachItem(section.name, section.kind, r.restoreItem); err != nil {
			return err
		}
	}
	return cmp.Or(r.in.eachReleasedTable(r.restoreTable), ctx.Err())
}

// isSibling reports a version that came with this file under another ID. The file's own versions stay as it has them.
func (r *restorer) isSibling(n int64, id, incomingID string) bool {
	return n > r.lastHere && id != incomingID
}

// checkVersions bounds the time that a file takes, as each copy is compared with every version.
func (r *restorer) checkVersions(here int) error {
	const most = 100
	if here > most && r.in.source == fromFile {
		return archive.TooMany{Key: "version_of", Max: most}
	}
	return nil
}

// person is the same for all IDs of one person.
func (r *restorer) person(id string) string {
	if p, err := players.HeadOf(r.tx, id); err == nil {
		return p.ID
	}
	return id // a slip that was corrected
}

// followGuesses gives each of the file's people their place here.
func (r *restorer) followGuesses() error {
	for _, g := range r.in.Guesses {
		g.who.here, g.who.notHere = g.hereID, ""
		if !g.Accepted {
			g.who.here, g.who.notHere = "", r.person(g.hereID)
		}
	}
	for _, p := range r.in.people.all {
		if _, err := players.ByID(r.tx, p.here); err != nil {
			p.here = "" // nobody, or someone who has been erased since
		}
		r.claimed[r.person(p.here)] = true
	}
	return r.admit(r.newPeople())
}

// newPeople is those of the file who have been met since it was last called.
func (r *restorer) newPeople() []*filePerson {
	people := r.in.people.all[r.admitted:]
	r.admitted += len(people)
	return people
}

func (r *restorer) admit(people []*filePerson) error {
	for _, p := range people {
		if err := r.admitOne(p); err != nil {
			return err
		}
	}
	return nil
}

// admitOne adds a person, or another ID for someone who is here. It changes no name but one that a repair lost.
func (r *restorer) admitOne(p *filePerson) error {
	known, err := players.ByID(r.tx, p.idHere())
	switch {
	case err == nil && known.ID == p.ID && known.Row <= r.lastHere && !p.NameLost && (known.NameLost || r.isNewerSnapshot):
		return r.takeName(known, p)
	case !errors.Is(err, players.ErrNobody):
		return err
	}
	added := p.Person
	switch {
	case p.here != "":
		return players.Save(r.tx, model.Person{ID: p.ID, MergedInto: p.here})
	case p.parent != nil:
		err = r.admitOne(p.parent)
		added.MergedInto = p.parent.idHere()
		if r.tx.People[r.person(added.MergedInto)].Row <= r.lastHere {
			added.Name = "" // or the file would decide whom that name means here
		}
	default:
		added, err = r.namesakeOrNew(p)
	}
	if err != nil {
		return err
	}
	return players.Save(r.tx, added)
}

// namesakeOrNew is for someone who has not been found. Their namesake
// here is only open to them if the user turned down another guess.
func (r *restorer) namesakeOrNew(p *filePerson) (model.Person, error) {
	added := p.Person
	namesake, err := players.ByName(r.tx, p.Name)
	if err != nil {
		return added, err
	}
	if namesake.ID != "" && namesake.Row <= r.lastHere && namesake.ID != p.notHere && !r.claimed[namesake.ID] && !p.Forgotten && !p.NameLost && !namesake.Forgotten {
		r.claimed[namesake.ID] = true
		return model.Person{ID: p.ID, MergedInto: namesake.ID}, nil
	}
	added.Name, err = players.FreeName(r.tx, cmp.Or(p.Name, unknownName))
	return added, err
}

// takeName gives someone who is here the name that the file has for them, and from a snapshot that is ahead, their merge too.
func (r *restorer) takeName(known model.Person, p *filePerson) (err error) {
	changed := p.Person
	changed.Row, changed.MergedInto = known.Row, known.MergedInto
	if r.isNewerSnapshot {
		changed.MergedInto = ""
	}
	if p.parent != nil && changed.MergedInto == "" {
		if err := r.admitOne(p.parent); err != nil {
			return err
		}
		if r.person(p.parent.idHere()) != known.ID {
			changed.MergedInto = p.parent.idHere()
		}
	}
	if changed.MergedInto == "" && scoring.NameKey(changed.Name) != scoring.NameKey(known.Name) {
		changed.Name, err = players.FreeName(r.tx, cmp.Or(changed.Name, unknownName))
	}
	if err != nil || changed == known {
		return err
	}
	return players.Save(r.tx, changed)
}
