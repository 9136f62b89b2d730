package picture

import (
	"image"
	"strconv"
	"strings"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/model/board"
	"couillon/app/internal/model/evening"
	"couillon/app/internal/words"
)

// Honours is a picture of a year's honours in its frame.
func Honours(say *words.Words, h evening.Honours, year int, size image.Point) *image.RGBA {
	return framed(size, func(width, height float32) []board.Mark { return HonoursSlate(say, h, year, width, height) })
}

// honour is a title in words.
type honour struct {
	name, holders, figure string
	ink                   board.Ink
}

// honoursInWords has the champion first. It leaves out a title that nobody holds, such as boules in a game without them.
func honoursInWords(say *words.Words, h evening.Honours) (all []honour) {
	add := func(name string, t evening.Title, figure string, ink board.Ink) {
		if t.Count > 0 {
			all = append(all, honour{name, holdersOf(say, t), figure, ink})
		}
	}
	wonOf := func(t evening.Title) string {
		return say.N("honours.won-of", t.Count, "Played", strconv.Itoa(t.Played))
	}
	add(say.T("honours.champion"), h.Champion, wonOf(h.Champion), board.SideA)
	add(say.T("honours.pair"), h.Pair, wonOf(h.Pair), board.SideB)
	add(say.T("honours.evenings"), h.Evenings, say.N("season.evenings", h.Evenings.Count), board.SideC)
	add(say.T("honours.boules"), h.Boules, say.N("tonight.boules", h.Boules.Count), board.Penalty)
	return all
}

func holdersOf(say *words.Words, t evening.Title) string {
	const most = 4
	var everyone, holders []string
	for _, holder := range t.Holders {
		everyone = append(everyone, holder...)
	}
	if len(everyone) > most {
		return say.N("honours.shared", len(t.Holders))
	}
	for _, holder := range t.Holders {
		var names []string
		for _, name := range holder {
			names = append(names, words.Short(name, everyone...))
		}
		holders = append(holders, words.List(names))
	}
	return strings.Join(holders, ", ")
}

// HonoursSlate is all the marks of a year's honours in a place of some size. It leaves the corners free as [WholeSlate] does.
func HonoursSlate(say *words.Words, h evening.Honours, year int, width, height float32) (marks []board.Mark) {
	share := max(scaleFromTablet(width, height), 0.56)
	write := func(ink board.Ink, text string, size float32, at board.Place) {
		marks = append(marks, markIn(at, board.Mark{ID: strconv.Itoa(len(marks)), Kind: board.Writing, Ink: ink, Text: text, Width: min(size, at.H/chalk.Leading)}))
	}
	title := board.Place{W: width, H: 64 * share}
	foot := board.Place{W: width, H: 72 * share}
	if width > height {
		title.X, title.W, foot.H = width*FreeCorner, width*(1-2*FreeCorner), 48*share
	}
	foot.Y = height - foot.H
	write(board.Plain, say.T("honours.of", "Year", strconv.Itoa(year)), 56*share, title)

	titles := honoursInWords(say, h)
	for i, at := range honourPlaces(len(titles), board.Place{Y: title.H + 8*share, W: width, H: foot.Y - title.H - 16*share}) {
		if i == 0 && at.H > 170*share {
			crown := at.H * 0.2
			place := board.Place{X: at.X + at.W/2 - crown*0.7, Y: at.Y, W: crown * 1.4, H: crown * 0.9}
			marks = append(marks, markIn(place, board.Mark{ID: "crown", Kind: board.Crown, Ink: board.SideA, Width: crown / 11}))
			at.Y, at.H = at.Y+crown, at.H-crown
		}
		line := func(from, to float32) board.Place {
			return board.Place{X: at.X + 6, Y: at.Y + at.H*from, W: at.W - 12, H: at.H * (to - from)}
		}
		size := 56 * share
		if i == 0 {
			size *= 2
		}
		write(board.Plain, titles[i].name, 36*share, line(0, 0.24))
		write(titles[i].ink, titles[i].holders, size, line(0.24, 0.7))
		write(board.Plain, titles[i].figure, 32*share, line(0.7, 0.92))
	}
	write(board.Plain, say.N("honours.counted", h.Matches), 26*share, foot)
	return marks
}

// honourPlaces has the champion over the others, which stand side by side in a wide place.
func honourPlaces(count int, in board.Place) []board.Place {
	if count < 2 {
		return []board.Place{in}[:count]
	}
	top, others := in, float32(count-1)
	top.H *= 0.56
	if in.W < in.H*1.3 {
		top.H = in.H * 1.7 / (1.7 + others)
	}
	places := []board.Place{top}
	for i := range count - 1 {
		at := board.Place{X: in.X, Y: in.Y + top.H, W: in.W, H: in.H - top.H}
		if in.W < in.H*1.3 {
			at.H /= others
			at.Y += at.H * float32(i)
		} else {
			at.W /= others
			at.X += at.W * float32(i)
		}
		places = append(places, at)
	}
	return places
}
