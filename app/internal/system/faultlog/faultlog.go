// Package faultlog keeps a small file of what went wrong, for a user to pass
// on. It holds no names: an error is logged by its kind, never by its text.
package faultlog

import (
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"path/filepath"
	"runtime/debug"
	"sync"

	"couillon/app/internal/system/disk"
)

// FileName is the log's name in the data folder. The one before it ends in ".old".
const FileName = "faults.log"

// maxSize is the size at which a new file is started.
const maxSize = 128 << 10

// Log is the log of a data folder. It is safe for concurrent use.
type Log struct {
	file   *rotatingFile
	logger *slog.Logger
}

// Open is the log of a data folder. Its file is made at the first entry; an
// entry that cannot be written is dropped, as there is nowhere left to tell it.
func Open(dir string) *Log {
	file := &rotatingFile{path: filepath.Join(dir, FileName)}
	return &Log{file, slog.New(slog.NewTextHandler(file, nil))}
}

// Error logs that an operation failed, unless err is nil. The operation must be a constant.
func (l *Log) Error(operation string, err error) {
	if err != nil {
		l.logger.Error(operation, "cause", describe(err))
	}
}

// Panic logs what recover returned, with the stack. Call it in the deferred function.
func (l *Log) Panic(operation string, value any) {
	l.logger.Error(operation, "panic", describePanic(value), "stack", string(debug.Stack()))
}

// WriteTo writes all that the log holds, oldest first.
func (l *Log) WriteTo(w io.Writer) (int64, error) {
	l.file.Lock()
	defer l.file.Unlock()
	var all []byte
	for _, path := range []string{l.file.olderPath(), l.file.path} {
		text, err := disk.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return 0, err
		}
		all = append(all, text...)
	}
	n, err := w.Write(all)
	return int64(n), err
}

// rotatingFile is opened for each entry, so that two windows can share it.
type rotatingFile struct {
	sync.Mutex
	path string
}

func (f *rotatingFile) olderPath() string { return f.path + ".old" }

func (f *rotatingFile) Write(entry []byte) (int, error) {
	f.Lock()
	defer f.Unlock()
	if err := disk.MkdirAll(filepath.Dir(f.path)); err != nil {
		return 0, err
	}
	if info, err := disk.Stat(f.path); err == nil && info.Size()+int64(len(entry)) > maxSize {
		if err := disk.Rename(f.path, f.olderPath()); err != nil {
			return 0, err
		}
	}
	if err := disk.Append(f.path, entry); err != nil {
		return 0, err
	}
	return len(entry), nil
}
