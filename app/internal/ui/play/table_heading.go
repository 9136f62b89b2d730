package play

import (
	"slices"

	"couillon/app/internal/chalk"
	"couillon/app/internal/picture"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// drawHeading writes a side's name and count: one over the other in a high
// place, and in a low one side by side, with the count away from its neighbour's.
func (s *tableScreen) drawHeading(f *kit.Frame, r kit.Rect, side scoring.Side) {
	m, ink := s.table.Match, picture.SideInk(side)
	f.ReadAs(r, func() string {
		return words.Join(s.Say.Side(m, side), s.Say.Partners(m, side), s.countText(f, side).Text)
	})
	var figure kit.Rect
	high, beside := r.H > r.W*0.8, min(r.W*0.45, r.H*1.1)
	if m.Variant.Sides > 2 && !high { // three in a row: each count keeps close to its name
		r = r.Centred(beside+max(chalk.Width(s.Say.Side(m, side), min(r.H*0.4, 62)), r.W*0.3), r.H)
	}
	switch {
	case high:
		r = r.Centred(r.W, 400)
		figure = r.CutBottom(r.H*0.64, 0)
	case side == scoring.B && m.Variant.Sides == 2:
		figure = r.CutRight(beside, 0)
	default:
		figure = r.CutLeft(beside, 0)
	}
	count := s.countText(f, side)
	count.Size = figure.H / chalk.Leading / f.TextSize(1)
	count.Draw(f, figure)

	name := kit.Text{Text: s.Say.Side(m, side), Size: min(count.Size*0.45, f.ByDevice(62, 40)), Ink: ink}
	partners := kit.Text{Text: s.Say.Partners(m, side), Size: f.ByDevice(26, 20), Ink: ink}
	r = r.Centred(r.W, kit.Lines{name, partners}.Height(f, r.W))
	share := min(partners.Height(f, r.W), r.H*0.48)
	partners.Text = firstThatFits(kit.Rect{W: r.W, H: share}, partners.Text, s.Say.ShortPartners(m, side))
	if partners.Text != "" {
		partners.Draw(f, r.CutBottom(share, 0))
	}
	name.Text = firstThatFits(r, name.Text, s.Say.ShortSide(m, side))
	name.Draw(f, r)
}

// firstThatFits is the first of some texts that can be written whole in a place, or nothing.
func firstThatFits(r kit.Rect, texts ...string) string {
	for _, text := range texts {
		if !chalk.Fit(text, kit.MinTextSize, kit.MinTextSize, r.W, r.H).Cut {
			return text
		}
	}
	return ""
}

// drawFarSide repeats the names, counts and carry upside down, for those across a tablet that lies flat.
func (s *tableScreen) drawFarSide(f *kit.Frame, r kit.Rect) {
	m := s.table.Match
	places := r.Columns(m.Variant.Sides+1, f.Gap)
	if r.W < r.H*3 { // the corner that three trees leave on a phone
		halves := r.Rows(2, 0)
		places = append(halves[0].Columns(2, f.Gap), halves[1].Columns(2, f.Gap)...)
	}
	middle := len(places) - 2
	if n := s.table.Score.Now.Carry; n > 0 {
		kit.Text{Text: s.Say.Carry(n), Size: f.ByDevice(kit.Heading, 20), UpsideDown: true}.Draw(f, places[middle])
	}
	for i, place := range slices.Delete(places, middle, middle+1) {
		count := s.countText(f, scoring.SideAt(i))
		name := kit.Text{Text: s.Say.ShortSide(m, scoring.SideAt(i)), Size: f.ByDevice(44, 26), Ink: count.Ink, UpsideDown: true}
		if partners := s.Say.ShortPartners(m, scoring.SideAt(i)); len(m.Sides) == 0 && !f.Compact() && partners != "" && m.Dummy == nil {
			name.Text = partners // read from across the table, "Us" would mislead
		}
		count.Size, count.UpsideDown = min(place.H, 140)/chalk.Leading/f.TextSize(1), true
		figure := min(count.Width(f)+f.Gap, place.W*0.4)
		place = place.Centred(figure+name.Width(f)+f.Gap, place.H)
		count.Draw(f, place.CutLeft(figure, 0))
		name.Draw(f, place)
	}
}
