package stats

import "couillon/scoring"

// spellings gives all the ways of typing a name one spelling: the first that it met.
type spellings struct {
	byKey   map[string]string
	byTyped map[string]string // saves working out a key for every seat of every match
}

func newSpellings() spellings { return spellings{map[string]string{"": ""}, map[string]string{}} }

func (s spellings) of(typed string) string {
	name, known := s.byTyped[typed]
	if known {
		return name
	}
	key := scoring.NameKey(typed)
	name, known = s.byKey[key]
	if !known {
		name = scoring.TidyName(typed)
		s.byKey[key] = name
	}
	s.byTyped[typed] = name
	return name
}

// appendAll appends the spelling of each name.
func (s spellings) appendAll(names, typed []string) []string {
	for _, name := range typed {
		names = append(names, s.of(name))
	}
	return names
}
