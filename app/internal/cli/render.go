package cli

import (
	"bytes"
	"flag"
	"image/png"
	"os"

	"couillon/app/internal/picture"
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
		var data bytes.Buffer
		if err := png.Encode(&data, picture.Match(e.say, matches[0], size)); err != nil {
			return err
		}
		if *out == "-" {
			_, err = data.WriteTo(e.Out)
		} else {
			err = os.WriteFile(*out, data.Bytes(), 0o666)
		}
		if err != nil {
			return fileError{*out, err}
		}
		return nil
	}
}
