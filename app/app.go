// Package app joins the command line to the window. It exists for the main
// package, which cannot reach app/internal; it is no API.
package app

import (
	"cmp"
	"errors"
	"image"
	"os"
	"time"

	"github.com/BurntSushi/toml"

	"couillon/app/internal/cli"
	"couillon/app/internal/host/native"
	"couillon/app/internal/store/database"
	_ "couillon/app/internal/system/clocale" // for its init
	"couillon/app/internal/system/localzone"
	"couillon/app/internal/ui"
	"couillon/app/internal/ui/services"
)

// Run runs the program with the text of FyneApp.toml, and returns its exit code.
func Run(metadata string, args []string) int {
	localzone.Restore()
	var meta struct {
		Website string // the web app's address
		Details struct{ Version string }
	}
	if _, err := toml.Decode(metadata, &meta); err != nil {
		panic(err)
	}
	version := meta.Details.Version
	return cli.Run(args, cli.Env{
		Version: version, In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Now: time.Now,
		Open: func(w cli.Window) error { return openWindow(w, version, meta.Website) },
	})
}

// openWindow shows the screens on the native host until the window is closed.
func openWindow(w cli.Window, version, webAddress string) error {
	window, err := native.Open(database.AppID, version)
	if errors.Is(err, native.ErrNoDisplay) {
		return cli.NoDisplayError{}
	} else if err != nil {
		return err
	}
	running := ui.Launch(window, services.Options{Version: version, Data: w.Data, Language: w.Language, WebAddress: webAddress})
	window.Run(cmp.Or(w.Size, image.Pt(1280, 800)))
	return running.CloseStore()
}
