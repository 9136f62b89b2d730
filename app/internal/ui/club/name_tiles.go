package club

import (
	"couillon/app/internal/names/nameorder"
	"couillon/app/internal/ui/gameview"
	"couillon/app/internal/ui/kit"
)

// sortedByName sorts entrants alphabetically.
func (s *tournamentScreen) sortedByName(entrants []int) []int {
	nameorder.Sort(entrants, s.NameOrder(), func(i int) string { return s.desk.Entrants[i].String() })
	return entrants
}

// entrantTiles is a button for each of some entrants, with the entrant's name as its ID.
func (s *tournamentScreen) entrantTiles(f *kit.Frame, entrants []int, note func(int) string, tap func(int)) kit.View {
	return s.entrantButtons(f, entrants, func(entrant int, b *kit.Button) { b.Note, b.Tap = note(entrant), func() { tap(entrant) } })
}

// entrantButtons is [tournamentScreen.entrantTiles] for a screen that sets more of each button.
func (s *tournamentScreen) entrantButtons(f *kit.Frame, entrants []int, finish func(entrant int, b *kit.Button)) kit.View {
	return gameview.NameTiles(f, len(entrants), s.desk.Pairs, func(i int) kit.View {
		entrant := s.desk.Entrants[entrants[i]]
		b := kit.Button{ID: "entrant " + entrant.String(), Label: entrant.String(), Quiet: entrant.Left}
		finish(entrants[i], &b)
		return b
	})
}

// everyone lists all the entrants by name.
func (s *tournamentScreen) everyone() []int {
	all := make([]int, len(s.desk.Entrants))
	for i := range all {
		all[i] = i
	}
	return s.sortedByName(all)
}
