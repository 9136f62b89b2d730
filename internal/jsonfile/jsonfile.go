// Package jsonfile reads a file that holds one JSON object, however an editor
// saved it, either whole or a value at a time. A fault in its text is an
// [*Error], which comes as soon as the fault has been read.
package jsonfile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"couillon/internal/utf16text"
)

// Decoder is a place in a file, before a value.
type Decoder struct {
	json *json.Decoder
	size *sizeGuard
	text *textGuard
}

// Open starts on a file. It refuses at once one that is known to be too large, or that holds no object.
func Open(r io.Reader) (*Decoder, error) {
	if Size(r) > MaxSize {
		return nil, tooLarge()
	}
	size := &sizeGuard{from: r}
	in := bufio.NewReader(utf16text.NewReader(size))
	d := &Decoder{size: size, text: &textGuard{from: in}}
	d.json = json.NewDecoder(d.text)
	for {
		c, err := in.ReadByte()
		switch {
		case errors.Is(err, io.EOF):
			return nil, &Error{Cause: Empty}
		case err != nil:
			return nil, err
		case c == '{':
			return d, in.UnreadByte()
		case c == '\n':
			d.text.lineEnds++
		case strings.IndexByte(blanks, c) < 0:
			return nil, &Error{Cause: Foreign}
		}
	}
}

// LimitValues refuses from now on any value that is read whole and has more than about so many bytes.
func (d *Decoder) LimitValues(size int) { d.text.maxValueSize = size }

// BytesRead is how much of the file has been read.
func (d *Decoder) BytesRead() int64 { return d.size.read }

// Value reads the next value whole.
func (d *Decoder) Value() (json.RawMessage, error) {
	var value json.RawMessage
	err := d.json.Decode(&value)
	d.text.valueSize = 0
	return value, d.locate(err)
}

// Kind is the first character of the next value, such as '{' or '['. It is 0 where there is no value.
func (d *Decoder) Kind() byte {
	// The decoder cannot look past a colon without taking the value, so the text after it is searched here.
	buffered := bufio.NewReaderSize(d.json.Buffered(), 16)
	for c, err := buffered.ReadByte(); err == nil; c, err = buffered.ReadByte() {
		if strings.IndexByte(blanks+":", c) < 0 {
			return c
		}
	}
	for size := 1; ; size++ {
		ahead, err := d.text.from.Peek(size)
		if err != nil {
			return 0
		}
		if c := ahead[size-1]; strings.IndexByte(blanks+":", c) < 0 {
			return c
		}
	}
}

// Items calls a function before each item of the list that comes next. The function must read the item.
func (d *Decoder) Items(read func() error) error {
	if _, err := d.json.Token(); err != nil {
		return d.locate(err)
	}
	for d.json.More() {
		if err := read(); err != nil {
			return err
		}
	}
	_, err := d.json.Token()
	return d.locate(err)
}

// Members is [Decoder.Items] for an object.
func (d *Decoder) Members(read func(key string) error) error {
	return d.Items(func() error {
		token, err := d.json.Token()
		if err != nil {
			return d.locate(err)
		}
		key, _ := token.(string) // the decoder allows nothing else here
		return read(key)
	})
}

// End checks that nothing follows the file's object.
func (d *Decoder) End() error {
	d.json.More() // it passes over blanks
	if rest := bytes.TrimLeft(d.unread(), blanks); len(rest) > 0 {
		return &Error{Cause: NotJSON, Line: d.text.line(rest)}
	}
	if !errors.Is(d.text.err, io.EOF) {
		return d.text.err
	}
	return nil
}

func (d *Decoder) unread() []byte {
	text, _ := io.ReadAll(d.json.Buffered()) // it is in memory
	return text
}

// locate turns an error of encoding/json into one that names the cause and the line.
func (d *Decoder) locate(err error) error {
	if errors.Is(d.text.err, io.EOF) && (errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)) {
		return &Error{Cause: Truncated}
	}
	if _, isSyntax := errors.AsType[*json.SyntaxError](err); !isSyntax {
		return err
	}
	// A stream's errors have no usable offset, so the value that failed is read again by itself.
	rest := bytes.TrimLeft(d.unread(), blanks)
	if again, ok := errors.AsType[*json.SyntaxError](json.NewDecoder(bytes.NewReader(rest)).Decode(new(json.RawMessage))); ok {
		rest = rest[max(again.Offset-1, 0):]
	}
	line := d.text.line(rest)
	if len(bytes.TrimLeft(rest, blanks)) == 0 && d.text.onlyBlanksFollow() {
		return &Error{Cause: Truncated} // an editor has ended the cut line
	}
	return &Error{Cause: NotJSON, Line: line}
}
