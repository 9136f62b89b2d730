package rankings_test

import (
	"fmt"
	"strings"
	"testing"

	"couillon/app/internal/lists/rankings"
	"couillon/app/internal/model/sample"
	"couillon/app/internal/names/namematch"
	"couillon/scoring/tournament"
)

// BenchmarkTheLargestRankings reads 200 evenings of 400 players, as places and as totals that have to be asked about.
func BenchmarkTheLargestRankings(b *testing.B) {
	for kind, factor := range map[string]int{"places": 1, "totals": 7} {
		var text strings.Builder
		text.WriteString("Name")
		for evening := range rankings.MaxEvenings {
			fmt.Fprint(&text, ";Evening ", evening+1)
		}
		for i, name := range sample.Names(tournament.MaxPlayers) {
			text.WriteString("\n" + name)
			for evening := range rankings.MaxEvenings {
				fmt.Fprint(&text, ";", factor*((i+evening)%tournament.MaxPlayers+1))
			}
		}
		b.Run(kind, func(b *testing.B) {
			for b.Loop() {
				sheet := sheetOf(b, text.String())
				if r := sheet.Read(sheet.Answers(rankings.Choice{})[0].Choice, namematch.Known{}, nil); len(r.Evenings) != rankings.MaxEvenings {
					b.Fatal(r.Faults)
				}
			}
		})
	}
}
