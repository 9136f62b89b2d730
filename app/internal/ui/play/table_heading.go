package play

import (
	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/host"
	"couillon/app/internal/live/table"
	"couillon/app/internal/model/board"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/seating"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// drawHeadings writes each side's name and count. A tap on a name changes the
// names, and one on a count adjusts it.
func (s *tableScreen) drawHeadings(f *kit.Frame, places []headingPlace, liesFlat bool) {
	room := places[0].name.Inset(3, 1)
	for i, heading := range picture.Headings(s.Say, s.live.Match, f.TextSize(f.ByDevice(54, 31)), room.W, room.H) {
		side, place := scoring.SideAt(i), places[i]
		f.AddControl(kit.Control{ID: "name " + string(side), Rect: place.name, Tap: s.OpenNames, Name: func() string { return s.Say.T("names.title") }})
		r, height := place.name.Inset(3, 1), heading.Name.Height+heading.Players.Height
		if place.name.Y < place.count.Y { // it keeps close to the count below it
			r.CutTop(max(r.H-height, 0), 0)
		}
		r = r.Centred(r.W, height)
		for _, line := range []picture.SizedText{heading.Name, heading.Players} {
			kit.Text{Text: line.Text, Size: line.Size / f.TextSize(1), Ink: picture.SideInk(side), Align: place.align}.Draw(f, r.CutTop(line.Height, 0))
		}

		s.addCountControl(f, side, place.count)
		count := s.countFigure(f, side, liesFlat)
		count.Draw(f, place.count.Inset(2, 1))
		f.ReadAs(place.count, func() string {
			return words.Join(s.Say.Side(s.live.Match, side), s.Say.Partners(s.live.Match, side), count.Text)
		})
	}
}

// adjustKey opens the screen that adjusts the score.
const adjustKey host.Key = "S"

// addCountControl lets a tap on a count adjust it or, where it cannot be adjusted, show the deals that led to it.
func (s *tableScreen) addCountControl(f *kit.Frame, side scoring.Side, r kit.Rect) {
	c := kit.Control{ID: "count " + string(side), Rect: r, Tap: s.openDeals, Name: func() string { return s.Say.T("deals.title") }}
	if s.takesDeal() {
		c.Key, c.Tap, c.Name = adjustKey, s.corrector().OpenAdjustmentFromCount, func() string { return s.Say.T("adjust.title") }
	}
	f.AddControl(c)
}

func (s *tableScreen) countFigure(f *kit.Frame, side scoring.Side, liesFlat bool) kit.Figure {
	count := board.Figure(board.CountsShown(s.live.Score, s.cowOnShow(f))[side.Index()])
	return kit.Figure{Text: count, Ink: picture.SideInk(side), Underlined: liesFlat && board.AmbiguousUpsideDown(count)}
}

// roles is who deals next and, where the rules decide that, who makes trump.
func (s *tableScreen) roles(size float32) []kit.Text {
	m := s.live.Match
	seat := table.NextDealer(m)
	roles := []kit.Text{{Text: s.Say.Dealer(m, seat), Size: size, Ink: seating.Ink(m, seat)}}
	if !m.Variant.ChosenMakers {
		roles = append(roles, kit.Text{Text: s.Say.Maker(m, m.After(seat)), Size: size, Ink: seating.Ink(m, m.After(seat))})
	}
	return roles
}

// drawDealer writes the roles in a place, and in the middle of the whole row if they fit there. A tap corrects the dealer.
// Once the match is over, the way to its final slate stands there instead.
func (s *tableScreen) drawDealer(f *kit.Frame, r, row kit.Rect) {
	if s.live.Score.Over() { // who deals next is told with the rematch
		final := s.finalSlateButton()
		final.Draw(f, centredInRow(r, row, final.Width(f)))
		return
	}
	f.AddControl(kit.Control{ID: "dealer", Rect: r, Tap: func() { s.Push(s.dealerScreen()) }})
	roles := s.roles(f.ByDevice(44, 34))
	drawTogether(f, roles, centredInRow(r.Inset(f.Gap/2, 1), row, lineWidth(f, roles)))
}

// centredInRow is a place of some width in the middle of a row, if that lies within the room, and otherwise all the room.
func centredInRow(room, row kit.Rect, width float32) kit.Rect {
	if middle := row.Centred(width, room.H); middle.X >= room.X && middle.X+middle.W <= room.X+room.W {
		return middle
	}
	return room
}

// lineWidth is the width of some texts in a line, well apart.
func lineWidth(f *kit.Frame, texts []kit.Text) (width float32) {
	for _, t := range texts {
		width += t.Width(f) + f.TextSize(t.Size)*0.7
	}
	return width
}

// drawTogether writes texts of one size in a line or one over another, whichever lets them be larger.
func drawTogether(f *kit.Frame, texts []kit.Text, r kit.Rect) {
	size, width := f.TextSize(texts[0].Size), lineWidth(f, texts)
	inLine, stacked := min(r.W/width, 1), min(r.H/(float32(len(texts))*size*chalk.Leading), 1)
	for _, t := range texts {
		stacked = min(stacked, r.W/t.Width(f))
	}
	if stacked > inLine && stacked*size >= kit.MinTextSize {
		for i, place := range r.Rows(len(texts), 0) {
			texts[i].Size *= stacked
			texts[i].Draw(f, place)
		}
		return
	}
	r = r.Centred(width, r.H)
	whole := r.W
	for _, t := range texts {
		place := r.CutLeft(whole*lineWidth(f, []kit.Text{t})/width, 0)
		t.Size *= max(inLine, kit.MinTextSize/size)
		t.Draw(f, place.Inset(2, 0))
	}
}

// drawFarSide repeats the names, counts, dealer and carry upside down, for those across a tablet that lies flat.
func (s *tableScreen) drawFarSide(f *kit.Frame, r kit.Rect) {
	m := s.live.Match
	var news []kit.Text
	if size := f.ByDevice(kit.Heading, 24); s.Playing() {
		news = s.roles(size)
		if f.Compact() {
			news = news[:1]
		}
		if n := s.live.Score.Now.Carry; n > 0 {
			news = append(news, kit.Text{Text: s.Say.Carry(n), Size: size})
		}
	}
	var newsPlace kit.Rect
	var places []kit.Rect
	switch {
	case f.W <= f.H:
		newsPlace = r.CutBottom(r.H*0.38, 0)
		places = r.Columns(m.Variant.Sides, f.Gap)
	case m.Variant.Sides == 2:
		width := r.W * 0.26
		places = []kit.Rect{r.CutLeft(width, f.Gap), r.CutRight(width, f.Gap)}
		newsPlace = r
	default:
		newsPlace = r.CutRight(r.W*0.3, f.Gap)
		places = r.Columns(m.Variant.Sides, f.Gap)
	}
	if len(news) > 0 {
		for i := range news {
			news[i].UpsideDown = true
		}
		drawTogether(f, news, newsPlace)
	}
	for i, place := range places {
		count := s.countFigure(f, scoring.SideAt(i), true)
		count.UpsideDown = true
		name := kit.Text{Text: s.Say.ShortSide(m, scoring.SideAt(i)), Size: f.ByDevice(36, 24), Ink: count.Ink, UpsideDown: true}
		figure := min(place.H, place.W*0.32)
		place = place.Centred(figure+name.Width(f)+f.Gap, place.H)
		count.Draw(f, place.CutLeft(figure, 0).Inset(1, 1))
		name.Draw(f, place)
	}
}
