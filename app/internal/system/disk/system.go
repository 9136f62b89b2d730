//go:build !js && !browser

package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"couillon/app/internal/system/safefile"
)

func Stat(path string) (fs.FileInfo, error)        { return os.Stat(path) }
func SameFile(a, b fs.FileInfo) bool               { return os.SameFile(a, b) }
func ReadDir(path string) ([]fs.DirEntry, error)   { return os.ReadDir(path) }
func ReadFile(path string) ([]byte, error)         { return os.ReadFile(path) }
func WriteFile(path string, data []byte) error     { return os.WriteFile(path, data, 0o600) }
func MkdirAll(path string) error                   { return os.MkdirAll(path, 0o700) }
func MkdirTemp(dir, prefix string) (string, error) { return os.MkdirTemp(dir, prefix) }
func Remove(path string) error                     { return os.Remove(path) }
func Rename(from, to string) error                 { return os.Rename(from, to) }

// Open opens a file for reading.
func Open(path string) (Reader, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return struct {
		*io.SectionReader
		io.Closer
	}{io.NewSectionReader(file, 0, info.Size()), file}, nil
}

// Append adds to the end of a file, which it makes if there is none.
func Append(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

// Replace makes path hold all that fill writes, or else leaves it as it was.
// fill gets the path of an empty file, which ends in ".part".
func Replace(path string, fill func(part string) error) error {
	return safefile.Replace(path, func(part *os.File) error { return fill(part.Name()) })
}
