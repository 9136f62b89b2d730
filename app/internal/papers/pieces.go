package papers

// The part of a page that is cut into slips or cards.
const (
	piecesTop, piecesHeight = 4, pageHeight - 18
	piecesAcross            = 2
	pieceMargins            = 9 // above and below one, together
)

// cutApart lays out pieces of paper, some down each half of a page, with dashed lines to cut along.
func (p *paper) cutApart(count, down int, piece func(index int, in box)) {
	const width, sideMargin = pageWidth / piecesAcross, 9
	height := piecesHeight / float32(down)
	for i := range count {
		at := i % (piecesAcross * down)
		if at == 0 {
			p.AddPage()
			p.SetDashPattern([]float64{2, 2}, 0)
			p.rule(width, piecesTop, width, piecesTop+piecesHeight, 0.15)
			for row := range down {
				y := piecesTop + float32(row+1)*height
				p.rule(0, y, pageWidth, y, 0.15)
			}
			p.SetDashPattern(nil, 0)
		}
		x, y := float32(at%piecesAcross)*width, piecesTop+float32(at/piecesAcross)*height
		piece(i, box{x + sideMargin, y + 6, width - 2*sideMargin, height - pieceMargins})
	}
}

// cutTop takes a strip off the top, and returns it.
func (b *box) cutTop(height float32) box {
	strip := box{b.x, b.y, b.width, height}
	b.y, b.height = b.y+height, b.height-height
	return strip
}

func (b *box) cutBottom(height float32) box {
	b.height -= height
	return box{b.x, b.y + b.height, b.width, height}
}
