package scoring

import (
	"errors"
	"io"

	"couillon/internal/jsonfile"
)

// MaxFileSize is the largest file that is read. It holds the backup of over 100,000 matches.
const MaxFileSize = jsonfile.MaxSize

// readJSON reads one valid JSON object, as UTF-8, however an editor saved it.
func readJSON(r io.Reader) (text value, err error) {
	defer func() {
		if fault, ok := errors.AsType[*jsonfile.Error](err); ok {
			err = &Error{Cause: Cause(fault.Cause), Value: fault.Line, Max: fault.Max}
		}
	}()
	file, err := jsonfile.Open(r)
	if err != nil {
		return nil, err
	}
	whole, err := file.Value()
	if err != nil {
		return nil, err
	}
	return value(whole), file.End()
}
