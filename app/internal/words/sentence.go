package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capital is a phrase with its first letter in upper case.
func Capital(phrase string) string {
	if phrase == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(phrase)
	return string(unicode.ToUpper(first)) + phrase[size:]
}

// Sentence makes a sentence of a cause.
func Sentence(cause string) string {
	if strings.HasSuffix(cause, "?") || strings.HasSuffix(cause, ".") {
		return Capital(cause)
	}
	return Capital(cause) + "."
}

// DealNumber is "Deal 5" for the deal with index 4.
func (w *Words) DealNumber(index int) string { return w.T("table.deal", "N", strconv.Itoa(index+1)) }

// EntrantCount is a number of players, or of pairs.
func (w *Words) EntrantCount(pairs bool, n int) string {
	if pairs {
		return w.N("evening.pairs", n)
	}
	return w.N("seating.players", n)
}
