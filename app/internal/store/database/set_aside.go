package database

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"couillon/app/internal/model"
	"couillon/app/internal/store/pages"
	"couillon/app/internal/system/disk"
)

const setAsidePrefix = "damaged-"

// databaseFiles are the ends of the names of a database's files. The database
// itself comes last: a log left beside a new one would be replayed into it.
var databaseFiles = []string{"-shm", "-wal", "-journal", ""}

// SetAside moves the database, if there is one, to a folder of its own.
func SetAside(dir string, now time.Time) error {
	path := filepath.Join(dir, FileName)
	present := slices.DeleteFunc(slices.Clone(databaseFiles), func(end string) bool {
		_, err := disk.Stat(path + end)
		return errors.Is(err, fs.ErrNotExist)
	})
	if len(present) == 0 {
		return nil
	}
	aside, err := disk.MkdirTemp(dir, setAsidePrefix+now.Format(time.DateOnly)+"-")
	if err != nil {
		return err
	}
	for i, end := range present {
		if err := disk.Rename(path+end, filepath.Join(aside, FileName+end)); err != nil {
			for _, moved := range present[:i] { // a database must not be parted from its log
				err = errors.Join(err, disk.Rename(filepath.Join(aside, FileName+moved), path+moved))
			}
			_ = disk.Remove(aside) // it is empty, or else it stays
			return inUse(err)
		}
	}
	return nil
}

// SetAsideFolders lists those that hold a database which was set aside, the oldest first.
func SetAsideFolders(dir string) []string {
	entries, _ := disk.ReadDir(dir) // without the folder there are none
	var paths []string
	setAsideAt := map[string]time.Time{}
	for _, entry := range entries {
		folder := filepath.Join(dir, entry.Name())
		if !strings.HasPrefix(entry.Name(), setAsidePrefix) {
			continue
		}
		files, _ := disk.ReadDir(folder) // what is no folder has none
		if info, err := entry.Info(); err == nil && len(files) > 0 {
			paths, setAsideAt[folder] = append(paths, folder), info.ModTime()
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return setAsideAt[a].Compare(setAsideAt[b]) })
	return paths
}

// RemoveDatabase deletes a database with its log.
func RemoveDatabase(path string) {
	for _, end := range databaseFiles {
		_ = disk.Remove(path + end) // most are not there
	}
}

// inUse explains why Windows would not move a file that another window has open.
func inUse(err error) error {
	const sharingViolation, lockViolation = syscall.Errno(32), syscall.Errno(33)
	if runtime.GOOS == "windows" && (errors.Is(err, sharingViolation) || errors.Is(err, lockViolation)) {
		return fmt.Errorf("%w: %w", model.ErrInUse, err)
	}
	return err
}

// WithPages opens a file. One that is missing is read as empty.
func WithPages(path string, use func(pages.File) error) error {
	file, err := disk.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return use(strings.NewReader(""))
	} else if err != nil {
		return err
	}
	defer file.Close()
	return use(file)
}
