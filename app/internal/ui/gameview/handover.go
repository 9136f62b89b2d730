package gameview

import (
	"strconv"

	"couillon/app/internal/drawing/chalk"
	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/words"
	"couillon/scoring"
)

// Handover tells who took over from whom, and from which deal on, with a line for each seat.
func Handover(say *words.Words, m scoring.Match, h table.Handover) kit.View {
	var lines kit.Lines
	deal := strconv.Itoa(scoring.CountDeals(m.Deals[:h.After]) + 1)
	for _, r := range h.Replacements {
		key := "seating.took-over"
		switch {
		case r.New == "":
			key = "seating.got-up"
		case r.Old == "":
			key = "seating.sat-down"
		}
		text := say.T(key, "New", r.New, "Old", r.Old, "Deal", deal)
		lines = append(lines, kit.Text{Text: text, Size: kit.Small + 2, Ink: picture.SideInk(m.Variant.SideOf(r.Seat)), Align: chalk.Left})
	}
	return lines
}
