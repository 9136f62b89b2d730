package organiser

import (
	"encoding/json"
	"time"
)

// The lengths of a round that a clock takes, in minutes.
const (
	ClockStep    = 5
	usualMinutes = 45
	mostMinutes  = 240
)

// Clock counts down one round. It is worked out from the time of day, so it runs on while the app is closed.
type Clock struct {
	Minutes int `json:"minutes"`
	// TournamentID is the ID of the tournament whose round it times, or empty while it is stopped.
	TournamentID string        `json:"evening,omitempty"`
	Round        int           `json:"round,omitempty"`
	Used         time.Duration `json:"used,omitempty"` // before the last pause
	Since        time.Time     `json:"since,omitzero"` // when it was last started or resumed; zero unless it runs
}

// ReadClock reads what [Clock.String] wrote. Any other text gives a clock that is stopped.
func ReadClock(text string) Clock {
	var c Clock
	if json.Unmarshal([]byte(text), &c) != nil || c != c.Lengthened(0) {
		return Clock{Minutes: usualMinutes}
	}
	return c
}

func (c Clock) String() string {
	text, _ := json.Marshal(c) // only a year past 9999 fails, and the empty text is then a stopped clock
	return string(text)
}

// IsFor reports whether the clock has been started for a round of a tournament.
func (c Clock) IsFor(tournamentID string, round int) bool {
	return c.TournamentID == tournamentID && c.Round == round
}

// Running reports whether the clock is neither stopped nor paused.
func (c Clock) Running() bool { return !c.Since.IsZero() }

// Left is the time to go, which is 0 once it is up.
func (c Clock) Left(now time.Time) time.Duration {
	return max(time.Duration(c.Minutes)*time.Minute-c.Paused(now).Used, 0)
}

// Lengthened is the clock with more or fewer minutes, also while it runs.
func (c Clock) Lengthened(minutes int) Clock {
	c.Minutes = min(max(c.Minutes+minutes, ClockStep), mostMinutes)
	return c
}

// Started is the clock running for a round: from where it was paused in that round, or else from the start.
func (c Clock) Started(tournamentID string, round int, now time.Time) Clock {
	if !c.IsFor(tournamentID, round) {
		c = c.Stopped()
	}
	c = c.Paused(now)
	c.TournamentID, c.Round, c.Since = tournamentID, round, now.UTC()
	return c
}

// Paused is the clock standing still. A time of day that was set back counts as no time gone.
func (c Clock) Paused(now time.Time) Clock {
	if c.Running() {
		c.Used, c.Since = c.Used+max(now.Sub(c.Since), 0), time.Time{}
	}
	return c
}

// Stopped is the clock timing no round. It keeps its length for the next round.
func (c Clock) Stopped() Clock { return Clock{Minutes: c.Minutes} }
