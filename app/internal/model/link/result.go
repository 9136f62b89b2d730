package link

import (
	"slices"

	"couillon/scoring"
	"couillon/scoring/tournament"
)

// maxResultLength is the longest link that a laptop's camera still reads off a phone.
const maxResultLength = 250

// Result is how a table ended. Side A is that of its ticket's first seat.
type Result struct {
	TableRef
	Counts [2]int
	Games  []tournament.Game // none in a round of deals
	// Deals has those of each match, or is nil if they did not all fit. Whoever knows the rules must check them.
	Deals [][]scoring.Deal
}

// At is the result's link, with the deals if they fit.
func (res Result) At(address string) string {
	var w writer
	w.tableRef(res.TableRef)
	w.number(len(res.Games))
	if len(res.Games) == 0 {
		w.counts(res.Counts)
	}
	for _, game := range res.Games {
		w.counts(game.Left)
		w.flag(game.Winner == scoring.B)
	}
	withDeals := slices.Clone(w)
	for _, deals := range res.Deals {
		withDeals.number(len(deals))
		for _, d := range deals {
			withDeals.deal(d)
		}
	}
	if whole := encode(address, resultKind, withDeals); len(whole) <= maxResultLength {
		return whole
	}
	return encode(address, resultKind, w)
}

func (w *writer) counts(counts [2]int) {
	w.signed(counts[0])
	w.signed(counts[1])
}

func (r *reader) counts() [2]int {
	return [2]int{r.signed(tournament.MaxCount), r.signed(tournament.MaxCount)}
}

func (r *reader) result() (res Result) {
	res.TableRef = r.tableRef()
	games := r.number(tournament.MaxGames)
	if games == 0 {
		res.Counts = r.counts()
	}
	for range games {
		game := tournament.Game{Left: r.counts(), Winner: scoring.SideAt(r.number(1))}
		res.Games = append(res.Games, game)
		res.Counts = [2]int{res.Counts[0] + game.Left[0], res.Counts[1] + game.Left[1]}
	}
	r.require(max(res.Counts[0], res.Counts[1], -res.Counts[0], -res.Counts[1]) <= tournament.MaxCount)
	if len(r.rest) == 0 {
		return res
	}
	for range max(games, 1) {
		var deals []scoring.Deal
		for range r.number(len(r.rest)) {
			deals = append(deals, r.deal())
		}
		res.Deals = append(res.Deals, deals)
	}
	return res
}
