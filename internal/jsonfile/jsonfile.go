// Package jsonfile reads a file that holds one JSON object, a value at a time.
// To [jsontext] it adds UTF-16, limits, and the line of a fault, which is an [*Error].
package jsonfile

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"
)

// The limits of one value that is read whole.
const (
	MaxValueSize = 16 << 20 // bytes
	MaxElements  = 500_000  // of lists and objects, at any depth
	maxNesting   = 32
)

// Lenient leaves two checks to the caller. Keys are compared without their case, which
// jsontext cannot do, and half of an escaped surrogate pair is no reason to refuse a file.
var Lenient = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

// Decoder is a place in a file, before a value.
type Decoder struct {
	tokens *jsontext.Decoder
	source *source
}

// Open starts on a file. It refuses at once one that is known to be too large, or that holds no object.
func Open(r io.Reader) (*Decoder, error) {
	source, err := newSource(r)
	if err != nil {
		return nil, err
	}
	d := &Decoder{jsontext.NewDecoder(source, Lenient...), source}
	switch {
	case d.tokens.PeekKind() == '{':
		return d, nil
	case errors.Is(source.err, errTooLong):
		return nil, &Error{Cause: TooLarge, Max: MaxValueSize >> 20}
	case len(trimBlanks(source.text)) > 0:
		return nil, &Error{Cause: Foreign}
	case source.err != nil:
		return nil, source.err
	}
	return nil, &Error{Cause: Empty}
}

// BytesRead is how much of the file has been read.
func (d *Decoder) BytesRead() int64 { return d.source.file.read }

// Offset is the place in the file's text, as UTF-8, where what was last read ends.
func (d *Decoder) Offset() int64 { return d.tokens.InputOffset() }

// Since is the text that was read from an offset on, without the colon or comma before it.
func (d *Decoder) Since(offset int64) []byte {
	text := d.source.from(offset)
	length := d.Offset() - offset
	return bytes.TrimLeft(text[:length:length], blanks+":,")
}

// Forget frees the text that was read so far. [Decoder.Since] can no longer give it.
func (d *Decoder) Forget() { d.source.forgetBefore(d.Offset()) }

// Kind is the kind of the next value, such as '{' or '['.
func (d *Decoder) Kind() (jsontext.Kind, error) {
	if kind := d.tokens.PeekKind(); kind != 0 {
		return kind, nil
	}
	_, err := d.tokens.ReadToken()
	return 0, d.fault(err)
}

// Each calls a function before each item of the list or object that comes next. The
// function must read the item. The items of a list have the empty key.
func (d *Decoder) Each(read func(key string) error) error {
	opening, err := d.tokens.ReadToken()
	if err != nil {
		return d.fault(err)
	}
	for hasKeys := opening.Kind() == '{'; ; {
		d.source.limit = d.Offset() + MaxValueSize
		if next := d.tokens.PeekKind(); next == ']' || next == '}' {
			_, err := d.tokens.ReadToken()
			return d.fault(err)
		}
		var key []byte
		if hasKeys {
			quoted, err := d.Value()
			if err != nil {
				return err
			}
			key, _ = jsontext.AppendUnquote(nil, quoted) // half a surrogate pair becomes U+FFFD
		}
		if err := read(string(key)); err != nil {
			return err
		}
	}
}

// Value reads the next value whole. It is valid JSON and valid UTF-8.
func (d *Decoder) Value() ([]byte, error) {
	const tokensInAnElement = 3 // at most: a key and two brackets
	start, outside := d.Offset(), d.tokens.StackDepth()
	for tokens := 0; tokens == 0 || d.tokens.StackDepth() > outside; tokens++ {
		switch _, err := d.tokens.ReadToken(); {
		case err != nil:
			return nil, d.fault(err)
		case d.tokens.StackDepth() > maxNesting:
			return nil, &Error{Cause: TooDeep, Max: maxNesting}
		case tokens > tokensInAnElement*MaxElements:
			return nil, &Error{Cause: TooMany, Max: MaxElements}
		}
	}
	text := d.Since(start)
	if !utf8.Valid(text) { // guessing a code page could change a name without a word
		_, valid, _ := transform.Bytes(encoding.UTF8Validator, text)
		return nil, &Error{Cause: NotUnicode, Line: d.source.lineAt(d.Offset() - int64(len(text)-valid))}
	}
	return text, nil
}

// End checks that nothing follows the file's object.
func (d *Decoder) End() error {
	d.tokens.PeekKind()
	if rest := trimBlanks(d.source.from(d.Offset())); len(rest) > 0 {
		return &Error{Cause: NotJSON, Line: d.source.lineAt(d.source.end() - int64(len(rest)))}
	}
	return d.source.err
}

// fault tells a file that is cut short from one with a wrong character.
func (d *Decoder) fault(err error) error {
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case err == nil:
		return nil
	case !isSyntax:
		return cmp.Or(d.source.err, err)
	case errors.Is(err, io.ErrUnexpectedEOF), d.source.endsAt(syntax.ByteOffset): // an editor may have ended the cut line
		return &Error{Cause: Truncated}
	}
	return &Error{Cause: NotJSON, Line: d.source.lineAt(syntax.ByteOffset)}
}
