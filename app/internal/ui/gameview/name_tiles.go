package gameview

import "couillon/app/internal/ui/kit"

// NameTileWidth is the least width of a button that holds a long name, or two.
func NameTileWidth(f *kit.Frame, twoNames bool) float32 {
	if twoNames {
		return 1.5 * NameTileWidth(f, false)
	}
	return f.ByDevice(275, 220)
}

// NameTiles lays out buttons that each hold a name, or two, and a note.
func NameTiles(f *kit.Frame, count int, twoNames bool, tile func(index int) kit.View) kit.View {
	return kit.Tiles{Count: count, MinWidth: NameTileWidth(f, twoNames), TileHeight: f.TextSize(kit.Body)*2.3 + f.ByDevice(18, 16), Tile: tile}
}
