package kit

// Tiles is a [Grid] for many views of one height, of which only those in view are made.
type Tiles struct {
	Count       int
	Least, High float32 // a tile's least width, and its height
	Tile        func(index int) View
}

func (t Tiles) list(f *Frame, width float32) List {
	across := max(int((width+f.Gap)/(t.Least+f.Gap)), 1)
	return List{Count: (t.Count + across - 1) / across, RowHeight: t.High, Row: func(index int) View {
		row := make(Row, across)
		for i := range row {
			if row[i] = Space(0); index*across+i < t.Count {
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
