package utf16text_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"couillon/internal/utf16text"
)

func encode(order binary.AppendByteOrder, text string) (data []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}

func TestEveryFormGivesTheSameText(t *testing.T) {
	// Characters of two units fall on both sides of the buffer's end.
	for _, text := range []string{"", "a", "Léon", "ab" + strings.Repeat("🂡é", 3000), "a" + strings.Repeat("🂡", 3000)} {
		for name, data := range map[string][]byte{
			"UTF-8":                     []byte(text),
			"UTF-8 with a mark":         []byte("\uFEFF" + text),
			"little-endian":             encode(binary.LittleEndian, text),
			"little-endian with a mark": encode(binary.LittleEndian, "\uFEFF"+text),
			"big-endian":                encode(binary.BigEndian, text),
			"big-endian with a mark":    encode(binary.BigEndian, "\uFEFF"+text),
		} {
			got, err := io.ReadAll(utf16text.NewReader(iotest.HalfReader(bytes.NewReader(data))))
			if err != nil || string(got) != text {
				t.Errorf("%s of %.10q: %.10q, %v", name, text, got, err)
			}
		}
	}
}

func TestAReadErrorIsPassedOn(t *testing.T) {
	for _, start := range []string{"", "a\x00b\x00"} {
		_, err := io.ReadAll(utf16text.NewReader(io.MultiReader(strings.NewReader(start), iotest.ErrReader(iotest.ErrTimeout))))
		if !errors.Is(err, iotest.ErrTimeout) {
			t.Errorf("after %q: %v", start, err)
		}
	}
}
