package backup

import (
	"fmt"
	"strings"
	"time"

	"couillon/app/internal/model"
	"couillon/scoring"
)

// contentID is the ID of a match that came without one, and is the nth like it
// in its file. Importing the file again in a later release must give the same,
// so this text is spelt out here and never changes.
func contentID(m scoring.Match, nth int) string {
	var text strings.Builder
	when := func(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }
	r, dummy := m.Rules, -1
	if m.Dummy != nil {
		dummy = *m.Dummy
	}
	fmt.Fprintln(&text, "match", nth, when(m.Started), m.Variant.Key, m.Seats, dummy, m.Dealer, m.Board, m.Abandoned)
	fmt.Fprintln(&text, r.Lines, r.ShortLines, r.Sweep, r.Tie, r.CarryStacks, r.Penalty, r.Deals, r.Queens)
	if r.ShortAfterFirst {
		fmt.Fprintln(&text, "short_after_first")
	}
	if r.Raises != scoring.RaisesAdd || r.Direction != scoring.Clockwise {
		fmt.Fprintln(&text, r.Raises, r.Direction)
	}
	fmt.Fprintf(&text, "%+q %+q %+q %+q\n", namesOrNil(m.Sides), namesOrNil(m.Players), m.Place, m.Note)
	for _, d := range m.Deals {
		fmt.Fprintln(&text, d.Result, d.Dealer, d.Maker, d.Call, d.MitBy, d.Sweep, d.Trump, when(d.At))
		if d.Result == scoring.Adjust {
			fmt.Fprintln(&text, d.Add.Counts)
		}
		if d.Konter || d.Knocks > 0 {
			fmt.Fprintln(&text, "calls", d.Konter, d.Knocks)
		}
	}
	for _, s := range m.Substitutions {
		fmt.Fprintf(&text, "substitution %d %+q %d\n", s.Seat, s.Replaced, s.After)
	}
	return model.DerivedID(text.String())
}

// namesOrNil is some names, or nil if all are empty.
func namesOrNil(names []string) []string {
	if strings.Join(names, "") == "" {
		return nil
	}
	return names
}
