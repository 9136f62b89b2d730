package archive

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// An element of a list takes far more memory than the three bytes of "{},". So
// the lists of a large item are counted before anything is made of them.
const (
	smallItem    = 64 << 10 // bytes, which cannot hold enough to matter
	mostInAList  = 50_000
	mostInAnItem = 500_000 // elements and fields, at any depth
)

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
	return "backup.too-many", []string{"Field", fmt.Sprintf("%.40s", t.Key), "Max", strconv.Itoa(t.Max)}, nil
}

// CheckLists refuses an item of a section whose lists are too long. The item is valid JSON.
func CheckLists(section string, item []byte) error {
	if len(item) <= smallItem {
		return nil
	}
	c := counter{Decoder: json.NewDecoder(bytes.NewReader(item)), section: section}
	c.UseNumber()
	return c.count("")
}

type counter struct {
	*json.Decoder
	section string
	total   int
}

// count goes through the next value, which stands under a key.
func (c *counter) count(key string) error {
	opening, err := c.Token()
	if opening != json.Delim('[') && opening != json.Delim('{') {
		return err
	}
	most := mostInAList
	for name, limit := range shortLists {
		if strings.EqualFold(name, key) { // as encoding/json compares them
			most = limit
		}
	}
	for length := 1; c.More(); length++ {
		if length > most {
			return TooMany{cmp.Or(key, c.section), most}
		}
		if c.total++; c.total > mostInAnItem {
			return TooMany{c.section, mostInAnItem}
		}
		inner := key
		if opening == json.Delim('{') {
			name, err := c.Token()
			if err != nil {
				return err
			}
			inner, _ = name.(string)
		}
		if err := c.count(inner); err != nil {
			return err
		}
	}
	_, err = c.Token()
	return err
}
