// Package app joins the command line to the window. It exists for the main
// package, which cannot reach app/internal; it is no API.
package app

import (
	"os"
	"time"

	"github.com/BurntSushi/toml"

	"couillon/app/internal/android"
	"couillon/app/internal/cli"
	_ "couillon/app/internal/clocale" // for its init
	"couillon/app/internal/ui"
)

// Run runs the program with the text of FyneApp.toml, and returns its exit code.
func Run(metadata string, args []string) int {
	android.RestoreTimeZone()
	var meta struct{ Details struct{ Version string } }
	if _, err := toml.Decode(metadata, &meta); err != nil {
		panic(err)
	}
	version := meta.Details.Version
	return cli.Run(args, cli.Env{
		Version: version, In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Now: time.Now,
		Open: func(w cli.Window) error {
			return ui.Run(ui.Options{Version: version, Data: w.Data, Language: w.Language, Size: w.Size})
		},
	})
}
