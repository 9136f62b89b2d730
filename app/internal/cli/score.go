package cli

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"couillon/app/internal/words"
	"couillon/scoring"
)

func defineScore(e *Env, flags *flag.FlagSet) func([]string) error {
	asJSON := flags.Bool("json", false, "")
	return func(files []string) error {
		matches, err := e.matches(files)
		if err != nil {
			return err
		}
		out := bufio.NewWriter(e.Out)
		for i, m := range matches {
			if *asJSON {
				err = json.NewEncoder(out).Encode(scoreLineOf(m))
			} else {
				err = writeMatchText(out, e.say, m, i > 0)
			}
			if err != nil {
				return err
			}
		}
		return out.Flush()
	}
}

// scoreLine is a line of "score -json". Other programs rely on its shape.
type scoreLine struct {
	Steps     []scoreStep   `json:"steps"`
	Winner    *scoring.Side `json:"winner"`
	Uncounted int           `json:"uncounted"`
}

type scoreStep struct {
	Left  []int `json:"left"`
	Carry int   `json:"carry"`
	Cows  []int `json:"cows,omitempty"`
}

func scoreLineOf(m scoring.Match) scoreLine {
	s := m.Score()
	r := scoreLine{Steps: make([]scoreStep, len(s.Steps)), Uncounted: s.Uncounted}
	for i, step := range s.Steps {
		r.Steps[i] = scoreStep{Left: step.Left[:m.Variant.Sides], Carry: step.Carry}
		if m.Variant.Cows > 0 {
			r.Steps[i].Cows = step.Cows[:m.Variant.Sides]
		}
	}
	if s.Over() {
		r.Winner = &s.Winner
	}
	return r
}

func writeMatchText(out io.Writer, say *words.Words, m scoring.Match, apart bool) error {
	var text strings.Builder
	if apart {
		text.WriteString("\n")
	}
	s := m.Score()
	fmt.Fprintln(&text, say.Variant(m.Variant))
	for i := range m.Deals {
		fmt.Fprintf(&text, "%3s\t%s\t%s\n", words.EntryNumber(m, i), printable(say.DealAt(m, i)), printable(say.After(m, s, i)))
	}
	fmt.Fprintln(&text, printable(say.Standing(m, s)))
	aligned := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(aligned, text.String()); err != nil {
		return err
	}
	return aligned.Flush()
}

// printable keeps a name from breaking a line or steering the terminal. Accents are composed, as columns are aligned by characters.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, norm.NFC.String(text))
}
