package papers

import "couillon/app/internal/drawing/qrcode"

// code prints a link as a QR code. It is one filled shape, so it is sharp on any printer and has no seams between its squares.
func (p *paper) code(in box, link string) {
	squares, err := qrcode.Of(link)
	if err != nil {
		p.SetError(err)
		return
	}
	side := squares.Rect.Dx()
	each := float64(in.width) / float64(side)
	for y := range side {
		top := float64(in.y) + float64(y)*each
		for x := 0; x < side; x++ {
			first := x
			for squares.GrayAt(x, y).Y == 0 { // the white border ends every run
				x++
			}
			if left, right := float64(in.x)+float64(first)*each, float64(in.x)+float64(x)*each; x > first {
				p.MoveTo(left, top)
				p.LineTo(right, top)
				p.LineTo(right, top+each)
				p.LineTo(left, top+each)
			}
		}
	}
	p.DrawPath("F")
}
