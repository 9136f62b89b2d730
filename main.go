// Couillon is a chalk scoreboard for the Couillon family of card games.
package main

import (
	_ "embed"
	"os"

	"couillon/app"
)

// Embedded, because an installed program has no FyneApp.toml beside it.
//
//go:embed FyneApp.toml
var metadata string

func main() { os.Exit(app.Run(metadata, os.Args[1:])) }
