package ui

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"couillon/app/internal/chalk"
	"couillon/app/internal/picture"
	"couillon/scoring"
)

// capital is a phrase with its first letter in upper case.
func capital(phrase string) string {
	if phrase == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(phrase)
	return string(unicode.ToUpper(first)) + phrase[size:]
}

// sentence makes a sentence of a cause.
func sentence(cause string) string {
	if strings.HasSuffix(cause, "?") || strings.HasSuffix(cause, ".") {
		return capital(cause)
	}
	return capital(cause) + "."
}

// dealNumber is "Deal 5" for the deal with index 4.
func (a *app) dealNumber(index int) string { return a.Say.T("table.deal", "N", strconv.Itoa(index+1)) }

func seatInk(m scoring.Match, seat int) chalk.Ink { return picture.SideInk(m.Variant.SideOf(seat)) }
