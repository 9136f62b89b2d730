package scoring

// The house rules here have two values each. The usual one is the zero value, so that rules which were stored without them stay equal to a variant's own.

// RaiseRule says what the Mit', Contra and Re do to a deal's worth.
type RaiseRule bool

// The raise rules.
const (
	RaisesAdd    RaiseRule = false
	RaisesDouble RaiseRule = true
)

// Direction is the way that the deal and the play go round. Seats keep their clockwise numbers.
type Direction bool

// The directions.
const (
	Clockwise     Direction = false
	Anticlockwise Direction = true
)

// String is the rule as a match file has it.
func (r RaiseRule) String() string {
	if r == RaisesDouble {
		return "double"
	}
	return "add"
}

// String is the direction as a match file has it.
func (d Direction) String() string {
	if d == Anticlockwise {
		return "anticlockwise"
	}
	return "clockwise"
}

// MarshalText writes the rule's keyword.
func (r RaiseRule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// MarshalText writes the direction's keyword.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads the rule's keyword.
func (r *RaiseRule) UnmarshalText(word []byte) error { return readEither("raises", string(word), r) }

// UnmarshalText reads the direction's keyword.
func (d *Direction) UnmarshalText(word []byte) error { return readEither("direction", string(word), d) }

type either interface {
	~bool
	String() string
}

func readEither[T either](name, word string, into *T) error {
	for _, value := range []T{false, true} {
		if word == value.String() {
			*into = value
			return nil
		}
	}
	return unknownValue(name, word)
}

// eitherKeyword leaves the value alone if the field is null.
func eitherKeyword[T either](f field, into *T) error {
	word := (*into).String()
	if err := keyword(f, &word); err != nil {
		return err
	}
	return readEither(f.key, word, into)
}
