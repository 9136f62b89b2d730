package link

import (
	"crypto/sha256"
	"slices"
	"strings"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

const maxTitle = 32 // bytes

// TableRef is the table that a ticket is for, and that its result goes back to.
type TableRef struct {
	Tournament   TournamentHash
	Title        string // the tournament's name, perhaps cut
	Round, Table int    // from 0
	Seating      SeatingHash
}

// TournamentHash tells one tournament from another.
type TournamentHash [6]byte

// HashTournament is the hash of the tournament with an ID.
func HashTournament(id string) TournamentHash {
	sum := sha256.Sum256([]byte(id))
	return TournamentHash(sum[:])
}

// SeatingHash stands for who plays against whom at a table, and by which rules.
type SeatingHash [4]byte

// HashSeating hashes the entrants who get the result, so a guest who takes a chair does not change it.
func HashSeating(e *tournament.Evening, t tournament.Table) SeatingHash {
	var sides [2][]string
	for seat, name := range e.Names(t.WithoutGuests()) {
		sides[seat%2] = append(sides[seat%2], scoring.NameKey(name))
	}
	var w writer
	w.rules(e.Variant, e.Rules, e.Games)
	for _, names := range sides {
		slices.Sort(names)
		w = append(w, strings.Join(names, "\n")+"\x00"...)
	}
	sum := sha256.Sum256(w)
	return SeatingHash(sum[:])
}

func (w *writer) tableRef(p TableRef) {
	*w = append(*w, p.Tournament[:]...)
	w.text(p.Title, maxTitle)
	w.number(p.Round)
	w.number(p.Table)
	*w = append(*w, p.Seating[:]...)
}

func (r *reader) tableRef() (p TableRef) {
	p.Tournament = TournamentHash(r.bytes(len(p.Tournament)))
	p.Title = r.text(maxTitle)
	p.Round = r.number(tournament.MaxRounds - 1)
	p.Table = r.number(tournament.MaxPlayers - 1)
	p.Seating = SeatingHash(r.bytes(len(p.Seating)))
	return p
}
