package gameview

import "couillon/app/internal/ui/kit"

// BesideCode puts some words over a code or a camera, or on a wide screen to its left.
func BesideCode(text, code kit.View) kit.View {
	return kit.Custom{Layout: func(f *kit.Frame, r kit.Rect) {
		if r.W > r.H {
			code.Draw(f, r.CutRight(min(r.H, r.W*0.45), 2*f.Gap))
		} else {
			code.Draw(f, r.CutBottom(min(r.W, r.H*0.5), f.Gap))
		}
		text.Draw(f, r)
	}}
}
