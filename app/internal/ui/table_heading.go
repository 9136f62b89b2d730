package ui

import (
	"slices"

	"couillon/app/internal/chalk"
	"couillon/app/internal/picture"
	"couillon/app/internal/ui/kit"
	"couillon/scoring"
)

// drawHeading writes a side's name and count: one over the other in a high place, side by side in a low one.
func (s *tableScreen) drawHeading(f *kit.Frame, r kit.Rect, side scoring.Side) {
	m, ink := s.t.Match, picture.SideInk(side)
	name, partners := kit.Text{S: s.Say.Side(m, side), Size: 62, Ink: ink}, kit.Text{S: s.Say.Partners(m, side), Size: 26, Ink: ink}
	count := s.count(f, side)
	var figure kit.Rect
	switch {
	case r.H > r.W*0.56:
		r = r.Centred(r.W, 400)
		figure = r.CutBottom(r.H*f.Pick(0.6, 0.55), 0)
	case side == scoring.B && m.Variant.Sides == 2:
		figure = r.CutLeft(min(r.W*0.42, r.H*1.1), 0)
	default:
		figure = r.CutRight(min(r.W*0.42, r.H*1.1), 0)
	}
	count.Size = figure.H / chalk.Leading / f.TextSize(1)
	count.Draw(f, figure)

	if partners.S != "" {
		place := r.CutBottom(min(partners.Height(f, r.W), r.H*0.45), 0)
		partners.S = fitting(place, partners.S, s.Say.ShortPartners(m, side))
		partners.Draw(f, place)
		if partners.S == "" {
			r.H += place.H
		}
	}
	name.S = fitting(r, name.S, s.Say.ShortSide(m, side))
	name.Draw(f, r)
}

// fitting is the first of some texts that can be written whole in a place, or nothing.
func fitting(r kit.Rect, texts ...string) string {
	for _, text := range texts {
		if !chalk.Fit(text, kit.LeastText, kit.LeastText, r.W, r.H).Cut {
			return text
		}
	}
	return ""
}

// drawFarSide repeats the names, counts and carry upside down, for those across a tablet that lies flat.
func (s *tableScreen) drawFarSide(f *kit.Frame, r kit.Rect) {
	m := s.t.Match
	var texts []kit.Text
	for i := range m.Variant.Sides {
		side := scoring.SideAt(i)
		texts = append(texts, kit.Text{S: s.Say.ShortSide(m, side) + "  " + s.count(f, side).S, Size: 68, Ink: picture.SideInk(side)})
	}
	var carry kit.Text
	if n := s.t.Score.Now.Carry; n > 0 {
		carry = kit.Text{S: s.Say.Carry(n)}
	}
	texts = slices.Insert(texts, len(texts)-1, carry)
	places := r.Columns(len(texts), f.Gap)
	if r.W < r.H*3 { // the corner that three trees leave on a phone
		halves := r.Rows(2, 0)
		places = append(halves[0].Columns(2, f.Gap), halves[1].Columns(2, f.Gap)...)
	}
	for i, text := range texts {
		text.Turned = true
		text.Draw(f, places[i])
	}
}
