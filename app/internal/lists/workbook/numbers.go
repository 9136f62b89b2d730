package workbook

import (
	"strconv"
	"strings"
	"time"

	"couillon/internal/pattern"
)

// readStyles notes which styles show a date, since nothing else tells a date from a number.
func (b *book) readStyles(part string) error {
	if part == "" {
		return nil
	}
	ownFormats, inCellStyles := map[int]string{}, false
	return b.walk(part, visitor{
		start: func(e element) error {
			format := e.number("numFmtId")
			switch name := e.Name.Local; {
			case name == "numFmt":
				ownFormats[format] = e.attribute("formatCode")
			case name == "cellXfs":
				inCellStyles = true
			case name == "xf" && inCellStyles:
				b.dateStyles = append(b.dateStyles, showsDate(format, ownFormats[format]))
			}
			return nil
		},
		end: func(name string) error {
			inCellStyles = inCellStyles && name != "cellXfs"
			return nil
		},
	})
}

// notShown is what a format holds besides its fields: quoted text, a colour or a locale, and escaped characters.
var notShown = pattern.Lazy(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

func showsDate(format int, ownCode string) bool {
	const longestCode = 255
	if ownCode == "" { // one of the formats that every spreadsheet has
		return format >= 14 && format <= 17 || format == 22
	}
	fields := strings.ToLower(notShown().ReplaceAllString(ownCode[:min(len(ownCode), longestCode)], ""))
	return strings.ContainsAny(fields, "dy") || strings.Contains(fields, "mmm")
}

func (b *book) numberText(value string, style int) string {
	const daysToYear10000 = 2_958_466
	number, err := strconv.ParseFloat(value, 64)
	if err != nil {
		return value
	}
	if style >= 0 && style < len(b.dateStyles) && b.dateStyles[style] && number >= 1 && number < daysToYear10000 {
		dayZero := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
		if b.countsFrom1904 {
			dayZero = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
		}
		return dayZero.AddDate(0, 0, int(number)).Format(time.DateOnly)
	}
	// A spreadsheet shows 15 figures, so that 0.1 + 0.2 is 0.3.
	text := strconv.FormatFloat(number, 'g', 15, 64)
	if _, decimals, _ := strings.Cut(text, "."); len(decimals) == 3 {
		return text + "0" // or 1.125 would pass for a thousand and more
	}
	return text
}
