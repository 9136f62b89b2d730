package cli

import (
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// asciiJSON writes JSON with every character beyond ASCII as an escape. Windows
// PowerShell 5 reads a program's output in a DOS code page and saves it as
// UTF-16, which only ASCII survives.
type asciiJSON struct {
	to      io.Writer
	partial []byte // the first bytes of a character that the next write completes
	escaped []byte
}

func (a *asciiJSON) Write(text []byte) (int, error) {
	a.escaped = a.escaped[:0]
	for _, c := range text {
		if c < utf8.RuneSelf {
			a.escaped = append(a.escaped, c)
			continue
		}
		a.partial = append(a.partial, c)
		if utf8.FullRune(a.partial) {
			r, _ := utf8.DecodeRune(a.partial)
			for _, unit := range utf16.AppendRune(nil, r) {
				a.escaped = fmt.Appendf(a.escaped, `\u%04x`, unit)
			}
			a.partial = a.partial[:0]
		}
	}
	if _, err := a.to.Write(a.escaped); err != nil {
		return 0, err
	}
	return len(text), nil
}
