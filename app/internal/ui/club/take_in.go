package club

import (
	"slices"
	"strings"

	"couillon/app/internal/organiser"
	"couillon/app/internal/report"
	"couillon/app/internal/store"
	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

// takeInTable reads a tablet's file, and says what it brought, so that the organiser sees whether it was the right one.
func (s *eveningScreen) takeInTable() {
	before := s.desk.Copy()
	s.Restore(s.Say.T("evening.take-in"), func(merged store.Merged) {
		s.reload()
		lines := s.newsSince(before)
		if lines == nil || merged.Twins > 0 || len(merged.TournamentIDs()) > 1 {
			lines = append(lines, report.Merged(s.Say, merged)...)
		}
		s.Tell(s.Say.T("evening.take-in"), strings.Join(lines, "\n"))
	})
}

// newsSince has a line for each table that has another result, other players or a new question.
func (s *eveningScreen) newsSince(before store.Tournament) (lines []string) {
	for r := range s.desk.Announced() {
		for number, t := range s.desk.Rounds[r].Tables {
			var was tournament.Table
			if r < len(before.Rounds) && number < len(before.Rounds[r].Tables) {
				was = before.Rounds[r].Tables[number]
			}
			where := words.Join(s.Say.Round(r), s.Say.Table(number))
			isHere := func(d store.Dispute) bool { return d.Round == r && d.Table == number }
			switch is := s.tableInWords(&s.desk.Evening, t); {
			case slices.ContainsFunc(s.desk.Disputes, isHere) && !slices.ContainsFunc(before.Disputes, isHere):
				lines = append(lines, s.Say.T("evening.taken-in", "Where", where, "What", s.Say.T("evening.second-result")))
			case is != s.tableInWords(&before.Evening, was):
				lines = append(lines, s.Say.T("evening.taken-in", "Where", where, "What", is))
			}
		}
	}
	return lines
}

// tableInWords is who plays against whom, and how far they are.
func (s *eveningScreen) tableInWords(e *tournament.Evening, t tournament.Table) string {
	var sides [2]string
	for side, names := range organiser.Sides(s.Say, e, t) {
		sides[side] = strings.Join(names, " & ")
		if t.Counts != nil {
			sides[side] += " (" + figuresOf(*t.Counts)[side] + ")"
		}
	}
	text := s.Say.T("evening.against", "A", sides[0], "B", sides[1])
	if t.Counts == nil && len(t.Games) > 0 {
		text = words.Join(text, s.gameName(len(t.Games)))
	}
	return text
}
