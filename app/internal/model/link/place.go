package link

import (
	"crypto/sha256"
	"slices"
	"strings"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

const maxTitle = 32 // bytes

// Place is the table that a ticket is for, and that its result goes back to.
type Place struct {
	Tournament   TournamentMark
	Title        string // the tournament's name, perhaps cut
	Round, Table int    // from 0
	Seating      SeatingMark
}

// TournamentMark tells one tournament from another.
type TournamentMark [6]byte

// MarkTournament is the mark of the tournament with an ID.
func MarkTournament(id string) TournamentMark {
	sum := sha256.Sum256([]byte(id))
	return TournamentMark(sum[:])
}

// SeatingMark stands for who plays against whom at a table, and by which rules.
type SeatingMark [4]byte

// MarkSeating goes by those who get the result, so a guest who takes a chair does not change it.
func MarkSeating(e *tournament.Evening, t tournament.Table) SeatingMark {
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
	return SeatingMark(sum[:])
}

func (w *writer) place(p Place) {
	*w = append(*w, p.Tournament[:]...)
	w.text(p.Title, maxTitle)
	w.number(p.Round)
	w.number(p.Table)
	*w = append(*w, p.Seating[:]...)
}

func (r *reader) place() (p Place) {
	p.Tournament = TournamentMark(r.bytes(len(p.Tournament)))
	p.Title = r.text(maxTitle)
	p.Round = r.number(tournament.MaxRounds - 1)
	p.Table = r.number(tournament.MaxPlayers - 1)
	p.Seating = SeatingMark(r.bytes(len(p.Seating)))
	return p
}
