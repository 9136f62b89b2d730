package tournament

// PartnerOf finds the other half of an entrant's couple.
func (e *Evening) PartnerOf(entrant int) (partner int, ok bool) {
	for other := range e.Entrants {
		if e.areCouple(entrant, other) {
			return other, true
		}
	}
	return 0, false
}

func (e *Evening) areCouple(a, b int) bool {
	return a != b && min(a, b) >= 0 && max(a, b) < len(e.Entrants) && e.Entrants[a].Couple != 0 && e.Entrants[a].Couple == e.Entrants[b].Couple
}

// KeepTogether makes two entrants a couple, whom the draw seats as partners or
// sits out together. While one has left, the other plays like a single.
// A former partner of either is single again. It redraws the drafts.
func (e *Evening) KeepTogether(a, b int) error {
	if e.Pairs || a == b || e.checkEntrantIndex(a) != nil || e.checkEntrantIndex(b) != nil {
		return unsound("entrants")
	}
	e.separate(a)
	e.separate(b)
	couple := unusedCouple(e.Entrants)
	e.Entrants[a].Couple, e.Entrants[b].Couple = couple, couple
	e.redraw(e.Announced())
	return nil
}

// Separate makes both of an entrant's couple singles, and redraws the drafts.
func (e *Evening) Separate(entrant int) error {
	if _, coupled := e.PartnerOf(entrant); !coupled {
		return unsound("entrants")
	}
	e.separate(entrant)
	e.redraw(e.Announced())
	return nil
}

func (e *Evening) separate(entrant int) {
	if partner, coupled := e.PartnerOf(entrant); coupled {
		e.Entrants[entrant].Couple, e.Entrants[partner].Couple = 0, 0
	}
}

func unusedCouple(entrants []Entrant) int {
	used := map[int]bool{}
	for _, n := range entrants {
		used[n.Couple] = true
	}
	couple := 1
	for used[couple] {
		couple++
	}
	return couple
}

func (e *Evening) checkCouples(all []Entrant) error {
	people := map[int]int{}
	for _, n := range all {
		people[n.Couple]++
	}
	for couple, count := range people {
		if couple != 0 && (count != 2 || e.Pairs) {
			return unsound("entrants")
		}
	}
	return nil
}
