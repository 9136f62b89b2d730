// Package correct is the screens that list a match's deals and put its score
// right. The table opens them, and each leads back to it.
package correct

import (
	"couillon/app/internal/live/table"
	"couillon/app/internal/ui/kit"
	"couillon/app/internal/ui/services"
)

// Corrector opens those screens for one match.
type Corrector struct {
	*services.App
	Live        *table.LiveMatch
	TableScreen kit.Screen
	// CheckChange is handed the result of every change, and reports whether it was saved.
	CheckChange func(operation string, err error) bool
}

// OpenDeals opens the list of deals.
func (s *Corrector) OpenDeals() { s.Push(&dealsScreen{s}) }

func (s *Corrector) returnToTable() { s.ReturnTo(s.TableScreen) }
