package scoring

import "strconv"

// Format is the format of the match files that this package writes. It reads every earlier one too.
const Format = 2

// ArchiveFormat is the newest format of an archive. What it adds to [Format]
// lies outside the matches, in the sections that [File.Extra] holds.
const ArchiveFormat = 4

// checkFormat comes before all else: a newer file may hold keys unknown here.
func checkFormat(f field, newest int) error {
	format := newest
	if err := f.number(&format); err != nil {
		return err
	}
	switch {
	case format > newest:
		return &Error{Cause: NewerFormat, Field: "format", Value: strconv.Itoa(format)}
	case format < 1:
		return unknownValue("format", strconv.Itoa(format))
	}
	return nil
}
