package backup

import (
	"cmp"
	"context"
	"slices"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/names/namematch"
	"couillon/app/internal/store/club"
	"couillon/app/internal/store/database"
	"couillon/app/internal/store/matches"
	"couillon/app/internal/store/players"
	"couillon/scoring"
)

// Evidence is why someone in a file is taken for someone here.
type Evidence int

// The kinds of evidence, the best first. An ID is better than all, and needs no asking.
const (
	SameSeat Evidence = iota // of a match or a tournament that both hold
	SameName
	SimilarName // which is not accepted unless the user says so
)

// Guess is that someone in a file is someone here.
type Guess struct {
	Name, Here string // what they are called there and here
	Why        Evidence
	Accepted   bool

	who    *filePerson
	hereID string
}

func (g Guess) hasOneName() bool { return scoring.NameKey(g.Name) == scoring.NameKey(g.Here) }

// IsPlain reports whether both the seat and the name are the same, which leaves nothing to ask.
func (g Guess) IsPlain() bool { return g.Why == SameSeat && g.hasOneName() }

func (g Guess) String() string {
	if g.hasOneName() {
		return g.Here
	}
	return g.Name + " = " + g.Here
}

// survey is the search for who is who in a file. Two people of the file never become one by their names.
type survey struct {
	in      *Incoming
	tx      *database.Tx
	here    map[string]model.Person // everyone who is here, by the key of their name
	claimed map[string]bool         // the IDs of those here for whom someone has been taken
	found   map[*filePerson]string
}

// survey reads a file's people, and makes its [Incoming.Guesses].
func (in *Incoming) survey(ctx context.Context, tx *database.Tx) error {
	if err := in.readPeople(); err != nil {
		return err
	}
	everyone, err := players.Load(tx, `TRUE ORDER BY head = n`)
	if err != nil {
		return err
	}
	s := survey{in, tx, map[string]model.Person{}, map[string]bool{}, map[*filePerson]string{}}
	for _, p := range everyone {
		if p.Name != "" && !p.Forgotten && !p.NameLost {
			s.here[scoring.NameKey(p.Name)] = p
		}
	}
	s.byID()
	if err := s.bySeats(ctx); err != nil {
		return err
	}
	var tournaments []*model.Tournament
	for _, section := range itemSections {
		err = cmp.Or(err, in.eachItem(section.name, section.kind, func(it model.Item) error {
			if t, isTournament := it.(*model.Tournament); isTournament && !s.areSettled(model.SlotValues(model.NameSlots(t))) && len(tournaments) < mostCompared {
				tournaments = append(tournaments, t)
			}
			return nil
		}))
	}
	err = cmp.Or(err, in.eachReleasedTable(func(t releasedTable) error {
		tournaments = append(tournaments, t.tournament)
		return nil
	}))
	if err != nil {
		return err
	}
	s.byName()
	for _, t := range tournaments {
		if err := s.byChairs(t); err != nil {
			return err
		}
	}
	s.bySimilarName()
	return nil
}

// mostCompared bounds the tournaments that are held in memory to compare their seating.
const mostCompared = 50

func (s *survey) headHere(id string) model.Person {
	p, _ := players.HeadOf(s.tx, id) // all are loaded, so it fails only for someone who is not here
	return p
}

func (s *survey) isSettled(p *filePerson) bool { return s.found[p] != "" || s.found[p.head()] != "" }

func (s *survey) areSettled(ids []string) bool {
	return !slices.ContainsFunc(ids, func(id string) bool { return s.in.people.byID[id] != nil && !s.isSettled(s.in.people.byID[id]) })
}

func (s *survey) settle(p *filePerson, id string) {
	s.found[p], s.claimed[s.headHere(id).ID] = id, true
}

func (s *survey) guess(p *filePerson, id string, why Evidence) {
	s.settle(p, id)
	s.in.Guesses = append(s.in.Guesses, Guess{cmp.Or(p.Name, p.head().Name), s.headHere(id).Name, why, why != SimilarName, p, id})
}

// byID also knows someone of whom only a merged spelling is here.
func (s *survey) byID() {
	for _, p := range s.in.people.all {
		if s.tx.People[p.ID].ID != "" {
			p.here = p.ID
			s.settle(p, p.ID)
		}
	}
	for _, p := range s.in.people.all {
		if head := p.head(); p.here != "" && head.here == "" {
			head.here = p.here
			s.settle(head, p.here)
		}
	}
}

// bySeats goes through the matches that both hold. A seat that has another name in a copy without
// a common past may have been corrected, so that counts only where nothing better is found.
func (s *survey) bySeats(ctx context.Context) error {
	var doubtful []Guess
	err := s.in.eachStagedMatch(func(staged stagedMatch) error {
		settled := staged.text != nil
		for _, name := range staged.names {
			p := s.in.people.find(name, "")
			settled = settled && (p == nil || s.isSettled(p))
		}
		if err := cmp.Or(ctx.Err(), s.in.people.checkCount()); err != nil || settled || len(s.tx.People) == 0 {
			return err
		}
		more, err := s.compareSeats(staged)
		if len(doubtful) < mostPeople {
			doubtful = append(doubtful, more...)
		}
		return err
	})
	for _, g := range doubtful {
		here := s.headHere(g.hereID)
		// A correction is the likelier if either name is someone else's on the other side. A lone match can harm no other.
		isCorrection := s.in.people.byKey[scoring.NameKey(here.Name)] != nil || s.here[scoring.NameKey(g.who.Name)].ID != "" && s.in.matchCount() > 1
		if !s.isSettled(g.who) && !s.claimed[here.ID] && !isCorrection {
			s.guess(g.who, g.hereID, SameSeat)
		}
	}
	return err
}

func (s *survey) compareSeats(staged stagedMatch) (doubtful []Guess, err error) {
	if staged.id != "" {
		if isHere, err := hasMatch(s.tx, staged.id, staged.id); !isHere {
			return nil, err
		}
	}
	theirs, err := s.in.readMatch(staged, time.Time{})
	if err != nil {
		return nil, err
	}
	found, err := matches.Load(s.tx, `id = ?`, theirs.ID())
	if len(found) == 0 {
		return nil, err
	}
	ours, others, certain := found[0].Journal.SameSeats(theirs.Journal)
	for i, id := range others {
		p := s.in.people.byID[id]
		if p == nil || s.isSettled(p) || s.headHere(ours[i]).ID == "" {
			continue
		}
		switch namesake := slices.IndexFunc(ours, func(id string) bool { return s.hasName(id, p.Name) }); {
		case certain:
			s.guess(p, ours[i], SameSeat)
		case namesake >= 0:
			s.guess(p, ours[namesake], SameSeat)
		default:
			doubtful = append(doubtful, Guess{who: p, hereID: ours[i]})
		}
	}
	return doubtful, nil
}

func (s *survey) hasName(id, name string) bool {
	key := scoring.NameKey(name)
	return key != "" && (scoring.NameKey(s.tx.People[id].Name) == key || scoring.NameKey(s.headHere(id).Name) == key)
}

// isOpen reports someone whom the file has as a player of their own, with a name to go by, and who has not been found.
func (s *survey) isOpen(p *filePerson) bool {
	return p.parent == nil && s.found[p] == "" && !p.Forgotten && !p.NameLost
}

// byName takes the names that people have here first, and then the spellings that were merged into them.
func (s *survey) byName() {
	for _, merged := range []bool{false, true} {
		for _, p := range s.in.people.all {
			holder := s.here[scoring.NameKey(p.Name)]
			if s.isOpen(p) && holder.ID != "" && (holder.MergedInto != "") == merged && !s.claimed[s.headHere(holder.ID).ID] {
				s.guess(p, holder.ID, SameName)
			}
		}
	}
	for _, p := range s.in.people.all {
		if s.found[p] != "" && s.isOpen(p.head()) {
			s.guess(p.head(), s.found[p], SameSeat)
		}
	}
}

// byChairs finds an entrant who has another name in a copy of a tournament, at a table whose others are the same.
func (s *survey) byChairs(theirs *model.Tournament) error {
	found, err := club.LoadItems(s.tx, database.TournamentKind, `origin = ?`, theirs.Origin())
	if len(found) == 0 {
		return err
	}
	ours := found[0].(*model.Tournament)
	for r := range min(ours.Announced(), theirs.Announced()) {
		for t := range min(len(ours.Rounds[r].Tables), len(theirs.Rounds[r].Tables)) {
			s.byTable(ours.Holders(r, t), theirs.Holders(r, t))
		}
	}
	return nil
}

func (s *survey) byTable(ours, theirs []string) {
	var open []int
	for seat, id := range theirs[:min(len(theirs), len(ours))] {
		switch p, here := s.in.people.byID[id], s.headHere(ours[seat]).ID; {
		case p == nil || here == "":
		case p.here != "":
			return // the copies share their IDs, and a rename keeps those
		case s.found[p] == "" && s.found[p.head()] == "" && !s.claimed[here]:
			open = append(open, seat)
		case s.headHere(cmp.Or(s.found[p], s.found[p.head()])).ID != here:
			return
		}
	}
	for _, seat := range open {
		if len(open) <= len(theirs)/2 {
			s.guess(s.in.people.byID[theirs[seat]], ours[seat], SameSeat)
		}
	}
}

func (s *survey) bySimilarName() {
	var names []string
	for _, p := range s.here {
		if p.MergedInto == "" && !s.claimed[p.ID] {
			names = append(names, p.Name)
		}
	}
	slices.Sort(names)
	known := namematch.NewKnown(names...)
	for _, p := range s.in.people.all {
		for _, name := range known.OtherSpellings(p.Name) {
			if id := s.here[scoring.NameKey(name)].ID; s.isOpen(p) && !s.claimed[id] {
				s.guess(p, id, SimilarName)
			}
		}
	}
}
