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
	return h.Variant.Check(h.Rules)
}
