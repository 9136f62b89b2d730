package cli

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"couillon/app/internal/words"
	"couillon/scoring"
)

// Window is what the command line asks of the app's window.
type Window struct {
	Data     string      // empty for the platform's folder
	Language string      // empty for the one last chosen, or the system's
	Size     image.Point // zero for the usual
}

// Env is the world that a command runs in.
type Env struct {
	Version  string
	In       io.Reader
	Out, Err io.Writer
	Now      func() time.Time
	Open     func(Window) error // shows the window until it is closed
	say      *words.Words
}

// command defines its flags and returns what to run once they are parsed.
type command struct {
	name, usage string
	define      func(e *Env, flags *flag.FlagSet) func(files []string) error
}

var window = command{"", "[-data DIR] [-lang " + languageChoices() + "] [-size WxH]", defineWindow}

func languageChoices() string {
	var codes []string
	for _, l := range words.Languages {
		codes = append(codes, l.Code)
	}
	return strings.Join(codes, "|")
}

var commands = []command{
	{"score", "[-json] FILE", defineScore},
	{"render", "[-size WxH] -o OUT.png FILE", defineRender},
	{"import", "[-data DIR] FILE...", defineImport},
	{"export", "[-data DIR] [-csv [-utf16]] [-o FILE]", defineExport},
	{"repair", "[-data DIR]", defineRepair},
	{"draw", "[-rounds N] [-seed N] [-pairs] [-columns LIST] [-encoding NAME] [-sheet NAME] [-json] ROSTER", defineDraw},
	{"season", "[-best N] [-least N] [-layout KIND] [-figures KIND] [-results LIST] [-repeats replace|count] [-columns LIST] [-encoding NAME] [-sheet NAME] [-json] RANKING...", defineSeason},
}

// usageError is a command line that makes no sense, as against input that is bad.
type usageError string

func (u usageError) Error() string { return string(u) }

// fileError is a fault in a named file.
type fileError struct {
	name string
	err  error
}

func (f fileError) Error() string { return f.name + ": " + f.err.Error() }

func (f fileError) Unwrap() error { return f.err }

// Explain puts the fault in the user's language.
func (f fileError) Explain(say *words.Words) string { return f.name + ": " + say.Error(f.err) }

// Run runs a command line, and returns the exit code: 1 for bad input, 2 for bad usage.
func Run(args []string, e Env) int {
	// macOS may give an app that it opens for the first time a process serial number.
	if len(args) > 0 && strings.HasPrefix(args[0], "-psn_") {
		args = args[1:]
	}
	c := window
	for _, known := range commands {
		if len(args) > 0 && args[0] == known.name {
			c, args = known, args[1:]
			break
		}
	}
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	version, language := flags.Bool("version", false, ""), flags.String("lang", "", "")
	run := c.define(&e, flags)

	err := flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		e.language(*language)
		_, _ = fmt.Fprint(e.Out, e.help(c))
		return 0
	case err != nil:
		err = usageError(e.language(*language).T("cli.bad-flag", "Error", err.Error()))
	case *language != "" && !words.Speaks(*language):
		err = usageError(e.language("").T("cli.bad-language", "Value", *language))
	case *version:
		_, err = fmt.Fprintln(e.Out, "couillon", e.Version)
	default:
		if c.name != "" { // the window loads its own, which may be another
			e.language(*language)
		}
		err = run(flags.Args())
	}
	if usage, ok := errors.AsType[usageError](err); ok {
		e.language(*language)
		_, _ = fmt.Fprintf(e.Err, "couillon: %s\n\n%s", usage, e.help(c))
		return 2
	}
	if err != nil {
		_, _ = fmt.Fprintln(e.Err, "couillon:", e.language(*language).Error(err))
		return 1
	}
	return 0
}

// language loads a catalogue at first need: the one named, or the system's.
func (e *Env) language(code string) *words.Words {
	if e.say == nil {
		if !words.Speaks(code) {
			code = words.System()
		}
		e.say = words.In(code)
	}
	return e.say
}

func (e *Env) help(c command) string {
	shown := []command{c}
	if c.name == "" {
		shown = append(shown, commands...)
	}
	var text strings.Builder
	for _, c := range shown {
		does := e.say.T("cli.window")
		if c.name != "" {
			does = e.say.T("cli.does." + c.name)
		}
		fmt.Fprintf(&text, "  %s %s\n      %s\n", strings.TrimSpace("couillon "+c.name), c.usage, does)
	}
	return e.say.T("cli.usage") + "\n" + text.String() + "\n" + e.say.T("cli.notes") + "\n"
}

func defineWindow(e *Env, flags *flag.FlagSet) func([]string) error {
	data, size := flags.String("data", "", ""), flags.String("size", "", "")
	return func(rest []string) (err error) {
		w := Window{Data: *data, Language: flags.Lookup("lang").Value.String()}
		if len(rest) > 0 {
			return usageError(e.language(w.Language).T("cli.unknown-command", "Value", rest[0]))
		}
		if *size != "" {
			if w.Size, err = e.size(*size, w.Language); err != nil {
				return err
			}
		}
		return e.Open(w)
	}
}

func (e *Env) size(text, language string) (image.Point, error) {
	const least, most = 16, 8192
	w, h, _ := strings.Cut(strings.ToLower(text), "x")
	width, _ := strconv.Atoi(w) // what is no number gives 0, which is refused below
	height, _ := strconv.Atoi(h)
	if min(width, height) < least || max(width, height) > most {
		return image.Point{}, usageError(e.language(language).T("cli.bad-size", "Value", text, "Min", strconv.Itoa(least), "Max", strconv.Itoa(most)))
	}
	return image.Pt(width, height), nil
}

func isFlag(argument string) bool { return len(argument) > 1 && argument[0] == '-' }

// oneFile is the only file of a command that takes one.
func (e *Env) oneFile(files []string) (string, error) {
	if len(files) != 1 {
		return "", usageError(e.say.T("cli.one-file"))
	}
	return files[0], nil
}

// withFile opens a file, or standard input for "-", and names it in any error.
func (e *Env) withFile(name string, use func(io.Reader) error) error {
	in := e.In
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return fileError{name, err}
		}
		defer file.Close()
		in = file
	}
	if err := use(in); err != nil {
		return fileError{name, err}
	}
	return nil
}

// matches reads the matches of a command's only file.
func (e *Env) matches(files []string) ([]scoring.Match, error) {
	name, err := e.oneFile(files)
	if err != nil {
		return nil, err
	}
	var matches []scoring.Match
	err = e.withFile(name, func(r io.Reader) error {
		_, err := scoring.ReadItems(r, nil, func(item scoring.Item) error {
			m, err := scoring.ReadMatch(item.JSON, len(matches)+1)
			matches = append(matches, m)
			return err
		})
		return err
	})
	return matches, err
}
