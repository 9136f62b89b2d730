package kit

// Tiles is a [Grid] for many views of one height, of which only those in view are made.
type Tiles struct {
	Count                int
	MinWidth, TileHeight float32
	Tile                 func(index int) View
}

func (t Tiles) list(f *Frame, width float32) List {
	across := max(int((width+f.Gap)/(t.MinWidth+f.Gap)), 1)
	return List{Count: (t.Count + across - 1) / across, RowHeight: t.TileHeight, Row: func(index int) View {
		row := make(Row, across)
		for i := range row {
			row[i] = Space(0)
			if index*across+i < t.Count {
				row[i] = t.Tile(index*across + i)
			}
		}
		return row
	}}
}

// Height is that of all the rows.
func (t Tiles) Height(f *Frame, width float32) float32 { return t.list(f, width).Height(f, width) }

// Draw draws the rows in view.
func (t Tiles) Draw(f *Frame, r Rect) { t.list(f, r.W).Draw(f, r) }
