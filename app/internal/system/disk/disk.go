package disk

import "io"

// Reader is a file that is open for reading.
type Reader interface {
	io.ReaderAt
	io.Closer
	Size() int64
}
