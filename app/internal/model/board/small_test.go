package board_test

import (
	"math"
	"testing"

	"couillon/app/internal/model/board"
	"couillon/app/internal/model/sample"
	"couillon/scoring"
)

// A length that is no number would keep the search for a text's size going for ever.
func TestASheetWithoutRoomGivesNoLengthThatIsNoNumber(t *testing.T) {
	lengths := []float32{-40, 0, 1, 20, 34, 35, 40, 300}
	for _, v := range scoring.Variants() {
		m := sample.Midway(v, v.Rules)
		for _, w := range lengths {
			for _, h := range lengths {
				for _, mark := range board.Marks(m, m.Score(), board.Slate{Width: w, Height: h, Names: []string{"a", "b", "c"}}) {
					if sum := float64(mark.From.X + mark.From.Y + mark.To.X + mark.To.Y + mark.Width); math.IsNaN(sum) || math.IsInf(sum, 0) {
						t.Fatalf("%s on %v by %v: %+v", v.Key, w, h, mark)
					}
				}
			}
		}
	}
}
