package scoring

import "slices"

// maxSubstitutions is far above real use.
const maxSubstitutions = 100

// Substitution is a seat that changed hands during a match. Who took it over is
// the one replaced in that seat's next substitution, or else in [Labels.Players].
type Substitution struct {
	Seat     int    `json:"seat"`
	Replaced string `json:"replaced"` // who sat there until then; "" is unnamed
	After    int    `json:"after"`    // how many of the match's Deals came before
}

// SeatedAt is the match with the Players who sat there for the deal at an
// index, and without the substitutions that came later. It keeps all its deals.
func (m Match) SeatedAt(deal int) Match {
	later := slices.IndexFunc(m.Substitutions, func(s Substitution) bool { return s.After > deal })
	if later < 0 {
		return m
	}
	players := make([]string, max(m.Seats, 0))
	copy(players, m.Players)
	for _, s := range slices.Backward(m.Substitutions[later:]) {
		if s.Seat >= 0 && s.Seat < len(players) {
			players[s.Seat] = s.Replaced
		}
	}
	m.Players, m.Substitutions = players, append([]Substitution(nil), m.Substitutions[:later]...)
	return m
}

func (m Match) checkSubstitutions() error {
	if len(m.Substitutions) > maxSubstitutions {
		return outOfRange("substitutions", len(m.Substitutions), 0, maxSubstitutions)
	}
	earliest := 0
	for _, s := range m.Substitutions {
		switch {
		case s.Seat < 0 || s.Seat >= m.Seats:
			return outOfRange("substitutions.seat", s.Seat, 0, m.Seats-1)
		case s.After < earliest || s.After > len(m.Deals):
			return outOfRange("substitutions.after", s.After, earliest, len(m.Deals))
		case longerThan(MaxNameLength, s.Replaced):
			return &Error{Cause: TooLong, Field: "substitutions.replaced", Max: MaxNameLength}
		}
		earliest = s.After
	}
	return nil
}

// readSubstitutions takes them in any order.
func (m *Match) readSubstitutions(substitutions field) error {
	items, err := substitutions.list()
	if err != nil {
		return err
	}
	for _, item := range items {
		var s Substitution
		if err := s.read(field{substitutions.key, item}); err != nil {
			return err
		}
		m.Substitutions = append(m.Substitutions, s)
	}
	slices.SortStableFunc(m.Substitutions, func(a, b Substitution) int { return a.After - b.After })
	return nil
}

func (s *Substitution) read(substitution field) error {
	fields, err := substitution.object()
	if err != nil {
		return err
	}
	for _, f := range fields {
		key := f.key
		f.key = substitution.key + "." + key // so that an error says where the key lies
		switch key {
		case "seat":
			err = f.number(&s.Seat)
		case "replaced":
			err = f.text(&s.Replaced)
		case "after":
			err = f.number(&s.After)
		default:
			err = f.refused(UnknownKey)
		}
		if err != nil {
			return err
		}
	}
	for _, key := range []string{"seat", "replaced", "after"} {
		if !has(fields, key) {
			return &Error{Cause: Missing, Field: substitution.key + "." + key}
		}
	}
	return nil
}
