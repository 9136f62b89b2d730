// Package jsonfile reads a file that holds one JSON object, however an editor
// saved it, either whole or a value at a time. A fault in its text is an [*Error].
//
// It finds where each value ends and leaves the checking to encoding/json, whose
// own Decoder is half as fast, has no limits and cannot tell the line of a fault.
package jsonfile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decoder is a place in a file, before a value.
type Decoder struct {
	in           *bufio.Reader
	size         *sizeGuard
	line         int
	depth        int
	maxValueSize int
	maxCommas    int // 0 for any number
}

// Open starts on a file. It refuses at once one that is known to be too large, or that holds no object.
func Open(r io.Reader) (*Decoder, error) {
	if Size(r) > MaxSize {
		return nil, tooLarge()
	}
	d := &Decoder{size: &sizeGuard{from: r}, line: 1, maxValueSize: 2 * MaxSize}
	text, err := asUTF8(d.size)
	if err != nil {
		return nil, err
	}
	d.in = bufio.NewReaderSize(text, 32<<10)
	switch first, err := d.peek(); {
	case errors.Is(err, io.EOF):
		return nil, &Error{Cause: Empty}
	case err != nil:
		return nil, err
	case first != '{':
		return nil, &Error{Cause: Foreign}
	}
	return d, nil
}

// asUTF8 converts UTF-16, and leaves other bytes as they are, so that those which are not UTF-8 can be refused.
// JSON starts with an ASCII character, so a zero byte beside it says as much as a byte order mark.
func asUTF8(r io.Reader) (io.Reader, error) {
	in, unmarked := bufio.NewReader(r), transform.Transformer(transform.Nop)
	start, err := in.Peek(2)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if zero := bytes.IndexByte(start, 0); zero >= 0 {
		unmarked = unicode.UTF16(unicode.Endianness(zero == 1), unicode.IgnoreBOM).NewDecoder()
	}
	return transform.NewReader(in, unicode.BOMOverride(unmarked)), nil
}

// LimitValues refuses from now on any value that is read whole and has more than about so many bytes, or commas.
func (d *Decoder) LimitValues(size, commas int) { d.maxValueSize, d.maxCommas = size, commas }

// BytesRead is how much of the file has been read.
func (d *Decoder) BytesRead() int64 { return d.size.read }

// peek passes over blanks, and returns the character after them without taking it.
func (d *Decoder) peek() (byte, error) {
	for {
		c, err := d.in.ReadByte()
		switch {
		case err != nil:
			return 0, err
		case c == '\n':
			d.line++
		case c != ' ' && c != '\t' && c != '\r':
			return c, d.in.UnreadByte()
		}
	}
}

// Kind is the first character of the next value, such as '{' or '['.
func (d *Decoder) Kind() (byte, error) {
	c, err := d.peek()
	if errors.Is(err, io.EOF) {
		return 0, &Error{Cause: Truncated}
	}
	return c, err
}

// take takes the next character if it is the one wanted.
func (d *Decoder) take(wanted byte) (bool, error) {
	c, err := d.Kind()
	if err != nil || c != wanted {
		return false, err
	}
	_, err = d.in.Discard(1)
	return true, err
}

func (d *Decoder) expect(wanted byte) error {
	taken, err := d.take(wanted)
	if err == nil && !taken {
		return d.notJSON()
	}
	return err
}

func (d *Decoder) notJSON() error { return &Error{Cause: NotJSON, Line: strconv.Itoa(d.line)} }

// Items calls a function before each item of the list that comes next. The function must read the item.
func (d *Decoder) Items(read func() error) error { return d.each('[', ']', read) }

// Members is [Decoder.Items] for an object.
func (d *Decoder) Members(read func(key string) error) error {
	return d.each('{', '}', func() error {
		text, err := d.Value()
		if err != nil {
			return err
		}
		var key string
		if text[0] != '"' || json.Unmarshal(text, &key) != nil {
			return d.notJSON()
		}
		if err := d.expect(':'); err != nil {
			return err
		}
		return read(key)
	})
}

func (d *Decoder) each(opening, closing byte, read func() error) error {
	if err := d.expect(opening); err != nil {
		return err
	}
	d.depth++
	defer func() { d.depth-- }()
	if empty, err := d.take(closing); empty || err != nil {
		return err
	}
	for {
		if err := read(); err != nil {
			return err
		}
		if ended, err := d.take(closing); ended || err != nil {
			return err
		}
		if err := d.expect(','); err != nil {
			return err
		}
	}
}

// End checks that nothing follows the file's object.
func (d *Decoder) End() error {
	_, err := d.peek()
	if errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		return err
	}
	return d.notJSON()
}
