package scoring

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Cause is why a file, match or deal is refused.
type Cause string

// The causes.
const (
	EmptyFile   Cause = "empty-file"
	NotUnicode  Cause = "not-unicode"
	NotJSON     Cause = "not-json"
	Truncated   Cause = "truncated"
	ForeignFile Cause = "foreign-file"
	NewerFormat Cause = "newer-format"
	TooLarge    Cause = "too-large"
	TooDeep     Cause = "too-deep"

	Missing        Cause = "missing"
	UnknownKey     Cause = "unknown-key"
	RepeatedKey    Cause = "repeated-key"
	UnknownValue   Cause = "unknown-value"
	UnknownVariant Cause = "unknown-variant"
	EditedVariant  Cause = "edited-variant"
	NotText        Cause = "not-text"
	NotNumber      Cause = "not-number"
	NotTrueOrFalse Cause = "not-true-or-false"
	NotList        Cause = "not-list"
	NotObject      Cause = "not-object"
	NotTime        Cause = "not-time"
	NotUUID        Cause = "not-uuid"
	OutOfRange     Cause = "out-of-range"
	TooLong        Cause = "too-long"
	TooManyDeals   Cause = "too-many-deals"
	TooMany        Cause = "too-many"
	WrongSection   Cause = "wrong-section"

	UnusableRule    Cause = "unusable-rule"
	NeedsFixedDeals Cause = "needs-fixed-deals"
	WrongSeats      Cause = "wrong-seats"
	NoDummy         Cause = "no-dummy"
	WrongNameCount  Cause = "wrong-name-count"

	NoSuchSide         Cause = "no-such-side"
	NoSuchCall         Cause = "no-such-call"
	NoPass             Cause = "no-pass"
	SweepWithoutWinner Cause = "sweep-without-winner"
	MakerNeeded        Cause = "maker-needed"
	WrongMaker         Cause = "wrong-maker"
	MakerOnPass        Cause = "maker-on-pass"
	SomebodyTakes      Cause = "somebody-takes"
	MitByNeeded        Cause = "mit-by-needed"
	MitByWithoutCall   Cause = "mit-by-without-call"
	KnocksWithoutRe    Cause = "knocks-without-re"

	WrongAmountCount   Cause = "wrong-amount-count"
	EmptyAdjustment    Cause = "empty-adjustment"
	AdjustmentIsNoDeal Cause = "adjustment-is-no-deal"
	AddWithoutAdjust   Cause = "add-without-adjust"
)

var reasons = map[Cause]string{
	EmptyFile:          "the file is empty",
	NotUnicode:         "line {value} is not UTF-8 or UTF-16 text",
	NotJSON:            "not valid JSON at line {value}",
	Truncated:          "the file is cut short",
	ForeignFile:        "not a match file or archive: those are JSON, start with { and hold a variant or matches",
	NewerFormat:        "made by a newer version (format {value})",
	TooLarge:           "the file is larger than {max} MiB",
	TooDeep:            "the file is nested more than {max} deep",
	Missing:            "{field} is missing",
	UnknownKey:         `unknown key "{field}"`,
	RepeatedKey:        "{field} is given twice",
	UnknownValue:       `unknown {field} "{value}"`,
	UnknownVariant:     `unknown variant "{value}"`,
	EditedVariant:      `variant "{value}" was changed, and a file cannot hold that: use house rules`,
	NotText:            "{field} must be text, not {value}",
	NotNumber:          "{field} must be a whole number, not {value}",
	NotTrueOrFalse:     "{field} must be true or false, not {value}",
	NotList:            "{field} must be a list, not {value}",
	NotObject:          "{field} must be an object, not {value}",
	NotTime:            "{field} must be an RFC 3339 time, not {value}",
	NotUUID:            "{field} must be a UUID, not {value}",
	OutOfRange:         "{field} must be from {min} to {max}, not {value}",
	TooLong:            "{field} is longer than {max} characters",
	TooManyDeals:       "more than {max} deals",
	TooMany:            `the list "{field}" has more than {max} entries`,
	WrongSection:       `the part "{field}" of the archive is damaged`,
	UnusableRule:       "this variant cannot use the rule {field} = {value}",
	NeedsFixedDeals:    "tie = both-win needs the rule deals",
	WrongSeats:         "this variant is not played with {value} seats",
	NoDummy:            "this variant has no dummy with these seats",
	WrongNameCount:     "{field} needs {max} names, not {value}",
	NoSuchSide:         "{field}: this variant has no side {value}",
	NoSuchCall:         "this variant has no call {value}",
	NoPass:             "this variant has no pass: a deal is never thrown in",
	SweepWithoutWinner: "sweep on a {value}: nobody took every trick",
	MakerNeeded:        "maker is needed: which side took?",
	WrongMaker:         "maker {value} disagrees with the dealer",
	MakerOnPass:        "maker {value} on a pass: nobody takes a thrown-in deal",
	SomebodyTakes:      "maker none: in this variant a side always makes trump",
	MitByNeeded:        "mit_by is needed with a call under own-mit",
	MitByWithoutCall:   "mit_by without a call",
	KnocksWithoutRe:    "knocks needs the call re: it counts the raises after that",
	WrongAmountCount:   "add needs {max} numbers, one for each side, not {value}",
	EmptyAdjustment:    "add changes nothing: it needs a number other than 0",
	AdjustmentIsNoDeal: "an adjustment is no deal: it has no maker, call, sweep or trump",
	AddWithoutAdjust:   "add with result {value}: only result adjust has add",
}

// Causes lists every cause, for those who translate them.
func Causes() []Cause { return slices.Sorted(maps.Keys(reasons)) }

// Error says what was refused, where and why.
type Error struct {
	Match    int // from 1 within a file; 0 if it concerns no one match
	Deal     int // from 1, with adjustments counted; 0 if it concerns no one deal
	Cause    Cause
	Field    string // the key in the match file
	Value    string // what was found there
	Min, Max int    // what is allowed, where the cause is a limit
}

func (e *Error) Error() string {
	var where []string
	if e.Match > 0 {
		where = append(where, "match "+strconv.Itoa(e.Match))
	}
	if e.Deal > 0 {
		where = append(where, "deal "+strconv.Itoa(e.Deal))
	}
	reason := strings.NewReplacer(
		"{field}", e.Field, "{value}", e.Value, "{min}", strconv.Itoa(e.Min), "{max}", strconv.Itoa(e.Max),
	).Replace(reasons[e.Cause])
	if where == nil {
		return reason
	}
	return strings.Join(where, ", ") + ": " + reason
}

func outOfRange(field string, value, least, most int) error {
	return &Error{Cause: OutOfRange, Field: field, Value: strconv.Itoa(value), Min: least, Max: most}
}

func tooMany(field string, most int) error {
	return &Error{Cause: TooMany, Field: excerpt(field), Max: most}
}

func unknownValue(field, value string) error {
	return &Error{Cause: UnknownValue, Field: field, Value: excerpt(value)}
}

func unusableRule(field, value string) error {
	return &Error{Cause: UnusableRule, Field: field, Value: excerpt(value)}
}

func inDeal(n int, err error) error {
	if e, ok := errors.AsType[*Error](err); ok {
		e.Deal = n
	}
	return err
}

func inMatch(n int, err error) error {
	if e, ok := errors.AsType[*Error](err); ok {
		e.Match = n
	}
	return err
}

// excerpt keeps a message to one short line, whatever a file holds.
func excerpt(text string) string {
	const most = 40
	var out []rune
	for _, r := range text {
		if len(out) == most {
			return string(out) + "…"
		}
		if !strconv.IsPrint(r) {
			r = ' '
		}
		out = append(out, r)
	}
	return string(out)
}
