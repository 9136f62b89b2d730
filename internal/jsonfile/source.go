package jsonfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// source gives a file to jsontext as UTF-8. It keeps what it gave, so that a
// value can be taken whole once its tokens are checked, and a fault has a line.
type source struct {
	file  *sizeGuard
	utf8  io.Reader
	limit int64 // the offset by which the present value must end
	err   error // why the file cannot be read further, other than its end

	text        []byte
	start       int64 // the offset of text
	linesBefore int
}

var errTooLong = &Error{Cause: TooLong, Max: MaxValueSize}

func newSource(r io.Reader) (*source, error) {
	if Size(r) > MaxSize {
		return nil, tooLarge()
	}
	file := &sizeGuard{from: r}
	text, err := asUTF8(file)
	return &source{file: file, utf8: text, limit: MaxValueSize}, err
}

// asUTF8 converts UTF-16, and leaves other bytes as they are, so that those which are not UTF-8 can be refused.
// JSON starts with an ASCII character, so a zero byte beside it says as much as a byte order mark.
func asUTF8(r io.Reader) (io.Reader, error) {
	in, unmarked := bufio.NewReaderSize(r, 32<<10), transform.Transformer(transform.Nop)
	start, err := in.Peek(2)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if zero := bytes.IndexByte(start, 0); zero >= 0 {
		unmarked = unicode.UTF16(unicode.Endianness(zero == 1), unicode.IgnoreBOM).NewDecoder()
	}
	return transform.NewReader(in, unicode.BOMOverride(unmarked)), nil
}

func (s *source) Read(into []byte) (int, error) {
	if s.end() > s.limit {
		s.err = errTooLong
		return 0, s.err
	}
	n, err := s.utf8.Read(into)
	s.text = append(s.text, into[:n]...)
	if !errors.Is(err, io.EOF) {
		s.err = err
	}
	return n, err
}

func (s *source) end() int64 { return s.start + int64(len(s.text)) }

func (s *source) from(offset int64) []byte { return s.text[offset-s.start:] }

func (s *source) forgetBefore(offset int64) {
	s.linesBefore, s.text, s.start = s.linesUpTo(offset), s.from(offset), offset
}

func (s *source) linesUpTo(offset int64) int {
	return s.linesBefore + bytes.Count(s.text[:offset-s.start], []byte("\n"))
}

func (s *source) lineAt(offset int64) string { return strconv.Itoa(s.linesUpTo(offset) + 1) }

// endsAt reports whether only a few blanks follow an offset.
func (s *source) endsAt(offset int64) bool {
	_, err := io.CopyN(io.Discard, s, 1024)
	return errors.Is(err, io.EOF) && len(trimBlanks(s.from(offset))) == 0
}

const blanks = " \t\r\n"

func trimBlanks(text []byte) []byte { return bytes.TrimLeft(text, blanks) }
