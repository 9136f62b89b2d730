package scoring

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"couillon/internal/jsonfile"
)

// field is a key of an object, in lower case, with its value, which is valid JSON. A match is
// read field by field, since a struct's tags could not say in which deal a fault lies.
type field struct {
	key   string
	value jsontext.Value
}

// newField checks some text that has not come through [jsonfile].
func newField(key string, text []byte) (field, error) {
	if !jsontext.Value(text).IsValid(jsonfile.Lenient...) {
		return field{}, &Error{Cause: NotJSON, Value: "1"}
	}
	return field{key, bytes.TrimSpace(text)}, nil
}

func foldKey(key string) string { return strings.ToLower(strings.TrimSpace(key)) }

// find is the field with a key, or a null if there is none.
func find(fields []field, key string) field {
	for _, f := range fields {
		if f.key == key {
			return f
		}
	}
	return field{key, jsontext.Value("null")}
}

func has(fields []field, key string) bool { return !find(fields, key).isNull() }

// decoders saves making one for each deal.
var decoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// parts is the items of a list, or the keys and values of an object in turn. It stops once it has the most that are wanted.
func (f field) parts(most int) []jsontext.Value {
	decoder := decoders.Get().(*jsontext.Decoder)
	defer decoders.Put(decoder)
	decoder.Reset(bytes.NewBuffer(f.value), jsonfile.Lenient...)
	_, _ = decoder.ReadToken() // the opening bracket
	parts := make([]jsontext.Value, 0, 16)
	for len(parts) < most {
		if next := decoder.PeekKind(); next == ']' || next == '}' {
			break
		}
		part, _ := decoder.ReadValue() // valid already
		end := int(decoder.InputOffset())
		parts = append(parts, f.value[end-len(part):end])
	}
	return parts
}

func unquoted(quoted jsontext.Value) string {
	text, _ := jsontext.AppendUnquote(make([]byte, 0, 64), quoted) // half a surrogate pair becomes U+FFFD
	return string(text)
}

func (f field) refused(cause Cause) error {
	return &Error{Cause: cause, Field: excerpt(f.key), Value: excerpt(string(f.value[:min(len(f.value), 200)]))}
}

// isNull reports a null, which counts as an absent value.
func (f field) isNull() bool { return f.value[0] == 'n' }

func (f field) object() ([]field, error) {
	if f.value[0] != '{' {
		return nil, f.refused(NotObject)
	}
	parts := f.parts(2*MaxListLength + 1)
	if len(parts) > 2*MaxListLength {
		return nil, tooMany(f.key, MaxListLength)
	}
	fields := make([]field, 0, len(parts)/2)
	seen := map[string]bool{}
	for i := 0; i < len(parts); i += 2 {
		member := field{foldKey(unquoted(parts[i])), parts[i+1]}
		if seen[member.key] {
			return nil, member.refused(RepeatedKey)
		}
		seen[member.key] = true
		fields = append(fields, member)
	}
	return fields, nil
}

func (f field) list() ([]jsontext.Value, error) {
	items, err := f.firstItems(MaxListLength + 1)
	if len(items) > MaxListLength {
		return nil, tooMany(f.key, MaxListLength)
	}
	return items, err
}

func (f field) firstItems(most int) ([]jsontext.Value, error) {
	if f.value[0] != '[' && !f.isNull() {
		return nil, f.refused(NotList)
	}
	if f.isNull() {
		return nil, nil
	}
	return f.parts(most), nil
}

func (f field) text(into *string) error {
	switch {
	case f.isNull():
	case f.value[0] != '"':
		return f.refused(NotText)
	default:
		*into = unquoted(f.value)
	}
	return nil
}

func (f field) texts(into *[]string) error {
	items, err := f.list()
	for _, item := range items {
		var text string
		if err := (field{f.key, item}).text(&text); err != nil {
			return err
		}
		*into = append(*into, text)
	}
	return err
}

// keyword reads text whose case does not matter: sides come out in capitals
// and all else in lower case.
func keyword[K ~string](f field, into *K) error {
	text := string(*into)
	err := f.text(&text)
	text = strings.ToLower(strings.TrimSpace(text))
	if len(text) == 1 {
		text = strings.ToUpper(text)
	}
	*into = K(text)
	return err
}

func (f field) number(into *int) error {
	if f.isNull() {
		return nil
	}
	n, err := strconv.ParseFloat(string(f.value), 64) // some programs write 5 as 5.0
	if err != nil || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
		return f.refused(NotNumber)
	}
	*into = int(n)
	return nil
}

func (f field) numbers(into *[]int) error {
	items, err := f.list()
	for _, item := range items {
		var n int
		if err := (field{f.key, item}).number(&n); err != nil {
			return err
		}
		*into = append(*into, n)
	}
	return err
}

func (f field) flag(into *bool) error {
	switch f.value[0] {
	case 't', 'f':
		*into = f.value[0] == 't'
	case 'n':
	default:
		return f.refused(NotTrueOrFalse)
	}
	return nil
}

func (f field) time(into *time.Time) error {
	var text string
	if err := f.text(&text); err != nil || text == "" {
		return err
	}
	t, err := time.Parse(time.RFC3339, strings.ToUpper(strings.TrimSpace(text)))
	// In UTC the year may leave the four digits that RFC 3339 can write back.
	if t = t.UTC(); err != nil || t.Year() < 0 || t.Year() > 9999 {
		return f.refused(NotTime)
	}
	*into = t
	return nil
}
