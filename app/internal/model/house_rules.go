package model

import (
	"couillon/scoring"
)

// HouseRules is a set of rules saved under a name.
type HouseRules struct {
	Identity
	Name    string          `json:"name"`
	Variant scoring.Variant `json:"variant"`
	Rules   scoring.Rules   `json:"rules"`
	// Ours marks the set that a table kept as its own game, which also has a board.
	Ours  bool          `json:"ours,omitempty"`
	Board scoring.Board `json:"board,omitempty"`
}

// NewMatch is a match under these rules.
func (h *HouseRules) NewMatch() scoring.Match {
	m := scoring.NewMatch(h.Variant)
	m.Rules, m.Board = h.Rules, h.Board
	return m
}

// AreThoseOf reports whether a match is played under these rules.
func (h *HouseRules) AreThoseOf(m scoring.Match) bool {
	return h.Variant.Key == m.Variant.Key && h.Rules == m.Rules
}

// FirstLineage makes versions of one another of the rules that have one name for one game, on whichever device.
func (h *HouseRules) FirstLineage() string {
	return DerivedID("house rules " + h.Variant.Key + " " + h.Name)
}

func (h *HouseRules) Copy() Item { return new(*h) }

func (*HouseRules) NameGroups() []NameGroup { return nil }

func (h *HouseRules) Validate() error {
	if !ValidName(h.Name) || h.Variant.Key == "" {
		return ErrNoName
	}
	if h.Removed {
		return nil
	}
	return h.NewMatch().Check()
}
