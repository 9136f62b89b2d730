package archive

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"couillon/internal/jsonfile"
	"couillon/scoring"
)

// An element of a list takes far more memory than the three bytes of "{},". So
// the lists of a large item are counted before anything is made of them.
const smallItem = 64 << 10 // bytes, which cannot hold enough to matter

// shortLists limits the lists whose elements are large, or hold lists in their turn.
var shortLists = map[string]int{"rounds": 100, "tables": 200, "entrants": 1000, "evenings": 1000, "placings": 10_000, "guests": 10_000}

// TooMany is a list that is past its limit.
type TooMany struct {
	Key string
	Max int
}

func (t TooMany) Error() string { return t.LogText() }

// LogText leaves out the key, which may be any text of the file's.
func (t TooMany) LogText() string { return "a list is too long" }

// Message is how the catalogue says it.
func (t TooMany) Message() (key string, fields []string, detail error) {
	return "cause.too-many", []string{"Field", fmt.Sprintf("%.40s", t.Key), "Max", strconv.Itoa(t.Max)}, nil
}

// CheckLists refuses an item of a section whose lists are too long. The item is valid JSON.
func CheckLists(section string, item []byte) error {
	if len(item) <= smallItem {
		return nil
	}
	c := counter{Decoder: jsontext.NewDecoder(bytes.NewBuffer(item), jsonfile.Lenient...), section: section}
	return c.count("")
}

type counter struct {
	*jsontext.Decoder
	section string
	total   int
}

// count goes through the next value, which stands under a key.
func (c *counter) count(key string) error {
	token, err := c.ReadToken()
	opening := token.Kind()
	if opening != '[' && opening != '{' {
		return err
	}
	most := scoring.MaxListLength
	for name, limit := range shortLists {
		if strings.EqualFold(name, key) { // as encoding/json compares them
			most = limit
		}
	}
	for length := 1; c.PeekKind() != ']' && c.PeekKind() != '}'; length++ {
		if length > most {
			return TooMany{cmp.Or(key, c.section), most}
		}
		if c.total++; c.total > jsonfile.MaxElements {
			return TooMany{c.section, jsonfile.MaxElements}
		}
		inner := key
		if opening == '{' {
			name, err := c.ReadToken()
			if err != nil {
				return err
			}
			inner = name.String()
		}
		if err := c.count(inner); err != nil {
			return err
		}
	}
	_, err = c.ReadToken()
	return err
}
