package jsonfile

// Cause is why a file is refused. The words are those of scoring.Cause.
type Cause string

// The causes.
const (
	Empty      Cause = "empty-file"
	Foreign    Cause = "foreign-file"
	NotUnicode Cause = "not-unicode"
	NotJSON    Cause = "not-json"
	Truncated  Cause = "truncated"
	TooLarge   Cause = "too-large"
	TooDeep    Cause = "too-deep"
	TooLong    Cause = "too-long" // one value is longer than [MaxValueSize]
	TooMany    Cause = "too-many" // one value has more than [MaxElements]
)

// Error is a fault in a file's text.
type Error struct {
	Cause Cause
	Line  string // where it is known
	Max   int    // where the cause is a limit
}

func (e *Error) Error() string { return string(e.Cause) }
