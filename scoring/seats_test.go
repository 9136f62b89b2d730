package scoring_test

import (
	"testing"

	"couillon/scoring"
)

func TestTheMostSeatsAreMalmedysEight(t *testing.T) {
	if got := scoring.MaxSeats(); got != 8 {
		t.Errorf("got %d", got)
	}
}
