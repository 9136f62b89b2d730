// Package clocale names English where the system's locale is C, which names no
// language. Otherwise Fyne logs an error as it is loaded, even for a subcommand.
// Packages start in the order of their paths, so this one starts before Fyne's.
package clocale

import (
	"os"
	"strings"
)

func init() {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		locale := os.Getenv(name)
		if locale == "" {
			continue
		}
		if base, _, _ := strings.Cut(locale, "."); base == "C" || base == "POSIX" {
			// LANGUAGE counts beside C.UTF-8, but not beside plain C. Neither call can fail.
			_ = os.Setenv(name, "C.UTF-8")
			if os.Getenv("LANGUAGE") == "" {
				_ = os.Setenv("LANGUAGE", "en")
			}
		}
		return
	}
}
