//go:build js || browser

package disk

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"syscall"

	"couillon/app/internal/system/blockfs"
)

// Blocks is the file system. Until it is set, there are no files and none can be made.
var Blocks, _ = blockfs.Mount(noStorage{}) // it fails only if the storage does

type noStorage struct{}

func (noStorage) Entries() (map[string][]byte, error)  { return nil, nil }
func (noStorage) Read([]blockfs.Key) ([][]byte, error) { return nil, syscall.EIO }
func (noStorage) Write(blockfs.Batch) error            { return syscall.EROFS }
func (noStorage) Yield()                               {}

func Stat(path string) (fs.FileInfo, error)      { return Blocks.Stat(path) }
func SameFile(a, b fs.FileInfo) bool             { return blockfs.SameFile(a, b) }
func ReadDir(path string) ([]fs.DirEntry, error) { return Blocks.ReadDir(path) }
func MkdirAll(path string) error                 { return Blocks.MkdirAll(path) }
func Remove(path string) error                   { return Blocks.Remove(path) }
func Rename(from, to string) error               { return Blocks.Rename(from, to) }

func MkdirTemp(dir, prefix string) (string, error) {
	path := filepath.Join(dir, prefix+rand.Text()[:10])
	return path, MkdirAll(path)
}

// Open opens a file for reading.
func Open(path string) (Reader, error) {
	file, err := Blocks.Open(path)
	if err != nil {
		return nil, err
	}
	file.Hold()
	return file, nil
}

func ReadFile(path string) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.NewSectionReader(file, 0, file.Size()))
}

func WriteFile(path string, data []byte) error {
	return change(path, func(file *blockfs.File) error {
		if err := file.Truncate(0); err != nil {
			return err
		}
		_, err := file.Write(data)
		return err
	})
}

// Append adds to the end of a file, which it makes if there is none.
func Append(path string, data []byte) error {
	return change(path, func(file *blockfs.File) error {
		_, err := file.Write(data)
		return err
	})
}

func change(path string, write func(*blockfs.File) error) error {
	file, err := Blocks.OpenOrCreate(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if !file.BeginWriting() {
		return &fs.PathError{Op: "write", Path: path, Err: syscall.EBUSY}
	}
	if err := write(file); err != nil {
		return err
	}
	return file.Commit()
}

// Replace makes path hold all that fill writes, or else leaves it as it was.
// fill gets the path of a file to make, which ends in ".part".
func Replace(path string, fill func(part string) error) error {
	part := path + "." + rand.Text()[:8] + ".part"
	err := fill(part)
	if err == nil {
		err = Rename(part, path)
	}
	if err != nil {
		if removeErr := Remove(part); !errors.Is(removeErr, fs.ErrNotExist) {
			return errors.Join(err, removeErr)
		}
	}
	return err
}
