package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"couillon/app/internal/words"
	"couillon/scoring/tournament"
)

func defineDraw(e *Env, flags *flag.FlagSet) func([]string) error {
	rounds, seed := flags.Int("rounds", 4, ""), flags.Int64("seed", rand.Int64N(1_000_000), "")
	pairs, asJSON := flags.Bool("pairs", false, ""), flags.Bool("json", false, "")
	readOptions := e.defineRosterFlags(flags)
	return func(files []string) error {
		t := &tournament.Evening{Seed: uint64(*seed), Pairs: *pairs}
		if err := t.SetRounds(*rounds); err != nil {
			return usageError("-rounds: " + e.say.Error(err))
		}
		options, err := readOptions()
		if err != nil {
			return err
		}
		name, err := e.oneFile(files)
		if err != nil {
			return err
		}
		if err := e.withFile(name, func(r io.Reader) error { return e.drawRoster(t, r, options) }); err != nil {
			return err
		}
		if repeats := e.say.Repeats(t.Repeats()); repeats != "" {
			_, _ = fmt.Fprintln(e.Err, "couillon:", e.say.T("evening.unavoidable", "Repeats", repeats))
		}
		if *asJSON {
			encoder := json.NewEncoder(&asciiJSON{to: e.Out})
			encoder.SetEscapeHTML(false)
			return encoder.Encode(seatingOf(t))
		}
		_, err = fmt.Fprintf(e.Out, "%s%s\n", seatingText(e.say, t), e.say.T("evening.seed", "N", strconv.FormatInt(*seed, 10)))
		return err
	}
}

// drawRoster draws the tournament for a roster.
func (e *Env) drawRoster(t *tournament.Evening, r io.Reader, options rosterOptions) error {
	entrants, err := e.readRoster(r, t.Pairs, options)
	if err != nil {
		return err
	}
	if err := t.Join(entrants...); err != nil {
		return err
	}
	return t.Announce(0) // refused if too few to fill a table
}

// seating is the output of "draw -json". Other programs rely on its shape.
type seating struct {
	Rounds []seatedRound `json:"rounds"`
}

type seatedRound struct {
	Tables [][]string `json:"tables"`
	Out    []string   `json:"out"`
}

func seatingOf(e *tournament.Evening) seating {
	var s seating
	for _, r := range e.Rounds {
		round := seatedRound{Out: []string{}}
		for _, t := range r.Tables {
			round.Tables = append(round.Tables, e.Names(t))
		}
		for _, out := range r.Out {
			round.Out = append(round.Out, e.Entrants[out].Names()...)
		}
		s.Rounds = append(s.Rounds, round)
	}
	return s
}

func seatingText(say *words.Words, e *tournament.Evening) string {
	var text strings.Builder
	for i, r := range seatingOf(e).Rounds {
		fmt.Fprintln(&text, say.Round(i))
		for t, n := range r.Tables {
			sides := say.T("evening.against", "A", n[0]+" & "+n[2], "B", n[1]+" & "+n[3])
			fmt.Fprintf(&text, "  %-*s  %s\n", len(say.Table(len(r.Tables)-1)), say.Table(t), printable(sides))
		}
		if len(r.Out) > 0 {
			fmt.Fprintf(&text, "  %s\n", printable(say.SittingOut(r.Out)))
		}
		text.WriteString("\n")
	}
	return text.String()
}
