package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"unicode/utf8"
)

const maxNesting = 32

// Value reads the next value whole. It is valid JSON and valid UTF-8.
func (d *Decoder) Value() (json.RawMessage, error) {
	if _, err := d.Kind(); err != nil {
		return nil, err
	}
	var text []byte
	commas := 0
	for end := (endFinder{outerDepth: d.depth}); !end.found; {
		_, err := d.in.Peek(1)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		buffered, _ := d.in.Peek(d.in.Buffered()) // they are there
		n := end.scan(buffered)
		text = append(text, buffered[:n]...)
		commas += bytes.Count(buffered[:n], []byte(","))
		_, _ = d.in.Discard(n)
		switch {
		case d.maxCommas > 0 && commas > d.maxCommas:
			return nil, &Error{Cause: TooMany, Max: d.maxCommas}
		case end.outerDepth+end.depth > maxNesting:
			return nil, &Error{Cause: TooDeep, Max: maxNesting}
		case len(text) > d.maxValueSize:
			return nil, &Error{Cause: TooLong, Max: d.maxValueSize}
		}
	}
	switch {
	case !json.Valid(text):
		return nil, d.syntaxFault(text)
	case !utf8.Valid(text):
		// Guessing a code page could change a name without a word.
		return nil, &Error{Cause: NotUnicode, Line: d.lineAt(text, firstInvalid(text))}
	}
	d.line += bytes.Count(text, []byte("\n"))
	return text, nil
}

// endFinder finds the end of a value by its quotes and brackets.
type endFinder struct {
	outerDepth, depth int
	inString, escaped bool
	found             bool
}

// scan returns how many of the next bytes belong to the value. It stops early where the text cannot be JSON.
func (e *endFinder) scan(text []byte) int {
	for i, c := range text {
		switch {
		case e.escaped:
			e.escaped = false
		case c == '"':
			e.inString = !e.inString
			e.found = !e.inString && e.depth == 0
		case e.inString:
			e.escaped = c == '\\'
		case c == '{' || c == '[':
			e.depth++
			e.found = e.outerDepth+e.depth > maxNesting
		case e.depth == 0 && (c == ',' || c == '}' || c == ']' || c <= ' '): // the end of a number or a word
			e.found = true
			return i
		case c == '}' || c == ']':
			e.depth--
			e.found = e.depth == 0
		default:
			e.found = !allowedOutsideStrings[c]
		}
		if e.found {
			return i + 1
		}
	}
	return len(text)
}

var allowedOutsideStrings = func() (allowed [256]bool) {
	for _, c := range []byte(" \t\r\n,:0123456789+-.Ee" + "true" + "false" + "null") {
		allowed[c] = true
	}
	return allowed
}()

func (d *Decoder) syntaxFault(text []byte) error {
	// Only a decoder tells an early end from a wrong character. An editor may have ended the cut line.
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimRight(text, " \t\r\n")))
	err := decoder.Decode(new(json.RawMessage))
	offset := int(decoder.InputOffset())
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = max(int(syntax.Offset)-1, 0)
	}
	line := d.lineAt(text, offset)
	if _, end := d.peek(); errors.Is(err, io.ErrUnexpectedEOF) && errors.Is(end, io.EOF) {
		return &Error{Cause: Truncated}
	}
	return &Error{Cause: NotJSON, Line: line}
}

func firstInvalid(text []byte) int {
	at := 0
	for {
		r, size := utf8.DecodeRune(text[at:])
		if r == utf8.RuneError && size <= 1 {
			return at
		}
		at += size
	}
}

// lineAt is the line of a place in the value that is being read.
func (d *Decoder) lineAt(text []byte, offset int) string {
	return strconv.Itoa(d.line + bytes.Count(text[:offset], []byte("\n")))
}
