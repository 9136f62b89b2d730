package store

import (
	"cmp"
	"database/sql"
	"slices"
	"strings"

	"couillon/app/internal/journal"
)

// Merged counts what an import did.
type Merged struct {
	Added          int // matches that were not here
	Updated        int // matches that had gone on elsewhere
	Known          int // matches that are here already, as they are in the file or later
	Disputed       int // matches changed on both sides, and kept twice
	Deleted        int // matches that are in the bin, on one side's word or the other's
	WithoutJournal int // matches that came with a journal that could not be used
	Players        int // players renamed or merged
	HouseRules     int

	Tournaments int // added or brought up to date
	Twins       int // tournaments that could not be merged, and are kept twice
	Tables      int // results taken into tournaments that were here
	Questions   int // new [Tournament.Disputes]
	Seasons     int // added or brought up to date

	touched string // IDs between blanks, since a list could not be compared
}

// TournamentIDs lists the tournaments that were added or changed.
func (m Merged) TournamentIDs() []string { return strings.Fields(m.touched) }

// merger is one import under way.
type merger struct {
	tx     *sql.Tx
	report Merged
	filePlayers
	// unsettled holds the origins of the matches of which perhaps no version counts, or two.
	unsettled map[string]bool
	// branched holds the origins of the matches that the file has shown to have several versions.
	branched map[string]bool
	// parted holds the origins of the matches whose versions the file takes for separate matches.
	parted map[string]bool
}

// merge runs a merger in one transaction.
func (s *Store) merge(operation string, work func(*merger) error) (Merged, error) {
	g := &merger{filePlayers: newFilePlayers(), unsettled: map[string]bool{}, branched: map[string]bool{}, parted: map[string]bool{}}
	err := s.write(operation, func(tx *sql.Tx) error {
		g.tx = tx
		if err := work(g); err != nil {
			return err
		}
		return g.settle()
	})
	if err != nil {
		return Merged{}, err
	}
	return g.report, nil
}

// settle waits until all versions are in, so that the one which counts in the file can do so here.
func (g *merger) settle() error {
	for origin := range g.unsettled {
		all, err := loadVersions(g.tx, origin, origin)
		if err != nil {
			return err
		}
		all.chooseCounting()
		if err := all.save(g.tx); err != nil {
			return err
		}
	}
	return nil
}

func (g *merger) mergeMatch(in importedMatch) error {
	origin := cmp.Or(in.Origin, in.journal.Match.ID)
	all, closest, err := g.versionsFor(in, origin)
	if err != nil {
		return err
	}
	if in.lostJournal {
		g.report.WithoutJournal++
	}
	shelvings := g.shelvingsOf(in, origin, len(all) > 0)
	if g.isParted(in, all) {
		shelvings = narrowed(shelvings, len(in.journal.Entries))
	}
	undecidedBefore := all.countUndecided()
	v := closest.version
	switch closest.relation {
	case journal.Diverged:
		v, err = g.addVersion(in, origin, all, closest.sitters)
		all = append(all, v)
	case journal.Newer:
		err = g.extendVersion(in, closest)
	}
	if err != nil {
		return err
	}
	shelfBefore := v.shelf
	all.shareShelvings(v, in.journal, shelvings)
	all.arrange()
	if len(all) > 1 || v.shelf == spare {
		g.unsettled[v.origin] = true
	}
	switch isNew := closest.relation == journal.Diverged; {
	case in.Redundant && v.redundant: // no list showed it there, and none does here
	case v.redundant:
		g.report.Known++
	case v.shelf == inBin && (isNew || in.Shelf != inBin || shelfBefore != inBin):
		g.report.Deleted++
	case isNew && v.undecided() && all.countUndecided() > max(undecidedBefore, 1):
		g.report.Disputed++
	case isNew && (undecidedBefore == 0 || v.shelf == apart):
		g.report.Added++
	case isNew || closest.relation == journal.Newer || v.shelf != shelfBefore:
		g.report.Updated++
	default:
		g.report.Known++
	}
	return all.save(g.tx)
}

func (g *merger) shelvingsOf(in importedMatch, origin string, known bool) []shelving {
	if in.Origin != "" && in.Origin != in.journal.Match.ID {
		g.branched[origin] = true
	}
	if known && in.Shelved.IsZero() && len(in.Shelvings) == 0 {
		return nil // the file does not say when, so it cannot be the later
	}
	// Deleted matches come last, so by then their other versions have been seen.
	if g.branched[origin] || in.Shelf != inBin {
		return in.shelvings(len(in.journal.Entries))
	}
	return in.shelvings(everyVersion)
}

func (all versions) countUndecided() (n int) {
	for _, v := range all {
		if v.undecided() {
			n++
		}
	}
	return n
}

// shareShelvings gives each version the shelvings that hold for it, once a copy with some more has been merged into one.
func (all versions) shareShelvings(merged *version, theirs journal.Journal, shelvings []shelving) {
	shared := merged.journal.Shared(theirs)
	for _, s := range shelvings {
		if s.Entries > shared { // the copy travelled as a match file, and its entries are not these
			s.Entries = len(merged.journal.Entries)
		}
		merged.add(s)
	}
	for _, v := range all {
		if v != merged {
			shared := v.journal.Shared(merged.journal)
			merged.add(within(v.shelvings, shared)...)
			v.add(within(merged.shelvings, shared)...)
		}
	}
}

// comparison is how a match from a file stands to a version that is here.
type comparison struct {
	version  *version
	relation journal.Relation
	updated  journal.Journal // the version's, if the file's is newer
	sitters  map[int]sitter  // those of the version whom the file means, by the file's seat
}

func (g *merger) closestVersion(in importedMatch, all versions) (comparison, error) {
	closest := comparison{relation: journal.Diverged}
	for _, v := range all {
		c, theirs := comparison{version: v}, in.journal
		var err error
		if v.journal.Shared(theirs) == 0 {
			// Only the boards can be compared, and there a rename must not pass for a change.
			c.sitters, err = g.recognise(in, v)
			if err != nil {
				return c, err
			}
			theirs = withNames(theirs, c.sitters, v.journal)
			if in.undated {
				theirs.Entries = slices.Clone(theirs.Entries)
				theirs.Entries[len(theirs.Entries)-1].At = v.journal.Last().At
			}
		}
		c.relation, c.updated, err = v.journal.Compare(theirs)
		if err != nil {
			return c, err
		}
		if in.supersedes(v) && c.relation != journal.Same {
			c.relation = journal.Newer
			c.updated, err = v.journal.Become(theirs.Match, theirs.Last().At)
			return c, err
		}
		if c.relation < closest.relation {
			closest = c
		} else if closest.relation == journal.Diverged && closest.sitters == nil {
			closest.sitters = c.sitters
		}
	}
	return closest, nil
}

// withNames is a journal whose match calls some seats' players what another's does.
func withNames(j journal.Journal, sitters map[int]sitter, other journal.Journal) journal.Journal {
	names := map[int]string{}
	for seat, p := range sitters {
		names[seat] = seatedName(other.Match, p.seat)
	}
	j.Match = withSeatedNames(j.Match, names)
	return j
}

// addVersion saves a match that is new, or a new version of one that is not.
func (g *merger) addVersion(in importedMatch, origin string, others versions, sitters map[int]sitter) (*version, error) {
	j, encoded := in.journal, in.encoded
	if len(others) > 0 {
		origin = others[0].origin
		j.Match.ID = others.idFor(in)
		j.Entries[0].Match.ID = j.Match.ID
		encoded = encodeMatch(j)
	}
	n, err := insertMatch(g.tx, encoded, origin, in.Hand)
	if err != nil {
		return nil, err
	}
	v := &version{n: n, id: j.Match.ID, origin: origin, journal: j, shelf: inHistory}
	if in.Shelf == spare || in.Redundant {
		v.shelf, v.redundant, v.changed = spare, in.Redundant, true
	}
	return v, g.seat(n, in, sitters)
}

// idFor is the ID that a match from a file gets as a new version: its own, unless one of these has it.
func (all versions) idFor(in importedMatch) string {
	id := in.journal.Match.ID
	for slices.ContainsFunc(all, func(v *version) bool { return v.id == id }) {
		id = derivedID(id + in.encoded.entries)
	}
	return id
}

func (g *merger) extendVersion(in importedMatch, c comparison) error {
	v, from := c.version, len(c.version.journal.Entries)
	v.journal = c.updated
	if err := extendMatch(g.tx, v.n, v.journal, from, in.Hand); err != nil {
		return err
	}
	// Seats follow renames, which names in a file may not have: they change only with the labels.
	if !slices.ContainsFunc(v.journal.Entries[from:], setsNames) {
		return nil
	}
	if err := clearSeats(g.tx, v.n); err != nil {
		return err
	}
	return g.seat(v.n, in, c.sitters)
}
