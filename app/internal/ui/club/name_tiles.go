package club

import (
	"couillon/app/internal/nameorder"
	"couillon/app/internal/ui/kit"
)

// nameHeight is the height of a tile that holds a long name and a note.
func nameHeight(f *kit.Frame) float32 { return f.TextSize(kit.Body)*2.3 + f.ByDevice(18, 16) }

func nameWidth(f *kit.Frame) float32 { return f.ByDevice(275, 220) }

func (s *eveningScreen) tileWidth(f *kit.Frame) float32 {
	if s.desk.Pairs {
		return 1.5 * nameWidth(f)
	}
	return nameWidth(f)
}

// sortedByName sorts entrants alphabetically.
func (s *eveningScreen) sortedByName(entrants []int) []int {
	nameorder.Sort(entrants, s.NameOrder(), func(i int) string { return s.desk.Entrants[i].String() })
	return entrants
}

// entrantTiles is a button for each of some entrants, with the entrant's name as its ID.
func (s *eveningScreen) entrantTiles(f *kit.Frame, entrants []int, note func(int) string, tap func(int)) kit.View {
	return s.entrantButtons(f, entrants, func(entrant int, b *kit.Button) { b.Note, b.Tap = note(entrant), func() { tap(entrant) } })
}

// entrantButtons is [eveningScreen.entrantTiles] for a screen that sets more of each button.
func (s *eveningScreen) entrantButtons(f *kit.Frame, entrants []int, finish func(entrant int, b *kit.Button)) kit.View {
	return kit.Tiles{Count: len(entrants), MinWidth: s.tileWidth(f), TileHeight: nameHeight(f), Tile: func(i int) kit.View {
		entrant := s.desk.Entrants[entrants[i]]
		b := kit.Button{ID: "entrant " + entrant.String(), Label: entrant.String(), Quiet: entrant.Left}
		finish(entrants[i], &b)
		return b
	}}
}

// everyone lists all the entrants by name.
func (s *eveningScreen) everyone() []int {
	all := make([]int, len(s.desk.Entrants))
	for i := range all {
		all[i] = i
	}
	return s.sortedByName(all)
}
