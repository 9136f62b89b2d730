// Package utf16text reads text that Windows programs saved as UTF-16.
package utf16text

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// Detect knows UTF-16 by its byte order mark, or by the zero half of its first
// character. It returns nil for anything else.
func Detect(start []byte) binary.ByteOrder {
	switch {
	case len(start) < 2:
	case start[0] == 0xFF && start[1] == 0xFE, start[0] != 0 && start[1] == 0:
		return binary.LittleEndian
	case start[0] == 0xFE && start[1] == 0xFF, start[0] == 0 && start[1] != 0:
		return binary.BigEndian
	}
	return nil
}

// NewReader converts UTF-16 to UTF-8 and passes anything else through. It drops a byte order mark.
func NewReader(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	start, err := in.Peek(3)
	if err != nil && !errors.Is(err, io.EOF) {
		return failedReader{err}
	}
	order := Detect(start)
	if order == nil {
		if bytes.Equal(start, []byte("\uFEFF")) {
			_, _ = in.Discard(3) // the bytes are in the buffer
		}
		return in
	}
	if order.Uint16(start) == 0xFEFF {
		_, _ = in.Discard(2) // the bytes are in the buffer
	}
	return &converter{in: in, order: order}
}

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }

type converter struct {
	in        *bufio.Reader
	order     binary.ByteOrder
	converted bytes.Buffer
	err       error
}

func (c *converter) Read(into []byte) (int, error) {
	for c.converted.Len() == 0 && c.err == nil {
		c.convertMore()
	}
	if c.converted.Len() == 0 {
		return 0, c.err
	}
	return c.converted.Read(into)
}

func (c *converter) convertMore() {
	var data []byte
	data, c.err = c.in.Peek(c.in.Size())
	end := len(data) - len(data)%2
	if c.err == nil {
		end -= 2 // the last unit may be the first half of a character
	}
	at := 0
	for ; at < end; at += 2 {
		r := rune(c.order.Uint16(data[at:]))
		if utf16.IsSurrogate(r) && at+4 <= len(data) {
			r = utf16.DecodeRune(r, rune(c.order.Uint16(data[at+2:])))
			if r != utf8.RuneError {
				at += 2
			}
		}
		c.converted.WriteRune(r)
	}
	_, _ = c.in.Discard(at) // the bytes are in the buffer
}
