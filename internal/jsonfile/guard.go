package jsonfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"strconv"
	"unicode/utf8"
)

// Limits on a file. The size holds the backup of over 100,000 matches.
const (
	MaxSize    = 512 << 20
	maxNesting = 32
)

// Size is the size of the file behind a reader, or 0 if that is not known.
func Size(r io.Reader) int64 {
	switch r := r.(type) {
	case interface{ Stat() (fs.FileInfo, error) }:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	case interface{ Size() int64 }:
		return r.Size()
	}
	return 0
}

// sizeGuard counts a file's bytes, and refuses too many.
type sizeGuard struct {
	from io.Reader
	read int64
}

func tooLarge() error { return &Error{Cause: TooLarge, Max: MaxSize >> 20} }

func (g *sizeGuard) Read(into []byte) (int, error) {
	n, err := g.from.Read(into)
	g.read += int64(n)
	if g.read > MaxSize {
		return 0, tooLarge()
	}
	return n, err
}

// textGuard checks what encoding/json does not: the encoding, the nesting and
// the length of one value. It also counts lines, for messages.
type textGuard struct {
	from *bufio.Reader

	lineEnds          int
	depth             int
	inString, escaped bool
	partial           []byte // the first bytes of a character that the next read completes
	valueSize         int    // bytes read since the last value ended
	maxValueSize      int    // 0 for no limit
	err               error
}

func (g *textGuard) Read(into []byte) (int, error) {
	if g.err == nil && g.maxValueSize > 0 && g.valueSize > g.maxValueSize {
		g.err = &Error{Cause: TooLong, Max: g.maxValueSize}
	}
	if g.err != nil {
		return 0, g.err
	}
	const most = 64 << 10 // so that a limit is noticed soon after it is passed
	n, err := g.from.Read(into[:min(len(into), most)])
	g.valueSize += n
	// The text before a fault is passed on, since the decoder may find an earlier one in it.
	n = g.check(into[:n])
	if g.err == nil {
		g.err = err
	}
	if n == 0 {
		return 0, g.err
	}
	return n, nil
}

// check returns how many of some bytes come before the first fault.
func (g *textGuard) check(text []byte) int {
	for i, c := range text {
		if (c >= utf8.RuneSelf || len(g.partial) > 0) && !g.continuesUTF8(c) {
			// Guessing a code page could change a name without a word.
			g.err = &Error{Cause: NotUnicode, Line: g.line(nil)}
			return i
		}
		switch {
		case c == '\n':
			g.lineEnds++
		case g.escaped:
			g.escaped = false
		case c == '"':
			g.inString = !g.inString
		case g.inString:
			g.escaped = c == '\\'
		case c == '}' || c == ']':
			g.depth--
		case c == '{' || c == '[':
			g.depth++
			if g.depth > maxNesting {
				g.err = &Error{Cause: TooDeep, Max: maxNesting}
				return i
			}
		}
	}
	return len(text)
}

func (g *textGuard) continuesUTF8(c byte) bool {
	g.partial = append(g.partial, c)
	if !utf8.FullRune(g.partial) {
		return true
	}
	valid := utf8.Valid(g.partial)
	g.partial = g.partial[:0]
	return valid
}

// line is the line on which the last bytes that were read begin.
func (g *textGuard) line(lastBytes []byte) string {
	return strconv.Itoa(1 + g.lineEnds - bytes.Count(lastBytes, []byte("\n")))
}

// onlyBlanksFollow reads on, and reports whether the file ends without another character.
func (g *textGuard) onlyBlanksFollow() bool {
	buffer := make([]byte, 4096)
	for {
		n, err := g.Read(buffer)
		if len(bytes.TrimLeft(buffer[:n], blanks)) > 0 || err != nil {
			return errors.Is(err, io.EOF)
		}
	}
}

const blanks = " \t\r\n"
