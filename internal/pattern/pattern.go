// Package pattern compiles a regular expression when it is first used. Compiling all of them at once holds up the web app's launch.
package pattern

import (
	"regexp"
	"sync"
)

// Lazy is [regexp.MustCompile], put off until the result is called.
func Lazy(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
