package model

// Census counts what a history holds, the bin included. The database keeps its own
// among the settings, near the start of its file, so that a repair can tell what is missing.
type Census struct {
	Matches     int `json:"matches"`
	Tournaments int `json:"tournaments"`
	Seasons     int `json:"seasons"`
	HouseRules  int `json:"house_rules"`
}

// Plus adds another census some times, which may be negative.
func (c Census) Plus(times int, other Census) Census {
	return Census{c.Matches + times*other.Matches, c.Tournaments + times*other.Tournaments, c.Seasons + times*other.Seasons, c.HouseRules + times*other.HouseRules}
}

// Total adds up all kinds.
func (c Census) Total() int { return c.Matches + c.Tournaments + c.Seasons + c.HouseRules }
