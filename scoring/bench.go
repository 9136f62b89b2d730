package scoring

import "slices"

// MaxWaiting is the most people that a [Bench] holds.
const MaxWaiting = 12

// Turn is how a table with a bench decides who gets up after a match. The empty Turn is [EveryoneInTurn].
type Turn string

// The ways to turn.
const (
	EveryoneInTurn Turn = "everyone"
	LosersGetUp    Turn = "losers"
)

// Turns lists the ways to turn.
func Turns() []Turn { return []Turn{LosersGetUp, EveryoneInTurn} }

// Bench is who comes and goes between a match and the next. It never changes a score.
type Bench struct {
	Waiting []string `json:"waiting,omitempty"` // those who sit this match out, the next to play first
	Turn    Turn     `json:"turn,omitempty"`
	Leaving []int    `json:"leaving,omitempty"` // the seats whose players go home after this match
}

// IsZero reports whether the bench says nothing.
func (b Bench) IsZero() bool { return b.Equal(Bench{}) }

// Equal reports whether two benches say the same.
func (b Bench) Equal(other Bench) bool {
	return slices.Equal(b.Waiting, other.Waiting) && b.Turn == other.Turn && slices.Equal(b.Leaving, other.Leaving)
}

func (b Bench) check(seats int) error {
	switch {
	case len(b.Waiting) > MaxWaiting:
		return outOfRange("waiting", len(b.Waiting), 0, MaxWaiting)
	case longerThan(MaxNameLength, b.Waiting...):
		return &Error{Cause: TooLong, Field: "waiting", Max: MaxNameLength}
	case b.Turn != "" && !slices.Contains(Turns(), b.Turn):
		return unknownValue("turn", string(b.Turn))
	}
	for _, seat := range b.Leaving {
		if seat < 0 || seat >= seats {
			return outOfRange("leaving", seat, 0, seats-1)
		}
	}
	return nil
}

func (b *Bench) read(bench field) error {
	fields, err := bench.object()
	if err != nil {
		return err
	}
	for _, f := range fields {
		switch f.key {
		case "waiting":
			err = f.texts(&b.Waiting)
		case "turn":
			err = keyword(f, &b.Turn)
		case "leaving":
			err = f.numbers(&b.Leaving)
		default:
			err = f.refused(UnknownKey)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
