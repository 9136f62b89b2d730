package play

import (
	"couillon/app/internal/host"
	"couillon/app/internal/ui/kit"
)

// adjustKey opens the screen that adjusts the score.
const adjustKey host.Key = "S"

// canAdjust is false while a question is open too, as that may be written over the board.
func (s *tableScreen) canAdjust() bool { return s.Playing() && s.table.Hand.Asking == nil }

// addBoardControl lets a tap on the board adjust it.
func (s *tableScreen) addBoardControl(f *kit.Frame, r kit.Rect) {
	if !s.canAdjust() {
		return
	}
	f.AddControl(kit.Control{
		ID: "board", Rect: r, Key: adjustKey, IgnoreSwipe: true, Tap: s.corrector().OpenAdjustmentFromBoard,
		Name: func() string { return s.Say.T("adjust.title") },
	})
	// Otherwise every number on the board would be read as part of the control's name.
	f.ReadAs(r, func() string { return s.Say.Board(s.table.Match.ShownOn()) })
}

// addCountControl lets a tap on a count adjust it or, where it cannot be adjusted, show the deals that led to it.
func (s *tableScreen) addCountControl(f *kit.Frame, id string, r kit.Rect) {
	c := kit.Control{ID: id, Rect: r, Tap: s.openDeals, Name: func() string { return s.Say.T("deals.title") }}
	if s.canAdjust() {
		c.Tap, c.Name = s.corrector().OpenAdjustmentFromBoard, func() string { return s.Say.T("adjust.title") }
	}
	f.AddControl(c)
}
