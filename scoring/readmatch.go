package scoring

import (
	"slices"
	"strconv"
	"strings"
)

// isUUID reports whether an ID is a UUID in small letters.
func isUUID(id string) bool {
	zeroForDigit := func(r rune) rune {
		if strings.ContainsRune("123456789abcdef", r) {
			return '0'
		}
		return r
	}
	return strings.Map(zeroForDigit, id) == "00000000-0000-0000-0000-000000000000"
}

func readMatch(match field) (Match, error) {
	m, err := readMatchWithAnyID(match)
	if err == nil && m.ID != "" && !isUUID(m.ID) {
		return Match{}, &Error{Cause: NotUUID, Field: "id", Value: excerpt(strconv.Quote(m.ID))}
	}
	return m, err
}

func readMatchWithAnyID(match field) (Match, error) {
	fields, err := match.object()
	if err != nil {
		return Match{}, err
	}
	if err := checkFormat(find(fields, "format"), Format); err != nil {
		return Match{}, err
	}
	m, err := readSetUp(fields)
	if err != nil {
		return Match{}, err
	}
	// Keys come in any order, but deals need the set-up and move the dealer on.
	if err := m.readDeals(find(fields, "deals")); err != nil {
		return Match{}, err
	}
	if err := find(fields, "next_dealer").number(&m.Dealer); err != nil {
		return Match{}, err
	}
	return m, m.Check()
}

func readSetUp(fields []field) (Match, error) {
	if !has(fields, "variant") {
		return Match{}, &Error{Cause: Missing, Field: "variant"}
	}
	var key string
	if err := keyword(find(fields, "variant"), &key); err != nil {
		return Match{}, err
	}
	v, err := Lookup(excerpt(key))
	if err != nil {
		return Match{}, err
	}
	m := NewMatch(v)
	for _, f := range fields {
		if err := m.readField(f); err != nil {
			return Match{}, err
		}
	}
	if !has(fields, "seats") && len(m.Players) > 0 {
		m.Seats = len(m.Players)
	}
	return m, m.checkSetUp()
}

func (m *Match) readField(f field) error {
	if f.isNull() {
		return nil
	}
	switch f.key {
	case "format", "variant", "deals", "next_dealer":
		return nil
	case "id":
		err := f.text(&m.ID)
		if id := strings.ToLower(strings.TrimSpace(m.ID)); id == "" || isUUID(id) {
			m.ID = id
		}
		return err
	case "started":
		return f.time(&m.Started)
	case "rules":
		return m.readRules(f)
	case "seats":
		return f.number(&m.Seats)
	case "sides":
		return f.texts(&m.Sides)
	case "players":
		return f.texts(&m.Players)
	case "substitutions":
		return m.readSubstitutions(f)
	case "dummy":
		m.Dummy = new(int)
		return f.number(m.Dummy)
	case "board":
		return keyword(f, &m.Board)
	case "note":
		return f.text(&m.Note)
	case "place":
		return f.text(&m.Place)
	case "abandoned":
		return f.flag(&m.Abandoned)
	case "bench":
		return m.Bench.read(f)
	}
	if looksMisspelt(f.key) {
		return f.refused(UnknownKey)
	}
	return nil
}

// looksMisspelt reports a key one slip away from a key that decides the score.
// Other programs may add keys of their own to a match, but "rule" or "dealz"
// must not pass for a match without rules or deals.
func looksMisspelt(key string) bool {
	return slices.ContainsFunc([]string{"rules", "deals", "seats", "players", "substitutions"}, func(known string) bool {
		a, b := key, known
		for a != "" && b != "" && a[0] == b[0] {
			a, b = a[1:], b[1:]
		}
		for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
			a, b = a[:len(a)-1], b[:len(b)-1]
		}
		swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
		return swapped || len(a) <= 1 && len(b) <= 1
	})
}

func (m *Match) readRules(rules field) error {
	fields, err := rules.object()
	if err != nil {
		return err
	}
	v, r := m.Variant, &m.Rules
	for _, f := range fields {
		usable := true
		switch f.key {
		case "lines":
			err = f.number(&r.Lines)
		case "short_lines":
			err, usable = f.number(&r.ShortLines), v.Cows > 0
		case "short_after_first":
			err, usable = f.flag(&r.ShortAfterFirst), v.Cows > 0
		case "sweep":
			err = f.flag(&r.Sweep)
		case "tie":
			err = keyword(f, &r.Tie)
		case "carry_stacks":
			err = f.flag(&r.CarryStacks)
		case "penalty":
			err = keyword(f, &r.Penalty)
		case "deals":
			err, usable = f.number(&r.Deals), v.FixedDeals
			if err == nil && usable && r.Deals == 0 && !f.isNull() {
				err = outOfRange(f.key, 0, 1, MaxFixedDeals)
			}
		case "raises":
			err, usable = eitherKeyword(f, &r.Raises), v.MayDouble
		case "direction":
			err = eitherKeyword(f, &r.Direction)
		case "queens":
			err, usable = keyword(f, &r.Queens), v.Rules.Queens != ""
		default:
			err = f.refused(UnknownKey)
		}
		if err != nil {
			return err
		}
		if !usable && !f.isNull() {
			return unusableRule(f.key, strings.Trim(string(f.value), `"`))
		}
	}
	return nil
}

func (m *Match) readDeals(deals field) error {
	items, err := deals.firstItems(MaxDeals + 1)
	if err != nil {
		return err
	}
	if len(items) > MaxDeals {
		return &Error{Cause: TooManyDeals, Field: deals.key, Max: MaxDeals}
	}
	m.Deals = slices.Grow(m.Deals, len(items))
	for i, item := range items {
		d := Deal{Dealer: m.Dealer}
		if err = d.read(field{deals.key, item}); err == nil {
			err = m.CheckDeal(d)
		}
		if err != nil {
			return inDeal(i+1, err)
		}
		if !m.Variant.ChosenMakers || d.Result == Pass {
			d.Maker = "" // it says nothing new, and would go stale if the dealer were corrected
		}
		m.Deals, m.Dealer = append(m.Deals, d), m.DealerAfter(d)
	}
	return nil
}

func (d *Deal) read(deal field) error {
	fields, err := deal.object()
	if err != nil {
		return err
	}
	for _, f := range fields {
		switch f.key {
		case "result":
			err = keyword(f, &d.Result)
		case "dealer":
			err = f.number(&d.Dealer)
		case "maker":
			err = keyword(f, &d.Maker)
		case "call":
			err = keyword(f, &d.Call)
		case "konter":
			err = f.flag(&d.Konter)
		case "knocks":
			err = f.number(&d.Knocks)
		case "mit_by":
			err = keyword(f, &d.MitBy)
		case "sweep":
			err = f.flag(&d.Sweep)
		case "trump":
			err = keyword(f, &d.Trump)
		case "add":
			err = d.Add.read(f)
		case "at":
			err = f.time(&d.At)
		case "corrected":
			err = f.flag(&d.Corrected)
		default:
			err = f.refused(UnknownKey)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
