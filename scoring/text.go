package scoring

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

// Limits on a file. The size holds the backup of over 100,000 matches.
const (
	MaxFileSize = 512 << 20
	maxNesting  = 32
)

// readJSON reads one valid JSON value, as UTF-8, however an editor saved it.
func readJSON(r io.Reader) (value, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxFileSize {
		return nil, &Error{Cause: TooLarge, Max: MaxFileSize >> 20}
	}
	data = bytes.TrimPrefix(fromUTF16(data), []byte("\uFEFF"))
	text := bytes.Trim(data, " \t\r\n")
	switch {
	case len(text) == 0:
		return nil, &Error{Cause: EmptyFile}
	case text[0] != '{':
		return nil, &Error{Cause: ForeignFile}
	case tooDeep(text):
		return nil, &Error{Cause: TooDeep, Max: maxNesting}
	case !json.Valid(text):
		return nil, syntaxFault(data)
	case !utf8.Valid(text):
		// Guessing a code page could change a name without a word.
		return nil, &Error{Cause: NotUnicode, Value: lineAt(data, firstInvalid(data))}
	}
	return text, nil
}

// fromUTF16 converts UTF-16, known by its BOM or by the zero half of its first
// character, and leaves anything else as it is.
func fromUTF16(data []byte) []byte {
	var order binary.ByteOrder
	switch {
	case len(data) < 2:
		return data
	case data[0] == 0xFF && data[1] == 0xFE, data[0] != 0 && data[1] == 0:
		order = binary.LittleEndian
	case data[0] == 0xFE && data[1] == 0xFF, data[0] == 0 && data[1] != 0:
		order = binary.BigEndian
	default:
		return data
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}

func tooDeep(text []byte) bool {
	depth := 0
	for i := 0; i < len(text) && depth <= maxNesting; i++ {
		switch text[i] {
		case '"':
			i = endOfString(text, i) - 1
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		}
	}
	return depth > maxNesting
}

func syntaxFault(data []byte) error {
	// Only a decoder tells an early end from a wrong character.
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimRight(data, " \t\r\n")))
	err := decoder.Decode(new(json.RawMessage))
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return &Error{Cause: Truncated}
	}
	offset := skipBlanks(data, int(decoder.InputOffset()))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = max(int(syntax.Offset)-1, 0)
	}
	return &Error{Cause: NotJSON, Value: lineAt(data, offset)}
}

func firstInvalid(data []byte) int {
	at := 0
	for {
		r, size := utf8.DecodeRune(data[at:])
		if r == utf8.RuneError && size <= 1 {
			return at
		}
		at += size
	}
}

func lineAt(data []byte, offset int) string {
	return strconv.Itoa(1 + bytes.Count(data[:offset], []byte("\n")))
}
