package cli

import (
	"flag"
	"image/png"
	"io"
	"time"

	"couillon/app/internal/drawing/picture"
	"couillon/app/internal/words"
)

type noMatches struct{}

func (noMatches) Error() string                   { return "no matches" }
func (noMatches) Explain(say *words.Words) string { return say.T("cli.no-matches") }

func defineRender(e *Env, flags *flag.FlagSet) func([]string) error {
	sizeText, out := flags.String("size", "1280x800", ""), flags.String("o", "", "")
	return func(files []string) error {
		size, err := e.size(*sizeText, "")
		if err != nil {
			return err
		}
		if *out == "" {
			return usageError(e.say.T("cli.no-output"))
		}
		matches, err := e.matches(files)
		if err != nil {
			return err
		}
		if len(matches) == 0 {
			return fileError{files[0], noMatches{}}
		}
		board := picture.Match(words.In(e.say.Code), matches[0], time.Local, size)
		return e.writeTo(*out, func(w io.Writer) error { return png.Encode(w, board) })
	}
}
