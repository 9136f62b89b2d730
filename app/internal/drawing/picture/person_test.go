package picture_test

import (
	"slices"
	"strconv"
	"testing"

	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/model/board"
	"couillon/app/internal/model/evening"
)

func TestAPersonsMarksShowTheirScoreAndKeepToTheirPlace(t *testing.T) {
	for won := range 40 {
		p := picture.Person{Person: evening.Person{Name: "Marie-Antoinette Delacroix", Won: won, Boules: 50 + won, BuysRound: won%2 == 0}}
		line := board.Place{X: 10, Y: 20, W: 220, H: 34}
		for at, marks := range map[board.Place][]board.Mark{line: p.Marks(line)} {
			kinds, texts := map[board.Kind]int{}, []string{}
			for _, m := range marks {
				kinds[m.Kind]++
				texts = append(texts, m.Text)
				for _, point := range []board.Point{m.From, m.To} {
					if point.X < at.X-0.1 || point.X > at.X+at.W+0.1 || point.Y < at.Y-0.1 || point.Y > at.Y+at.H+0.1 {
						t.Errorf("%s leaves %v", m.ID, at)
					}
				}
			}
			asFigure := won > 5 && kinds[board.Line] == 0 && slices.Contains(texts, strconv.Itoa(won))
			if kinds[board.Line] != won && !asFigure || !slices.Contains(texts, "×"+strconv.Itoa(p.Boules)) || (kinds[board.Glass] == 1) != p.BuysRound {
				t.Errorf("%+v in %v has the marks %v and says %q", p.Person, at, kinds, texts)
			}
		}
	}
}
