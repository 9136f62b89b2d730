package link

import (
	"encoding/binary"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"couillon/scoring"
)

// writer and reader turn a link's fields into bytes and back.
type writer []byte

func (w *writer) number(n int) { *w = binary.AppendUvarint(*w, uint64(n)) }

func (w *writer) signed(n int) { *w = binary.AppendVarint(*w, int64(n)) }

func (w *writer) flag(on bool) { w.number(oneIf(on)) }

// text cuts what is longer than some bytes, since a longer code is harder to scan.
func (w *writer) text(text string, most int) {
	const ellipsis = "…"
	text = printable(text)
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most-len(ellipsis)], "") + ellipsis
	}
	w.number(len(text))
	*w = append(*w, text...)
}

func printable(text string) string {
	return scoring.TidyName(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text))
}

func oneIf(on bool) int {
	if on {
		return 1
	}
	return 0
}

// reader keeps its first error, and from then on gives zeros.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail(why Fault) {
	if r.err == nil {
		r.err, r.rest = why, nil
	}
}

func (r *reader) require(sound bool) {
	if !sound {
		r.fail(ErrDamaged)
	}
}

func (r *reader) bytes(n int) []byte {
	if r.require(n <= len(r.rest)); r.err != nil {
		return make([]byte, n)
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) number(most int) int {
	n, size := binary.Uvarint(r.rest)
	if r.require(size > 0 && n <= uint64(most)); r.err != nil {
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

// signed reads a number that is at most so far from 0.
func (r *reader) signed(most int) int {
	zigzag := r.number(2 * most)
	return zigzag>>1 ^ -(zigzag & 1)
}

func (r *reader) flag() bool { return r.number(1) == 1 }

func (r *reader) text(most int) string {
	text := r.bytes(r.number(most))
	r.require(utf8.Valid(text))
	return printable(string(text))
}

// writeChoice writes a value's place in a list. A value that is not listed is written
// out of range, so that the link is refused and not misread.
func writeChoice[T comparable](w *writer, choices []T, value T) {
	w.number((slices.Index(choices, value) + len(choices) + 1) % (len(choices) + 1))
}

func readChoice[T comparable](r *reader, choices []T) T { return choices[r.number(len(choices)-1)] }
