// Package disk is the files of the data folder: the system's, or in a browser,
// those of a blockfs. What it shares with package os means the same here.
//
// The build tag "browser" chooses the browser's files and SQLite on any system, for tests.
package disk

import "io"

// Reader is a file that is open for reading.
type Reader interface {
	io.ReaderAt
	io.Closer
	Size() int64
}
