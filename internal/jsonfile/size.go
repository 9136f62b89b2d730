package jsonfile

import (
	"io"
	"io/fs"
)

// MaxSize is the largest file that is read. It holds the backup of over 100,000 matches.
const MaxSize = 512 << 20

// Size is the size of the file behind a reader, or 0 if that is not known.
func Size(r io.Reader) int64 {
	switch r := r.(type) {
	case interface{ Stat() (fs.FileInfo, error) }:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	case interface{ Size() int64 }:
		return r.Size()
	}
	return 0
}

// sizeGuard counts a file's bytes, and refuses too many.
type sizeGuard struct {
	from io.Reader
	read int64
}

func tooLarge() error { return &Error{Cause: TooLarge, Max: MaxSize >> 20} }

func (g *sizeGuard) Read(into []byte) (int, error) {
	n, err := g.from.Read(into)
	g.read += int64(n)
	if g.read > MaxSize {
		return 0, tooLarge()
	}
	return n, err
}
