package scoring

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"time"
)

// value is a piece of JSON already known to be valid. It is walked here
// because encoding/json takes a repeated key without a word and cannot say in
// which deal a fault lies.
type value []byte

// field is a key of an object, in lower case, with its value.
type field struct {
	key   string
	value value
}

func skipBlanks(text []byte, at int) int {
	for at < len(text) && (text[at] <= ' ' || text[at] == ',' || text[at] == ':') {
		at++
	}
	return at
}

func endOfString(text []byte, quote int) int {
	at := quote + 1
	for ; at < len(text) && text[at] != '"'; at++ {
		if text[at] == '\\' {
			at++
		}
	}
	return at + 1
}

func endOfValue(text []byte, at int) int {
	switch text[at] {
	case '"':
		return endOfString(text, at)
	case '{', '[':
		for at = skipBlanks(text, at+1); text[at] != '}' && text[at] != ']'; {
			at = skipBlanks(text, endOfValue(text, at))
		}
		return at + 1
	}
	return at + bytes.IndexAny(text[at:], ",]} \t\r\n")
}

// parts is the items of a list, or the keys and values of an object in turn. It stops once it has the most that are wanted.
func (v value) parts(most int) []value {
	parts := make([]value, 0, 16)
	for at := skipBlanks(v, 1); at < len(v)-1 && len(parts) < most; {
		end := endOfValue(v, at)
		parts = append(parts, v[at:end])
		at = skipBlanks(v, end)
	}
	return parts
}

func (v value) unquoted() string {
	if bytes.IndexByte(v, '\\') < 0 {
		return string(v[1 : len(v)-1])
	}
	var text string
	_ = json.Unmarshal(v, &text) // valid already
	return text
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
	parts := f.value.parts(math.MaxInt)
	fields := make([]field, 0, len(parts)/2)
	seen := map[string]bool{}
	for i := 0; i < len(parts); i += 2 {
		member := field{strings.ToLower(strings.TrimSpace(parts[i].unquoted())), parts[i+1]}
		if seen[member.key] {
			return nil, member.refused(RepeatedKey)
		}
		seen[member.key] = true
		fields = append(fields, member)
	}
	return fields, nil
}

func (f field) list() ([]value, error) { return f.firstItems(math.MaxInt) }

func (f field) firstItems(most int) ([]value, error) {
	if f.value[0] != '[' && !f.isNull() {
		return nil, f.refused(NotList)
	}
	if f.isNull() {
		return nil, nil
	}
	return f.value.parts(most), nil
}

func (f field) text(into *string) error {
	switch {
	case f.isNull():
	case f.value[0] != '"':
		return f.refused(NotText)
	default:
		*into = f.value.unquoted()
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
